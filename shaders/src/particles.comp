// Gives birth to this frame's particles and moves the rest, bouncing them on the land.
#version 450
#include "frame.glsl"
#include "particle.glsl"
#include "terrain.glsl"

struct Emitter { // emitter in gpu/particles.go
    vec3 position; uint kind;
    vec3 velocity; uint count;
    vec3 along;    float scatterMPS;
    float radiusM; uint bornBefore; // by the frame's earlier emitters
};

layout(local_size_x = GROUP_SIZE) in;
layout(binding = BIND_EMITTERS) readonly buffer Emitters { Emitter emitters[]; };
layout(binding = BIND_PARTICLES) buffer Particles { Particle particles[]; };

const vec3 WIND = vec3(2.6, 0, -0.9);

Particle born(uint number) {
    uint nth = number - frame.newestParticle, low = 0, high = frame.emitterCount;
    while (high - low > 1) {
        uint middle = (low + high) / 2;
        if (emitters[middle].bornBefore <= nth) low = middle; else high = middle;
    }
    Emitter e = emitters[low];
    uint seed = scramble(number);
    float rise = 2 * random(seed) - 1, turn = TAU * random(seed);
    vec3 scatter = vec3(sqrt(1 - rise * rise) * vec2(cos(turn), sin(turn)), rise).xzy * sqrt(random(seed));
    vec3 position = e.position + e.along * (nth - e.bornBefore + random(seed)) / e.count;
    float lifeSec = KINDS[e.kind].lifeSec * mix(0.5, 1, random(seed));
    float radiusM = e.radiusM * mix(0.65, 1.25, random(seed));
    return Particle(position, 0, e.velocity + scatter * e.scatterMPS, lifeSec, radiusM, e.kind, random(seed));
}

void move(inout Particle p) {
    Kind kind = KINDS[p.kind];
    float dt = frame.stepSec;
    p.age += dt / p.lifeSec;
    p.velocity = WIND + (p.velocity - WIND - vec3(0, kind.weight * frame.gravity * dt, 0)) * exp(-kind.dragPerSec * dt);
    p.position += p.velocity * dt - frame.eyeMoved;

    float flatM = length(p.position.xz);
    float groundY = levelHeight(levelAt(flatM), p.position.xz) - frame.eyeM;
    if (p.position.y < groundY && flatM < terrain.viewM) {
        p.position.y = groundY;
        p.velocity.y = abs(p.velocity.y) * kind.bounce;
        p.velocity.xz *= kind.bounce > 0 ? 0.6 : 1;
    }
}

void main() {
    uint nth = gl_GlobalInvocationID.x, number = frame.oldestParticle + nth, slot = number % MAX_PARTICLES;
    if (nth >= frame.endParticle - frame.oldestParticle) return;
    if (int(number - frame.newestParticle) >= 0) {
        particles[slot] = born(number);
    } else if (particles[slot].age < 1) {
        move(particles[slot]);
    }
}
