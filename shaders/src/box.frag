// Lights a box: matt paint, with the sun's highlight and the sky's reflection as it gets glossier.
#version 450
#include "light.glsl"

layout(early_fragment_tests) in;
layout(location = 0) in vec3 point;
layout(location = 1) flat in vec3 normal;
layout(location = 2) flat in vec3 albedo;
layout(location = 3) flat in vec2 glossAndGlow;
layout(location = 0) out vec4 colour;

void main() {
    vec3 along = normalize(point), mirrored = reflect(along, normal);
    float sun = sunAt(point, normal), gloss = glossAndGlow.x;
    vec3 lit = albedo * (lightOn(point, normal, sun) + 2 * glossAndGlow.y);

    float fresnel = mix(0.06, 1, pow(clamp(1 + dot(along, normal), 0, 1), 4)); // after Schlick
    lit += (0.12 + gloss) * fresnel * 1.3 * mix(GROUNDLIGHT, SKYLIGHT, smoothstep(-0.1, 0.1, mirrored.y));
    lit += SUNLIGHT * sun * (0.03 + gloss * gloss) * pow(max(dot(mirrored, frame.sun), 0), mix(6, 80, gloss));
    colour = vec4(seenThrough(airTo(point), lit), 1);
}
