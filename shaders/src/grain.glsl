// Tiling noise, pinned to the world. Each sample holds two independent values, about ±1, and the slope
// of the first.
#ifndef GRAIN_GLSL
#define GRAIN_GLSL

#include "frame.glsl"

layout(binding = BIND_GRAIN) uniform sampler2D grain;

// grainAt lays one tile over 2^scale metres. The camera's place is wrapped as an integer, so the
// pattern is as sharp far from the origin as near it. The shift keeps the scales from lining up.
vec4 grainAt(vec2 point, int scale) {
    vec2 at = (vec2(frame.eyeWhole.xz & ((1 << scale) - 1)) + frame.eyeRest.xz + point) / (1 << scale);
    return textureLod(grain, at + 0.37 * scale, 0);
}

#endif
