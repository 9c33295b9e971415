// Paints a solid's facade, and lights its windows at night.
#version 450
#include "frame.glsl"
#include "structure_facade.glsl"
#include "surface.glsl"

layout(early_fragment_tests) in;
layout(location = 0) in vec3 normal;
layout(location = 1) in vec3 onFace;
layout(location = 2) flat in vec4 paintAndWidth;
layout(location = 3) flat in vec2 topAndStyle;
layout(location = 4) flat in uvec2 facadeAndFace;
layout(location = 0) out uvec2 surface;

void main() {
    Face face = Face(onFace.xy, fwidth(onFace.xy) + 1e-3, vec2(paintAndWidth.w, topAndStyle.x), onFace.z,
                     facadeAndFace.y, abs(normal.y) < 0.1, uint(topAndStyle.y));
    Skin skin = skinOf(facadeAndFace.x, face, paintAndWidth.rgb);
    surface = packSurface(Surface(FACADE, (skin.albedo + skin.mirror) * mix(skin.open, 1, 0.5), normalize(normal) + vec3(skin.tilt.x, 0, skin.tilt.y),
                                  mix(skin.open, 1, 0.3), skin.glass, skin.glow + 1.6 * skin.lit * frame.night, 0));
}
