// Makes this frame's tiles of ripples, one for each scale. A texel holds their slope and their height, each
// of about unit variance, and the lace that foam and caustics are cut from.
#version 450
#include "ripples_wanted.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_RIPPLES, rgba16f) uniform writeonly image2DArray tiles;

const int WAVES = TILE_SIDE * TILE_SIDE;
shared vec4 waves[WAVES]; // radians across the tile east and south, phase, and one over the first two's length

// pick spreads the waves over two octaves and round the wind, each at the speed of deep water (Airy).
vec4 pick(uint n, int layer) {
    const float GRAVITY = 9.81;
    uint state = n + layer * WAVES;
    float aside = 2 * fract(n * 0.618034 + 0.3 * layer) - 1;
    vec2 number = TAU * round(rotation(aside * (0.9 + 1.1 * aside * aside)) * downwind() * LONGEST_RIPPLES * exp2(2 * (n + random(state)) / WAVES));
    float perSec = sqrt(GRAVITY * length(number) / (1 << rippleScale(layer))) / TAU;
    return vec4(number, TAU * (random(state) - cycles(round(0.8 * perSec * WATER_LOOP_SEC))), 1 / length(number));
}

// lace is 0 on the walls between drifting cells and about 1 in their middles (Worley's noise).
float lace(vec2 at, int layer) {
    const int CELLS = 16;
    vec2 nearest = vec2(9);
    for (int i = 0; i < 9; i++) {
        ivec2 cell = ivec2(floor(at * CELLS)) + ivec2(i % 3, i / 3) - 1;
        uint state = (cell.x & CELLS - 1) + CELLS * ((cell.y & CELLS - 1) + CELLS * layer);
        vec2 drift = sin(TAU * (vec2(random(state), random(state)) + cycles(48 >> layer)));
        float away = length(cell + 0.5 + 0.42 * drift - at * CELLS);
        nearest = vec2(min(nearest.x, away), clamp(away, nearest.x, nearest.y));
    }
    return pow(nearest.y, 0.5) * 1.25 * (1 - nearest.x / nearest.y);
}

void main() {
    int layer = int(gl_GlobalInvocationID.y / RIPPLE_SIDE), stride = frame.detail > 0 ? 1 : 3;
    if (layer < finestWanted) return;
    waves[gl_LocalInvocationIndex] = pick(gl_LocalInvocationIndex, layer);
    barrier();
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy) % RIPPLE_SIDE;
    vec2 at = (texel + 0.5) / RIPPLE_SIDE;
    vec3 sum = vec3(0);
    for (int i = 0; i < WAVES; i += stride) {
        vec4 wave = waves[i];
        float phase = dot(wave.xy, at) + wave.z;
        sum += wave.w * vec3(wave.xy * cos(phase), 1.6 * TAU * LONGEST_RIPPLES * sin(phase));
    }
    sum *= sqrt(2.0 * stride / WAVES);
    imageStore(tiles, ivec3(texel, layer), vec4(sum, lace(at + 0.003 * sum.xy + 0.018 * sin(TAU * mat2(5, 7, -8, 3) * at), layer)));
}
