// shade.comp says here which layers of ripples the picture can show, and ripples.comp makes no others.
#ifndef RIPPLES_WANTED_GLSL
#define RIPPLES_WANTED_GLSL

#include "ripples.glsl"

// Each frame starts with RIPPLE_LAYERS, which is none.
layout(binding = BIND_RIPPLES_WANTED) buffer RipplesWanted { int finestWanted; };

// wantRipples is for water whose mean level is at some distance. A crest may be nearer.
void wantRipples(float distanceM) {
    float pixelM = 0.25 * distanceM / frame.focalPx;
    int layer = pixelM < coarsestPixelM(0) ? 0 : pixelM < coarsestPixelM(1) ? 1 : SPARKLE_LAYER;
    if (layer < finestWanted) atomicMin(finestWanted, layer);
}

#endif
