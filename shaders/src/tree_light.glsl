// The colour of a point on a lump or a card.
#ifndef TREE_LIGHT_GLSL
#define TREE_LIGHT_GLSL

#include "light.glsl"
#include "tree_leaves.glsl"
#include "tree_lump.glsl"

// albedoOf lays a tree's snow on what faces up.
vec3 albedoOf(uint paint, float upward) {
    const vec3 SNOW = vec3(0.62, 0.66, 0.72);
    vec4 p = unpackUnorm4x8(paint);
    return mix(p.rgb * p.rgb, SNOW, p.a * smoothstep(0.45, 0.65, upward));
}

vec3 litLeaves(vec3 point, vec3 albedo, vec3 normal, Shading s, float storey, float pastTrees) {
    // Sunlight that has come through leaves keeps their undersides from going black.
    vec3 filtered = SUNLIGHT * vec3(0.075, 0.085, 0.04) * s.sun * (0.6 - 0.4 * normal.y);
    return albedo * openness(s.canopy, storey) * (lightOn(point, leafNormal(normal), s.sun * pastTrees) + filtered);
}

#endif
