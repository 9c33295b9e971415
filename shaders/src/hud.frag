// Draws a HUD shape from its signed distance, with a dark edge that keeps it legible against snow.
#version 450
#include "maths.glsl"
#include "hud.glsl"

layout(binding = BIND_GLYPHS) uniform sampler2D glyphs;
layout(location = 0) in vec2 offset;
layout(location = 1) flat in uint index;
layout(location = 0) out vec4 colour;

float outsidePx(Quad q) {
    if (q.shape == GLYPH) {
        return (0.5 - textureLod(glyphs, mix(q.atlas.xy, q.atlas.zw, offset / q.halfSize * 0.5 + 0.5), 0).r) * q.strokePx;
    }
    if (q.shape == RING) return abs(length(offset) - q.halfSize.x) - q.strokePx / 2;
    vec2 beyond = abs(offset) - q.halfSize;
    return length(max(beyond, 0)) + min(max(beyond.x, beyond.y), 0);
}

void main() {
    Quad q = quads[index];
    vec4 ink = unpackUnorm4x8(q.colour);
    float outside = outsidePx(q);
    float fill = q.shape == PANEL ? step(outside, 0) : clamp(0.5 - outside, 0, 1); // panels abut with no seam
    float edgePx = q.shape == GLYPH ? min(2.5, q.strokePx / 2) : 2.5;
    float edge = q.shape == PANEL ? 0 : 0.45 * fall(0, edgePx, outside);
    colour = vec4(ink.rgb * fill, max(fill, edge)) * ink.a;
}
