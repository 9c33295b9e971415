// The stack of wrapping height windows, and the one surface that they make.
//
// A level serves out to its reach, measured flat from the camera, and over the last stretch it blends
// into the next. Between grid points a level is bilinear. The block mirrors terrainBlock in
// gpu/terrain.go.
#ifndef TERRAIN_GLSL
#define TERRAIN_GLSL

#include "reads.glsl"

struct Level {
    vec2 eyeCell;   // the cell that the camera is over, modulo twice the window
    vec2 eyeInCell; // and where in it, from 0 to 1
    vec2 cellsPerM; // east and south; they differ only in a pinned window
    float blendFromM, blendPerM;
};

layout(binding = BIND_TERRAIN) uniform Terrain {
    Level levels[MAX_LEVELS];
    vec4 reachM[MAX_LEVELS / 4]; // the top level's is endless
    vec4 edges;                  // where the land ends: west, north, east, south
    ivec2 size; vec2 texel;      // of a window, and one over that
    float viewM, floorM, topM;   // all the land is between the last two

    // The sweep's grid; see horizon.glsl.
    float ringScaleM, ringGrowth;
    int ringCount, firstWedge, wedgeCount, wedgesPerTurn;
    float lowestRise, binsPerRise;
} terrain;

layout(binding = BIND_HEIGHTS) uniform sampler2DArray heights;

int levelAt(float flatM) {
    return int(dot(step(terrain.reachM[0], vec4(flatM)) + step(terrain.reachM[1], vec4(flatM)), vec4(1)));
}

// blendAt is the share of the next level in the surface.
float blendAt(Level level, float flatM) { return clamp((flatM - level.blendFromM) * level.blendPerM, 0, 1); }

// inWindow gives the coordinates at which to filter any image that wraps with a level's window.
vec3 inWindow(int level, vec2 point) {
    Level l = terrain.levels[level];
    return vec3((l.eyeCell + l.eyeInCell + point * l.cellsPerM + 0.5) * terrain.texel, level);
}

// corners reads a cell's heights at once: north-west, north-east, south-west, south-east. Filtering
// is left to the caller, since hardware has only 8 bits between texels and may not filter floats.
vec4 corners(int level, vec2 cell) {
    countRead();
    return textureGather(heights, vec3((cell + 1) * terrain.texel, level)).wzxy;
}

float bilinear(vec4 h, vec2 at) {
    vec2 rows = mix(h.xz, h.yw, at.x);
    return mix(rows.x, rows.y, at.y);
}

// heightIn samples a level that the caller holds already.
float heightIn(int level, Level l, vec2 point) {
    vec2 at = l.eyeInCell + point * l.cellsPerM, cell = floor(at);
    return bilinear(corners(level, l.eyeCell + cell), at - cell);
}

float levelHeight(int level, vec2 point) { return heightIn(level, terrain.levels[level], point); }

#endif
