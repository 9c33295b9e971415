// Softens a wire's edges.
#version 450
#include "cloud_veil.glsl"
#include "nearest.glsl"

layout(location = 0) in vec4 tint;
layout(location = 1) in float across;
layout(location = 2) in float distanceM;
layout(location = 0) out vec4 colour;

void main() {
    colour = tint * fall(0.1, 0.9, abs(across)) * step(distanceM, nearestM(ivec2(gl_FragCoord.xy))) * pastVeil(gl_FragCoord.xy, distanceM);
}
