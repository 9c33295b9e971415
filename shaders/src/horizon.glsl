// The polar grid that the sweep fills and the march reads.
//
// Wedges divide the sides of a square evenly, so finding one takes a division and no arc tangent, and
// none straddles an axis. Rings start one cell wide and grow geometrically.
//
// For each patch of that grid the sweep stores a bound: the steepest slope at which the camera could
// see it. A wedge's bounds are the leaves of a four-way tree of maxima. Nodes are numbered as in a
// heap, from 4 to 7 at the top down to RINGS + ring, and the four children of node n make up entry n.
#ifndef HORIZON_GLSL
#define HORIZON_GLSL

#include "terrain.glsl"

const float NEVER = 1e30;

// bearingOf runs from 0 to 8 round the square. gpu/sweep.go has its twin.
float bearingOf(vec2 d) {
    return abs(d.x) > abs(d.y) ? (d.x > 0 ? 1 : 5) + d.y / d.x : (d.y > 0 ? 3 : 7) - d.x / d.y;
}

// wedgeOf counts from the first wedge in view.
int wedgeOf(vec2 direction) {
    int wedge = int(bearingOf(direction) * (terrain.wedgesPerTurn / 8)) - terrain.firstWedge;
    return min(wedge < 0 ? wedge + terrain.wedgesPerTurn : wedge, terrain.wedgeCount - 1);
}

// wedgeEdge is the unit vector along which a wedge starts.
vec2 wedgeEdge(int wedge) {
    int perSide = terrain.wedgesPerTurn / 4, index = (wedge + terrain.firstWedge) % terrain.wedgesPerTurn;
    int side = index / perSide;
    vec2 edge = normalize(vec2(1, 2 * float(index - side * perSide) / perSide - 1));
    edge = (side & 1) == 0 ? edge : vec2(-edge.y, edge.x);
    return side < 2 ? edge : -edge;
}

float ringStartM(int ring) { return terrain.ringScaleM * (exp2(terrain.ringGrowth * ring) - 1); }

int ringAt(float flatM) { return int(log2(flatM / terrain.ringScaleM + 1) / terrain.ringGrowth); }

// binOf sorts a slope into the table of first touches. It goes by the rise, s / (1 + |s|), which stays
// finite straight up and down. A slope below every ray in view has a negative bin.
int binOf(float slope) {
    float rise = slope / (1 + abs(slope));
    return int(clamp(floor((rise - terrain.lowestRise) * terrain.binsPerRise), -1, SLOPE_BINS - 1));
}

#endif
