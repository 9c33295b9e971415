// Small things, added to the picture's sums of light and of optical depth by integer atomics, in no
// order. One thinner than a pixel is drawn a pixel wide and fainter, so it neither breaks up nor shimmers.
#ifndef SPLAT_GLSL
#define SPLAT_GLSL

#include "effects.glsl"
#include "nearest.glsl"
#include "splat_sums.glsl"

const uint EVEN = 0, FADING = 1, SHARD = 2, TRACER = 3; // the shapes

const float WIDEST_PX = 14; // radius
const int FEW_TAPS = 12, MOST_TAPS = (1 << 15) - 1, TAP_BITS = 23;

// A streak is held with its longer extent along x.
struct Streak {
    vec2 tail, run;
    vec2 perM;   // one over the distance of each end, which is linear across the picture
    uvec2 light; // premultiplied, and opacity
    float radiusPx;
    uint shape;  // doubled, plus one if x and y are swapped
};

// Large streaks wait here, so that the whole workgroup shares their pixels.
shared Streak queue[GROUP_SIZE];
shared uint firstTaps[GROUP_SIZE];
shared uint queued; // how many, over the count of their taps

// tapsOf gives the columns that a streak crosses, and the most pixels that it touches in one.
ivec2 tapsOf(Streak s) {
    float widthPx = 2 * s.radiusPx + 1;
    return ivec2(ceil(vec2(abs(s.run.x) + widthPx, widthPx * length(s.run) / abs(s.run.x)) - 0.01));
}

// paint gives a streak's light at a point, in pixels along it from its tail and across it.
vec4 paint(Streak s, vec2 at, float lengthPx) {
    vec4 light = vec4(unpackHalf2x16(s.light.x), unpackHalf2x16(s.light.y));
    vec2 off = vec2(max(max(-at.x, at.x - lengthPx), 0), abs(at.y));
    float head = clamp((at.x + 1) / (lengthPx + 1), 0, 1), cover = clamp(s.radiusPx + 0.5 - length(off), 0, 1);
    switch (s.shape >> 1) {
    case FADING:
        return light * cover * (0.25 + head) * (1 - 0.7 * smoothstep(0.6, s.radiusPx + 0.7, off.y));
    case SHARD:
        light.rgb *= 1 + 0.4 * clamp(at.y, -1, 1);
        return 3 * light * clamp(s.radiusPx * (1 - 0.45 * head) + 0.5 - max(off.y + 0.6 * off.x, 1.4 * off.x - 0.4 * at.y), 0, 1);
    case TRACER:
        float core = max(1 - dot(off, off) / ((s.radiusPx + 0.5) * (s.radiusPx + 0.5)), 0);
        return light * mix(vec4(0.5, 0.2, 0.12, 1), vec4(1), head * core) * core * core * smoothstep(0, 0.7, head);
    }
    return light * cover;
}

void tap(Streak s, int column, int row, int rows) {
    float x = floor(min(s.tail.x, s.tail.x + s.run.x) - s.radiusPx) + column + 0.5;
    float middle = s.tail.y + s.run.y * (x - s.tail.x) / s.run.x, lengthPx = length(s.run);
    vec2 centre = vec2(x, floor(middle - 0.5 * rows + 0.5) + row + 0.5), from = centre - s.tail;
    vec2 at = vec2(dot(from, s.run), from.y * s.run.x - from.x * s.run.y) / lengthPx;
    ivec2 pixel = ivec2(floor((s.shape & 1) == 1 ? centre.yx : centre));
    if (any(greaterThanEqual(uvec2(pixel), uvec2(frame.size)))) return;
    uint dither = floatBitsToUint(at.x + s.tail.y) + pixel.x;
    uvec2 sums = packSums(paint(s, at, lengthPx), random(dither));
    float perM = mix(s.perM.x, s.perM.y, clamp(at.x / lengthPx, 0, 1));
    if (sums == uvec2(0) || perM * nearestM(pixel) < 1) return;
    addSums(pixel, sums, perM);
    // Reading first spares the stores, which queue up for the few words that all of them want.
    uint bin = binOf(tileOf(pixel));
    if (bins.splatted[bin] == 0) bins.splatted[bin] = 1;
}

// clipToView cuts a line to what is ahead and near enough to the picture, and reports whether any is left.
bool clipToView(inout vec3 tail, inout vec3 head) {
    vec2 spread = (0.5 * vec2(frame.size) + WIDEST_PX) / frame.focalPx, kept = vec2(0, 1);
    for (int i = 0; i < 5; i++) {
        vec3 inward = i == 4 ? frame.forward : frame.forward * spread[i / 2] + (i < 2 ? frame.right : frame.up) * (2 * (i & 1) - 1);
        vec2 inside = vec2(dot(tail, inward), dot(head, inward)) - (i == 4 ? frame.nearM : 0);
        if (inside.x < 0 && inside.y < 0) return false;
        if (inside.x < 0) kept.x = max(kept.x, inside.x / (inside.x - inside.y));
        if (inside.y < 0) kept.y = min(kept.y, inside.x / (inside.x - inside.y));
    }
    vec3 run = head - tail;
    head = tail + run * kept.y;
    tail += run * kept.x;
    return kept.x < kept.y;
}

// beginSplats and endSplats must be called by every invocation, which may splat once between them.
void beginSplats() {
    if (gl_LocalInvocationIndex == 0) queued = 0;
    barrier();
}

// splat draws a line with round ends, which clipToView has passed.
void splat(vec3 tail, vec3 head, float radiusPx, vec4 light, uint shape) {
    vec2 from = pixelOf(tail), run = pixelOf(head) - from;
    float drawnPx = clamp(radiusPx, 0.5, WIDEST_PX), thin = min(radiusPx / drawnPx, 1), lengthPx = length(run);
    light *= thin * (lengthPx + thin) / (lengthPx + 1);
    if (lengthPx < 0.01) run = vec2(0.01, 0);
    bool steep = abs(run.y) > abs(run.x);
    Streak s = Streak(steep ? from.yx : from, steep ? run.yx : run, 1 / vec2(length(tail), length(head)),
                      uvec2(packHalf2x16(light.rg), packHalf2x16(light.ba)), drawnPx, 2 * shape + uint(steep));
    ivec2 taps = tapsOf(s);
    if (taps.x * taps.y <= FEW_TAPS) {
        for (int column = 0; column < taps.x; column++) {
            for (int row = 0; row < taps.y; row++) tap(s, column, row, taps.y);
        }
        return;
    }
    uint before = atomicAdd(queued, (1 << TAP_BITS) + clamp(taps.x * taps.y, 0, MOST_TAPS));
    queue[before >> TAP_BITS] = s;
    firstTaps[before >> TAP_BITS] = before & ((1 << TAP_BITS) - 1);
}

void endSplats() {
    barrier();
    uint count = queued >> TAP_BITS, taps = queued & ((1 << TAP_BITS) - 1), low = 0;
    for (uint nth = gl_LocalInvocationIndex; nth < taps; nth += GROUP_SIZE) {
        for (uint high = count; high - low > 1;) {
            uint middle = (low + high) / 2;
            if (firstTaps[middle] <= nth) low = middle; else high = middle;
        }
        Streak s = queue[low];
        int rows = tapsOf(s).y, own = int(nth - firstTaps[low]);
        tap(s, own / rows, own % rows, rows);
    }
}

#endif
