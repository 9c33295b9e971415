// Lights a lump. Close up it shows its facets, its leaves and the shadow map.
#version 450
#include "grain.glsl"
#include "tree_light.glsl"

layout(early_fragment_tests) in;
layout(location = 0) in vec4 pointAndStorey;
layout(location = 1) in vec3 smoothNormal;
layout(location = 2) in vec4 inLumpAndOpen;
layout(location = 3) flat in uvec4 paintLightShapeOutward;
layout(location = 4) flat in uvec3 air;
layout(location = 0) out vec4 colour;

// leavesAt casts the grain onto a lump from three sides.
vec4 leavesAt(vec3 at, vec3 facet) {
    vec3 share = facet * facet * facet * facet;
    share /= length(share);
    return share.x * textureLod(grain, at.zy, 0) + share.y * textureLod(grain, at.xz, 0) + share.z * textureLod(grain, at.xy, 0);
}

// pastMap is one bilinear comparison with the shadow map.
float pastMap(vec3 point) {
    vec3 at = (frame.shadowFromWorld * vec4(point, 1)).xyz;
    vec2 size = vec2(textureSize(shadow, 0)), texel = (at.xy * 0.5 + 0.5) * size - 0.5, corner = floor(texel);
    return bilinear(step(textureGather(shadow, (corner + 1) / size).wzxy, vec4(at.z)), texel - corner);
}

void main() {
    const float TILE_M = 10, LIFT_M = 0.35;
    vec3 point = pointAndStorey.xyz, facet = normalize(cross(dFdy(point), dFdx(point)) + 1e-12);
    uint form = paintLightShapeOutward.z & 3;
    Shading s = unpackShading(paintLightShapeOutward.y);
    float pixelM = length(point) / frame.focalPx, leafy = fall(0.05, 0.3, pixelM);
    vec3 normal = normalize(mix(normalize(smoothNormal + 1e-6), facet, 0.35 * fall(0.1, 0.5, pixelM)));
    if (form != WOOD) normal = lobed(normal, 2.6 * inLumpAndOpen.xyz, (form == MASS ? 0.3 : 0.15) * fall(0.3, 0.9, pixelM));
    vec4 leaves = vec4(0);
    if (leafy > 0) {
        vec3 stretch = form == WOOD ? vec3(4, 0.5, 4) : form == TIER ? vec3(1.5, 0.6, 1.5) : vec3(1);
        leaves = leafy * leavesAt(inLumpAndOpen.xyz * stretch / TILE_M, facet);
        float edge = 0.03 + 5 * pixelM;
        leaves.xy = leafy * (smoothstep(-edge, edge, leaves.xy) - 0.5) + 0.6 * leaves.xy;
        if (form != WOOD) normal = normalize(normal + vec3(0.3 * leaves.y, 0.4 * leaves.x, 0.2 * leaves.w));
    }
    float pastTrees = sunAbove(s.line, pointAndStorey.w);
    float inMap = mapped(point) * unpackSnorm4x8(paintLightShapeOutward.w).w;
    if (inMap > 0) pastTrees = mix(pastTrees, mix(0.25 * pastTrees, 1, pastMap(point + LIFT_M * (normal + frame.sun + leaves.yxy))), inMap);
    vec3 albedo = albedoOf(paintLightShapeOutward.x, 0.6 * normal.y + inLumpAndOpen.w - 1.63, pixelM) * inLumpAndOpen.w * (1 + 0.24 * leaves.x);
    colour = vec4(seenThrough(unpackAir(air), litLeaves(point, albedo, normal, s, pointAndStorey.w, pastTrees)), 1);
}
