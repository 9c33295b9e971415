// Particles live in a ring, oldest first, and are drawn in that order.
#ifndef PARTICLE_GLSL
#define PARTICLE_GLSL

struct Particle {
    vec3 position; float age;     // from 0 to 1, when it is dead
    vec3 velocity; float lifeSec;
    float radiusM; uint kind; float look; // look is its own random number
};

struct Kind {
    float lifeSec;    // the longest; at most PARTICLE_LIFE_SEC
    float dragPerSec;
    float weight;     // in gravities; below zero it rises
    float bounce;
    float growth;     // its last radius over its first
    float streakSec;  // 0 for a round puff
    vec3 albedo;
    float opacity;
    vec3 glow;        // at birth; it reddens and dies away
};

// In the order of scene.Particle.
const Kind KINDS[] = {
    //  life  drag  weight bounce growth streak albedo                    opacity glow
    Kind(1.1, 1.0,  1.0,   0.45,  0.5,   0.035, vec3(0),                  0.3,  vec3(16, 8, 2.2)),   // spark
    Kind(0.1, 0.0,  0.0,   0.0,   1.5,   0.0,   vec3(0),                  0.1,  vec3(14, 8, 3)),     // flash
    Kind(1.1, 3.5,  -0.9,  0.0,   2.3,   0.0,   vec3(0.03),               0.95, vec3(7, 2.3, 0.35)), // fire
    Kind(8.5, 1.1,  -0.45, 0.0,   4.5,   0.0,   vec3(0.05, 0.05, 0.048),  0.85, vec3(0)),            // smoke
    Kind(3.2, 2.5,  -0.08, 0.0,   6.0,   0.0,   vec3(0.42, 0.42, 0.43),   0.34, vec3(0)),            // trail
    Kind(3.4, 2.2,  0.06,  0.0,   3.6,   0.0,   vec3(0.27, 0.21, 0.135),  0.50, vec3(0)),            // dust
    Kind(3.0, 0.35, 1.3,   0.3,   1.0,   0.012, vec3(0.05, 0.036, 0.024), 1.0,  vec3(0)),            // clod
    Kind(2.2, 1.3,  0.75,  0.0,   3.0,   0.0,   vec3(0.74, 0.80, 0.83),   0.62, vec3(0)),            // spray
    Kind(1.8, 0.5,  1.1,   0.0,   1.0,   0.02,  vec3(0.78, 0.85, 0.9),    0.8,  vec3(0)),            // drop
    Kind(8.5, 0.8,  -0.02, 0.0,   3.0,   0.0,   vec3(0.36, 0.335, 0.30),  0.62, vec3(0)),            // plaster
    Kind(4.5, 0.2,  1.3,   0.3,   1.0,   0.012, vec3(0.17, 0.16, 0.15),   1.0,  vec3(0)),            // chip
    Kind(4.0, 2.0,  0.55,  0.0,   1.0,   0.03,  vec3(0.13, 0.22, 0.04),   1.0,  vec3(0)),            // leaf
};

#endif
