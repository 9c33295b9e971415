// Draws the solids as the sun sees them.
#version 450
#include "cascade.glsl"
#include "structure_corner.glsl"

layout(constant_id = 0) const int CASCADE = 0;

void main() {
    Pose p = poses[firstPose(1 + CASCADE) + gl_VertexIndex / VERTICES_PER_SOLID];
    Solid s = solidOf(records[p.record]);
    gl_Position = castFrom(CASCADE, posed(p, s, cornerOf(s)));
}
