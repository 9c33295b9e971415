// Draws the boxes of the wounded and the dead as the sun sees them.
#version 450
#include "cascade.glsl"
#include "harmed_box.glsl"

layout(constant_id = 0) const int CASCADE = 0;

void main() {
    BoxVertex v = boxVertex(frame.harmedCount);
    Harm harm = harmOf(v.placement);
    vec3 point = placed(v, dented(harm, boxCorner(v, v.corner)));
    vec4 turn;
    gl_Position = broken(v, harm, point, turn) ? castFrom(CASCADE, point) : NOWHERE;
}
