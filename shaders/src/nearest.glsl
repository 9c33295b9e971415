// The distance to whatever is solid, which see-through things are drawn against.
#ifndef NEAREST_GLSL
#define NEAREST_GLSL

layout(binding = BIND_NEAREST) uniform sampler2D nearest;

// nearestM is along a pixel's ray, and very far for the sky.
float nearestM(ivec2 pixel) {
    float distanceM = texelFetch(nearest, pixel, 0).r;
    return distanceM > 0 ? distanceM : 1e9;
}

#endif
