// Draws the boxes as the sun sees them.
#version 450
#include "box.glsl"
#include "cascade.glsl"

layout(constant_id = 0) const int CASCADE = 0;

void main() { gl_Position = castFrom(CASCADE, positionOf(boxVertex())); }
