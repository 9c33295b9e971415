// A frame's beams and gravity wells.
#ifndef ENERGY_GLSL
#define ENERGY_GLSL

struct Beam { // scene.Beam
    vec3 from; float radiusM;
    vec3 to;
    vec3 colour;
};

struct Well { // scene.Well
    vec3 position; float horizonM;
    float pullMPS2, coreM, reachM, swirl;
    float ageSec, heat;
};

layout(binding = BIND_ENERGY) readonly buffer Energy { // energyBlock in gpu/energy.go
    uint beamCount, wellCount;
    Well wells[MAX_WELLS];
    Beam beams[MAX_BEAMS];
} energy;

#endif
