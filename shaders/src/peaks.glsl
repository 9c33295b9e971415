// The max pyramid. A texel of mip 0 is the highest of its cell's four corners, and one of mip m covers
// 2^m cells a side.
//
// A gather cannot choose a mip, so all are in one image: mip 0 on the left, and the others in a column
// to its right. Each repeats its first column and row after its last, so a gather can cross the seam.
#ifndef PEAKS_GLSL
#define PEAKS_GLSL

#include "terrain.glsl"

ivec2 mipOrigin(int mip) {
    return mip == 0 ? ivec2(0) : ivec2(terrain.size.x + 1, terrain.size.y - (terrain.size.y >> (mip - 1)) + mip - 1);
}

#endif
