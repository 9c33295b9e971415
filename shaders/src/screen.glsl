// What the passes that turn light into the picture share. It mirrors screenBlock in gpu/finish.go.
#ifndef SCREEN_GLSL
#define SCREEN_GLSL

#include "frame.glsl"

layout(local_size_x = SCREEN_TILE, local_size_y = SCREEN_TILE) in;

struct Mover { // scene.Mover
    vec3 centre; float radiusM;
    vec3 moved;
    vec3 turned;
};

layout(binding = BIND_SCREEN) uniform Screen {
    // From a pixel's offset from the middle and the focal length, to this frame's space; and from the last
    // frame's space to a place in its history, times the distance ahead, and that distance.
    mat4 worldFromPixel, historyFromWorld;
    vec4 centring[3];                     // of three pixels in a row (x) or a column (y): their weights at the unjittered centre
    vec2 texel, glowTexel;                // of an image as large as the picture, and of the glow
    vec2 lastSize; float newShare; int layer; // the least weight of this frame; and the layer of the history that it writes
    vec3 veil;     float glow;            // light added to every pixel; and the share of what is bright that spreads
    float gloom, hurt; bool still, remembered;
    float panini, paniniPerPx, scale; bool resampled;
    uint moverCount;
    Mover movers[MAX_MOVERS];
} screen;

float peakOf(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }

// texelsOf is the size in use of an image with a texel for each square of so many pixels.
ivec2 texelsOf(int squarePx) { return (frame.size + squarePx - 1) / squarePx; }

// within keeps a filtered read inside the part of an image that is in use.
vec2 within(vec2 at, vec2 size) { return clamp(at, vec2(0.5), size - 0.5); }

// dithered hides the bands in the sky, by the R2 sequence of Roberts.
vec4 dithered(vec3 colour, ivec2 pixel) { return vec4(colour + (fract(dot(vec2(pixel), vec2(0.7548777, 0.5698403))) - 0.5) / 255, 1); }

#endif
