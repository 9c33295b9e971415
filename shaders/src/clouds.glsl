// Where the clouds stand, and the shadows that they cast.
#ifndef CLOUDS_GLSL
#define CLOUDS_GLSL

#include "heavens.glsl"

// It holds how heaped the clouds are, how low and wet their base is, and the wisps of high cloud.
layout(binding = BIND_CLOUD_MAP) uniform sampler2D cloudMap;

vec3 cloudMapAt(vec2 point) { return textureLod(cloudMap, (heavens.eyeInClouds + point) / CLOUD_TILE_M, 0).xyz; }

// heapOf is positive where there is cloud, and about 0.5 in the heart of a large one.
float heapOf(vec3 map) { return mix(map.x, 0.2 + 0.65 * map.x, heavens.cover * heavens.cover) - mix(0.86, 0.1, heavens.cover) - step(heavens.cover, 0); }

// closedness runs from 0 for scattered clouds to 1 for a layer with no gaps.
float closedness() { return smoothstep(0.5, 0.9, heavens.cover); }

// inLayer runs from 0 at the clouds' base to 1 at their highest tops.
float inLayer(vec3 point) { return (frame.eyeM + point.y - heavens.baseM) / heavens.thicknessM; }

// pastClouds is the share of the sun that they let through to a point under them.
float pastClouds(vec3 point) {
    vec2 aloft = point.xz + frame.sun.xz / max(frame.sun.y, 0.15) * (0.15 - inLayer(point)) * heavens.thicknessM;
    return mix(1, mix(0.2, 0.1 * (1 - heavens.gloom), closedness()), smoothstep(-0.02, 0.09, heapOf(cloudMapAt(aloft))));
}

// overClouds runs from 0 under them to 1 over them.
float overClouds(vec3 point) { return smoothstep(0.1, 0.8, inLayer(point)); }

// undersideOf is the light that comes out of the clouds' base, which is darker where they are heaped.
vec3 undersideOf(vec3 map) {
    vec3 light = mix(heavens.low, heavens.horizon, 0.5) * mix(0.48, 0.75, closedness()) + 0.35 * frame.groundlight;
    return light * (1.2 - (0.9 + 0.5 * heavens.gloom) * clamp(heapOf(map), 0, 0.6)) * (1 - 0.25 * map.y);
}

#endif
