// The sky: air, the sun's disc and a sheet of high cloud.
#ifndef SKY_GLSL
#define SKY_GLSL

#include "air.glsl"
#include "grain.glsl"
#include "terrain.glsl"

const float SPACE_M = 4e5;
const float CLOUD_M = 5200;

vec3 clearSky(vec3 along) { return airAlong(along, SPACE_M).glow; }

vec3 sky(vec3 along) {
    float fromSun = length(along - frame.sun);
    vec3 colour = clearSky(along) + frame.sunlight * (12 * fall(0.0105, 0.0125, fromSun) + 0.5 * exp(-fromSun * 45));
    if (along.y < 0.02 || frame.eyeM > CLOUD_M || frame.bare) return colour;

    float distanceM = (CLOUD_M - frame.eyeM) / along.y;
    vec2 point = along.xz * distanceM;
    vec4 broad = grainAt(point, 18), fine = grainAt(point + 900 * broad.zw, 16), wisps = grainAt(point + 300 * fine.zw, 14);
    float depth = broad.x + 0.42 * fine.x + 0.16 * wisps.x * fall(1e4, 5e4, distanceM);
    float cover = smoothstep(0.08, 0.6, depth) * smoothstep(0.02, 0.13, along.y) * smoothstep(0, 2000, distanceM);
    float lit = 0.3 - 0.10 * dot(broad.zw + 0.5 * fine.zw, frame.sun.xz) - 0.09 * smoothstep(0.3, 1.0, depth);
    vec3 cloud = frame.skylight * 0.7 + frame.sunlight * lit * (0.8 + 0.12 * henyeyGreenstein(dot(along, frame.sun), 0.6));
    return mix(colour, seenThrough(airAlong(along, distanceM), cloud), 0.9 * cover);
}

// surroundings is roughly what a mirror shows: hazy land, a bright horizon, then blue.
vec3 surroundings(vec3 along) {
    float sunward = max(dot(along, frame.sun), 0);
    vec3 horizon = 1.5 * frame.skylight.g * vec3(0.95, 1.05, 1.2) + frame.sunlight * 0.3 * sunward * sunward * sunward;
    return mix(along.y > 0 ? frame.skylight : 1.3 * frame.groundlight, horizon, 1 / (1 + abs(along.y) * (along.y > 0 ? 3 : 7)));
}

// throughAir is what the eye gets of a colour at a distance, or of the sky if that is 0.
vec3 throughAir(vec3 colour, vec3 along, float distanceM) {
    if (distanceM == 0) return sky(along);
    colour = seenThrough(airAlong(along, distanceM), colour);
    // The last of the view melts into the sky, so that land comes into it unseen.
    float melted = frame.bare ? 0 : smoothstep(0.8, 1, length(along.xz) * distanceM / terrain.viewM);
    return melted > 0 ? mix(colour, clearSky(along), melted) : colour;
}

#endif
