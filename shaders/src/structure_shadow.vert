// Draws the near solids as the sun sees them.
#version 450
#include "structure_corner.glsl"

void main() {
    Pose p = poses[poses.length() - 1 - gl_VertexIndex / VERTICES_PER_SOLID];
    Solid s = solidOf(records[p.record]);
    gl_Position = frame.shadowFromWorld * vec4(posed(p, s, cornerOf(s)), 1);
    gl_Position.z = min(gl_Position.z, 1); // a tower casts its shadow from far beyond the map's depth
}
