// The patterns that swatch.comp makes, pinned to the world, and what every material starts from.
#ifndef SWATCH_GLSL
#define SWATCH_GLSL

#include "grain.glsl"

// Facets hold a tilt, a tone, and twice the distance to the facet's edge, in cells. Dots hold the way from
// the nearest one's middle, its dice and the distance. Flecks hold a tilt, a tone and dice.
layout(binding = BIND_SWATCHES) uniform sampler2DArray swatches;

vec4 swatchAt(int layer, vec2 tiles) { return textureLod(swatches, vec3(tiles, layer), 0); }

// tilesAt counts tiles of 2^scale metres from a corner of one near the camera.
vec3 tilesAt(vec3 point, int scale) {
    return (vec3(frame.eyeWhole & (1 << max(scale, 0)) - 1) + frame.eyeRest + point) * exp2(-scale);
}

// Look is a point of the ground, and the noise there that a pixel can hold.
struct Look {
    vec3 point;
    float pixelM;
    vec4 flecks;                  // a few pixels wide, and about ±1
    vec4 clumps, patches, tracts; // grain some 4 m, 30 m and 250 m wide
};

// Skin is what the materials make of the paint and the slope.
struct Skin { vec3 albedo, normal; };

// flecksAt fades from one scale to the next as the pixel grows, and keeps the contrast.
vec4 flecksAt(vec3 point, float pixelM) {
    float octave = max(log2(pixelM * SWATCH_SIDE) - 0.4, 1), fade = fract(octave);
    vec2 tiles = tilesAt(point, int(octave) + 1).xz;
    return (swatchAt(SWATCH_FLECKS, 2 * tiles) - 0.5) * 2 * sqrt(1 - fade) + (swatchAt(SWATCH_FLECKS, tiles) - 0.5) * 2 * sqrt(fade);
}

Look lookAt(vec3 point, float pixelM) {
    Look l = Look(point, pixelM, vec4(0), vec4(0), vec4(0), grainAt(point.xz, 13));
    if (pixelM < 24) l.patches = grainAt(point.xz, 10) * fall(6, 24, pixelM);
    if (pixelM < 3) l.clumps = grainAt(point.xz, 7) * fall(0.7, 3, pixelM);
    if (frame.detail > 0 || pixelM < 0.3) l.flecks = flecksAt(point, pixelM) * (frame.detail > 0 ? 1 : fall(0.1, 0.3, pixelM));
    return l;
}

// within is the share of a pixel that lies inside an edge.
float within(float insideM, float pixelM) { return clamp(0.5 + insideM / (1.5 * pixelM), 0, 1); }

// strew lays lumps on the ground, one to a cell of 2^scale metres in a share of the cells, each with a
// shadow at its foot. They fade out before they are smaller than a pixel.
void strew(inout Skin skin, Look l, int scale, float share, vec3 albedo) {
    float pixel = l.pixelM * exp2(-scale), seen = fall(0.07, 0.2, pixel);
    if (seen * share * frame.detail <= 0) return;
    vec4 lump = swatchAt(SWATCH_DOTS, tilesAt(l.point, scale + findLSB(SWATCH_CELLS)).xz + 0.37 * scale);
    vec2 away = 2 * lump.xy - 1;
    float size = clamp(1 - lump.z / share, 0, 1), radius = 0.05 + 0.14 * size;
    seen *= min(12 * size, 1);
    skin.albedo *= 1 - 0.5 * seen * within(radius - length(away + frame.sun.xz * radius * 0.7), pixel + 0.02) * within(0.3 - lump.w, 0.05);
    seen *= within(radius - lump.w, pixel);
    skin.albedo = mix(skin.albedo, albedo * (0.75 + 0.5 * size), seen);
    skin.normal.xz += seen * 0.9 * away / radius;
}

#endif
