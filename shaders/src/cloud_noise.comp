// Makes the tiling noise that clouds are cut from: a map of where they stand, and a cube of billows. It runs once.
#version 450
#include "maths.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_CLOUD_MAP, rgba16f) uniform writeonly image2D cloudMap;
layout(binding = BIND_BILLOWS, rgba8) uniform writeonly image2DArray billows;

uint stateAt(ivec3 cell, int period) {
    cell = (cell + 4 * period) % period;
    return uint(cell.x + period * (cell.y + period * cell.z) + 7919 * period);
}

// lumps is Worley's noise turned over: round heads, at 1, with creases between them, at about 0.
float lumps(vec3 point, int period) {
    point *= period;
    float nearest = 1;
    for (int i = 0; i < 8; i++) {
        ivec3 cell = ivec3(floor(point - 0.5)) + ivec3(i & 1, i >> 1 & 1, i >> 2);
        uint state = stateAt(cell, period);
        vec3 to = cell + 0.15 + 0.7 * vec3(random(state), random(state), random(state)) - point;
        nearest = min(nearest, 1.55 * dot(to, to));
    }
    return 1 - nearest;
}

// swell is value noise, from -1 to 1, in octaves that each have a share of the last one's height.
float swell(vec2 point, int period, int octaves, float share) {
    float sum = 0, height = 1;
    for (int octave = 0; octave < octaves; octave++, period = 2 * period + 1, height *= share) {
        vec2 at = point * period, ease = smoothstep(0, 1, fract(at));
        for (int i = 0; i < 4; i++) {
            ivec2 corner = ivec2(i & 1, i >> 1);
            uint state = stateAt(ivec3(ivec2(floor(at)) + corner, 0), period);
            vec2 weight = mix(1 - ease, ease, vec2(corner));
            sum += height * weight.x * weight.y * (2 * random(state) - 1);
        }
    }
    return sum;
}

vec2 billowsAt(ivec3 texel) {
    vec3 point = (texel % BILLOW_SIDE + 0.5) / BILLOW_SIDE;
    return vec2(0.52 * lumps(point, 3) + 0.3 * lumps(point, 7) + 0.18 * lumps(point, 13), 0.5 * lumps(point, 11) + 0.5 * lumps(point, 21));
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    vec2 point = (texel + 0.5) / CLOUD_MAP_SIDE, bend = vec2(swell(point, 5, 3, 0.4), swell(point, 6, 3, 0.4));
    float heaps = 0.16 + 0.17 * swell(point, 4, 1, 0) + 0.2 * swell(point, 11, 3, 0.55) + 0.42 * lumps(vec3(point + 0.008 * bend, 0.4), 14);
    vec2 combed = fract(vec2(point.x + point.y, 5 * point.y) + vec2(0.03, 0.13) * bend);
    float wisps = 0.4 * swell(point, 5, 2, 0.6) + 0.3 * swell(combed, 4, 4, 0.8) + 0.09 * swell(point, 70, 2, 1);
    imageStore(cloudMap, texel, vec4(heaps, swell(point, 9, 4, 0.5), wisps, 0));

    // The map has as many texels as the cube. Each layer also holds the next, so that one read has both.
    const int ACROSS = CLOUD_MAP_SIDE / BILLOW_SIDE;
    ivec3 inCube = ivec3(texel % BILLOW_SIDE, texel.x / BILLOW_SIDE + texel.y / BILLOW_SIDE * ACROSS);
    imageStore(billows, inCube, vec4(billowsAt(inCube), billowsAt(inCube + ivec3(0, 0, 1))));
}
