// Draws the boxes as the sun sees them.
#version 450
#include "box.glsl"

void main() { gl_Position = frame.shadowFromWorld * vec4(positionOf(boxVertex()), 1); }
