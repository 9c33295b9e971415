// What mirror.comp and water.comp agree on.
#ifndef MIRROR_GLSL
#define MIRROR_GLSL

#include "frame.glsl"

// A texel of the mirror covers 2 x 2 pixels. It holds what flat water would show there, times the share of
// the sky that this hides, and that share. Where there is no water, a filtered read of the share is negative.
const vec4 NO_MIRROR = vec4(0, 0, 0, -1000);

// pixelToward undoes rayThrough, for a direction that is ahead of the camera.
vec2 pixelToward(vec3 along) {
    vec4 clip = frame.clipFromWorld * vec4(along, 0);
    return (0.5 + 0.5 * clip.xy / max(clip.w, 1e-4)) * frame.size;
}

#endif
