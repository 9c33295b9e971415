// Draws the unharmed boxes as the sun sees them.
#version 450
#include "box.glsl"
#include "cascade.glsl"

layout(constant_id = 0) const int CASCADE = 0;

void main() {
    BoxVertex v = boxVertex(frame.placementCount);
    gl_Position = castFrom(CASCADE, placed(v, boxCorner(v, v.corner)));
}
