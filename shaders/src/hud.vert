// Places the HUD's quads.
#version 450
#include "hud.glsl"
#include "ribbon.glsl"

layout(location = 0) out vec2 offset; // in pixels from the quad's centre
layout(location = 1) flat out uint index;

void main() {
    index = gl_InstanceIndex;
    Quad q = quads[index];
    float marginPx = q.shape == GLYPH ? 0 : 1 + q.haloPx + q.strokePx; // a glyph's is in the atlas
    offset = quadCorner() * (q.halfSize + marginPx);
    vec2 pixel = q.centre + rotation(q.turnRad) * offset;
    gl_Position = vec4(pixel / vec2(frame.pictureSize) * 2 - 1, 0, 1);
}
