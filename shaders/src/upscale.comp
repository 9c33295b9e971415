// Brings the graded scene to the picture's size and projection, by the mathematics of AMD's FSR 1: EASU, an
// edge-adaptive Lanczos filter, and then RCAS, which sharpens as far as it can without clipping.
// It departs from FSR 1 in three ways. Both run in one pass, through shared memory; where the four nearest
// texels are alike it is bilinear; and it samples through the Panini projection.
#version 450
#extension GL_EXT_control_flow_attributes : require
#include "screen.glsl"

layout(binding = BIND_GRADED) uniform sampler2D graded; // the luma is in alpha
layout(binding = BIND_PICTURE, rgba8) uniform writeonly image2D picture;

const int SIDE = UPSCALE_TILE + 2;
shared uvec2 tile[SIDE][SIDE];

// sceneAt finds a pixel of the picture in the scene. scene.Camera.Unbend is its twin.
vec2 sceneAt(vec2 pixel) {
    vec2 offset = pixel - 0.5 * vec2(frame.pictureSize);
    float stretch = screen.scale, d = screen.panini;
    if (d > 0) {
        float x = offset.x * screen.paniniPerPx / (d + 1), k = x * x;
        float cosine = (sqrt(1 + k * (1 - d * d)) - k * d) / (k + 1);
        stretch = frame.focalPx * screen.paniniPerPx * (d + cosine) / ((d + 1) * cosine);
    }
    return offset * stretch + 0.5 * vec2(frame.size);
}

// slope gives the gradient across three lumas, and how steadily it runs: 1 on an edge and 0 on a thin line.
vec2 slope(float before, float own, float after) {
    float steady = min(abs(after - before) / max(max(abs(after - own), abs(own - before)), 1e-5), 1);
    return vec2(after - before, steady * steady);
}

// kernelOf gives the two axes of the filter, in texels, and in edge how much of an edge it lies on.
mat2 kernelOf(vec4 texels[16], vec2 f, out float edge) {
    vec3 sum = vec3(0);
    [[unroll]] for (int corner = 0; corner < 4; corner++) {
        int i = 5 + (corner & 1) + 4 * (corner >> 1);
        vec2 x = slope(texels[i - 1].a, texels[i].a, texels[i + 1].a), y = slope(texels[i - 4].a, texels[i].a, texels[i + 4].a);
        sum += vec3(x.x, y.x, (x.y + y.y) / 2) * ((corner & 1) == 0 ? 1 - f.x : f.x) * (corner < 2 ? 1 - f.y : f.y);
    }
    edge = sum.z * sum.z;
    vec2 across = dot(sum.xy, sum.xy) > 1e-5 ? normalize(sum.xy) : vec2(1, 0);
    // It narrows across a diagonal edge, and grows to twice the length along any.
    return mat2(across * mix(1, 1 / max(abs(across.x), abs(across.y)), edge), vec2(-across.y, across.x) * (1 - edge / 2));
}

// lanczos is a polynomial close to Lanczos 2, of the squared distance. A smaller window deepens its negative lobe.
float lanczos(float squared, float window, float reach) {
    squared = min(squared, reach);
    float base = 0.4 * squared - 1, fade = window * squared - 1;
    return (25.0 / 16 * base * base - 9.0 / 16) * fade * fade;
}

bool isCorner(int i) { return i % 4 % 3 == 0 && i / 4 % 3 == 0; }
bool isInner(int i) { return i % 4 % 3 != 0 && i / 4 % 3 != 0; }

// upsampled is EASU, over a square of sixteen texels less its corners.
vec3 upsampled(vec2 at) {
    const float ALIKE = 3.5 / 255;
    vec2 f = fract(at - 0.5);
    ivec2 first = ivec2(floor(at - 0.5));
    ivec4 xs = clamp(first.x + ivec4(-1, 0, 1, 2), 0, frame.size.x - 1), ys = clamp(first.y + ivec4(-1, 0, 1, 2), 0, frame.size.y - 1);
    vec4 t[16];
    [[unroll]] for (int i = 0; i < 16; i++) t[i] = isInner(i) ? texelFetch(graded, ivec2(xs[i % 4], ys[i / 4]), 0) : vec4(0);
    vec3 low = min(min(t[5], t[6]), min(t[9], t[10])).rgb, high = max(max(t[5], t[6]), max(t[9], t[10])).rgb;
    if (peakOf(high - low) < ALIKE) return mix(mix(t[5], t[6], f.x), mix(t[9], t[10], f.x), f.y).rgb;

    [[unroll]] for (int i = 0; i < 16; i++) {
        if (!isInner(i) && !isCorner(i)) t[i] = texelFetch(graded, ivec2(xs[i % 4], ys[i / 4]), 0);
    }
    float edge;
    mat2 axes = kernelOf(t, f, edge);
    float window = mix(0.5, 0.21, edge), reach = 1 / window;
    vec2 origin = -f * axes;
    vec4 sum = vec4(0);
    [[unroll]] for (int i = 0; i < 16; i++) {
        vec2 offset = origin + vec2(i % 4 - 1, i / 4 - 1) * axes;
        if (!isCorner(i)) sum += vec4(t[i].rgb, 1) * lanczos(dot(offset, offset), window, reach);
    }
    return clamp(sum.rgb / sum.a, low, high);
}

vec3 tileAt(int x, int y) { return vec3(unpackUnorm2x16(tile[y][x].x), uintBitsToFloat(tile[y][x].y)); }

// sharpened is RCAS: the four neighbours get the most negative weight that takes no channel past 0 or 1.
vec3 sharpened(ivec2 p) {
    const float STRONGEST = 3.0 / 16, SHARPNESS = 0.35;
    vec3 north = tileAt(p.x, p.y - 1), west = tileAt(p.x - 1, p.y), east = tileAt(p.x + 1, p.y), south = tileAt(p.x, p.y + 1);
    vec3 low = min(min(north, west), min(east, south)), high = max(max(north, west), max(east, south));
    vec3 room = min(low / max(high, 1e-4), (1 - high) / max(1 - low, 1e-4)) / 4;
    float weight = -SHARPNESS * min(-peakOf(-room), STRONGEST);
    return (tileAt(p.x, p.y) + weight * (north + west + east + south)) / (1 + 4 * weight);
}

ivec2 quarter(int i) { return ivec2(gl_LocalInvocationID.xy) + SCREEN_TILE * ivec2(i & 1, i >> 1); }

void main() {
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * UPSCALE_TILE - 1;
    [[dont_unroll]] for (int i = 0; i < 4; i++) {
        ivec2 p = quarter(i);
        vec3 colour = upsampled(sceneAt(corner + p + 0.5));
        tile[p.y][p.x] = uvec2(packUnorm2x16(colour.rg), floatBitsToUint(colour.b));
    }
    barrier();
    [[dont_unroll]] for (int i = 0; i < 4; i++) {
        ivec2 p = quarter(i) + 1, pixel = corner + p;
        if (max(p.x, p.y) <= UPSCALE_TILE && all(lessThan(pixel, frame.pictureSize))) imageStore(picture, pixel, dithered(sharpened(p), pixel));
    }
}
