// The ground at a point: the paint that the windows hold, and detail too fine for their grid.
#ifndef GROUND_GLSL
#define GROUND_GLSL

#include "canopy.glsl"
#include "cover.glsl"
#include "grain.glsl"

struct Ground {
    vec3 albedo;
    vec3 normal;
    float depthM; // of the water over it; negative ashore
    float pixelM; // how much of it a pixel covers
};

// levelSlope is bilinear between the grid points' central differences, so it has no creases.
vec2 levelSlope(int level, vec2 point) {
    Level l = terrain.levels[level];
    vec2 at = l.eyeInCell + point * l.cellsPerM, cell = l.eyeCell + floor(at);
    vec4 nw = corners(level, cell + vec2(-1, -1)), ne = corners(level, cell + vec2(1, -1));
    vec4 sw = corners(level, cell + vec2(-1, 1)), se = corners(level, cell + vec2(1, 1));
    vec4 east = vec4(ne.zw - nw.zw, se.xy - sw.xy), south = vec4(sw.y - nw.y, se.x - ne.x, sw.w - nw.w, se.z - ne.z);
    return vec2(bilinear(east, fract(at)), bilinear(south, fract(at))) * l.cellsPerM / 2;
}

// detailAt sums the scales of grain from about a pixel up. As the pixel grows, the finest fades out and
// a coarser one fades in, so nothing pops.
vec4 detailAt(vec2 point, float pixelM) {
    float finest = max(log2(pixelM * GRAIN_SIDE) - 1, 0) / 2, fade = fract(finest);
    int scale = 2 * int(finest);
    return 0.8 * (grainAt(point, scale) * (1 - fade) + grainAt(point, scale + 2) + grainAt(point, scale + 4) * fade);
}

// Look is the noise at a point, from a pixel wide up to hundreds of metres.
struct Look { vec4 detail, tufts, patches, fields; };

// tufted varies grass between straw and dark scrub.
vec3 tufted(vec3 paint, Look l) {
    float damp = 0.5 * l.fields.y + 0.4 * l.patches.y + 0.35 * l.detail.y;
    float scrub = smoothstep(0.25, 0.8, 0.7 * l.tufts.x + 0.45 * l.patches.x + 0.6 * l.detail.x);
    return paint * exp2(damp * vec3(-0.75, -0.35, -0.3)) * mix(vec3(1.04), vec3(0.42, 0.55, 0.45), scrub);
}

// broken lays beds of lighter and darker rock, which fade out before they are thinner than a pixel.
vec3 broken(vec3 paint, Look l, float heightM, float pixelM) {
    float bed = heightM + 14 * l.fields.x + 2.5 * l.patches.x;
    float strata = sin(bed * 0.11) * fall(12, 30, pixelM) + 0.7 * sin(bed * 0.47 + 1) * fall(3, 7, pixelM);
    return paint * exp2(strata * vec3(0.15, 0.18, 0.2) + 0.4 * l.patches.y + 0.25 * l.detail.y);
}

// groundOf goes by true distance, so that land far below the camera is not read more finely than it is
// seen.
Ground groundOf(vec3 point) {
    float distanceM = length(point);
    int level = levelAt(distanceM);
    float blend = blendAt(terrain.levels[level], distanceM);
    vec2 slope = levelSlope(level, point.xz);
    Cover cover = coverAt(level, point.xz);
    if (blend > 0) {
        slope = mix(slope, levelSlope(level + 1, point.xz), blend);
        cover = mixed(cover, coverAt(level + 1, point.xz), blend);
    }
    float facing = abs(dot(normalize(vec3(-slope.x, 1, -slope.y)), point / distanceM));
    float pixelM = distanceM / frame.focalPx / sqrt(max(facing, 0.03));
    vec3 albedo = cover.albedo;
    if (!frame.bare) {
        Look l = Look(detailAt(point.xz, pixelM), grainAt(point.xz, 7) * fall(0.8, 4, pixelM),
                      grainAt(point.xz, 10) * fall(6, 30, pixelM), grainAt(point.xz, 13));
        float grass = smoothstep(0.28, 0.48, cover.grain), rock = smoothstep(0.55, 0.9, cover.grain);
        albedo = mix(mix(albedo, tufted(albedo, l), grass), broken(albedo, l, frame.eyeM + point.y, pixelM), rock);
        albedo *= 1 + mix(0.12, 0.36, grass) * l.detail.x;
        slope += mix(0.02 + 0.2 * cover.grain, 0.42, rock) * l.detail.zw * (1 + 0.5 * min(length(slope), 2));
    }
    vec3 normal = normalize(vec3(-slope.x, 1, -slope.y));
    if (!frame.bare) forested(point, cover, pixelM, albedo, normal);
    return Ground(max(albedo, 0), normal, cover.depthM, pixelM);
}

#endif
