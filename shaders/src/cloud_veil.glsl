// Lays the clouds that clouds.comp found over a pixel.
//
// Each of its rays went as far as the farthest pixel round it, so the sky has no halo beside a ridge.
// A nearer pixel takes only its share. For that, a ray's cloud is in two parts: what is before all the
// land round it, as an opacity and the kilometres at which it starts and ends, and the rest, as a
// distance. Distances are weighted by opacity, so that they can be filtered.
#ifndef CLOUD_VEIL_GLSL
#define CLOUD_VEIL_GLSL

#include "heavens.glsl"

layout(binding = BIND_CLOUD_LIGHT) uniform sampler2D cloudLight;
layout(binding = BIND_CLOUD_DEPTHS) uniform sampler2D cloudDepths;

// cloudsBefore gives the premultiplied light and the opacity of the cloud within a distance, or of all
// of it if that is 0.
vec4 cloudsBefore(vec2 pixel, float distanceM) {
    vec2 at = clamp(pixel * heavens.cloudSize / frame.size, vec2(0.5), heavens.cloudSize - 0.5) / vec2(CLOUD_COLUMNS, CLOUD_ROWS);
    vec4 all = textureLod(cloudLight, at, 0);
    if (distanceM == 0 || all.a < 1e-3) return all;
    vec4 depths = textureLod(cloudDepths, at, 0);
    float km = 1e-3 * distanceM, behind = max(all.a - depths.x, 0);
    float near = clamp((km * depths.x - depths.y) / max(depths.z - depths.y, 1e-6), 0, 1);
    float far = smoothstep(0.85, 1.05, km * behind / max(depths.w, 1e-6));
    return all * min((near * depths.x + far * behind) / all.a, 1);
}

// pastVeil is the share of a see-through thing that shows through the clouds.
float pastVeil(vec2 pixel, float distanceM) { return 1 - cloudsBefore(pixel, distanceM).a; }

// pastVeilTo is the same for a thing small enough to take from its middle.
float pastVeilTo(vec3 point) {
    vec2 aside = vec2(dot(point, frame.right), -dot(point, frame.up)) / max(dot(point, frame.forward), 1e-3);
    return pastVeil(0.5 * frame.size + aside * frame.focalPx, length(point));
}

vec3 behindClouds(vec3 colour, ivec2 pixel, float distanceM) {
    vec4 veil = cloudsBefore(vec2(pixel) + 0.5, distanceM);
    return colour * (1 - veil.a) + veil.rgb;
}

#endif
