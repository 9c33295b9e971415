// The ground where there is forest: a shaded floor under the trees that are drawn, and a picture of
// their crowns where they are not.
#ifndef CANOPY_GLSL
#define CANOPY_GLSL

#include "cover.glsl"
#include "tree_grid.glsl"
#include "tree_leaves.glsl"

// domed draws a crown where each tree would stand, and keeps the mean.
Foliage domed(Foliage mean, vec2 point) {
    ivec2 corner = ivec2(floor((point + eyeInPlot()) / TREE_CELL_M));
    float highest = 0;
    vec4 seen = vec4(0, 0, 0.5, 0.5);
    for (int i = 0; i < 4; i++) {
        Plot plot = plotAt(corner + ivec2(i & 1, i >> 1));
        vec2 aside = (point - plot.at) / (4.4 + 0.8 * plot.size);
        float rise = 1 - dot(aside, aside);
        if (rise > highest) highest = rise, seen = vec4(aside, plot.hue, plot.size);
    }
    float crown = smoothstep(0, 0.45, highest), side = 1 + 1.3 * dot(seen.xy, frame.sun.xz);
    return Foliage(tinted(mean.albedo, seen.z, seen.w) * mix(0.68, 1.14, crown), mean.upward, mean.sunlit * max(side, 0) * mix(0.3, 1.25, crown));
}

Foliage crownsAt(vec3 point, vec3 paint, vec3 normal, float pixelM) {
    // Once single crowns are too small to see, clumps of them a few pixels wide keep the forest rough.
    float sharp = fall(2.5, 7, pixelM), octave = max(log2(pixelM) + 6.7, 8);
    vec4 clumps = (1 - 0.7 * sharp) * mix(grainAt(point.xz, int(octave)), grainAt(point.xz, int(octave) + 1), fract(octave)) * fall(10, 60, pixelM);
    vec3 toEye = -normalize(point);
    Foliage mean = meanCrowns(LEAF_GAIN * ofStand(paint, standAt(point.xz, pixelM)), toEye, dot(normal, toEye), shadeLine(1, normal) - 0.3 * clumps.x);
    mean.albedo *= 1 + 0.55 * clumps.x;
    mean.sunlit *= max(1 - 0.9 * dot(clumps.zw, frame.sun.xz), 0);
    return sharp > 0 ? mixed(mean, domed(mean, point.xz), sharp) : mean;
}

// floorOf strews the ground with brown litter, and lets flecks of sun through.
Foliage floorOf(Foliage open, vec3 point, float pixelM) {
    vec4 flecks = grainAt(point.xz * vec2(0.5, 1), 6) * fall(0.25, 1.2, pixelM);
    vec3 litter = open.albedo * mix(vec3(2, 1.7, 1.1), vec3(3.8, 1.6, 1.2), smoothstep(-0.4, 0.4, flecks.y));
    litter = max(min(litter, vec3(0.08, 0.085, 0.018)), open.albedo); // sand, rock and snow stay as they are
    return Foliage(litter, open.upward, open.sunlit * (0.32 + 0.4 * smoothstep(0.2, 0.5, flecks.x)));
}

// shadingAt is the canopy that stands between a point and the sun.
float shadingAt(vec2 point, float distanceM) {
    const float SHADOW_M = 16; // from a wood's edge to the middle of its shadow
    int level = levelAt(distanceM);
    vec2 sunward = point + frame.sun.xz * SHADOW_M;
    float blend = blendAt(terrain.levels[level], distanceM), canopy = coverAt(level, sunward).canopy;
    return blend > 0 ? mix(canopy, coverAt(level + 1, sunward).canopy, blend) : canopy;
}

// forested puts the forest on the ground's albedo, and bends its normal.
void forested(vec3 point, vec3 paint, float canopy, float pixelM, inout vec3 albedo, inout vec3 normal) {
    float distanceM = length(point), shading = frame.detail > 0 ? shadingAt(point.xz, distanceM) : canopy;
    if (max(canopy, shading) == 0) return;

    Foliage open = Foliage(albedo, normal.y, max(dot(normal, frame.sun), 0)), seen = open;
    float reachM = treeReachM(), scale = treeScale(), closed = min(canopy, 1);
    float far = max(smoothstep(0.8 * CARD_M.x, 0.75 * CARD_M.y, distanceM / scale), smoothstep(0.6 * reachM, 0.9 * reachM + 1, distanceM));
    seen.sunlit *= 1 - 0.85 * smoothstep(0, 0.9, shading);
    if (far < 1) seen = mixed(seen, floorOf(open, point, pixelM), closed);
    if (far > 0) {
        float ragged = closed + 0.9 * closed * (1 - closed) * grainAt(point.xz, 9).y * fall(4, 14, pixelM);
        seen = mixed(seen, crownsAt(point, paint, normal, pixelM), far * smoothstep(0.1, 0.8, ragged));
    }
    albedo = seen.albedo;
    normal = bent(normal, seen);
}

#endif
