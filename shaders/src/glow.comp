// Spreads the bright light: a tight halo and a wide, faint one, whose widths follow the picture's height.
#version 450
#include "screen.glsl"

layout(binding = BIND_BRIGHT) uniform sampler2D bright;
layout(binding = BIND_BRIGHT_COARSE) uniform sampler2D coarse;
layout(binding = BIND_GLOW, rgba16f) uniform writeonly image2D glow;

// A workgroup covers INNER coarse texels each way, counting one more at either end to interpolate with.
const int SPAN = COARSE_GLOW_PX / GLOW_PX, INNER = SCREEN_TILE / SPAN + 2, REACH = (SCREEN_TILE - INNER) / 2;
shared vec3 wide[SCREEN_TILE][SCREEN_TILE], rows[SCREEN_TILE][INNER];

// spread falls from a cusp to nothing just past REACH, as the glare in an eye does.
float spread(int texels) {
    float x = abs(texels) / clamp(frame.size.y * 0.1 / COARSE_GLOW_PX, 2, REACH + 1), left = max(1 - x, 0);
    return left * left;
}

// blurWide leaves the blur of this workgroup's coarse texels at the top left of wide.
void blurWide(ivec2 own) {
    ivec2 texel = ivec2(gl_WorkGroupID.xy) * (SCREEN_TILE / SPAN) - 1 - REACH + own;
    wide[own.y][own.x] = texelFetch(coarse, clamp(texel, ivec2(0), texelsOf(COARSE_GLOW_PX) - 1), 0).rgb;
    barrier();
    int row = int(gl_LocalInvocationIndex) / INNER, column = int(gl_LocalInvocationIndex) % INNER;
    if (row < SCREEN_TILE) {
        vec4 sum = vec4(0);
        for (int i = -REACH; i <= REACH; i++) sum += vec4(wide[row][column + REACH + i], 1) * spread(i);
        rows[row][column] = sum.rgb / sum.a;
    }
    barrier();
    if (row < INNER) {
        vec4 sum = vec4(0);
        for (int i = -REACH; i <= REACH; i++) sum += vec4(rows[row + REACH + i][column], 1) * spread(i);
        wide[row][column] = sum.rgb / sum.a;
    }
    barrier();
}

vec3 wideAt(ivec2 own) {
    vec2 at = (own + 0.5) / SPAN + 0.5, f = fract(at);
    ivec2 i = ivec2(at);
    return mix(mix(wide[i.y][i.x], wide[i.y][i.x + 1], f.x), mix(wide[i.y + 1][i.x], wide[i.y + 1][i.x + 1], f.x), f.y);
}

vec3 tightAt(ivec2 texel) {
    const vec3 WEIGHTS = vec3(5, 6, 5) / 16;
    float apart = clamp(frame.size.y / 800.0, 0.6, 1.4);
    vec3 sum = vec3(0);
    for (int i = 0; i < 9; i++) {
        vec2 at = within(texel + 0.5 + apart * vec2(i % 3 - 1, i / 3 - 1), texelsOf(GLOW_PX));
        sum += textureLod(bright, at * screen.glowTexel, 0).rgb * WEIGHTS[i % 3] * WEIGHTS[i / 3];
    }
    return sum;
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy), own = ivec2(gl_LocalInvocationID.xy);
    blurWide(own);
    if (all(lessThan(texel, texelsOf(GLOW_PX)))) imageStore(glow, texel, vec4(mix(tightAt(texel), wideAt(own), 0.6) * screen.glow, 0));
}
