// Draws the far sides of near trees' lumps as the sun sees them, so that no lump speckles itself.
#version 450
#include "cascade.glsl"
#include "tree_mesh.glsl"

void main() {
    int number;
    Lump lump = lumpOf(CASTERS, gl_VertexIndex, number);
    vec3 corner = cornerAt(lump.shape, ivec2(FINE_FACETS.x, 0) + ivec2(-2, 2) * stripCorner(number, COARSE_FACETS)); // wound inside out
    gl_Position = castFrom(0, lump.centre + offsetOf(lump, axesOf(lump), corner));
}
