// The surface of a lump. Every other corner of the fine mesh is one of the coarse mesh's, and the rest
// settle onto its edges as the lump's facets coarsen, so the two swap unseen.
#ifndef TREE_MESH_GLSL
#define TREE_MESH_GLSL

#include "tree_lump.glsl"

// Each shape's rings from the bottom up: their radius, and their place along the axis.
const vec2 RINGS_OF[4 * 7] = {
    {0, -0.85}, {0.55, -0.74}, {1.0, -0.42}, {1.04, 0.02}, {0.95, 0.5}, {0.52, 0.84}, {0, 1},
    {0, -0.5}, {0.55, -0.68}, {1.05, -1}, {0.76, -0.58}, {0.52, -0.16}, {0.24, 0.36}, {0, 1},
    {0, -1}, {1.3, -1}, {1.15, -0.98}, {0.85, -0.3}, {0.66, 1}, {0.4, 1}, {0, 1},
    {0, -1}, {0.6, -0.65}, {1, -0.3}, {0.9, 0.05}, {0.85, 0.4}, {0.45, 0.72}, {0, 1},
};

// cornerAt gives a corner of the fine mesh, in a lump whose radius and half length are 1.
vec3 cornerAt(uint shape, ivec2 corner) {
    corner.x = corner.y % FINE_FACETS.y == 0 ? 0 : corner.x % FINE_FACETS.x;
    uint form = shape & 3;
    vec3 dice = unpackSnorm4x8(scramble(shape + 4 * uint(corner.x + 16 * corner.y))).xyz;
    vec2 ring = RINGS_OF[7 * form + corner.y];
    float angle = TAU * corner.x / FINE_FACETS.x;
    if (form == MASS) {
        ring *= 1 + 0.13 * dice.x;
        angle += 0.14 * dice.y;
    } else if (form == TIER) {
        // Boughs reach out and droop, with a notch between each two.
        ring += ring.x * ((corner.x & 1) * vec2(-0.24, 0.2) + vec2(0.12, 0.12) * dice.xy);
    }
    return vec3(ring.x * cos(angle), ring.y, -ring.x * sin(angle));
}

vec3 morphedCorner(uint shape, ivec2 corner, float fine) {
    ivec2 odd = (corner & 1) * ivec2(1, -1);
    vec3 own = cornerAt(shape, corner);
    return fine < 1 && odd != ivec2(0) ? mix((cornerAt(shape, corner - odd) + cornerAt(shape, corner + odd)) / 2, own, fine) : own;
}

// cornerOfMesh numbers a mesh's vertices from its lower pole, ring by ring, to its upper.
ivec2 cornerOfMesh(int number, ivec2 facets) {
    number += facets.x - 1;
    return ivec2(number % facets.x, number / facets.x);
}

// axesOf turns a lump about its axis by its seed. A frond lies flat instead.
mat3 axesOf(Lump lump) {
    vec3 along = normalize(lump.axis);
    float turn = float(lump.shape >> 24);
    vec3 hint = (lump.shape & 3) == FROND || abs(along.y) < 0.7 ? vec3(0, 1, 0) : vec3(cos(turn), 0, sin(turn));
    vec3 across = normalize(cross(along, hint));
    return mat3(across, along, cross(across, along));
}

// offsetOf takes a corner to its place from the lump's centre. A frond is thin, and arches.
vec3 offsetOf(Lump lump, mat3 axes, vec3 corner) {
    float lengthM = length(lump.axis);
    if ((lump.shape & 3) != FROND) return axes * (corner * vec3(lump.radiusM, lengthM, lump.radiusM));
    vec3 offset = axes * (corner * vec3(lump.radiusM, lengthM, 0.14 * lump.radiusM));
    offset.y += 0.42 * lengthM * (1 - corner.y * corner.y) - 0.5 * lump.radiusM * abs(corner.x);
    return offset;
}

#endif
