// Anti-aliasing from one frame alone.
#ifndef EDGES_GLSL
#define EDGES_GLSL

#include "scene_light.glsl"

vec3 squeezedAt(vec2 pixel) { return squeezed(lightAt(pixel)); }

// brightness is roughly as the eye takes squeezed light, from 0 to 1.
float brightness(vec3 light) { return sqrt(dot(light, vec3(0.3, 0.6, 0.1))); }

// smoothed blurs along an edge and never across it, in the manner of Lottes's FXAA. Light is squeezed.
vec3 smoothed(vec2 pixel, vec3 centre) {
    vec4 b;
    for (int i = 0; i < 4; i++) b[i] = brightness(squeezedAt(pixel + vec2(i & 1, i >> 1) - 0.5));
    float own = brightness(centre);
    float low = min(-largest(-b), own), high = max(largest(b), own);
    if (high - low < 0.045) return centre;

    vec2 edge = normalize(vec2(b.z + b.w - b.x - b.y, b.x + b.z - b.y - b.w) + 1e-5);
    vec3 near = (squeezedAt(pixel + 0.5 * edge) + squeezedAt(pixel - 0.5 * edge)) / 2;
    // The closer an edge runs to a row or a column, the longer its stairs are.
    vec2 far = edge * clamp(0.35 / min(abs(edge.x), abs(edge.y)), 1, 2.5);
    vec3 wide = near / 2 + (squeezedAt(pixel + far) + squeezedAt(pixel - far)) / 4;
    float check = brightness(wide);
    return check < low || check > high ? near : wide;
}

#endif
