// Rebuilds the max pyramid under new strips and patches: one workgroup for each changed tile.
#version 450
#include "maths.glsl"
#include "peaks.glsl"

layout(local_size_x = PEAK_TILE, local_size_y = PEAK_TILE) in;
layout(binding = BIND_DIRTY_TILES) readonly buffer DirtyTiles { uint tiles[]; }; // level, row, column: 8, 12, 12 bits
layout(binding = BIND_PEAKS, r32f) uniform writeonly image2DArray peaks;

shared float tops[PEAK_TILE][PEAK_TILE];

void store(int level, int mip, ivec2 texel, float top) {
    ivec2 size = terrain.size >> mip;
    for (int y = texel.y; y <= size.y; y += size.y) {
        for (int x = texel.x; x <= size.x; x += size.x) imageStore(peaks, ivec3(mipOrigin(mip) + ivec2(x, y), level), vec4(top));
    }
}

void main() {
    uint tile = tiles[gl_WorkGroupID.x];
    int level = int(tile >> 24);
    ivec2 at = ivec2(gl_LocalInvocationID.xy);
    ivec2 cell = ivec2(tile & 0xFFF, tile >> 12 & 0xFFF) * PEAK_TILE + at;

    vec4 four = corners(level, vec2(cell));
    for (int mip = 0; mip < PEAK_MIPS; mip++) {
        if (((at.x | at.y) & ((1 << mip) - 1)) == 0) {
            if (mip > 0) {
                ivec2 next = at + (1 << (mip - 1));
                four = vec4(tops[at.y][at.x], tops[at.y][next.x], tops[next.y][at.x], tops[next.y][next.x]);
            }
            tops[at.y][at.x] = largest(four);
            store(level, mip, cell >> mip, tops[at.y][at.x]);
        }
        barrier();
    }
}
