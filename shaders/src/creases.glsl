// The shade in creases: under hulls and boughs, and at the foot of walls. It is found in the picture, by pairs of
// taps on either side of a pixel. One over the depth is linear across any plane, so a pixel that lies behind the mean
// of a pair is in a hollow. It begins where the detail passes a half.
#ifndef CREASES_GLSL
#define CREASES_GLSL

#include "frame.glsl"

layout(binding = BIND_DISTANCE) uniform sampler2D distances;
layout(binding = BIND_DEPTH) uniform sampler2D depths;

// perDepthAt is one over the distance ahead, and 0 for sky.
float perDepthAt(ivec2 pixel) {
    float landM = texelFetch(distances, pixel, 0).r * dot(rayThrough(pixel + 0.5), frame.forward);
    return max(landM > 0 ? 1 / landM : 0, texelFetch(depths, pixel, 0).r / frame.nearM);
}

// pastCreases is the share of the light round about that reaches a pixel which is not sky.
float pastCreases(ivec2 pixel) {
    int pairs = int(12 * frame.detail) - 5;
    if (pairs < 2 || frame.bare) return 1.0;
    float depthM = 1 / perDepthAt(pixel), reachM = min(1.5 + 0.02 * depthM, 0.08 * depthM), sunk = 0;
    float luck = fract(dot(vec2(pixel), vec2(0.7548777, 0.5698403)) + 7 * frame.jitter.x);
    for (int i = 0; i < pairs; i++) {
        float asideM = reachM * (0.15 + 0.85 * fract(luck + 0.618034 * i)), bearing = 0.5 * TAU * (i + luck) / pairs;
        ivec2 aside = ivec2(round(vec2(cos(bearing), sin(bearing)) * asideM * frame.focalPx / depthM));
        if (any(greaterThan(abs(aside), min(pixel, frame.size - 1 - pixel)))) continue;
        float behindM = depthM - 2 / max(perDepthAt(pixel + aside) + perDepthAt(pixel - aside), 1e-9);
        sunk += clamp(behindM / asideM - 0.1, 0, 1) * fall(1, 3, behindM / reachM); // what is far in front shades nothing
    }
    return 1 / (1 + mix(-1, 4, frame.detail) * sunk / pairs);
}

#endif
