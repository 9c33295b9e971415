// The HUD's quads.
#ifndef HUD_GLSL
#define HUD_GLSL

struct Quad { // scene.Quad
    vec2 centre, halfSize;
    vec4 atlas;
    uint colour, foot, shape;
    float turnRad, strokePx, cornerPx, sweepRad, haloPx;
};

const uint GLYPH = 0, SLAB = 1, ARC = 2, TRIANGLE = 3, LAND = 4; // scene.Shape
const float GLYPH_EDGE = 2.0 / 3;                                // scene.GlyphEdge

layout(binding = BIND_QUADS) readonly buffer Quads { Quad quads[]; };

#endif
