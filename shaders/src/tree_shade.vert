// Covers the part of the picture in which a tree in the open can shade the ground, where the shadow map
// does not reach. The lump's axis holds the shadow's length (x), the crown's half height (y) and how
// dark the shadow is (z).
#version 450
#include "tree_lump.glsl"

layout(location = 0) flat out vec4 centreAndRadius;
layout(location = 1) flat out vec4 axisAndTaper;
layout(location = 2) flat out vec4 glowAndMapped;

void main() {
    int number;
    Lump lump = lumpOf(SHADES, gl_VertexIndex, number);
    vec3 middle = lump.centre - frame.sun * lump.axis.x / 2, along = normalize(middle);
    vec3 aside = normalize(cross(along, frame.sun) + 1e-6), sunward = cross(aside, along);
    vec2 corner = 2 * vec2(number & 1, number >> 1) - 1;
    vec3 point = middle + frame.sun * corner.y * lump.axis.x / 2 + (aside * corner.x + sunward * corner.y) * 1.25 * max(lump.radiusM, lump.axis.y);
    centreAndRadius = vec4(lump.centre, lump.radiusM);
    axisAndTaper = vec4(lump.axis, (lump.shape & 3) == TIER ? 1 : 0);
    glowAndMapped = vec4(unpackAir(lump.air).glow, unpackSnorm4x8(lump.outward).w);
    gl_Position = frame.clipFromWorld * vec4(point, 1);
}
