// Turns the march's distances into lit, hazy land under the sky.
#version 450
#include "ground.glsl"
#include "light.glsl"
#include "sky.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_DISTANCE) uniform sampler2D distances;
layout(binding = BIND_COLOUR, rgba16f) uniform writeonly image2D colour;

vec3 land(vec3 along, float distanceM) {
    vec3 point = along * distanceM;
    Ground ground = groundOf(point);
    vec3 lit = ground.albedo * lightOn(point, ground.normal, sunAt(point, ground.normal));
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
