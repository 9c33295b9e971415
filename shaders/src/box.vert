// Draws the boxes.
#version 450
#include "box.glsl"
#include "surface.glsl"

layout(location = 0) flat out uvec2 face;

layout(binding = BIND_LIVERIES) readonly buffer Liveries { uint liveries[][3]; }; // scene.Liveries

// paintOf is a box's colour in sRGB.
vec3 paintOf(BoxVertex v) {
    const float MID_TONE = 128.0 / 255;
    vec3 own = unpackUnorm4x8(boxes[v.box].colour).rgb;
    uint role = boxes[v.box].role;
    return role == 0 ? own : min(unpackUnorm4x8(liveries[v.placement.side][role - 1]).rgb * own / MID_TONE, 1);
}

// swollen keeps a lamp a couple of pixels wide at night, and dims it slowly as it does.
vec3 swollen(BoxVertex v, float share, inout float glow) {
    const float LEAST_PX = 2.2;
    vec3 first = boxCorner(v, 0), last = boxCorner(v, 7), middle = (first + last) / 2, size = abs(last - first) + 1e-3;
    vec3 growth = max(share * LEAST_PX * length(v.placement.position) / frame.focalPx / size, 1);
    glow *= (1 + share) * inversesqrt(max(growth.x, max(growth.y, growth.z)));
    return v.placement.position + turned(v.placement.rotation, middle + (faceCorner(v, v.corner) - middle) * min(growth, 3 / size));
}

void main() {
    const float PAINT = 0.6; // of the light, that white paint gives back
    const vec3 SOOT = vec3(0.02, 0.018, 0.016);
    BoxVertex v = boxVertex();
    vec3 normal = turned(v.placement.rotation, cross(faceCorner(v, 2) - faceCorner(v, 0), faceCorner(v, 3) - faceCorner(v, 1)));
    vec3 albedo = mix(PAINT * pow(paintOf(v), vec3(2.2)), SOOT, 0.94 * v.placement.charred);
    float fresh = 1 - v.placement.charred;
    float glow = 2 * boxes[v.box].glow * fresh;
    vec3 point = glow > 0 ? swollen(v, frame.night * fresh, glow) : positionOf(v);
    face = packSurface(Surface(v.placement.standing ? FIXTURE : MACHINE, albedo, normal, 1, boxes[v.box].gloss * fresh, glow, 0));
    gl_Position = frame.clipFromWorld * vec4(point, 1);
}
