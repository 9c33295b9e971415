// Draws a far tree as the outline of its crown, facing the camera.
#version 450
#include "tree_lump.glsl"

layout(location = 0) out vec3 point;
layout(location = 1) out vec3 rim;
layout(location = 2) flat out uvec4 paintLightShapeStoreys;

void main() {
    int number;
    Lump lump = lumpOf(CARDS, gl_VertexIndex, number);
    point = cardCorner(lump, number, normalize(lump.centre), rim);
    paintLightShapeStoreys = uvec4(lump.paint, lump.light, lump.shape, lump.storeys);
    gl_Position = frame.clipFromWorld * vec4(point, 1);
}
