// Draws the boxes.
#version 450
#include "box.glsl"

layout(location = 0) out vec3 point;
layout(location = 1) flat out vec3 normal;
layout(location = 2) flat out vec3 albedo;
layout(location = 3) flat out vec2 glossAndGlow;

void main() {
    const float PAINT = 0.6; // of the light, that white paint gives back
    const vec3 SOOT = vec3(0.02, 0.018, 0.016);
    BoxVertex v = boxVertex();
    point = positionOf(v);
    normal = turned(v.placement.rotation, normalize(cross(faceCorner(v, 2) - faceCorner(v, 0), faceCorner(v, 3) - faceCorner(v, 1))));
    albedo = mix(PAINT * pow(unpackUnorm4x8(boxes[v.box].colour).rgb, vec3(2.2)), SOOT, 0.94 * v.placement.charred);
    glossAndGlow = vec2(boxes[v.box].gloss, boxes[v.box].glow) * (1 - v.placement.charred);
    gl_Position = frame.clipFromWorld * vec4(point, 1);
}
