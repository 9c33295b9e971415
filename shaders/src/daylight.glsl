// How the land and the clouds shade a point that is in view, from the map that sunmap.comp leaves.
#ifndef DAYLIGHT_GLSL
#define DAYLIGHT_GLSL

#include "clouds.glsl"
#include "grain.glsl"
#include "terrain.glsl"

layout(binding = BIND_SUN_MAP) uniform sampler2DArray sunMap;

struct Daylight {
    float sun;  // the share that reaches the point
    float open; // the share of the sky that the ground there sees
};

Daylight daylightAt(vec3 point) {
    float flatM = length(point.xz);
    int level = levelAt(flatM);
    float blend = blendAt(terrain.levels[level], flatM);
    vec4 found = textureLod(sunMap, inWindow(level, point.xz), 0);
    if (blend > 0) found = mix(found, textureLod(sunMap, inWindow(level + 1, point.xz), 0), blend);
    float pastLand = smoothstep(-1.4, 0.6, (point.y - found.x) / max(found.y, 1e-3));
    return Daylight(pastLand * mix(found.w, 1, overClouds(point)), found.z);
}

#endif
