// Water: the bed seen through it, the sky and the sun mirrored in its ripples, and foam at its edge.
#ifndef WATER_GLSL
#define WATER_GLSL

#include "ground.glsl"
#include "light.glsl"
#include "sky.glsl"

// ripplesAt drifts two scales of grain across each other. Each moves a whole tile in a whole number of
// ticks, so the pattern does not jump when the clock wraps.
vec4 ripplesAt(vec2 point, float pixelM) {
    const uint PERIOD = 1 << 14;
    float turn = (frame.tick % PERIOD + frame.pastTickSec / frame.tickSec) / PERIOD;
    vec4 fine = grainAt(point + vec2(192, 64) * turn, 6) * fall(0.4, 2, pixelM);
    vec4 broad = grainAt(point * vec2(1, 2) + vec2(-256, 512) * turn, 8) * fall(2, 8, pixelM);
    return fine + broad + 0.35 * detailAt(point, 2 * pixelM);
}

vec3 waterOver(Ground bed, vec3 point, vec3 along, float sun) {
    const vec3 ABSORBED_PER_M = vec3(0.55, 0.16, 0.13), DEEP = vec3(0.006, 0.030, 0.052), FOAM = vec3(0.55);
    vec4 ripples = ripplesAt(point.xz, bed.pixelM);
    float depthM = max(bed.depthM, 0);
    vec3 normal = normalize(vec3(-0.13 * ripples.zw * smoothstep(-0.5, 2, depthM), 1).xzy);
    vec3 mirrored = reflect(along, normal);
    mirrored.y = abs(mirrored.y) + 0.06; // what is seen of far ripples is their near sides

    float foam = fall(0.05, 0.45, depthM + 0.35 * ripples.x) * fall(1, 5, bed.pixelM);
    vec3 albedo = mix(mix(DEEP, 0.7 * bed.albedo, exp(-ABSORBED_PER_M * (depthM + 0.4))), FOAM, 0.4 * foam);
    float fresnel = mix(0.025, 0.75, pow(1 - min(mirrored.y, 1), 5)); // after Schlick
    // Ripples too small to draw widen the sun's glitter.
    float sharpness = mix(500, 60, smoothstep(0.5, 10, bed.pixelM));
    float glitter = sharpness / 12 * pow(max(dot(normalize(mirrored), frame.sun), 0), sharpness);
    return mix(albedo * lightOn(point, vec3(0, 1, 0), sun, 1), clearSky(normalize(mirrored)) + frame.sunlight * sun * glitter, fresnel);
}

#endif
