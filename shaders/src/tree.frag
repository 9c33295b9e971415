// Paints a lump. Close up it shows its facets and its leaves.
#version 450
#include "grain.glsl"
#include "tree_light.glsl"

layout(early_fragment_tests) in;
layout(location = 0) in vec4 pointAndStorey;
layout(location = 1) in vec4 normalAndMapped;
layout(location = 2) in vec4 inLumpAndOpen;
layout(location = 3) flat in uvec3 paintLightShape;
layout(location = 0) out uvec2 surface;

// leavesAt casts the grain onto a lump from three sides.
vec4 leavesAt(vec3 at, vec3 facet) {
    vec3 share = facet * facet * facet * facet;
    share /= length(share);
    return share.x * textureLod(grain, at.zy, 0) + share.y * textureLod(grain, at.xz, 0) + share.z * textureLod(grain, at.xy, 0);
}

void main() {
    const float TILE_M = 10;
    vec3 point = pointAndStorey.xyz, across = dFdx(point), down = dFdy(point), normal = normalize(normalAndMapped.xyz + 1e-6), facet = normal;
    uint form = paintLightShape.z & 3;
    Shading s = unpackShading(paintLightShape.y);
    float pixelM = length(point) / frame.focalPx, leafy = fall(0.05, 0.3, pixelM);
    if (pixelM < 0.5) {
        facet = normalize(cross(down, across) + 1e-12);
        normal = normalize(mix(normal, facet, 0.35 * fall(0.1, 0.5, pixelM)));
    }
    if (form != WOOD) normal = lobed(normal, 2.6 * inLumpAndOpen.xyz, (form == MASS ? 0.3 : 0.15) * fall(0.3, 0.9, pixelM));
    vec4 leaves = vec4(0);
    if (leafy > 0) {
        vec3 stretch = form == WOOD ? vec3(4, 0.5, 4) : form == TIER ? vec3(1.5, 0.6, 1.5) : vec3(1);
        leaves = leafy * leavesAt(inLumpAndOpen.xyz * stretch / TILE_M, facet);
        float edge = 0.03 + 5 * pixelM;
        leaves.xy = leafy * (smoothstep(-edge, edge, leaves.xy) - 0.5) + 0.6 * leaves.xy;
        if (form != WOOD) normal = normalize(normal + vec3(0.3 * leaves.y, 0.4 * leaves.x, 0.2 * leaves.w));
    }
    float pastTrees = mix(sunAbove(s.line, pointAndStorey.w), 1, normalAndMapped.w);
    vec3 albedo = albedoOf(paintLightShape.x, 0.6 * normal.y + inLumpAndOpen.w - 1.63, pixelM) * inLumpAndOpen.w * (1 + 0.24 * leaves.x);
    surface = packFoliage(foliageOf(albedo, normal, s, pointAndStorey.w, pastTrees), normal);
}
