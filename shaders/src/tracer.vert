// Draws each bullet as a glowing streak.
#version 450
#include "ribbon.glsl"
#include "tracer.glsl"

layout(binding = BIND_TRACERS) readonly buffer Tracers { Tracer tracers[]; };
layout(location = 0) out vec2 corner;
layout(location = 1) out float strength;
layout(location = 2) out vec3 point;

void main() {
    Tracer t = tracers[gl_InstanceIndex];
    corner = quadCorner();
    // A tracer is made to be seen: it never gets thinner than a few pixels, and dims only slowly.
    float radiusM = max(t.radiusM, 2.2 * drawnRadius(t.head, 0));
    strength = sqrt(t.radiusM / radiusM);
    point = streak(t.tail, t.head, radiusM);
    gl_Position = t.radiusM > 0 ? frame.clipFromWorld * vec4(point, 1) : vec4(0);
}
