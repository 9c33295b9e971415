// Lights the surfaces of machines, buildings and trees.
#ifndef SOLID_GLSL
#define SOLID_GLSL

#include "light.glsl"
#include "sky.glsl"
#include "surface.glsl"

const vec3 LAMPLIGHT = vec3(1, 0.68, 0.34);

vec3 litLeaves(Surface s, vec3 point, Daylight day) {
    const float CROWN_M = 3.5; // a far tree casts from a card through its middle
    // Sunlight that has come through leaves keeps their undersides from going black.
    vec3 filtered = vec3(0.5, 0.48, 0.2) * day.sun * power(0.51 - 0.5 * s.normal.y, 2.7);
    float sun = s.sunlit > 0 ? s.sunlit * sunAt(point, s.normal, day, CROWN_M) : 0;
    return s.albedo * (frame.sunlight * (sun + filtered) + skylightOn(s.normal) * day.open + lamplightOn(point, s.normal));
}

// litPaint is matt, with the sun's highlight and the sky's reflection as it gets glossier. A facade's
// glass is a tinted mirror.
vec3 litPaint(Surface s, vec3 point, vec3 along, Daylight day) {
    float sun = dot(s.normal, frame.sun) > 0 ? sunAt(point, s.normal, day, 0) : 0;
    vec3 mirrored = reflect(along, s.normal), around = surroundings(mirrored) * s.open;
    // Sunlit ground and walls throw warm light into the shade.
    vec3 light = lightOn(point, s.normal, sun, s.open) + frame.sunlight * 0.05 * day.sun * s.open * (1 - max(s.normal.y, 0));
    float fresnel = mix(0.03, 0.8, pow(clamp(1 + dot(along, s.normal), 0, 1), 4)); // after Schlick
    float gloss = max(s.gloss, 0.5 * frame.wet);
    vec3 lit = s.albedo * mix(light, around, s.kind == FACADE ? 0.89 * s.gloss : 0) + (0.1 + gloss) * fresnel * around;
    lit += frame.sunlight * sun * (0.025 + 0.8 * gloss * gloss) * pow(max(dot(mirrored, frame.sun), 0), mix(7, 90, gloss));
    return lit + s.glow * (s.kind == FACADE ? LAMPLIGHT : s.albedo);
}

vec3 litSolid(Surface s, vec3 point, vec3 along, Daylight day) {
    return s.kind == LEAVES ? litLeaves(s, point, day) : litPaint(s, point, along, day);
}

#endif
