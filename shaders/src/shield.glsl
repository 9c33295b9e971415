// The force shields of a frame.
#ifndef SHIELD_GLSL
#define SHIELD_GLSL

struct Ripple { // scene.Ripple
    vec3 from; float age;
    float reachRad;
};

struct Shield { // scene.Shield
    vec3 centre; float raised;
    vec4 rotation;
    vec3 radiiM; float flare;
    vec3 colour;
    vec3 breach;
    Ripple ripples[MAX_SHIELD_RIPPLES];
};

layout(binding = BIND_SHIELDS) readonly buffer Shields { Shield shields[]; };

#endif
