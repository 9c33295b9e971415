// The colour of a point on a lump or a card.
#ifndef TREE_LIGHT_GLSL
#define TREE_LIGHT_GLSL

#include "light.glsl"
#include "tree_leaves.glsl"
#include "tree_lump.glsl"

// albedoOf lays a tree's snow where a pattern is positive, and evens it out before it can glitter.
vec3 albedoOf(uint paint, float pattern, float pixelM) {
    const float MEAN_SNOW = 0.165;
    const vec3 SNOW = vec3(0.62, 0.66, 0.72);
    vec4 p = unpackUnorm4x8(paint);
    return mix(p.rgb * p.rgb, SNOW, p.a * mix(smoothstep(-0.1, 0.1, pattern), MEAN_SNOW, smoothstep(0.05, 0.7, pixelM)));
}

// lobed bends a normal into bunches of leaves, about six units of `at` apart.
vec3 lobed(vec3 normal, vec3 at, float depth) { return normalize(normal - depth * sin(at + 1.5 * sin(0.8 * at.yzx) + 1.1 * sin(0.65 * at.zxy))); }

vec3 litLeaves(vec3 point, vec3 albedo, vec3 normal, Shading s, float storey, float pastTrees) {
    // Sunlight that has come through leaves keeps their undersides from going black.
    vec3 filtered = SUNLIGHT * vec3(0.5, 0.48, 0.2) * s.sun * pow(0.51 - 0.5 * normal.y, 2.7);
    return albedo * openness(s.canopy, storey) * overhung(normal.y) * (lightOn(point, leafNormal(normal), s.sun * pastTrees) + filtered);
}

#endif
