// Draws the boxes that are unharmed.
#version 450
#include "box_paint.glsl"

layout(location = 0) flat out uvec2 face;

void main() {
    BoxVertex v = boxVertex(frame.placementCount);
    Surface paint = paintOf(v);
    gl_Position = frame.clipFromWorld * vec4(placed(v, swollen(v, paint.glow)), 1);
    face = packSurface(paint);
}
