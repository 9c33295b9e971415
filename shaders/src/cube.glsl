// Anything with six faces. shaders.CubeFaces numbers them and their corners.
#ifndef CUBE_GLSL
#define CUBE_GLSL

#include "mesh.glsl"

const uint FACES[6] = {FACE_0, FACE_1, FACE_2, FACE_3, FACE_4, FACE_5}; // four corners each, a hexadecimal digit to a corner

// faceStartedBy gives the face that takes its flat outputs from a corner. Two corners start none.
uint faceStartedBy(uint corner) { return FACE_STARTED_BY >> 4 * corner & 7; }

// sidesOf is 0 or 1 on each axis.
vec3 sidesOf(uint corner) { return vec3(uvec3(corner, corner >> 1, corner >> 2) & 1); }

#endif
