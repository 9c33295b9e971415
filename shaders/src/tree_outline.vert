// Draws a tree in the open into the second shadow map, as the outline of its crown.
#version 450
#include "cascade.glsl"
#include "tree_lump.glsl"

void main() {
    int number;
    Lump lump = lumpOf(OUTLINES, gl_VertexIndex, number);
    vec3 rim;
    gl_Position = castFrom(1, cardCorner(lump, number, -frame.sun, rim));
}
