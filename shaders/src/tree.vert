// Draws the lumps of near trees.
#version 450
#include "cascade.glsl"
#include "tree_mesh.glsl"
#include "tree_vertex.glsl"

layout(location = 0) out vec4 pointAndStorey;
layout(location = 1) out vec4 normalAndMapped;
layout(location = 2) out vec4 inLumpAndOpen;
layout(location = 3) flat out uvec3 paintLightShape;

// normalOf is smooth, and the same in either mesh. Leaves lean to the normal of the crown as a whole.
vec3 normalOf(Lump lump, mat3 axes, vec3 corner) {
    uint form = lump.shape & 3;
    if (form == WOOD) return axes * vec3(corner.x, 0.05 * corner.y, corner.z);
    if (form == FROND) return vec3(0, 0.7, 0) + axes * vec3(0.7 * corner.xy, 0);
    if (form == TIER) return axes * vec3(corner.x, 0.85 * length(corner.xz) + 0.1 * corner.y + 0.12, corner.z);
    return axes * corner + 0.6 * unpackSnorm4x8(lump.outward).xyz;
}

// openAt darkens a tier where the one above overhangs it, and a mass toward its underside.
float openAt(Lump lump, vec3 corner) {
    uint form = lump.shape & 3;
    float covered = 1 - 0.3 * smoothstep(0.8, 0.86, unpackHalf2x16(lump.storeys).x);
    if (form == TIER) return 1.33 - covered * 0.95 * (1 - length(corner.xz));
    return form == MASS ? 0.95 + 0.22 * corner.y : 1;
}

void main() {
    bool fine = gl_VertexIndex < TREE_COARSE_VERTEX;
    TreeVertex v = fine ? treeVertex(FINE, gl_VertexIndex) : treeVertex(COARSE, gl_VertexIndex - TREE_COARSE_VERTEX);
    Lump lump = v.lump;
    vec3 corner = fine ? morphedCorner(lump.shape, cornerOfMesh(v.number, FINE_FACETS), unpackShading(lump.light).fine)
                       : cornerAt(lump.shape, 2 * cornerOfMesh(v.number, COARSE_FACETS));
    mat3 axes = axesOf(lump);
    vec3 offset = offsetOf(lump, axes, corner);
    pointAndStorey = vec4(lump.centre + offset, dot(unpackHalf2x16(lump.storeys), vec2(1, offset.y)));
    // Where the shadow map holds a tree, that says more than its storey does.
    float mapped = frame.cascades > 0 ? heldBy(inCascade(0, pointAndStorey.xyz)) * unpackSnorm4x8(lump.outward).w : 0;
    normalAndMapped = vec4(normalOf(lump, axes, corner), mapped);
    inLumpAndOpen = vec4(((lump.shape & 3) == WOOD ? offset * axes : offset) + float(lump.shape >> 26), openAt(lump, corner));
    paintLightShape = uvec3(lump.paint, lump.light, lump.shape);
    gl_Position = v.spare ? NOWHERE : frame.clipFromWorld * vec4(pointAndStorey.xyz, 1);
}
