// The HUD's quads.
#ifndef HUD_GLSL
#define HUD_GLSL

struct Quad { // scene.Quad
    vec2 centre, halfSize;
    vec4 atlas;
    uint colour, shape;
    float turnRad, strokePx;
};

const uint GLYPH = 0, BAR = 1, RING = 2, PANEL = 3; // scene.Shape

layout(binding = BIND_QUADS) readonly buffer Quads { Quad quads[]; };

#endif
