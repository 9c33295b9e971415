// What the land does to a tree that stands on it.
#ifndef TREE_SITE_GLSL
#define TREE_SITE_GLSL

#include "land_point.glsl"
#include "terrain.glsl"
#include "tree_kinds.glsl"

// Site is the land round a tree.
struct Site {
    vec3 paint;
    float canopy;
    vec3 normal;
    float ridge; // from 0 to 1, as it stands out from the land about
};

Site siteOf(vec4 cover, vec2 point) {
    const float RIDGE_M = 3;
    float canopy = min(floor(cover.a * 255.5 / (1 << TREE_BITS)) / (255 >> TREE_BITS), 1);
    vec2 apart = vec2(2 * TREE_CELL_M, 0);
    vec4 h = vec4(levelHeight(TREE_LEVEL, point + apart), levelHeight(TREE_LEVEL, point - apart),
                  levelHeight(TREE_LEVEL, point + apart.yx), levelHeight(TREE_LEVEL, point - apart.yx));
    float ridge = smoothstep(0.2 * RIDGE_M, RIDGE_M, levelHeight(TREE_LEVEL, point) - dot(h, vec4(0.25)));
    return Site(pow(cover.rgb, vec3(2.2)), canopy, normalize(vec3(h.y - h.x, 2 * apart.x, h.w - h.z)), ridge);
}

// leafOf makes a closed forest of any kind come to the colour of its paint. Conifers hide more of each
// other's light than broadleaves do, most of all against the sun, and snow lightens the paint under them.
vec3 leafOf(Tree t, Site site) {
    vec3 gain = t.kind == TREE_SNOWY_CONIFER ? vec3(0.16, 0.34, 0.18) : t.kind == TREE_CONIFER ? vec3(0.84, 0.92, 0.98) : vec3(0.95, 0.88, 0.85);
    float against = max(dot(normalize(t.foot), frame.sun), 0);
    if (isConifer(t.kind)) gain *= 1 + 0.72 * against * against;
    return mix(t.leaf, site.paint * gain, smoothstep(0.4, 0.9, site.canopy));
}

// laidDown puts both ends of a log on the ground.
Part laidDown(Part log, vec3 foot) {
    vec3 lift = vec3(0, 0.6 * log.radiusM, 0) - foot, centre = foot + log.centre;
    return limb(surfaceAt((centre - log.axis).xz) + lift, surfaceAt((centre + log.axis).xz) + lift, log.radiusM);
}

#endif
