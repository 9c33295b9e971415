// Makes the tiling noise that ground detail, clouds and smoke are cut from. It runs once.
#version 450
#include "maths.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_GRAIN, rgba16f) uniform writeonly image2D grain;

// noise is gradient noise that repeats every `period` lattice cells.
float noise(vec2 point, int period, uint seed) {
    vec2 at = fract(point), ease = at * at * at * (10 + at * (6 * at - 15));
    vec4 values;
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1), lattice = (ivec2(floor(point)) + corner + period) % period;
        uint state = scramble(seed + uint(lattice.x + lattice.y * period));
        float angle = TAU * random(state);
        values[i] = dot(vec2(cos(angle), sin(angle)), at - corner);
    }
    vec2 rows = mix(values.xz, values.yw, ease.x);
    return mix(rows.x, rows.y, ease.y);
}

float layered(vec2 texel, uint seed) {
    vec2 point = texel / GRAIN_SIDE;
    return noise(point * 23, 23, seed) + 0.6 * noise(point * 43 + 0.3, 43, seed + 5000) + 0.4 * noise(point * 83 + 0.7, 83, seed + 20000);
}

void main() {
    vec2 texel = vec2(gl_GlobalInvocationID.xy);
    vec2 d = vec2(0.5, 0);
    vec2 slope = vec2(layered(texel + d, 0) - layered(texel - d, 0), layered(texel + d.yx, 0) - layered(texel - d.yx, 0));
    imageStore(grain, ivec2(texel), vec4(layered(texel, 0), layered(texel, 99000), 3 * slope));
}
