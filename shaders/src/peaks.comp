// Rebuilds the max pyramid under new strips and patches: one workgroup for each changed tile.
#version 450
#include "maths.glsl"
#include "peaks.glsl"

const int SIDE = PEAK_TILE / 2; // each invocation begins with the four cells of a texel of mip 1

layout(local_size_x = SIDE, local_size_y = SIDE) in;
layout(binding = BIND_DIRTY_TILES) readonly buffer DirtyTiles { uint tiles[]; }; // level, row, column: 8, 12, 12 bits
layout(binding = BIND_PEAKS, r32f) uniform writeonly image2DArray peaks;

shared float tops[SIDE][SIDE];

// store repeats a texel of the first column or row after the last. Its loop tests at its end, since a software device runs
// the body of any other kind once more.
void store(int level, int mip, ivec2 texel, float top) {
    ivec2 size = terrain.size >> mip, copy = texel;
    do {
        imageStore(peaks, ivec3(mipOrigin(mip) + copy, level), vec4(top));
        copy = copy.x == 0 ? ivec2(size.x, copy.y) : ivec2(texel.x, copy.y + size.y);
    } while (copy.y <= size.y);
}

void main() {
    uint tile = tiles[gl_WorkGroupID.x];
    int level = int(tile >> 24);
    ivec2 at = ivec2(gl_LocalInvocationID.xy);
    ivec2 cell = ivec2(tile & 0xFFF, tile >> 12 & 0xFFF) * PEAK_TILE + 2 * at;

    vec4 four;
    for (int i = 0; i < 4; i++) {
        ivec2 own = cell + ivec2(i & 1, i >> 1);
        four[i] = largest(corners(level, vec2(own)));
        store(level, 0, own, four[i]);
    }
    for (int mip = 1; mip < PEAK_MIPS; mip++) {
        int span = 1 << (mip - 1);
        if (((at.x | at.y) & (span - 1)) == 0) {
            if (mip > 1) {
                ivec2 next = at + span / 2;
                four = vec4(tops[at.y][at.x], tops[at.y][next.x], tops[next.y][at.x], tops[next.y][next.x]);
            }
            tops[at.y][at.x] = largest(four);
            store(level, mip, cell >> mip, largest(four));
        }
        barrier();
    }
}
