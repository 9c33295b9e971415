// Draws a far tree as the outline of its crown, facing the camera.
#version 450
#include "tree_vertex.glsl"

layout(location = 0) out vec3 point;
layout(location = 1) out vec3 rim;
layout(location = 2) flat out uvec4 paintLightShapeStoreys;

void main() {
    TreeVertex v = treeVertex(CARDS, gl_VertexIndex);
    point = cardCorner(v.lump, v.number, normalize(v.lump.centre), rim);
    paintLightShapeStoreys = uvec4(v.lump.paint, v.lump.light, v.lump.shape, v.lump.storeys);
    gl_Position = v.spare ? NOWHERE : frame.clipFromWorld * vec4(point, 1);
}
