// What the ground is made of, from its height, slope and cover, and detail too fine for the grid.
#ifndef GROUND_GLSL
#define GROUND_GLSL

#include "grain.glsl"
#include "terrain.glsl"

layout(binding = BIND_COVER) uniform sampler2DArray cover; // world.Cover

struct Ground {
    vec3 albedo;
    vec3 normal;
};

vec4 levelCover(int level, vec2 point) {
    Level l = terrain.levels[level];
    return textureLod(cover, vec3((l.eyeCell + l.eyeInCell + point * l.cellsPerM + 0.5) * terrain.texel, level), 0);
}

// coverAt gives the slope east and south, lushness and scorch. It goes by true distance, so that land
// far below the camera is not read more finely than it is seen.
vec4 coverAt(vec3 point) {
    float distanceM = length(point);
    int level = levelAt(distanceM);
    vec4 found = levelCover(level, point.xz);
    float blend = blendAt(terrain.levels[level], distanceM);
    if (blend > 0) found = mix(found, levelCover(level + 1, point.xz), blend);
    vec2 rise = (found.xy * 255 - 128) / 127;
    return vec4(rise / max(1 - abs(rise), 0.01), found.zw);
}

// detailAt sums the scales of grain from about a pixel up. As the pixel grows, the finest fades out and
// a coarser one fades in, so nothing pops.
vec4 detailAt(vec2 point, float pixelM) {
    float finest = max(log2(pixelM * GRAIN_SIDE) - 1, 0) / 2, fade = fract(finest);
    int scale = 2 * int(finest);
    return 0.8 * (grainAt(point, scale) * (1 - fade) + grainAt(point, scale + 2) + grainAt(point, scale + 4) * fade);
}

// Look is what decides the material at a point.
struct Look {
    float heightM, steep, lush, scorch;
    vec4 detail, tufts, patches, fields; // grain, from a pixel wide up to hundreds of metres
};

vec3 grassOf(Look l) {
    float damp = l.lush + 0.55 * l.fields.y + 0.25 * l.patches.y + 0.2 * l.detail.y - 0.6 * smoothstep(500, 1200, l.heightM);
    vec3 grass = mix(vec3(0.215, 0.185, 0.070), vec3(0.098, 0.140, 0.040), smoothstep(-0.65, -0.05, damp));
    grass = mix(grass, vec3(0.040, 0.088, 0.028), smoothstep(0.05, 0.7, damp));
    float scrub = smoothstep(0.25, 0.75, 0.7 * l.tufts.x + 0.5 * l.patches.x + 0.3 * damp + 0.6 * l.detail.x);
    return mix(grass, vec3(0.022, 0.050, 0.018), 0.75 * scrub);
}

vec3 rockOf(Look l) {
    float strata = sin(l.heightM * 0.05 + 5 * l.fields.x + 1.5 * l.patches.x);
    return mix(vec3(0.085, 0.080, 0.078), vec3(0.190, 0.160, 0.125), clamp(0.5 + 0.18 * strata + 0.45 * l.patches.y - 0.5 * l.lush, 0, 1));
}

Ground groundOf(vec3 point) {
    vec4 found = coverAt(point);
    Look l = Look(frame.eyeM + point.y, length(found.xy), 2 * found.z - 1, found.w, vec4(0), vec4(0), vec4(0), vec4(0));
    if (!frame.bare) {
        float facing = abs(dot(normalize(vec3(-found.x, 1, -found.y)), normalize(point)));
        float pixelM = length(point) / frame.focalPx / sqrt(max(facing, 0.03));
        l.detail = detailAt(point.xz, pixelM);
        l.tufts = grainAt(point.xz, 7) * fall(0.8, 4, pixelM);
        l.patches = grainAt(point.xz, 10) * fall(6, 30, pixelM);
        l.fields = grainAt(point.xz, 13);
    }
    float rocky = smoothstep(0.70, 0.86, l.steep + 0.16 * (l.detail.x + l.patches.x) - 0.25 * l.lush + 0.6 * smoothstep(750, 1400, l.heightM));
    float snowy = smoothstep(0, 50, l.heightM - 1080 + 330 * (l.lush + 0.4 * l.fields.x + 0.25 * l.detail.x)) * fall(1.0, 1.25, l.steep + 0.3 * l.detail.x);
    float burnt = l.scorch * (1 + 0.9 * l.detail.y);

    vec3 albedo = mix(grassOf(l), rockOf(l), rocky) * (1 + 0.36 * l.detail.x);
    albedo = mix(albedo, vec3(0.62, 0.65, 0.70), snowy);
    albedo = mix(albedo, vec3(0.115, 0.075, 0.042) * (1 + 0.5 * l.detail.x), smoothstep(0.03, 0.22, burnt));
    albedo = mix(albedo, vec3(0.022, 0.019, 0.017), 0.9 * smoothstep(0.3, 0.95, burnt));

    float rough = mix(0.11, 0.42, max(rocky * (1 - 0.8 * snowy), min(3 * l.scorch, 1)));
    vec2 slope = found.xy + rough * l.detail.zw * (1 + 0.5 * min(l.steep, 2));
    return Ground(max(albedo, 0), normalize(vec3(-slope.x, 1, -slope.y)));
}

#endif
