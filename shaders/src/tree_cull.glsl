// Tests that spare the trees which cannot show in a frame.
#ifndef TREE_CULL_GLSL
#define TREE_CULL_GLSL

#include "cascade.glsl"
#include "tree_grid.glsl"
#include "tree_kinds.glsl"

layout(binding = BIND_DISTANCE) uniform sampler2D distances;

const float TALLEST_M = 27, LONGEST_SHADOW_M = 70;

// mayMatter is a quick test, before any read, of all the heights that a tree at a point could have.
bool mayMatter(vec2 point) {
    const float MARGIN_M = LONGEST_SHADOW_M + TALLEST_M;
    if (length(point) > min(treeReachM(), TREE_FARTHEST_M * treeScale() + 2 * TREE_CELL_M)) return false;
    if (length(point) < LUMPS_M.y * lumpScale() + MARGIN_M) return true; // it may be in the shadow map
    return columnInView(point, vec2(terrain.floorM, terrain.topM) - frame.eyeM, MARGIN_M);
}

// behindLand reports whether the land hides the whole width of a tree's top, and so all of it.
bool behindLand(Tree t) {
    vec3 aside = normalize(vec3(-t.foot.z, 0, t.foot.x)) * t.radiusM;
    for (int i = -1; i <= 1; i++) {
        vec3 top = t.foot + 1.15 * t.stem + i * aside;
        vec4 clip = frame.clipFromWorld * vec4(top, 1);
        if (any(greaterThanEqual(abs(clip.xy), clip.ww))) return false;
        float landM = texelFetch(distances, min(ivec2((0.5 + 0.5 * clip.xy / clip.w) * frame.size), frame.size - 1), 0).r;
        if (landM == 0 || landM > 0.95 * length(top) - TALLEST_M) return false;
    }
    return true;
}

bool inNearMap(vec3 point) { return castsInto(0, point, TALLEST_M / 2) && inCascade(0, point).z < 1.06; }

#endif
