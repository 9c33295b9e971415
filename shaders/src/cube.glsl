// The 36 vertices of anything with six faces. A corner's bits are 1 for +X, 2 for +Y and 4 for +Z.
#ifndef CUBE_GLSL
#define CUBE_GLSL

// The faces are -X, +X, -Y, +Y, -Z and +Z. Each has its four corners, anticlockwise from outside, a
// hexadecimal digit each.
const uint FACES[6] = {0x2640, 0x5731, 0x4510, 0x3762, 0x1320, 0x6754};

uint faceOfVertex() { return gl_VertexIndex / 6 % 6; }

// cornerOfFace says which of its face's four the vertex is.
uint cornerOfFace() { return 0x320210 >> 4 * (gl_VertexIndex % 6) & 3; }

#endif
