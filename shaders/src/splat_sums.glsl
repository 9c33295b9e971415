// What splats leave in a pixel: sums of red and green, of blue and optical depth, and one over the distance
// of the nearest. A sum that overflows wraps to a value that is nearly always still white, or opaque.
#ifndef SPLAT_SUMS_GLSL
#define SPLAT_SUMS_GLSL

layout(binding = BIND_SPLATS, r32ui) uniform uimage2DArray splats;

const vec4 SUM_STEPS = vec4(512, 512, 512, 256);

// packSums rounds by a random number, so that light fainter than a step is right on average.
uvec2 packSums(vec4 light, float dither) {
    uvec4 steps = uvec4(min(light * SUM_STEPS + dither, 32767));
    return steps.xz | steps.yw << 16;
}

void addSums(ivec2 pixel, uvec2 sums, float perM) {
    imageAtomicAdd(splats, ivec3(pixel, 0), sums.x);
    imageAtomicAdd(splats, ivec3(pixel, 1), sums.y);
    imageAtomicMax(splats, ivec3(pixel, 2), floatBitsToUint(perM));
}

// takeSums gives the premultiplied colour and the distance, which is 0 if there are no splats. It leaves
// the pixel clear for the next frame.
float takeSums(ivec2 pixel, out vec4 colour) {
    uint perM = imageLoad(splats, ivec3(pixel, 2)).x;
    uvec2 sums = uvec2(imageLoad(splats, ivec3(pixel, 0)).x, imageLoad(splats, ivec3(pixel, 1)).x);
    colour = vec4(0);
    if ((perM | sums.x | sums.y) == 0) return 0; // testing all three keeps a compiler from putting two off
    for (int layer = 0; layer < 3; layer++) imageStore(splats, ivec3(pixel, layer), uvec4(0));
    colour = vec4(sums & 0xFFFF, sums >> 16).xzyw / SUM_STEPS;
    colour *= colour.a > 0 ? (1 - exp(-colour.a)) / colour.a : 1; // the Beer-Lambert law
    return 1 / uintBitsToFloat(perM);
}

#endif
