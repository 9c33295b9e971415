// How a forest shades itself. Lumps, cards and the canopy on the ground all go by these, so they match.
// A storey is a height within a tree, from 0 at its foot to 1 at its top.
#ifndef TREE_LEAVES_GLSL
#define TREE_LEAVES_GLSL

#include "frame.glsl"

// A forest's paint is its colour with its own shadows in it. Its leaves are this much lighter.
const float LEAF_GAIN = 1.75;
// Leaves pass light on, so this share of their normal faces the sun whichever way they are turned.
const float TRANSLUCENCY = 0.22;

// tinted varies a tree's colour from blue-green to yellow-green, and keeps the mean.
vec3 tinted(vec3 albedo, float hue, float size) {
    return albedo * (1 + (hue - 0.5) * vec3(0.8, 0.42, -0.1)) * (1.14 - 0.28 * size);
}

vec3 ofStand(vec3 albedo, vec4 stand) { return albedo * exp2(stand.y * vec3(0.6, 0.32, 0.05) + 0.3 * stand.x); }

// shadeLine is the storey below which a tree's neighbours hide the sun.
float shadeLine(float canopy, vec3 groundNormal) {
    return mix(-0.3, clamp(1 - 1.25 * dot(groundNormal, frame.sun), 0.1, 1), canopy);
}

float sunAbove(float line, float storey) { return smoothstep(line - 0.25, line + 0.25, storey); }

// openness is the share of all light that gets down to a storey.
float openness(float canopy, float storey) { return mix(0.8 - 0.2 * canopy, 1, clamp(storey, 0, 1)); }

vec3 leafNormal(vec3 normal) { return mix(normal, frame.sun, TRANSLUCENCY); }

// mapped is how far a point is inside the shadow map, from 0 at its rim to 1.
float mapped(vec3 point) {
    vec3 at = (frame.shadowFromWorld * vec4(point, 1)).xyz;
    return fall(0.6, 0.95, max(max(abs(at.x), abs(at.y)), abs(2 * at.z - 1)));
}

#endif
