// Makes the tiling relief of smoke, once: balls upon balls, after Worley's cellular noise. A texel holds
// the height, about ±1, its slope, and a smoother height.
#version 450
#include "maths.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_RELIEF, rgba16f) uniform writeonly image2D relief;

// balls gives a soft maximum of domes, one in each of some cells across, and its slope.
vec3 balls(vec2 point, int cells) {
    const float SHARPNESS = 9;
    vec3 sum = vec3(0);
    point *= cells;
    for (int i = 0; i < 9; i++) {
        ivec2 cell = ivec2(point) + ivec2(i % 3, i / 3) - 1, wrapped = (cell + cells) % cells;
        uint seed = uint(wrapped.x + 64 * wrapped.y + 4096 * cells);
        vec2 from = point - cell - 0.1 - 0.8 * vec2(random(seed), random(seed));
        sum += vec3(1, -2 * from) * exp(SHARPNESS * (0.2 * random(seed) - dot(from, from)));
    }
    return vec3(2.5 * (log(sum.x) / SHARPNESS + 0.04), sum.yz / sum.x);
}

void main() {
    vec2 point = (gl_GlobalInvocationID.xy + 0.5) / RELIEF_SIDE;
    vec3 broad = balls(point, 8), middle = balls(fract(point + 0.008 * broad.yz), 19), fine = balls(fract(point + 0.004 * middle.yz), 43);
    imageStore(relief, ivec2(gl_GlobalInvocationID.xy), vec4(broad + middle * vec3(0.5, 0.6, 0.6) + fine * vec3(0.25, 0.35, 0.35), broad.x));
}
