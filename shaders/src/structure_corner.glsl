// Finds the corner of a solid that a vertex stands for.
#ifndef STRUCTURE_CORNER_GLSL
#define STRUCTURE_CORNER_GLSL

#include "cube.glsl"
#include "structure.glsl"

layout(binding = BIND_POSES) readonly buffer Poses { Pose poses[]; };
layout(binding = BIND_SOLID_DRAWS) readonly buffer Draws { Draw draws[]; };

// cornerOf gives a corner from the middle of the underside, before the solid is sheared.
vec3 cornerOf(Solid s, uint corner) {
    vec3 side = sidesOf(corner);
    vec2 level = (side.xz - 0.5) * mix(s.size.xz, s.top, side.y);
    return vec3(level.x, side.y * s.size.y, level.y);
}

vec3 posed(Pose p, Solid s, vec3 corner) {
    corner *= p.scale;
    corner.y -= corner.z * s.rise / s.size.z;
    return p.position + turned(p.rotation, corner);
}

#endif
