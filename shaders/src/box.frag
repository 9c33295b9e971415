// Leaves a box's surface to be lit.
#version 450

layout(early_fragment_tests) in;
layout(location = 0) flat in uvec2 face;
layout(location = 0) out uvec2 surface;

void main() { surface = face; }
