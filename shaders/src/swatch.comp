// Makes the tiling patterns that the ground's materials are cut from; swatch.glsl says what they hold. It
// runs once.
#version 450
#include "maths.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_SWATCHES, rgba8) uniform writeonly image2DArray swatches;

uint seedOf(ivec2 cell, int period, int layer) {
    ivec2 wrapped = cell & period - 1;
    return scramble(uint(wrapped.x + period * wrapped.y + (layer + 1 << 20)));
}

// Site is one of Worley's scattered points, seen from a texel.
struct Site { vec2 away; vec4 dice; };

Site siteOf(vec2 at, int neighbour, int layer, float stray) {
    ivec2 cell = ivec2(at) + ivec2(neighbour % 5, neighbour / 5) - 2;
    uint seed = seedOf(cell, SWATCH_CELLS, layer);
    return Site(cell + 0.5 + stray * (unpackUnorm4x8(seed).xy - 0.5) - at, unpackUnorm4x8(scramble(seed)));
}

Site nearestSite(vec2 at, int layer, float stray) {
    Site nearest = Site(vec2(9), vec4(0));
    for (int i = 0; i < 25; i++) {
        Site site = siteOf(at, i, layer, stray);
        if (length(site.away) < length(nearest.away)) nearest = site;
    }
    return nearest;
}

vec4 facets(vec2 at) {
    const float STRAY = 1.4;
    Site own = nearestSite(at, SWATCH_FACETS, STRAY);
    float edge = 1;
    for (int i = 0; i < 25; i++) {
        vec2 other = siteOf(at, i, SWATCH_FACETS, STRAY).away;
        if (distance(other, own.away) > 1e-3) edge = min(edge, dot(other + own.away, normalize(other - own.away)));
    }
    return vec4(own.dice.xyz, edge);
}

vec4 dots(vec2 at) {
    Site own = nearestSite(at, SWATCH_DOTS, 0.62);
    vec2 turned = rotation(TAU * own.dice.y) * own.away;
    float corners = largest(abs(turned * mat4x2(1, 0, 0.55, 0.95, -0.6, 0.9, 0, 1.1)));
    return vec4(0.5 - 0.5 * own.away, own.dice.x, corners);
}

// flecks heaps pointed leaves on each other, and shows the topmost.
vec4 flecks(vec2 texel) {
    const int CELL = 4;
    const vec2 HALF_SIZE = vec2(7, 1.7);
    vec4 sum = vec4(0);
    for (int part = 0; part < 4; part++) {
        vec4 top = vec4(0.5, 0.5, 0.1, 0);
        for (int i = 0; i < 25; i++) {
            ivec2 cell = ivec2(texel) / CELL + ivec2(i % 5, i / 5) - 2;
            uint seed = seedOf(cell, SWATCH_SIDE / CELL, SWATCH_FLECKS);
            vec4 place = unpackUnorm4x8(seed), dice = unpackUnorm4x8(scramble(seed));
            vec2 within = rotation(TAU * place.z) * (texel + 0.5 * vec2(part & 1, part >> 1) - (cell + place.xy) * CELL) / HALF_SIZE;
            if (within.x * within.x + abs(within.y) < 1 && place.w > top.w) top = vec4(dice.xy, 0.5 * dice.z + 0.25 * within.x + 0.4 * place.w, place.w);
        }
        sum += vec4(top.xyz, fract(top.w * 37));
    }
    return sum / 4;
}

void main() {
    int layer = int(gl_GlobalInvocationID.y) / SWATCH_SIDE;
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy) % SWATCH_SIDE;
    vec2 at = (texel + 0.5) * SWATCH_CELLS / SWATCH_SIDE;
    imageStore(swatches, ivec3(texel, layer), layer == SWATCH_FACETS ? facets(at) : layer == SWATCH_DOTS ? dots(at) : flecks(texel));
}
