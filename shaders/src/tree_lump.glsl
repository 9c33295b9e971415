// The pieces that trees are drawn from, and the lists that tree.comp sorts them into.
#ifndef TREE_LUMP_GLSL
#define TREE_LUMP_GLSL

#include "frame.glsl"

const uint MASS = 0, TIER = 1, WOOD = 2, FROND = 3; // shapes

// Lump is a spindle of leaves or wood. It takes TREE_LUMP_BYTES.
struct Lump {
    vec3 centre; float radiusM;
    vec3 axis;   uint shape;   // from the centre to the tip; the shape has a seed above its two bits
    uint paint;                // the albedo's square root, and whether it bears snow
    uint light;                // the canopy, the shade line, and how fine the facets are
    uint storeys;              // at the centre, and for each metre up
    uint outward;              // from the middle of the crown, in its radii, and how much the map has of its shadow
};

// List is a stretch of the buffer of lumps, and its draw.
struct List { uint draw, first, room, vertices; };

const ivec2 FINE_FACETS = ivec2(TREE_FACETS_ROUND, TREE_FACETS_ALONG), COARSE_FACETS = FINE_FACETS / 2;
const uint FINE_VERTICES = FINE_FACETS.x * (FINE_FACETS.y - 1) + 2, COARSE_VERTICES = COARSE_FACETS.x * (COARSE_FACETS.y - 1) + 2;

const List FINE = List(TREE_DRAW_FINE, 0, TREE_FINE_LUMPS, FINE_VERTICES);
const List COARSE = List(TREE_DRAW_COARSE, FINE.first + FINE.room, TREE_COARSE_LUMPS, COARSE_VERTICES);
const List CASTERS = List(TREE_DRAW_CASTERS, COARSE.first + COARSE.room, TREE_CASTERS, COARSE_VERTICES);
const List CARDS = List(TREE_DRAW_CARDS, CASTERS.first + CASTERS.room, TREE_CARDS, TREE_CARD_CORNERS);
const List OUTLINES = List(TREE_DRAW_OUTLINES, CARDS.first + CARDS.room, TREE_OUTLINES, TREE_CARD_CORNERS);

// Shading is how a lump's neighbours shade it, unpacked.
struct Shading { float canopy, line, fine; };

uint packShading(Shading s) { return packSnorm4x8(vec4(s.canopy, s.line, s.fine, 0)); }

Shading unpackShading(uint light) {
    vec4 s = unpackSnorm4x8(light);
    return Shading(s.x, s.y, s.z);
}

// cardCorner gives a corner of a crown's outline, seen along a direction, and the part of
// a sphere's normal that lies in the card there. The lump's centre is at the crown's waist, and its axis
// holds how far the crown reaches above (y) and below (x) that.
vec3 cardCorner(Lump lump, int number, vec3 along, out vec3 rim) {
    vec3 right = normalize(vec3(-along.z, 0, along.x + 1e-6)), up = cross(right, along);
    float angle = TAU / TREE_CARD_CORNERS * ((number + 1) / 2) * (2 * (number & 1) - 1);
    vec2 unit = vec2(sin(angle), cos(angle)), corner = unit;
    corner *= 1 + 0.15 * unpackSnorm4x8(scramble(lump.shape + number)).x * abs(unit.x);
    if ((lump.shape & 3) == TIER && (number == 1 || number == 2)) corner *= mix(1, 0.68, up.y);
    float tallM = length(vec2((unit.y > 0 ? lump.axis.y : lump.axis.x) * up.y, lump.radiusM * along.y));
    rim = 1.05 * (right * unit.x + up * unit.y);
    return lump.centre + right * corner.x * lump.radiusM + up * corner.y * tallM;
}

#endif
