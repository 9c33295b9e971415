// Keeps the light that is bright enough to glow, in a small image and a smaller one.
#version 450
#include "scene_light.glsl"

layout(binding = BIND_BRIGHT, rgba16f) uniform writeonly image2D bright;
layout(binding = BIND_BRIGHT_COARSE, rgba16f) uniform writeonly image2D coarse;

const int SPAN = COARSE_GLOW_PX / GLOW_PX;
shared vec3 tile[SCREEN_TILE][SCREEN_TILE];

// excess starts above sunlit snow and cloud, and levels off so that one glint cannot flood the picture.
vec3 excess(vec3 light) {
    const float KNEE = 2.5, MOST = 40;
    float peak = peakOf(light), over = max(peak - mix(1.3, 0.5, frame.night), 0);
    over *= over / (over + KNEE);
    return light * over / (max(peak, 1e-3) * (1 + over / MOST));
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy), own = ivec2(gl_LocalInvocationID.xy);
    vec3 sum = vec3(0);
    for (int i = 0; i < 4; i++) sum += excess(lightAt(texel * GLOW_PX + 1 + 2 * ivec2(i & 1, i >> 1))) / 4;
    if (all(lessThan(texel, texelsOf(GLOW_PX)))) imageStore(bright, texel, vec4(sum, 0));
    tile[own.y][own.x] = sum;
    barrier();

    if (own % SPAN != ivec2(0) || any(greaterThanEqual(texel, texelsOf(GLOW_PX)))) return;
    for (int i = 1; i < SPAN * SPAN; i++) sum += tile[own.y + i / SPAN][own.x + i % SPAN];
    imageStore(coarse, texel / SPAN, vec4(sum / (SPAN * SPAN), 0));
}
