// Draws a far tree as the outline of its crown: eight corners that face the camera. The lump's centre
// is at the crown's waist, and its axis holds how far the crown reaches above (y) and below (x) that.
#version 450
#include "tree_lump.glsl"

layout(location = 0) out vec3 point;
layout(location = 1) out vec3 rim; // the part of a sphere's normal that lies in the card
layout(location = 2) flat out uvec4 paintLightShapeStoreys;
layout(location = 3) flat out uvec3 air;

void main() {
    int number;
    Lump lump = lumpOf(CARDS, gl_VertexIndex, number);
    vec3 along = normalize(lump.centre), right = normalize(vec3(-along.z, 0, along.x + 1e-6)), up = cross(right, along);
    float angle = TAU / 8 * ((number + 1) / 2) * (2 * (number & 1) - 1);
    vec2 unit = vec2(sin(angle), cos(angle)), corner = unit;
    corner *= 1 + 0.15 * unpackSnorm4x8(scramble(lump.shape + number)).x * abs(unit.x);
    if ((lump.shape & 3) == TIER && (number == 1 || number == 2)) corner *= mix(1, 0.68, up.y);
    float tallM = length(vec2((unit.y > 0 ? lump.axis.y : lump.axis.x) * up.y, lump.radiusM * along.y));
    point = lump.centre + right * corner.x * lump.radiusM + up * corner.y * tallM;
    rim = 1.05 * (right * unit.x + up * unit.y);
    paintLightShapeStoreys = uvec4(lump.paint, lump.light, lump.shape, lump.storeys);
    air = lump.air;
    gl_Position = frame.clipFromWorld * vec4(point, 1);
}
