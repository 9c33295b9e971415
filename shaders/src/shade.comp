// Turns the march's distances into lit, hazy land and water under the sky.
#version 450
#include "water.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_DISTANCE) uniform sampler2D distances;
layout(binding = BIND_COLOUR, rgba16f) uniform writeonly image2D colour;

vec3 land(vec3 along, float distanceM) {
    vec3 point = along * distanceM;
    Ground ground = groundOf(point);
    float wet = smoothstep(-0.05, 0.05, ground.depthM), sun = sunAt(point, wet > 0 ? vec3(0, 1, 0) : ground.normal);
    vec3 lit = ground.albedo * lightOn(point, ground.normal, sun);
    if (wet > 0) lit = mix(lit, waterOver(ground, point, along, sun), wet);
    lit = seenThrough(airAlong(along, distanceM), lit);
    // The last of the view melts into the sky, so that land comes into it unseen.
    float melted = frame.bare ? 0 : smoothstep(0.8, 1, length(point.xz) / terrain.viewM);
    return melted > 0 ? mix(lit, clearSky(along), melted) : lit;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(pixel)) return;
    vec3 along = rayThrough(vec2(pixel) + 0.5);
    float distanceM = texelFetch(distances, pixel, 0).r;
    imageStore(colour, pixel, vec4(distanceM > 0 ? land(along, distanceM) : sky(along), 1));
}
