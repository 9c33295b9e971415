// All that roughens water and is too small for the simulation: ripples, currents and rain.
#ifndef CHOP_GLSL
#define CHOP_GLSL

#include "cover.glsl"
#include "grain.glsl"
#include "ripples.glsl"

layout(binding = BIND_RIPPLES) uniform sampler2DArray ripples;

struct Chop {
    vec2 slope;
    float variance; // of the slopes that are too fine to draw
    float crest;    // about ±1: the height of waves some metres long
    float lace;     // from 0 where foam lasts longest to 1 where it clears first
    float caustic;  // about 0, and more where the ripples focus the sun
};

const float MEAN_LACE = 0.42;

// pinned is a point's place in a pattern that repeats every 2^scale metres of the world.
vec2 pinned(vec2 point, int scale) { return vec2(frame.eyeWhole.xz & ((1 << scale) - 1)) + frame.eyeRest.xz + point; }

// chopAt sums the layers, each with its own steepness. One that is finer than a pixel gives its slopes to
// the variance, so the water is as rough from any distance. Each is shifted by the slopes of the one above
// it, and all by warp, so no two tiles match.
Chop chopAt(vec2 point, float pixelM, vec4 steepness, vec2 warp) {
    const vec4 LACE = vec4(0.5, 0.33, 0.22, 0.05), BLOTCH = vec4(0.1, 0.11, 0.09, 0.02);
    const vec4 CREST = vec4(0, 0.25, 0.75, 0.5), CAUSTIC = vec4(0.6, 1, 0, 0);
    Chop chop = Chop(vec2(0), 0, 0, MEAN_LACE, 0);
    vec2 shift = vec2(0);
    for (int layer = RIPPLE_LAYERS - 1; layer >= 0; layer--) {
        float tileM = 1 << rippleScale(layer), drawn = fall(0.2, 1, pixelM / coarsestPixelM(layer));
        chop.variance += steepness[layer] * steepness[layer] * (1 - drawn * drawn);
        if (drawn == 0) continue;
        vec4 found = textureLod(ripples, vec3((pinned(point, rippleScale(layer)) + shift + warp * sqrt(tileM)) / tileM, layer), 0);
        shift = 0.0018 * tileM * drawn * found.xy;
        chop.slope += steepness[layer] * drawn * found.xy;
        chop.crest += CREST[layer] * drawn * found.z;
        chop.lace += drawn * (LACE[layer] * (found.w - MEAN_LACE) + BLOTCH[layer] * found.y);
        chop.caustic += CAUSTIC[layer] * drawn * drawn * (fall(0, 0.3, found.w) - 0.2);
    }
    return chop;
}

// flowingChopAt carries the chop along in two copies, each of which starts again while it is unseen (Max
// and Becker's moving textures).
Chop flowingChopAt(vec2 point, float pixelM, vec4 steepness, vec2 warp, vec2 flowMPS) {
    const float RUN_SEC = 2;
    float run = fract(cycles(WATER_LOOP_SEC / RUN_SEC) + warp.x), share = abs(2 * run - 1);
    Chop a = chopAt(point - flowMPS * RUN_SEC * (run - 0.5), pixelM, steepness, warp);
    if (flowMPS == vec2(0)) return a;
    Chop b = chopAt(point - flowMPS * RUN_SEC * (fract(run + 0.5) - 0.5), pixelM, steepness, warp);
    return Chop(mix(a.slope, b.slope, share), a.variance, mix(a.crest, b.crest, share), mix(a.lace, b.lace, share), mix(a.caustic, b.caustic, share));
}

// fallAt is the slope of a river's surface. The heights ashore are the bank's, so it moves to a cell that is all
// under water, and gives no slope if there is none near.
vec2 fallAt(vec3 point) {
    const int FINEST = 1, MOVES = 3; // on a finer grid, the rounding of heights would show
    int level = max(levelAt(length(point)), FINEST);
    Level l = terrain.levels[level];
    vec2 at = l.eyeInCell + point.xz * l.cellsPerM, cell = l.eyeCell + floor(at), f = fract(at);
    for (int i = 0; i < MOVES; i++) {
        vec4 depths = textureGather(finishes, vec3((cell + 1) * terrain.texel, level)).wzxy;
        if (-largest(-depths) > 128.5 / 255) {
            vec4 h = corners(level, cell);
            return mix(h.yz - h.x, h.w - h.zy, f.yx) * l.cellsPerM;
        }
        cell += sign(depths.yz - depths.x + depths.w - depths.zy);
    }
    return vec2(0);
}

// rainAt is the slope of the rings that drops make, one at a time in each cell of two grids.
vec2 rainAt(vec2 point) {
    const int SCALE = 5, CELLS_PER_M = 2;
    vec2 slope = vec2(0);
    for (int grid = 0; grid < 2; grid++) {
        vec2 at = pinned(point, SCALE) * CELLS_PER_M + 0.5 * grid;
        ivec2 cell = ivec2(floor(at)) & (CELLS_PER_M << SCALE) - 1;
        uint state = cell.x + (cell.y << 8) + (grid << 16);
        float age = fract(cycles(1.5 * WATER_LOOP_SEC) + random(state));
        vec2 from = fract(at) - 0.35 - 0.3 * vec2(random(state), random(state));
        float behind = length(from) - 0.3 * age;
        if (random(state) < frame.wet) slope += normalize(from + 1e-6) * sin(70 * behind) * fall(0, 0.09, abs(behind)) * (1 - age);
    }
    return 0.6 * slope;
}

// fineSlopeAt is what shows only from a few metres: the finest layer again at a quarter of its size, and rain.
vec2 fineSlopeAt(vec2 point, float pixelM, float steepness) {
    float near = frame.detail > 0 ? fall(0.012, 0.06, pixelM) : 0;
    if (near == 0) return vec2(0);
    vec2 slope = 0.55 * steepness * textureLod(ripples, vec3(pinned(point, 0), 0), 0).xy;
    return near * (frame.wet > 0 ? slope + rainAt(point) : slope);
}

#endif
