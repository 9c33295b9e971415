// Draws a tree in the open into the second shadow map, as the outline of its crown.
#version 450
#include "cascade.glsl"
#include "tree_vertex.glsl"

void main() {
    TreeVertex v = treeVertex(OUTLINES, gl_VertexIndex);
    vec3 rim;
    gl_Position = v.spare ? NOWHERE : castFrom(1, cardCorner(v.lump, v.number, -frame.sun, rim));
}
