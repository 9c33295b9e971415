// How a forest shades itself. Lumps, cards and the canopy on the ground all go by these, so they match.
// A storey is a height within a tree, from 0 at its foot to 1 at its top.
#ifndef TREE_LEAVES_GLSL
#define TREE_LEAVES_GLSL

#include "frame.glsl"

// A forest's paint is its colour with its own shadows in it. Its leaves are this much lighter.
const float LEAF_GAIN = 1.5;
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

// overhung darkens what faces down, which gives a crown its form even with the sun behind the camera.
float overhung(float upward) { return 0.74 + 0.42 * upward; }

vec3 leafNormal(vec3 normal) { return mix(normal, frame.sun, TRANSLUCENCY); }

// Foliage is what a pixel sees of many leaves, or of the ground under them.
struct Foliage {
    vec3 albedo;
    float upward; // its normal's rise
    float sunlit; // its normal's part toward the sun, less what the trees hide
};

Foliage mixed(Foliage a, Foliage b, float share) {
    return Foliage(mix(a.albedo, b.albedo, share), mix(a.upward, b.upward, share), mix(a.sunlit, b.sunlit, share));
}

// bent changes a normal to take as much of the sun and the sky as some foliage does. The result is not a
// unit vector.
vec3 bent(vec3 normal, Foliage f) {
    normal.y = f.upward;
    return normal + vec3(frame.sun.x, 0, frame.sun.z) * (f.sunlit - dot(normal, frame.sun)) / max(dot(frame.sun.xz, frame.sun.xz), 0.01);
}

// meanCrowns is a closed forest seen from too far to tell its trees apart, fitted to pictures of lumps.
// A glancing view sees only the treetops, and a view toward the sun only their shaded sides.
Foliage meanCrowns(vec3 leaf, vec3 toEye, float faceOn, float line) {
    float steep = sqrt(clamp(faceOn, 0, 1)), storey = mix(0.88, 0.69, steep), spread = mix(0.3, 0.55, steep);
    float phase = 0.5 + 0.5 * dot(toEye, frame.sun), facing = mix(0.11 + 0.08 * steep, 0.72, phase * phase);
    return Foliage(leaf * openness(1, storey) * overhung(0.45), 0.6, facing * smoothstep(line - spread, line + spread, storey));
}

#endif
