// A tracer: white-hot at the head, red along the tail.
#version 450
#include "maths.glsl"
#include "nearest.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in float strength;
layout(location = 2) in vec3 point;
layout(location = 0) out vec4 colour;

void main() {
    float core = max(1 - corner.x * corner.x, 0), head = 0.5 + 0.5 * corner.y;
    float cover = core * core * smoothstep(0, 0.7, head) * fall(0.93, 1, head) * step(length(point), nearestM(ivec2(gl_FragCoord.xy)));
    colour = vec4(mix(vec3(7, 1.2, 0.15), vec3(14, 6, 1.2), head * core) * strength, 0.7) * cover;
}
