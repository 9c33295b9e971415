// Paints a card as the round crown that it stands for.
#version 450
#include "tree_light.glsl"

layout(early_fragment_tests) in;
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 rim;
layout(location = 2) flat in uvec4 paintLightShapeStoreys;
layout(location = 0) out uvec2 surface;

// Crown is a point on one. Its boughs are a factor on its colour.
struct Crown { vec3 normal; float rise, boughs; };

// crownAt stands in for a tree's tiers or masses, while they are wider than a pixel.
Crown crownAt(vec3 toEye, uint shape, float pixelM) {
    vec3 normal = rim + toEye * sqrt(max(1 - dot(rim, rim), 0));
    if ((shape & 3) != TIER) {
        return Crown(lobed(normal, 4.5 * normal + 3 * unpackSnorm4x8(shape).yzw, 0.36 * fall(0.7, 2, pixelM)), normal.y, 1);
    }
    float rise = normal.y * mix(1, abs(normal.y), 0.5), tiers = 0.3 * fall(0.4, 1.1, pixelM) * dot(toEye.xz, toEye.xz);
    vec2 outward = normal.xz + 0.45 * max(normal.y, 0) * toEye.xz; // a cone hides more of its far side than a ball
    return Crown(normalize(vec3(outward, 0.8 * length(outward) + 0.05).xzy), rise, 1 + tiers * sin(20 * rise));
}

void main() {
    vec3 toEye = -normalize(point);
    float pixelM = length(point) / frame.focalPx, waist = unpackHalf2x16(paintLightShapeStoreys.w).x;
    Shading s = unpackShading(paintLightShapeStoreys.y);
    Crown crown = crownAt(toEye, paintLightShapeStoreys.z, pixelM);
    float storey = waist + (1 - waist) * crown.rise;
    vec3 albedo = crown.boughs * albedoOf(paintLightShapeStoreys.x, 4 * crown.boughs - 4.6, pixelM + abs(toEye.y));
    Foliage leaves = foliageOf(albedo, crown.normal, s, storey, sunAbove(s.line, storey));
    // A crown of a few pixels would glitter if it kept all its light and shade.
    float calm = 0.65 * smoothstep(0.9, 2.8, pixelM);
    surface = packFoliage(calm > 0 ? mixed(leaves, meanCrowns(albedo, toEye, abs(toEye.y), s.line), calm) : leaves, crown.normal);
}
