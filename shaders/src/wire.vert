// Draws each wire as a strip along a parabola, which a taut catenary is very close to.
#version 450
#include "air.glsl"
#include "ribbon.glsl"

struct Wire { // scene.Wire
    vec3 from; float sagM;
    vec3 to;   float radiusM;
};

layout(binding = BIND_WIRES) readonly buffer Wires { Wire wires[]; };
layout(location = 0) out vec4 tint;
layout(location = 1) out float across;
layout(location = 2) out float distanceM;

void main() {
    const vec3 STEEL = vec3(0.035, 0.037, 0.042);
    Wire wire = wires[gl_InstanceIndex];
    float share = float(gl_VertexIndex / 2) / WIRE_SEGMENTS;
    vec3 point = mix(wire.from, wire.to, share) - vec3(0, 4 * wire.sagM * share * (1 - share), 0);
    vec3 tangent = wire.to - wire.from - vec3(0, 4 * wire.sagM * (1 - 2 * share), 0);

    float radiusM = drawnRadius(point, 2 * wire.radiusM); // the fragments fade to its edges, which halves it
    distanceM = length(point);
    across = sideOfStrip();
    tint = vec4(seenThrough(airTo(point), STEEL), 1) * 2 * wire.radiusM / radiusM;
    gl_Position = frame.clipFromWorld * vec4(point + sideways(point, tangent) * across * radiusM, 1);
}
