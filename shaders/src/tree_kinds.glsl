// What each kind of tree is made of.
#ifndef TREE_KINDS_GLSL
#define TREE_KINDS_GLSL

#include "tree_lump.glsl"

// Tree is one that stands, or lies, at a grid point.
struct Tree {
    uint kind, seed;
    vec3 foot;
    vec3 stem;         // from the foot to the top
    float radiusM;     // of the crown
    float hem, waist;  // the storeys at which the crown begins and is widest
    vec3 leaf;         // albedo
    int parts;
};

bool isConifer(uint kind) { return kind == TREE_CONIFER || kind == TREE_SNOWY_CONIFER; }

// treeOf gives a kind's build for a size from 0 to 1, and its colour in the open.
Tree treeOf(uint kind, uint seed, float size, float canopy) {
    vec2 lean = unpackSnorm4x8(scramble(seed)).xy;
    Tree t = Tree(kind, seed, vec3(0), vec3(0.07 * lean, 1).xzy * (mix(9.5, 15, size) + 2.5 * canopy), mix(4.3, 5.7, size), 0.24 + 0.14 * canopy, 0.58 + 0.08 * canopy, vec3(0.026, 0.058, 0.014), 7);
    if (isConifer(kind)) {
        t = Tree(kind, seed, vec3(0), vec3(0.03 * lean, 1).xzy * (mix(12, 20, size) + 2 * canopy), mix(3.7, 5.1, size), 0.11 + 0.19 * canopy, 0.22 + 0.17 * canopy, vec3(0.015, 0.041, 0.016), 6);
    } else if (kind == TREE_PALM) {
        t = Tree(kind, seed, vec3(0), vec3(0.25 * lean, 1).xzy * mix(8, 13, size), mix(3.6, 4.5, size), 0.72, 0.86, vec3(0.036, 0.07, 0.013), 11);
    } else if (kind == TREE_SHRUB) {
        float bulk = mix(1.5, 2.7, size) * (1 + canopy);
        t = Tree(kind, seed, vec3(0), vec3(0, 1.15 * bulk, 0), bulk, 0, 0.35, vec3(0.036, 0.054, 0.017), 4);
    } else if (kind == TREE_FELLED) {
        t = Tree(kind, seed, vec3(0), vec3(0, mix(0.7, 1.9, size), 0), mix(6, 9, size), 0, 0, vec3(0.008), 2);
    }
    return t;
}

// Part is a lump, measured from its tree's foot.
struct Part {
    uint form;
    vec3 centre, axis;
    float radiusM;
};

Part limb(vec3 from, vec3 to, float radiusM) { return Part(WOOD, (from + to) / 2, (to - from) / 2, radiusM); }

// trunk starts underground, so that it meets any slope.
Part trunk(vec3 to, float radiusM) { return limb(vec3(0, -0.8, 0), to, radiusM); }

vec3 bearing(Tree t, float turns) {
    float angle = TAU * turns + float(t.seed >> 5 & 63);
    return vec3(cos(angle), 0, sin(angle));
}

Part broadleafPart(Tree t, int i, vec3 dice) {
    if (i == 0) return trunk(0.7 * t.stem, 0.085 * t.radiusM);
    if (i == 1) return Part(MASS, 0.77 * t.stem, 0.23 * t.stem, 0.68 * t.radiusM);
    vec3 outward = bearing(t, (i + 0.25 * dice.x) / 5);
    float radiusM = (0.53 + 0.08 * dice.y) * t.radiusM;
    return Part(MASS, (t.waist - 0.03 + 0.11 * dice.z) * t.stem + outward * (1.04 * t.radiusM - radiusM), (0.88 * vec3(0, 1, 0) + 0.25 * outward) * radiusM, radiusM);
}

Part coniferPart(Tree t, int i, vec3 dice) {
    if (i == 0) return trunk(0.55 * t.stem, 0.08 * t.radiusM);
    float up = (i - 1) / 4.0, reach = mix(0.16, 0.125, up);
    return Part(TIER, mix(t.hem + 0.16, 0.875, up) * t.stem, reach * t.stem + 0.15 * vec3(dice.x, 0, dice.y), mix(1.05, 0.34, up) * t.radiusM * (1 + 0.07 * dice.z));
}

Part palmPart(Tree t, int i, vec3 dice) {
    vec3 head = 0.88 * t.stem, knee = head * vec3(0.72, 0.5, 0.72);
    if (i < 2) return i == 0 ? trunk(1.02 * knee, 0.32) : limb(0.98 * knee, head, 0.2);
    vec3 axis = 0.62 * t.radiusM * normalize(bearing(t, (i + 0.3 * dice.x) / 9) + vec3(0, 0.65 * (i & 1) - 0.4 + 0.2 * dice.y, 0));
    return Part(FROND, head + axis, axis, 0.17 * t.radiusM);
}

Part shrubPart(Tree t, int i, vec3 dice) {
    if (i == 0) return Part(MASS, 0.45 * t.stem, 0.55 * t.stem, 0.68 * t.radiusM);
    float size = 0.52 + 0.1 * dice.y;
    return Part(MASS, 0.22 * t.stem + 0.5 * t.radiusM * bearing(t, (i + 0.3 * dice.x) / 3), 0.8 * size * t.stem, size * t.radiusM);
}

// felledPart gives a stump, and a log that is level until it is laid on the ground.
Part felledPart(Tree t, int i, vec3 dice) {
    vec3 fallen = bearing(t, 0);
    return i == 0 ? trunk(t.stem + 0.2 * dice, 0.48) : limb(0.9 * fallen + 0.4 * fallen.zyx, t.radiusM * fallen, 0.4);
}

Part partOf(Tree t, int i, vec3 dice) {
    if (isConifer(t.kind)) return coniferPart(t, i, dice);
    if (t.kind == TREE_PALM) return palmPart(t, i, dice);
    if (t.kind == TREE_SHRUB) return shrubPart(t, i, dice);
    return t.kind == TREE_FELLED ? felledPart(t, i, dice) : broadleafPart(t, i, dice);
}

#endif
