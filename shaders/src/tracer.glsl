// Where a bullet is in this frame.
#ifndef TRACER_GLSL
#define TRACER_GLSL

struct Tracer { // gpu.Tracer
    vec3 head; float radiusM; // 0 for an empty slot
    vec3 tail;
};

#endif
