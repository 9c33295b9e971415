// Turns heat into the thermal view's colours. Heat is what red has well over blue, so smoke and dust are cold and hide
// what is behind them, and fire is hot. So is anything fiercely bright, such as a beam.
#version 450
#include "frame.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_COLOUR, rgba16f) uniform image2D colour;

void main() {
    const vec3 COLD = vec3(0.008, 0.012, 0.022), COOL = vec3(0.85, 1.15, 1.4), WARM = vec3(0.9, 0.42, 0.1), HOT = vec3(2.9, 2.4, 1.6);
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(pixel)) return;
    vec4 lit = imageLoad(colour, pixel);
    float heat = max(lit.r - 1.8 * lit.b, 0) + 0.3 * lit.b / (lit.b + 0.4) + 0.5 * max(lit.b - 1.5, 0);
    vec3 shown = mix(COLD + COOL * heat * heat, WARM, smoothstep(0.42, 0.62, heat));
    imageStore(colour, pixel, vec4(mix(shown, HOT, smoothstep(0.58, 1.15, heat)), lit.a));
}
