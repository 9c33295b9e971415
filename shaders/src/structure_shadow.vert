// Draws the solids as the sun sees them.
#version 450
#include "cascade.glsl"
#include "structure_corner.glsl"

layout(constant_id = 0) const int CASCADE = 0;

void main() {
    uint solid = PIECE(gl_VertexIndex, 8);
    Pose p = poses[firstPose(1 + CASCADE) + solid];
    Solid s = solidOf(records[p.record]);
    gl_Position = solid < draws[1 + CASCADE].pieces ? castFrom(CASCADE, posed(p, s, cornerOf(s, gl_VertexIndex))) : NOWHERE;
}
