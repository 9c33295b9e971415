// Smooths jagged edges and maps light to the display's range.
#version 450
#include "frame.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_COLOUR) uniform sampler2D colour;
layout(binding = BIND_PICTURE, rgba8) uniform writeonly image2D picture;

const float EXPOSURE = 1.2;

vec3 lightAt(vec2 pixel) {
    vec2 size = vec2(frame.size);
    return textureLod(colour, clamp(pixel, vec2(0.5), size - 0.5) / frame.pictureSize, 0).rgb;
}

// brightness is roughly as the eye takes it, from 0 to 1.
float brightness(vec3 light) {
    float luminance = dot(light, vec3(0.3, 0.6, 0.1));
    return sqrt(luminance / (1 + luminance));
}

// smoothed blurs along an edge and never across it, in the manner of Lottes's FXAA.
vec3 smoothed(vec2 pixel, vec3 centre) {
    vec4 b = vec4(brightness(lightAt(pixel + vec2(-0.5, -0.5))), brightness(lightAt(pixel + vec2(0.5, -0.5))),
                  brightness(lightAt(pixel + vec2(-0.5, 0.5))), brightness(lightAt(pixel + vec2(0.5, 0.5))));
    float own = brightness(centre);
    float low = min(-largest(-b), own), high = max(largest(b), own);
    if (high - low < 0.045) return centre;

    vec2 edge = normalize(vec2(b.z + b.w - b.x - b.y, b.x + b.z - b.y - b.w) + 1e-5);
    vec3 near = (lightAt(pixel + 0.5 * edge) + lightAt(pixel - 0.5 * edge)) / 2;
    // The closer an edge runs to a row or a column, the longer its stairs are.
    vec2 far = edge * clamp(0.35 / min(abs(edge.x), abs(edge.y)), 1, 2.5);
    vec3 wide = near / 2 + (lightAt(pixel + far) + lightAt(pixel - far)) / 4;
    float check = brightness(wide);
    return check < low || check > high ? near : wide;
}

// displayed is an S-curve that lets very bright colours bleach to white, then sRGB.
vec3 displayed(vec3 light) {
    light *= EXPOSURE;
    light += max(max(light.r, max(light.g, light.b)) - 1.5, 0) * 0.06;
    vec3 toe = pow(light, vec3(1.4));
    return pow(toe / (toe + 0.5), vec3(1 / 2.2));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, frame.pictureSize))) return;
    vec2 at = (pixel + 0.5) * frame.size / frame.pictureSize;
    vec3 light = lightAt(at);
    if (!frame.bare) light = smoothed(at, light);
    uint seed = uint(pixel.x | pixel.y << 16);
    float dither = frame.bare ? 0 : (random(seed) - 0.5) / 255; // hides the bands in the sky
    imageStore(picture, pixel, vec4(displayed(max(light, 0)) + dither, 1));
}
