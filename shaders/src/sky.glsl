// The sky, as the eye and as mirrors see it.
#ifndef SKY_GLSL
#define SKY_GLSL

#include "air.glsl"
#include "cloud_veil.glsl"
#include "clouds.glsl"
#include "space.glsl"
#include "terrain.glsl"

// mirroredSky is the sky and its clouds, without the sun, along a ray that has bounced off water.
vec3 mirroredSky(vec3 along) {
    float distanceM = (heavens.baseM + max(frame.eyeM, 0)) / max(along.y, 0.02);
    vec3 map = cloudMapAt(along.xz * distanceM);
    float heap = heapOf(map), share = smoothstep(-0.03, 0.1, heap) * smoothstep(0.03, 0.25, along.y);
    return mix(clearSky(along), undersideOf(map) + 0.2 * heavens.cloudlight * fall(0, 0.25, heap), share);
}

// surroundings is roughly what a mirror shows: hazy land, a bright horizon, then the sky.
vec3 surroundings(vec3 along) {
    float sunward = max(dot(along.xz, heavens.sun.xz), 0);
    vec3 horizon = mix(heavens.horizon, heavens.sunwardHorizon, sunward * sunward) * 1.1;
    return mix(along.y > 0 ? frame.skylight : 1.3 * frame.groundlight, horizon, 1 / (1 + abs(along.y) * (along.y > 0 ? 3 : 7)));
}

// throughAir is what the eye gets of a colour at a distance, or of the sky if that is 0, but for clouds.
vec3 throughAir(vec3 colour, vec3 along, float distanceM) {
    // The far part of the view melts into the sky, so that land comes into it unseen. From high up, where
    // that would be a band under the horizon, it starts nearer.
    float far = length(along.xz) * distanceM / terrain.viewM;
    far *= mix(far, 1, clamp(frame.eyeM / 4000, 0, 1));
    if (distanceM > 0) return seenThrough(airLeaving(frame.bare ? 1 : fall(0.05, 1, far), along, distanceM), colour);

    return clearSky(along) + spaceAlong(along);
}

#endif
