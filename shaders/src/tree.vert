// Draws the lumps of near trees.
#version 450
#include "tree_mesh.glsl"

layout(location = 0) out vec4 pointAndStorey;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 inLump;
layout(location = 3) flat out uvec4 paintLightShapeOutward;
layout(location = 4) flat out uvec3 air;

// normalOf is smooth, and the same in either mesh. Leaves lean to the normal of the crown as a whole.
vec3 normalOf(Lump lump, mat3 axes, vec3 corner) {
    uint form = lump.shape & 3;
    if (form == WOOD) return axes * vec3(corner.x, 0.05 * corner.y, corner.z);
    if (form == FROND) return vec3(0, 0.7, 0) + axes * vec3(0.7 * corner.xy, 0);
    if (form == TIER) return axes * vec3(corner.x, 0.35 * length(corner.xz) + 0.15 * corner.y + 0.1, corner.z);
    return axes * corner + 0.6 * unpackSnorm4x8(lump.outward).xyz;
}

void main() {
    int number;
    Lump lump;
    vec3 corner;
    if (gl_VertexIndex < firstVertex(COARSE)) {
        lump = lumpOf(FINE, gl_VertexIndex, number);
        corner = morphedCorner(lump.shape, stripCorner(number, FINE_FACETS), unpackShading(lump.light).fine);
    } else {
        lump = lumpOf(COARSE, gl_VertexIndex, number);
        corner = cornerAt(lump.shape, 2 * stripCorner(number, COARSE_FACETS));
    }
    mat3 axes = axesOf(lump);
    vec3 offset = offsetOf(lump, axes, corner);
    pointAndStorey = vec4(lump.centre + offset, dot(unpackHalf2x16(lump.storeys), vec2(1, offset.y)));
    normal = normalOf(lump, axes, corner);
    inLump = offset + float(lump.shape >> 26);
    paintLightShapeOutward = uvec4(lump.paint, lump.light, lump.shape, lump.outward);
    air = lump.air;
    gl_Position = frame.clipFromWorld * vec4(pointAndStorey.xyz, 1);
}
