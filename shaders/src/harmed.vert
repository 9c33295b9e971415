// Draws the boxes of the wounded and the dead.
#version 450
#include "box_paint.glsl"
#include "harmed_box.glsl"

layout(location = 0) flat out uvec4 face; // its surface, and its first wound and their count
layout(location = 1) flat out vec4 turn;  // from its part's space
layout(location = 2) flat out vec4 burn;  // how charred it is, how hot, its patches to a metre, and its tone
layout(location = 3) out vec3 local;      // in its part's space, as it was made

void main() {
    const float COOLING_SEC = 9, SHARD_COOLING_SEC = 1.6;
    BoxVertex v = boxVertex(frame.harmedCount);
    Harm harm = harmOf(v.placement);
    Surface paint = paintOf(v);
    if (v.placement.charred > 0) paint.glow = 0;
    local = swollen(v, paint.glow);
    vec3 point = placed(v, dented(harm, local));
    gl_Position = broken(v, harm, point, turn) ? frame.clipFromWorld * vec4(point, 1) : NOWHERE;
    paint.normal = turned(turn, paint.normal);
    turn = then(v.placement.rotation, turn);
    face = uvec4(packSurface(paint), harm.firstWound, harm.woundCount);
    float heat = max(exp(-harm.ageSec / (harm.fate == SHARDS ? SHARD_COOLING_SEC : COOLING_SEC)), 1e-4);
    burn = vec4(v.placement.charred, heat, 2 * inversesqrt(harm.radiusM), chance(v.box));
}
