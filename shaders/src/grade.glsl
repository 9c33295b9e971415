// Turns a pixel's light into the colour that is shown: glow, flashes, gloom, tone mapping and the red of a hit.
#ifndef GRADE_GLSL
#define GRADE_GLSL

#include "screen.glsl"

layout(binding = BIND_GLOW) uniform sampler2D glow;
layout(binding = BIND_HISTORY, rgba16f) uniform writeonly image2DArray history; // temporal.comp says what it holds
layout(binding = BIND_PICTURE, rgba8) uniform writeonly image2D picture;
layout(binding = BIND_GRADED, rgba8) uniform writeonly image2D graded; // for upscale.comp, with the luma in alpha

const float EXPOSURE = 1.2;

// toned is an S-curve. Taken channel by channel it turns all that is bright to yellow or white, so bright
// light keeps part of its own hue, and only the fiercest bleaches.
vec3 toned(vec3 light) {
    light = max(light, 0) * EXPOSURE;
    float peak = peakOf(light);
    vec3 toe = pow(light + max(peak - 3, 0) * 0.025, vec3(1.4)), curved = toe / (toe + 0.5);
    vec3 hued = light * (peakOf(curved) / max(peak, 1e-6));
    return mix(curved, hued, 0.55 * smoothstep(0.7, 3.5, peak) * fall(6, 40, peak));
}

// encoded is close to a gamma of 2.2, for a square root.
vec3 encoded(vec3 linear) {
    vec3 root = sqrt(linear);
    return root * (1.14 - 0.14 * root);
}

// show writes a pixel of the scene to the picture, or for upscale.comp if that follows.
void show(ivec2 pixel, vec3 light) {
    const vec3 BLOOD = vec3(0.62, 0.03, 0.02);
    vec2 place = 2 * (pixel + 0.5) / frame.size - 1;
    float rim = smoothstep(0.15, 1.9, dot(place, place));
    light += textureLod(glow, within((pixel + 0.5) / GLOW_PX, texelsOf(GLOW_PX)) * screen.glowTexel, 0).rgb;
    vec3 shown = encoded(toned(light * (1 - screen.gloom * rim) + screen.veil * (0.25 + light)));
    shown = mix(shown, BLOOD, screen.hurt * (0.04 + 0.7 * rim));
    if (screen.resampled) imageStore(graded, pixel, vec4(shown, dot(shown, vec3(0.25, 0.5, 0.25))));
    else imageStore(picture, pixel, dithered(shown, pixel));
}

#endif
