// Turns the march's distances into the reversed depth that boxes, wires and smoke are tested against.
#version 450
#include "frame.glsl"

layout(binding = BIND_DISTANCE) uniform sampler2D distances;

void main() {
    float distanceM = texelFetch(distances, ivec2(gl_FragCoord.xy), 0).r;
    float aheadM = distanceM * dot(rayThrough(gl_FragCoord.xy), frame.forward);
    gl_FragDepth = distanceM > 0 ? min(frame.nearM / aheadM, 1) : 0;
}
