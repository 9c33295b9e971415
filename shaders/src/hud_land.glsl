// The land from above, for the map and the radar. It is read from the windows, so it shows craters and costs no CPU time.
#ifndef HUD_LAND_GLSL
#define HUD_LAND_GLSL

#include "cover.glsl"

// charted is the sRGB colour of a place relative to the camera, lit from the north-west and dark enough to carry markers.
vec3 charted(vec2 point, float pixelM) {
    const vec3 UNKNOWN = vec3(0.05, 0.07, 0.1), SHALLOW = vec3(0.16, 0.33, 0.43), DEEP = vec3(0.08, 0.17, 0.29), FOREST = vec3(0.15, 0.28, 0.17);
    float flatM = length(point);
    if (flatM > terrain.viewM || clamp(point, terrain.edges.xy, terrain.edges.zw) != point) return UNKNOWN;
    int level = min(max(levelAt(flatM), int(log2(max(pixelM * terrain.levels[0].cellsPerM.x, 1)) + 0.5)), levelAt(terrain.viewM));
    float stepM = max(pixelM, 1 / terrain.levels[level].cellsPerM.x), heightM = levelHeight(level, point);
    vec2 slope = (vec2(levelHeight(level, point + vec2(stepM, 0)), levelHeight(level, point + vec2(0, stepM))) - heightM) / stepM;
    Cover cover = coverAt(level, point);
    vec3 paint = mix(pow(cover.albedo, vec3(1 / 2.2)), FOREST, 0.7 * cover.canopy);
    paint = mix(paint, vec3(dot(paint, vec3(1.0 / 3))), 0.25);
    paint = (0.07 + paint) / (0.8 + 0.9 * paint.g);
    vec3 land = paint * (0.42 + 0.82 * max(dot(normalize(vec3(-slope.x, 0.45, -slope.y)), vec3(-0.5, 0.707, -0.5)), 0));
    vec3 water = mix(SHALLOW, DEEP, max(cover.depthM, 0) / (abs(cover.depthM) + 15));
    return mix(UNKNOWN, mix(land, water, smoothstep(-0.3, 0.3, cover.depthM)), fall(0.9 * terrain.viewM, terrain.viewM, flatM));
}

#endif
