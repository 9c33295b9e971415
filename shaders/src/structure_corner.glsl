// Finds the corner of a solid that a vertex stands for.
#ifndef STRUCTURE_CORNER_GLSL
#define STRUCTURE_CORNER_GLSL

#include "cube.glsl"
#include "structure.glsl"

layout(binding = BIND_POSES) readonly buffer Poses { Pose poses[]; };

// cornerOf gives the vertex's corner from the middle of the underside, before the solid is sheared.
vec3 cornerOf(Solid s) {
    uint corner = FACES[faceOfVertex()] >> 4 * cornerOfFace();
    vec3 side = vec3(corner & 1, corner >> 1 & 1, corner >> 2 & 1);
    vec2 level = (side.xz - 0.5) * mix(s.size.xz, s.top, side.y);
    return vec3(level.x, side.y * s.size.y, level.y);
}

vec3 posed(Pose p, Solid s, vec3 corner) {
    corner *= p.scale;
    corner.y -= corner.z * s.rise / s.size.z;
    return p.position + turned(p.rotation, corner);
}

#endif
