// Draws the far sides of near trees' lumps as the sun sees them, so that no lump speckles itself.
#version 450
#include "cascade.glsl"
#include "tree_mesh.glsl"
#include "tree_vertex.glsl"

void main() {
    TreeVertex v = treeVertex(CASTERS, gl_VertexIndex);
    vec3 corner = cornerAt(v.lump.shape, ivec2(FINE_FACETS.x, 0) + ivec2(-2, 2) * cornerOfMesh(v.number, COARSE_FACETS)); // wound inside out
    gl_Position = v.spare ? NOWHERE : castFrom(0, v.lump.centre + offsetOf(v.lump, axesOf(v.lump), corner));
}
