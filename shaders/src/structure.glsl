// The solids of buildings and bridges: as they are stored, and as the culling pass poses them for a frame.
#ifndef STRUCTURE_GLSL
#define STRUCTURE_GLSL

#include "frame.glsl"
#include "mesh.glsl"

struct Record { // solidRecord in gpu/structures.go
    ivec2 whole;
    float pivotY;
    uint rest;
    uint offsetXY, offsetZAndYaw;
    uint widthAndHeight, lengthAndRise;
    uint top;
    uint look;
    uint fellAt;
    uint dropAndStyle;
};

struct Solid { // structure.Solid
    vec3 offset; // from the pivot to the middle of the underside
    vec3 size;
    vec2 top;
    float yaw, rise, dropM;
};

// The bits of a record's look, above its colour and its facade.
const uint ROUND = 1u << 29, RUBBLE = 1u << 30, FALLEN = 1u << 31;

// Pose is where a solid is drawn in this frame.
struct Pose {
    vec3 position; uint record;
    vec4 rotation;
    vec3 scale;
};

// The first draw is of the solids in view, and the others are those that cast into each cascade.
uint firstPose(uint draw) { return draw == 0 ? 0 : MAX_SEEN_SOLIDS + (draw - 1) * MAX_CASTING_SOLIDS; }

layout(binding = BIND_SOLIDS) readonly buffer Records { Record records[]; };

vec2 lengths(uint pair) { return vec2(bitfieldExtract(int(pair), 0, 16), int(pair) >> 16) / SOLID_STEPS_PER_M; }

Solid solidOf(Record r) {
    vec2 lengthAndRise = lengths(r.lengthAndRise);
    return Solid(vec3(lengths(r.offsetXY), lengths(r.offsetZAndYaw).x), vec3(lengths(r.widthAndHeight), lengthAndRise.x),
                 lengths(r.top), float(r.offsetZAndYaw >> 16) * (TAU / 65536), lengthAndRise.y, lengths(r.dropAndStyle).x);
}

#endif
