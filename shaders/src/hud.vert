// Places the HUD's quads.
#version 450
#include "frame.glsl"
#include "hud.glsl"
#include "mesh.glsl"

layout(location = 0) out vec2 offset; // in pixels from the quad's centre
layout(location = 1) flat out uint index;

void main() {
    index = PIECE(gl_VertexIndex, 4);
    Quad q = quads[index];
    float marginPx = q.shape == GLYPH ? 0 : 1 + q.haloPx + q.strokePx; // a glyph's is in the atlas
    offset = (vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1 & 1) * 2 - 1) * (q.halfSize + marginPx);
    vec2 pixel = q.centre + rotation(q.turnRad) * offset;
    gl_Position = vec4(pixel / vec2(frame.pictureSize) * 2 - 1, 0, 1);
}
