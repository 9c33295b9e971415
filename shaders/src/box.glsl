// Finds the box that a vertex is a corner of. Every box of every placement of a batch is in one draw.
#ifndef BOX_GLSL
#define BOX_GLSL

#include "cube.glsl"
#include "frame.glsl"

struct Box { // scene.Box
    float corners[24];
    uint colour;
    float gloss, glow;
    uint role;
};

struct Placement { // placement in gpu/boxes.go
    vec3 position; float charred;
    vec4 rotation;
    uint firstBox;
    uint drawnBefore; // boxes, by all the placements before this one
    uint flagsAndShrink; // 16 bits each
    uint sideAndHarm; // 16 bits each
};

layout(binding = BIND_BOXES) readonly buffer Boxes { Box boxes[]; };
layout(binding = BIND_PLACEMENTS) readonly buffer Placements { Placement placements[]; };

struct BoxVertex {
    Placement placement;
    uint box;
    uint corner;
    uint face; // the one of FACES that it starts
};

bool standing(Placement p) { return (p.flagsAndShrink & 1) != 0; }
bool cold(Placement p) { return (p.flagsAndShrink & 2) != 0; }
bool speck(Placement p) { return (p.flagsAndShrink & 4) != 0; }

uint sideOf(Placement p) { return p.sideAndHarm & 0xFFFF; }

BoxVertex boxVertex(uint placementCount) {
    uint drawn = PIECE(gl_VertexIndex, 8), corner = gl_VertexIndex % 8, low = 0, high = placementCount;
    while (high - low > 1) {
        uint middle = (low + high) / 2;
        if (placements[middle].drawnBefore <= drawn) low = middle; else high = middle;
    }
    Placement p = placements[low];
    return BoxVertex(p, p.firstBox + drawn - p.drawnBefore, corner, FACES[faceStartedBy(corner)]);
}

vec3 boxCorner(BoxVertex v, uint corner) {
    uint at = 3 * corner;
    return vec3(boxes[v.box].corners[at], boxes[v.box].corners[at + 1], boxes[v.box].corners[at + 2]) * (1 - unpackUnorm2x16(v.placement.flagsAndShrink).y);
}

vec3 faceCorner(BoxVertex v, uint corner) { return boxCorner(v, v.face >> 4 * corner & 7); }

// placed takes a point from the space of a vertex's part to the frame's.
vec3 placed(BoxVertex v, vec3 point) { return v.placement.position + turned(v.placement.rotation, point); }

#endif
