// The pieces that trees are drawn from, and the lists that tree.comp sorts them into. A list is one
// triangle strip, in which each piece repeats its first and last vertices to stand apart.
#ifndef TREE_LUMP_GLSL
#define TREE_LUMP_GLSL

#include "air.glsl"

const uint MASS = 0, TIER = 1, WOOD = 2, FROND = 3; // shapes

// Lump is a spindle of leaves or wood. It takes TREE_LUMP_BYTES.
struct Lump {
    vec3 centre; float radiusM;
    vec3 axis;   uint shape;   // from the centre to the tip; the shape has a seed above its two bits
    uint paint;                // the albedo's square root, and whether it bears snow
    uint light;                // the sun past the land, the canopy, the shade line, and how fine the facets are
    uint storeys;              // at the centre, and for each metre up
    uint outward;              // from the middle of the crown, in its radii, and how much the map has of its shadow
    uvec3 air;
};

// List is a stretch of the buffer of lumps, and the command that draws it.
struct List { uint command, first, room, vertices; };

const ivec2 FINE_FACETS = ivec2(12, 6), COARSE_FACETS = FINE_FACETS / 2; // round and along
const uint FINE_VERTICES = 2 * (FINE_FACETS.x + 1) * FINE_FACETS.y + 2;
const uint COARSE_VERTICES = 2 * (COARSE_FACETS.x + 1) * COARSE_FACETS.y + 2;

const List FINE = List(TREE_DRAW_FINE, 0, TREE_FINE_LUMPS, FINE_VERTICES);
const List COARSE = List(TREE_DRAW_COARSE, FINE.first + FINE.room, TREE_COARSE_LUMPS, COARSE_VERTICES);
const List CASTERS = List(TREE_DRAW_CASTERS, COARSE.first + COARSE.room, TREE_CASTERS, COARSE_VERTICES);
const List CARDS = List(TREE_DRAW_CARDS, CASTERS.first + CASTERS.room, TREE_CARDS, 10);
const List SHADES = List(TREE_DRAW_SHADES, CARDS.first + CARDS.room, TREE_SHADES, 6);

// firstVertex keeps the lists' vertices apart, so that one shader can draw two of them.
uint firstVertex(List list) { return list.first * FINE_VERTICES; }

uvec3 packAir(Air air) { return uvec3(packHalf2x16(air.glow.rg), packHalf2x16(vec2(air.glow.b, air.through.r)), packHalf2x16(air.through.gb)); }

Air unpackAir(uvec3 air) {
    vec2 middle = unpackHalf2x16(air.y);
    return Air(vec3(unpackHalf2x16(air.x), middle.x), vec3(middle.y, unpackHalf2x16(air.z)));
}

// Shading is a lump's light, unpacked.
struct Shading { float sun, canopy, line, fine; };

uint packShading(Shading s) { return packSnorm4x8(vec4(s.sun, s.canopy, s.line, s.fine)); }

Shading unpackShading(uint light) {
    vec4 s = unpackSnorm4x8(light);
    return Shading(s.x, s.y, s.z, s.w);
}

#ifdef WRITES_LUMPS
layout(binding = BIND_TREE_LUMPS) writeonly buffer Lumps { Lump lumps[]; };
#else
layout(binding = BIND_TREE_LUMPS) readonly buffer Lumps { Lump lumps[]; };

// lumpOf finds the lump that a vertex of a list belongs to, and which of its corners that is.
Lump lumpOf(List list, uint vertex, out int corner) {
    vertex -= firstVertex(list);
    corner = clamp(int(vertex % list.vertices) - 1, 0, int(list.vertices) - 3);
    return lumps[list.first + vertex / list.vertices];
}
#endif

#endif
