// Lights whatever is nearest in each pixel, be it land, a solid or the sky, and lays the air over it.
#version 450
#include "awash.glsl"
#include "creases.glsl"
#include "ground.glsl"
#include "ripples_wanted.glsl"
#include "solid.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_SURFACES) uniform usampler2D surfaces;
layout(binding = BIND_COLOUR, rgba16f) uniform writeonly image2D colour; // alpha is 1 on a machine
layout(binding = BIND_NEAREST, r32f) uniform writeonly image2D nearest;

vec3 litLand(vec3 point, vec3 along, Daylight day) {
    Ground ground = groundOf(point);
    vec3 lit = ground.albedo * lightOn(point, ground.normal, sunAt(point, vec3(0, 1, 0), day, 0), day.open);
    if (ground.gloss > 0) lit += ground.gloss * mix(0.04, 0.8, power(1 - abs(along.y), 4)) * surroundings(vec3(along.x, abs(along.y), along.z));
    return lit + ground.glow * vec3(1, 0.5, 0.16) * (ground.albedo + 0.08);
}

void main() {
    findLamps();
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(pixel)) return;
    vec3 along = rayThrough(vec2(pixel) + 0.5);
    float distanceM = texelFetch(distances, pixel, 0).r, depth = texelFetch(depths, pixel, 0).r;
    float solidM = frame.nearM / (depth * dot(along, frame.forward));
    Sight sight = throughWater(along, distanceM, depth > 0 ? solidM : 0);
    bool solid = sight.solid;
    if (solid) distanceM = solidM;
    imageStore(nearest, pixel, vec4(sight.awash ? -distanceM : distanceM));
    if (sight.awash) wantRipples(distanceM);
    if (sight.murky) return;

    vec4 lit = vec4(0);
    if (distanceM > 0) {
        vec3 point = along * distanceM;
        Daylight day = daylightAt(point);
        float uncreased = pastCreases(pixel);
        day = Daylight(day.sun * mix(uncreased, 1, 0.6), day.open * uncreased);
        if (solid) {
            Surface s = unpackSurface(texelFetch(surfaces, pixel, 0).xy);
            lit = vec4(litSolid(s, point, along, day), s.kind == MACHINE);
        } else {
            lit.rgb = litLand(point, along, day);
        }
    }
    imageStore(colour, pixel, vec4(behindClouds(throughAir(lit.rgb, along, distanceM), pixel, distanceM), lit.a));
}
