// The grid of trees: what each point's hash decides, and how far from the camera each form is drawn.
#ifndef TREE_GRID_GLSL
#define TREE_GRID_GLSL

#include "grain.glsl"
#include "terrain.glsl"

const int TREE_CELL_M = 1 << TREE_LEVEL;

// Distances in the picture that TREE_FOCAL_PX describes. Each tree has its own within these spans.
const vec2 FINE_M = vec2(60, 160);                 // its lumps lose their finer facets
const vec2 LUMPS_M = vec2(380, 1000);              // they have given way to one card
const vec2 CARD_M = vec2(1300, TREE_FARTHEST_M);   // and that to the canopy on the ground
const float FADE_FROM = 0.72;                      // of the distance at which a form is gone

// treeScale multiplies those distances. It follows the focal length, but only so far that the same
// number of trees is in view.
float treeScale() {
    return min(frame.focalPx / TREE_FOCAL_PX, sqrt(2.1 * frame.focalPx / frame.size.x)) * frame.treeReach;
}

// lumpScale is the same for lumps, which cost the most.
float lumpScale() { return treeScale() * mix(0.55, 1, frame.detail); }

// treeReachM is how far the grid is known. It is 0 if the windows have no such level.
float treeReachM() {
    bool held = terrain.levels[TREE_LEVEL].cellsPerM == vec2(1.0 / TREE_CELL_M);
    return held ? min(terrain.reachM[TREE_LEVEL / 4][TREE_LEVEL % 4], terrain.viewM) : 0;
}

// The camera is over the cell eyePlot(), this many metres from its north-west corner.
ivec2 eyePlot() { return frame.eyeWhole.xz >> TREE_LEVEL; }
vec2 eyeInPlot() { return vec2(frame.eyeWhole.xz & TREE_CELL_M - 1) + frame.eyeRest.xz; }

// Plot is what a tree at a grid point would be like. It depends on the point's place in the world alone.
struct Plot {
    vec2 at;
    float size, hue; // from 0 to 1
    uint seed;
};

Plot plotAt(ivec2 fromEye) {
    uvec2 place = uvec2(eyePlot() + fromEye);
    uint seed = scramble(place.x * 0x2C1B3C6Du + place.y * 0x297A2D39u);
    vec4 dice = unpackUnorm4x8(seed);
    // Trees that stray nearly as far as they may hide the grid's rows best.
    vec2 stray = normalize(dice.xy - 0.5) * (0.82 + 0.18 * fract(16 * dice.z));
    return Plot(fromEye * TREE_CELL_M - eyeInPlot() + TREE_STRAY_M * stray, dice.z, dice.w, seed);
}

// standAt is the noise that makes neighbours alike: taller by x and yellower by y.
vec4 standAt(vec2 point, float pixelM) {
    return 0.8 * (grainAt(point, 10) * fall(8, 28, pixelM) + grainAt(point, 12) * fall(32, 112, pixelM));
}

#endif
