// The scales of the tiles that ripples.comp makes.
#ifndef RIPPLES_GLSL
#define RIPPLES_GLSL

#include "waves.glsl"

const float LONGEST_RIPPLES = 7; // across a tile; the shortest are a quarter as long
const int SPARKLE_LAYER = 2;     // which is read at any distance

// A layer's tile is 2^rippleScale metres wide.
int rippleScale(int layer) { return 2 + 2 * layer; }

// A layer is drawn where a pixel covers less than this.
float coarsestPixelM(int layer) { return float(1 << rippleScale(layer)) / 16; }

#endif
