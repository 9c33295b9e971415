// Patterns that are averaged over a pixel, so that each melts into its mean colour with distance.
#ifndef STRUCTURE_PATTERN_GLSL
#define STRUCTURE_PATTERN_GLSL

#include "maths.glsl"

// Grid is a point among cells of side one, and the size of a pixel there.
struct Grid {
    vec2 at, pixel;
};

// band is the share of a pixel that lies between two values.
float band(float x, float pixel, float low, float high) {
    return max(min(x + pixel / 2, high) - max(x - pixel / 2, low), 0) / pixel;
}

// bands repeats a band in every cell. It is flat before a cell is two pixels, where moiré would begin.
float bands(float x, float pixel, float low, float high) {
    vec2 ends = fract(x) + vec2(-0.5, 0.5) * pixel;
    vec2 filled = floor(ends) * (high - low) + clamp(fract(ends), low, high);
    return mix((filled.y - filled.x) / pixel, high - low, smoothstep(0.3, 0.55, pixel));
}

float columns(Grid g, float low, float high) { return bands(g.at.x, g.pixel.x, low, high); }
float rows(Grid g, float low, float high) { return bands(g.at.y, g.pixel.y, low, high); }

// panes is a rectangle in the middle of each cell: its width, then its foot and its head.
float panes(Grid g, vec3 shape) { return columns(g, 0.5 - shape.x / 2, 0.5 + shape.x / 2) * rows(g, shape.y, shape.z); }

uint cellHash(vec2 at, uint seed) {
    ivec2 cell = ivec2(floor(at));
    return scramble(uint(cell.x + 4099 * cell.y) + seed * 0x9E3779B1u);
}

float signedOf(uint hash) { return float(hash >> 8) / (1 << 23) - 1; }

// inCell is 1 well inside a cell. It falls to 0 within half a pixel of its edge, and as cells shrink.
float inCell(Grid g) {
    vec2 inside = min((0.5 - abs(fract(g.at) - 0.5)) * 2 / g.pixel, 1);
    return inside.x * inside.y * fall(0.3, 0.7, max(g.pixel.x, g.pixel.y));
}

// chequer is a value from -1 to 1 for each cell.
float chequer(Grid g, uint seed) { return signedOf(cellHash(g.at, seed)) * inCell(g); }

// Shard is one piece of a broken surface.
struct Shard {
    vec2 tilt;
    float tone;  // from -1 to 1
    float crack; // 1 on its edge
};

// shardAt finds a point's Voronoi cell. All of it fades to nothing as cells near the size of a pixel.
Shard shardAt(Grid g, uint seed) {
    float nearest = 9, second = 9, pixel = max(g.pixel.x, g.pixel.y);
    vec4 luck = vec4(0);
    for (int i = 0; i < 9; i++) {
        vec2 cell = floor(g.at) + vec2(i % 3, i / 3) - 1;
        vec4 own = unpackUnorm4x8(cellHash(cell, seed));
        float away = length(cell + own.xy - g.at);
        second = min(second, max(nearest, away));
        if (away < nearest) luck = own;
        nearest = min(nearest, away);
    }
    float shown = fall(0.25, 0.7, pixel), inside = min((second - nearest) / pixel, 1);
    return Shard((luck.zw * 2 - 1) * shown * inside, (luck.x * 2 - 1) * shown * inside, mix(0.25, fall(0, 0.2 + pixel, second - nearest), shown * shown));
}

// bonded shifts every other row by half a cell, as bricks are laid.
Grid bonded(Grid g) { return Grid(g.at + vec2(0.5 * floor(g.at.y), 0), g.pixel); }

#endif
