// Draws the boxes.
#version 450
#include "box.glsl"
#include "surface.glsl"

layout(location = 0) flat out uvec2 face;

void main() {
    const float PAINT = 0.6; // of the light, that white paint gives back
    const vec3 SOOT = vec3(0.02, 0.018, 0.016);
    BoxVertex v = boxVertex();
    vec3 normal = turned(v.placement.rotation, cross(faceCorner(v, 2) - faceCorner(v, 0), faceCorner(v, 3) - faceCorner(v, 1)));
    vec3 albedo = mix(PAINT * pow(unpackUnorm4x8(boxes[v.box].colour).rgb, vec3(2.2)), SOOT, 0.94 * v.placement.charred);
    float fresh = 1 - v.placement.charred;
    face = packSurface(Surface(MACHINE, albedo, normal, 1, boxes[v.box].gloss * fresh, 2 * boxes[v.box].glow * fresh, 0));
    gl_Position = frame.clipFromWorld * vec4(positionOf(v), 1);
}
