// The grid, pinned to the world, that holds the level up to which mist pools.
#ifndef POOLS_GLSL
#define POOLS_GLSL

#include "frame.glsl"

const int POOL_TILE_M = 1 << 16;

vec2 inPools(vec2 point) { return (vec2(frame.eyeWhole.xz & (POOL_TILE_M - 1)) + frame.eyeRest.xz + point) / POOL_TILE_M; }

#endif
