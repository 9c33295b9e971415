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

// detailAt sums three scales of grain, the finest about as fine as a pixel. As the pixel grows, the
// finest fades out and a coarser one fades in, so nothing pops.
vec4 detailAt(vec2 point, float pixelM) {
    float finest = max(log2(pixelM * GRAIN_SIDE), 2) / 2, fade = fract(finest);
    int scale = 2 * int(finest) + 1;
    return grainAt(point, scale) * (1 - fade) + grainAt(point, scale + 2) + grainAt(point, scale + 4) * fade;
}

Ground groundOf(vec3 point) {
    vec4 found = coverAt(point);
    vec3 normal = normalize(vec3(-found.x, 1, -found.y));
    vec4 detail = vec4(0), patches = vec4(0), fields = vec4(0);
    if (!frame.bare) {
        float facing = max(abs(dot(normal, normalize(point))), 0.03);
        float pixelM = length(point) / frame.focalPx / sqrt(facing);
        detail = detailAt(point.xz, pixelM);
        patches = grainAt(point.xz, 10) * fall(6, 30, pixelM);
        fields = grainAt(point.xz, 13);
    }
    float heightM = frame.eyeM + point.y, steep = length(found.xy), lush = 2 * found.z - 1;

    float damp = lush + 0.5 * fields.y + 0.3 * patches.y + 0.12 * detail.y - smoothstep(500, 1300, heightM) * 0.7;
    vec3 albedo = mix(vec3(0.235, 0.205, 0.075), vec3(0.105, 0.165, 0.036), smoothstep(-0.7, 0.0, damp));
    albedo = mix(albedo, vec3(0.036, 0.082, 0.026), smoothstep(0.1, 0.75, damp));

    float strata = sin(heightM * 0.045 + 5 * fields.x + 1.5 * patches.x);
    vec3 rock = mix(vec3(0.17, 0.145, 0.125), vec3(0.27, 0.225, 0.175), 0.5 + 0.22 * strata + 0.5 * patches.y);
    float rocky = smoothstep(0.62, 0.85, steep + 0.14 * (detail.x + patches.x) - 0.15 * lush + smoothstep(750, 1400, heightM) * 0.6);
    albedo = mix(albedo, rock, rocky) * (1 + 0.30 * detail.x);

    float snowy = smoothstep(0, 60, heightM - 1120 + 260 * (lush + 0.5 * fields.x + 0.3 * detail.x)) * fall(0.85, 1.15, steep + 0.2 * detail.x);
    albedo = mix(albedo, vec3(0.62, 0.65, 0.70), snowy);

    float burnt = found.w * (1 + 0.9 * detail.y);
    albedo = mix(albedo, vec3(0.115, 0.075, 0.042) * (1 + 0.5 * detail.x), smoothstep(0.03, 0.22, burnt));
    albedo = mix(albedo, vec3(0.022, 0.019, 0.017), 0.9 * smoothstep(0.3, 0.95, burnt));

    float rough = mix(0.13, 0.5, max(rocky * (1 - 0.7 * snowy), min(3 * found.w, 1)));
    vec2 slope = found.xy + rough * detail.zw * (1 + 0.5 * min(steep, 2));
    return Ground(max(albedo, 0), normalize(vec3(-slope.x, 1, -slope.y)));
}

#endif
