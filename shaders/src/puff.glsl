// The large particles that are in view, lit and placed in the picture.
#ifndef PUFF_GLSL
#define PUFF_GLSL

#include "effects.glsl"

struct Puff {
    vec2 centre; float distanceM, radiusM;
    vec4 toDisc;                 // the columns of a matrix from pixels to a unit disc, y down
    vec4 billow;                 // where the disc lies on the relief, and its turn and size there
    vec3 sky;   float opacity;   // each light is as the eye would get it from a face turned that way
    vec3 sun;   float ragged;
    vec3 lamps; float heat;
    vec3 haze;  float clear;     // the air's own light, and the share of a flame's that gets through it
    vec2 toLamps; uint form; float relief; // the form has SCREENS added in a smoke screen
};

const uint SCREENS = 0x100;

uint formOf(Puff puff) { return puff.form & ~SCREENS; }

struct Caster { vec3 position; uint looks; }; // its radius and opacity as halves

layout(binding = BIND_PUFFS) buffer Puffs {
    float thinned[MAX_KINDS]; // the share of each kind to leave out, so that the rest fit
    Puff all[MAX_PUFFS];
    Caster casters[MAX_PUFFS];
    vec2 reachPx[MAX_PUFFS];
    float distancesM[MAX_PUFFS];
    uint order[MAX_PUFFS];    // the nearest first
} puffs;

uint puffsDrawn() { return min(bins.puffCount, effects.puffRoom); }

#endif
