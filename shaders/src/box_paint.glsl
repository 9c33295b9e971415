// What a box's face is made of.
#ifndef BOX_PAINT_GLSL
#define BOX_PAINT_GLSL

#include "box.glsl"
#include "surface.glsl"

layout(binding = BIND_LIVERIES) uniform Liveries { uvec4 liveries[MAX_SIDES]; }; // scene.Liveries

// colourOf is in sRGB.
vec3 colourOf(BoxVertex v) {
    const float MID_TONE = 128.0 / 255;
    vec3 own = unpackUnorm4x8(boxes[v.box].colour).rgb;
    uint role = boxes[v.box].role;
    return role == 0 ? own : min(unpackUnorm4x8(liveries[sideOf(v.placement)][role - 1]).rgb * own / MID_TONE, 1);
}

// paintOf is a face as it was made, turned as its part is.
Surface paintOf(BoxVertex v) {
    const float PAINT = 0.6; // of the light, that white paint gives back
    vec3 normal = turned(v.placement.rotation, cross(faceCorner(v, 2) - faceCorner(v, 0), faceCorner(v, 3) - faceCorner(v, 1)));
    uint kind = cold(v.placement) && boxes[v.box].glow == 0 ? FACADE : standing(v.placement) ? FIXTURE : MACHINE;
    return Surface(kind, PAINT * pow(colourOf(v), vec3(2.2)), normal, 1, boxes[v.box].gloss, 2 * boxes[v.box].glow, 0);
}

// swollen is a vertex in its part's space. It keeps a lamp a couple of pixels wide at night, and dims it slowly
// as it does. It keeps a speck wide enough to cover the middle of some pixel.
vec3 swollen(BoxVertex v, inout float glow) {
    const float LEAST_PX = 2.2, SPECK_PX = 1.2;
    if (glow == 0 && !speck(v.placement)) return boxCorner(v, v.corner);
    vec3 first = boxCorner(v, 0), last = boxCorner(v, 7), middle = (first + last) / 2, size = abs(last - first) + 1e-3;
    float leastPx = glow > 0 ? frame.night * LEAST_PX : SPECK_PX;
    vec3 growth = max(leastPx * length(v.placement.position) / frame.focalPx / size, 1);
    glow *= (1 + frame.night) * inversesqrt(max(growth.x, max(growth.y, growth.z)));
    return middle + (boxCorner(v, v.corner) - middle) * (glow > 0 ? min(growth, max(3 / size, 1)) : growth);
}

#endif
