// What the passes that draw particles share. The picture is cut into tiles, each of which composites its
// smoke at 8 x 8 samples. A tile's last row and column of samples are also its neighbours' first.
#ifndef EFFECTS_GLSL
#define EFFECTS_GLSL

#include "frame.glsl"

// It is not a uniform block, since Mesa 22.3's lavapipe can crash on a branch that reads a pass's fourth.
layout(binding = BIND_EFFECTS) readonly buffer Effects { // effectsBlock in gpu/particles.go
    vec3 blown;       float weatherSec; // how far the air has moved past the camera, and for how long; both wrap
    vec3 eyeVelocity; uint pageCount;
    uint puffRoom;    int samplePx;     // the most puffs to draw, and the pixels between samples of them
    uint raindrops, snowflakes;
    uint bulletSlots, fadeCount;
    uint screenKind;                    // smoke that hides things in the game, which no budget may cut
    uint bulletChanges;
} effects;

const uint MASK_WORDS = MAX_PUFFS / 32;

// It is zero at the start of a frame.
layout(binding = BIND_BINS) buffer Bins { // binsBlock in gpu/particles.go
    uint live, seen;          // particles
    uint puffCount;           // may pass effects.puffRoom
    uint wanted[MAX_KINDS];   // puffs in view, drawn or not
    uint splatted[TILE_BANDS * TILE_BANDS];
    // For each column of tiles and then each row, a bit for each puff that crosses it, the nearest first.
    uint masks[2 * TILE_BANDS * MASK_WORDS];
} bins;

int tilePx() { return (TILE_SIDE - 1) * effects.samplePx; }

// quotient divides whole numbers that are not negative. GPUs have no instruction for that, and take twenty in its place.
ivec2 quotient(ivec2 n, int divisor) { return ivec2((vec2(n) + 0.5) / divisor); }

ivec2 tileOf(ivec2 pixel) { return quotient(pixel, tilePx()); }

// Tiles past the last band share the first ones', which costs them only some needless work.
uint binOf(uvec2 tile) { return tile.y % TILE_BANDS * TILE_BANDS + tile.x % TILE_BANDS; }

uint maskOf(int axis, uint tile) { return (axis * TILE_BANDS + tile % TILE_BANDS) * MASK_WORDS; }

// pixelOf is for a point ahead of the camera.
vec2 pixelOf(vec3 point) {
    vec4 clip = frame.clipFromWorld * vec4(point, 1);
    return (0.5 + 0.5 * clip.xy / clip.w) * vec2(frame.size);
}

#endif
