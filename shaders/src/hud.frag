// Draws a HUD shape from its signed distance, with a dark halo that keeps it legible against snow.
#version 450
#include "maths.glsl"
#include "hud.glsl"
#include "hud_land.glsl"

layout(binding = BIND_GLYPHS) uniform sampler2D glyphs;
layout(location = 0) in vec2 offset;
layout(location = 1) flat in uint index;
layout(location = 0) out vec4 colour;

float outsideGlyph(Quad q) {
    vec2 at = mix(q.atlas.xy, q.atlas.zw, offset / q.halfSize * 0.5 + 0.5);
    return (GLYPH_EDGE - textureLod(glyphs, at, 0).r) * q.strokePx;
}

float outsideSlab(Quad q) {
    vec2 beyond = abs(offset) - q.halfSize + q.cornerPx;
    return length(max(beyond, 0)) + min(max(beyond.x, beyond.y), 0) - q.cornerPx;
}

// fromArc is the distance to the arc's centre line.
float fromArc(Quad q) {
    vec2 at = vec2(abs(offset.x), -offset.y), end = vec2(sin(q.sweepRad), cos(q.sweepRad));
    return at.x * end.y > at.y * end.x ? distance(at, end * q.halfSize.x) : abs(length(at) - q.halfSize.x);
}

float outsideTriangle(Quad q) {
    vec2 at = vec2(abs(offset.x), offset.y + q.halfSize.y), side = q.halfSize * vec2(1, 2); // both from the tip
    float toSide = distance(at, side * clamp(dot(at, side) / dot(side, side), 0, 1));
    float toBase = distance(at, vec2(min(at.x, side.x), side.y));
    return min(toSide, toBase) * (at.y < side.y && at.x * side.y < at.y * side.x ? -1 : 1);
}

float outsidePx(Quad q) {
    if (q.shape == GLYPH) return outsideGlyph(q);
    float outside = q.shape == ARC ? fromArc(q) : q.shape == TRIANGLE ? outsideTriangle(q) : outsideSlab(q);
    return q.strokePx > 0 ? abs(outside) - q.strokePx / 2 : outside;
}

void main() {
    const float HALO_OPACITY = 0.72;
    Quad q = quads[index];
    vec4 ink = mix(unpackUnorm4x8(q.colour), unpackUnorm4x8(q.foot), clamp(offset.y / q.halfSize.y * 0.5 + 0.5, 0, 1));
    if (q.shape == LAND) ink.rgb *= charted(q.atlas.xy + offset * q.atlas.z, q.atlas.z);
    float outside = outsidePx(q), fill = clamp(0.5 - outside, 0, 1);
    float halo = q.haloPx > 0 ? HALO_OPACITY * fall(0, q.haloPx, outside) : 0;
    colour = vec4(ink.rgb * fill, mix(halo, 1, fill)) * ink.a;
}
