// Replaces the light of all that is solid with its heat, in red alone. Smoke and fire are then laid over that as usual.
#version 450
#include "frame.glsl"
#include "nearest.glsl"
#include "surface.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_DEPTH) uniform sampler2D depths;
layout(binding = BIND_SURFACES) uniform usampler2D surfaces;
layout(binding = BIND_COLOUR, rgba16f) uniform image2D colour;

const vec3 LUMA = vec3(0.25, 0.65, 0.1);

// machineHeat leaves enough of a machine's faces to know it by. Charred metal has cooled.
float machineHeat(Surface s, vec3 along) {
    float facing = 0.62 + 0.28 * abs(dot(s.normal, along)) + 0.1 * s.normal.y;
    return facing * mix(0.45, 1, smoothstep(0.006, 0.03, dot(s.albedo, LUMA))) * (1 - 0.3 * s.gloss) + 0.3 * min(s.glow, 1);
}

void main() {
    const float WARMEST_LAND = 0.42, SKY = 0.1;
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(pixel)) return;
    vec4 lit = imageLoad(colour, pixel);
    vec3 along = rayThrough(pixel + 0.5);
    float distanceM = nearestM(pixel), depth = texelFetch(depths, pixel, 0).r;

    // Over the light that falls on it, the land looks the same by night as by day.
    float paleness = dot(lit.rgb, LUMA) / dot(frame.skylight + frame.sunlight * (0.1 + 0.9 * abs(frame.sun.y)), LUMA);
    float heat = distanceM > 1e8 ? SKY * paleness / (paleness + 0.4) : WARMEST_LAND * paleness / (paleness + 0.09) * mix(0.55, 1, exp(-distanceM / 4000));
    if (depth > 0 && frame.nearM / (depth * dot(along, frame.forward)) < 1.001 * distanceM) {
        Surface s = unpackSurface(texelFetch(surfaces, pixel, 0).xy);
        if (s.kind >= MACHINE) heat = machineHeat(s, along);
    }
    imageStore(colour, pixel, vec4(heat, 0, 0, lit.a));
}
