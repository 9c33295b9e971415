// Draws the solids that are in view.
#version 450
#include "structure_corner.glsl"

layout(location = 0) out vec3 normal;
layout(location = 1) out vec3 onFace; // across it, up or along it, and below the solid's top
layout(location = 2) flat out vec4 paintAndWidth;
layout(location = 3) flat out vec2 topAndStyle;
layout(location = 4) flat out uvec2 facadeAndFace;

vec3 normalOf(Solid s, uint face, vec3 corner, bool drum) {
    vec2 lean = (s.size.xz - s.top) / (2 * s.size.y);
    float side = float(face & 1) * 2 - 1;
    vec3 n = face < 2 ? vec3(side, lean.x, 0) : face < 4 ? vec3(0, side, 0) : vec3(0, lean.y, side);
    if (drum && face >= 4) n.xz = normalize(corner.xz + vec2(0, side * 1e-3));
    n.z += n.y * s.rise / s.size.z;
    return normalize(n);
}

void main() {
    const float PAINT = 0.7; // of the light, that white paint gives back
    uint solid = PIECE(gl_VertexIndex, 24), face = gl_VertexIndex / 4 % 6;
    Pose p = poses[solid];
    Record r = records[p.record];
    Solid s = solidOf(r);
    vec3 corner = cornerOf(s, FACES[face] >> 4 * (gl_VertexIndex % 4)), point = posed(p, s, corner);
    bool level = face / 2 == 1, fromAbove = level || (r.look & RUBBLE) != 0;

    normal = turned(p.rotation, normalOf(s, face, corner, (r.look & ROUND) != 0));
    onFace = vec3(fromAbove ? corner.xz : vec2(face < 2 ? corner.z : corner.x, s.offset.y + corner.y), s.size.y - corner.y);
    paintAndWidth = vec4(PAINT * pow(unpackUnorm4x8(r.look).rgb, vec3(2.2)), level ? s.top.x : face < 2 ? s.size.z : s.size.x);
    topAndStyle = vec2(s.top.y, r.dropAndStyle >> 16);
    facadeAndFace = uvec2(r.look >> 24 & 31, face);
    gl_Position = solid < draws[0].pieces ? frame.clipFromWorld * vec4(point, 1) : NOWHERE;
}
