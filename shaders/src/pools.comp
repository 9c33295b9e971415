// Finds the level of the mist: between the lowest and the mean of the land round each place, so that
// it lies on water and fills valleys at any height, and leaves ridges clear.
#version 450
#include "pools.glsl"
#include "terrain.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_POOLS, rgba16f) uniform writeonly image2D pools;

void main() {
    const int TAPS = 16;
    const float REACH_M = 1300, GOLDEN_ANGLE = 2.39996;
    vec2 point = (fract((gl_GlobalInvocationID.xy + 0.5) / POOL_SIDE - inPools(vec2(0)) + 0.5) - 0.5) * POOL_TILE_M;
    int top = levelAt(terrain.viewM);
    float lowestM = terrain.topM, meanM = 0;
    for (int i = 0; i < TAPS; i++) {
        vec2 at = point + rotation(i * GOLDEN_ANGLE)[0] * REACH_M * sqrt(float(i) / TAPS);
        at = clamp(at * min(terrain.viewM / max(length(at), 1), 1), terrain.edges.xy, terrain.edges.zw);
        float heightM = clamp(levelHeight(top, at), terrain.floorM, terrain.topM);
        lowestM = min(lowestM, heightM);
        meanM += heightM / TAPS;
    }
    imageStore(pools, ivec2(gl_GlobalInvocationID.xy), vec4(mix(lowestM, meanM, 0.3)));
}
