// Reads the lit scene.
#ifndef SCENE_LIGHT_GLSL
#define SCENE_LIGHT_GLSL

#include "screen.glsl"

layout(binding = BIND_COLOUR) uniform sampler2D colour; // alpha is how much of a pixel is a machine or is see-through

const float BRIGHTEST = 200;

// sound keeps an infinity or a NaN from spreading through the glow and the history.
vec3 sound(vec3 light) { return mix(vec3(0), min(light, BRIGHTEST), greaterThan(light, vec3(0))); }

vec3 lightAt(vec2 pixel) { return sound(textureLod(colour, within(pixel, frame.size) * screen.texel, 0).rgb); }

// Light is averaged squeezed into 0 to 1, as Karis does, so that a bright sliver does not take its whole pixel.
vec3 squeezed(vec3 light) { return light / (1 + peakOf(light)); }
vec3 unsqueezed(vec3 light) { return light / max(1 - peakOf(light), 1 / BRIGHTEST); }

#endif
