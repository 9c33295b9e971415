// The max pyramid. A texel of mip 0 is the highest of its cell's four corners, and one of mip m covers
// 2^m cells a side. Mip 0 fills the left of the image, and the others stand in a column to its right.
#ifndef PEAKS_GLSL
#define PEAKS_GLSL

#include "terrain.glsl"

ivec3 peakAddress(int level, int mip, ivec2 texel) {
    ivec2 origin = mip == 0 ? ivec2(0) : ivec2(terrain.size.x, terrain.size.y - (terrain.size.y >> (mip - 1)));
    return ivec3(origin + (texel & ((terrain.size >> mip) - 1)), level);
}

#endif
