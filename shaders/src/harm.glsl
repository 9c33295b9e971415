// What has been done to the placements that are not whole.
#ifndef HARM_GLSL
#define HARM_GLSL

const uint WHOLE = 0, HULK = 1, SHARDS = 2, TOSSED = 3; // scene.Fate
const uint SCORCH = 0, GOUGE = 1, HOLE = 2;             // scene.Mark
const float DENT_RADII = 2.8, SOOT_RADII = 4.6;         // how far they reach from a wound

struct Harm { // scene.Harm
    vec3 centre;   float ageSec;
    vec3 velocity; float radiusM;
    vec2 halfM;    float strayM; uint fate;
    uint firstWound, woundCount, seed;
    float gone;
};

struct Wound { // scene.Wound
    vec3 at;     float radiusM;
    vec3 normal; float heat;
    vec3 along;  uint mark;
};

layout(binding = BIND_WOUNDS) readonly buffer Wounds { Wound wounds[]; };

#endif
