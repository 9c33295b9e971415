// Keeps the picture as it is, for wells.comp to read while it writes.
#version 450
#include "frame.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_COLOUR) uniform sampler2D colour;
layout(binding = BIND_UNBENT, rgba16f) writeonly uniform image2D unbent;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!offPicture(pixel)) imageStore(unbent, pixel, texelFetch(colour, pixel, 0));
}
