// Lights a card as the round crown that it stands for.
#version 450
#include "tree_light.glsl"

layout(early_fragment_tests) in;
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 rim;
layout(location = 2) flat in uvec4 paintLightShapeStoreys;
layout(location = 3) flat in uvec3 air;
layout(location = 0) out vec4 colour;

void main() {
    vec3 normal = rim - normalize(point) * sqrt(max(1 - dot(rim, rim), 0));
    float waist = unpackHalf2x16(paintLightShapeStoreys.w).x, rise = normal.y;
    if ((paintLightShapeStoreys.z & 3) == TIER) {
        rise *= mix(1, abs(rise), 0.5);
        normal = normalize(vec3(normal.x, 0.45 * length(normal.xz) + 0.05, normal.z));
    } else {
        // Lobes stand in for the lumps, while they are wider than a pixel.
        vec3 lobes = sin(5.5 * normal + 2 * normal.yzx + 3 * unpackSnorm4x8(paintLightShapeStoreys.z).yzw);
        normal = normalize(normal - 0.36 * fall(0.7, 2, length(point) / frame.focalPx) * lobes);
    }
    float storey = waist + (1 - waist) * rise;
    Shading s = unpackShading(paintLightShapeStoreys.y);
    vec3 lit = litLeaves(point, albedoOf(paintLightShapeStoreys.x, 1), normal, s, storey, sunAbove(s.line, storey));
    colour = vec4(seenThrough(unpackAir(air), lit), 1);
}
