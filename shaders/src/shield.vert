// Draws the box round a shield inside out, so that each pixel which may show it is shaded once.
#version 450
#include "air.glsl"
#include "cube.glsl"
#include "shield.glsl"

layout(location = 0) flat out uint index;
layout(location = 1) flat out float clarity; // the share of its light that the air lets through

void main() {
    index = gl_InstanceIndex;
    vec3 mirrored = 1 - 2 * sidesOf(gl_VertexIndex);
    clarity = airTo(shields[index].centre + 1e-3).through.g;
    gl_Position = frame.clipFromWorld * vec4(shields[index].centre + turned(shields[index].rotation, mirrored * shields[index].radiiM), 1);
}
