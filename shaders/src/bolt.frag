// Gives lightning a white core in a blue glow, and hides it behind land and cloud.
#version 450
#include "cloud_veil.glsl"
#include "nearest.glsl"

layout(location = 0) in vec3 light;
layout(location = 1) in float across;
layout(location = 2) in float distanceM;
layout(location = 0) out vec4 colour;

void main() {
    float inward = 1 - abs(across), glow = 22 * exp(-90 * across * across) + 0.9 * inward * inward * inward;
    float seen = step(distanceM, nearestM(ivec2(gl_FragCoord.xy))) * pastVeil(gl_FragCoord.xy, distanceM);
    colour = vec4(light * glow * seen, 0);
}
