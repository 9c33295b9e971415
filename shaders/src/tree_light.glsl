// The surface at a point on a lump or a card.
#ifndef TREE_LIGHT_GLSL
#define TREE_LIGHT_GLSL

#include "surface.glsl"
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

// foliageOf is a point of a crown, of whose light its neighbours let a share through.
Foliage foliageOf(vec3 albedo, vec3 normal, Shading s, float storey, float pastTrees) {
    return Foliage(albedo * openness(s.canopy, storey) * overhung(normal.y), normal.y, max(dot(leafNormal(normal), frame.sun), 0) * pastTrees);
}

uvec2 packFoliage(Foliage f, vec3 normal) { return packSurface(Surface(LEAVES, f.albedo, vec3(normal.x, f.upward, normal.z), 1, 0, 0, f.sunlit)); }

#endif
