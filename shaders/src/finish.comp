// Finishes a frame that has no history to draw on.
#version 450
#include "edges.glsl"
#include "grade.glsl"

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(pixel)) return;
    vec4 lit = texelFetch(colour, pixel, 0);
    if (frame.bare) {
        imageStore(picture, pixel, vec4(encoded(toned(sound(lit.rgb))), 1));
        return;
    }
    vec3 light = smoothed(pixel + 0.5, squeezed(sound(lit.rgb)));
    if (screen.remembered) imageStore(history, ivec3(pixel, screen.layer), vec4(light, -lit.a));
    show(pixel, unsqueezed(light));
}
