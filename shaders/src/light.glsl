// The light that reaches a point: the sun, less the shadows of land and boxes, the sky, and blasts.
#ifndef LIGHT_GLSL
#define LIGHT_GLSL

#include "air.glsl"
#include "terrain.glsl"

layout(binding = BIND_SHADOW) uniform sampler2D shadow;

// pastLand looks toward the sun in growing steps for the ground's nearest miss, as an angle.
float pastLand(vec3 point) {
    const int STEPS = 12;
    const float REACH_M = 3500;
    float flatM = length(point.xz), t = 2 + flatM / 120, growth = pow(REACH_M / t, 1.0 / STEPS), nearest = 1;
    for (int i = 0; i < STEPS; i++, t *= growth) {
        vec3 at = point + frame.sun * t;
        float atM = length(at.xz);
        if (atM > terrain.viewM || at.xz != clamp(at.xz, terrain.edges.xy, terrain.edges.zw)) break;
        nearest = min(nearest, (frame.eyeM + at.y - levelHeight(levelAt(atM), at.xz)) / t);
    }
    return smoothstep(-0.05, 0.07, nearest);
}

// pastBoxes takes four bilinear comparisons with the shadow map, which fades out at its rim.
float pastBoxes(vec3 point) {
    vec3 at = (frame.shadowFromWorld * vec4(point, 1)).xyz;
    float strength = fall(0.85, 0.98, max(abs(at.x), abs(at.y)));
    if (strength == 0) return 1.0;
    vec2 size = vec2(textureSize(shadow, 0));
    float lit = 0;
    for (int i = 0; i < 4; i++) {
        vec2 texel = (at.xy * 0.5 + 0.5) * size - vec2(i & 1, i >> 1), corner = floor(texel);
        lit += bilinear(step(textureGather(shadow, (corner + 1) / size).wzxy, vec4(max(at.z, 0))), texel - corner);
    }
    return mix(1, lit / 4, strength);
}

// sunAt is the share of the sun that a surface sees. The lift keeps a box out of its own shadow.
float sunAt(vec3 point, vec3 normal) {
    const float LIFT_M = 0.16;
    return dot(normal, frame.sun) > 0 ? pastLand(point) * pastBoxes(point + (normal + frame.sun) * LIFT_M) : 0;
}

// lightOn is what a matt white surface gives back.
vec3 lightOn(vec3 point, vec3 normal, float sun) {
    vec3 light = SUNLIGHT * sun * max(dot(normal, frame.sun), 0) + mix(GROUNDLIGHT, SKYLIGHT, 0.5 + 0.5 * normal.y);
    for (uint i = 0; i < frame.lightCount; i++) {
        vec3 to = frame.lights[i].position - point;
        float near = max(1 - length(to) / frame.lights[i].radiusM, 0);
        light += frame.lights[i].colour * near * near * near * max(0.25 + 0.75 * dot(normal, normalize(to)), 0);
    }
    return light;
}

#endif
