// Where things stand on the land.
#ifndef LAND_POINT_GLSL
#define LAND_POINT_GLSL

#include "frame.glsl"
#include "terrain.glsl"

// surfaceAt is the point of the land that the march draws.
vec3 surfaceAt(vec2 point) {
    float flatM = length(point);
    int level = levelAt(flatM);
    float heightM = levelHeight(level, point), blend = blendAt(terrain.levels[level], flatM);
    if (blend > 0) heightM = mix(heightM, levelHeight(level + 1, point), blend);
    return vec3(point.x, heightM - frame.eyeM, point.y);
}

#endif
