// What the air and the clouds are drawn from. It mirrors skyBlock in gpu/sky.go; scene/sky.go has the meanings.
#ifndef HEAVENS_GLSL
#define HEAVENS_GLSL

#include "frame.glsl"

layout(binding = BIND_SKY) uniform Heavens {
    mat4 stars;
    vec3 sun;            float starlight; // the true sun, which may have set
    vec3 moon;           float hazePerM;  // at sea level
    vec3 zenith;         float mistPerM;  // at the level of a pool
    vec3 low;            float cover;
    vec3 horizon;        float highCover;
    vec3 sunwardLow;     float baseM;
    vec3 sunwardHorizon; float thicknessM;
    vec3 aureole;        float gloom;
    vec3 cloudlight;     float showers;
    vec3 mistlight;      float flash;
    vec3 toplight;       float bolt;      // the open sky's light on the clouds
    vec2 eyeInClouds;                     // metres, in the frame that drifts with them
    vec2 strike;                          // where the lightning is
    ivec2 cloudSize;                      // of the part of their images in use
    uint strikeSeed;
} heavens;

#endif
