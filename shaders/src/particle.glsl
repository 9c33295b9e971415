// A particle: how it is born and how it moves. They live in pages, each of one kind.
#ifndef PARTICLE_GLSL
#define PARTICLE_GLSL

#include "cover.glsl"
#include "energy.glsl"
#include "frame.glsl"

struct Kind { // scene.ParticleKind
    vec3 albedo; float opacity;
    vec3 glow;   float heat;
    float lifeSec, dragPerSec, weight, bounce;
    float growth, streakSec, swirlMPS, ragged;
    float earthy, fadeIn; uint form; float coolSec;
};

struct Particle {
    vec3 position; float age; // from 0 to 1, when it is dead
    // A strand moves with the air, and keeps its length and direction in place of a velocity.
    vec3 velocity;
    uint looks; // its radius at birth as a half, negative once it has struck water; then the ground's colour
};

struct Birth { // birth in gpu/particle_pages.go
    vec3 position; uint kind;
    vec3 velocity; uint count;
    vec3 along;    float scatterMPS;
    float radiusM, outwardMPS, ageSec; uint cause;
    uint slot, nth, size, seed;
};

layout(binding = BIND_KINDS) readonly buffer Kinds { Kind kinds[MAX_KINDS]; };

const vec3 TINT_STEPS = vec3(31, 63, 31);

// luckOf gives a slot's four random numbers, which serve a particle for its whole life.
vec4 luckOf(uint slot) { return unpackUnorm4x8(scramble(slot + 1)); }

float lifeSecOf(Kind kind, vec4 luck) { return kind.lifeSec * mix(0.6, 1, luck.x); }

bool doused(Particle p) { return (p.looks & 0x8000) != 0; }

// radiusOf swells fast at first, as a burst does, and then steadily.
float radiusOf(Particle p, Kind kind) {
    float left = 1 - p.age, swollen = kind.form == FORM_SHOCK ? 1 - left * left * left : mix(sqrt(p.age), p.age, 0.3);
    return abs(unpackHalf2x16(p.looks).x) * mix(1, kind.growth, swollen);
}

vec3 albedoOf(Particle p, Kind kind, vec4 luck) {
    const vec3 FOAM = vec3(0.8);
    vec3 tint = vec3(uvec3(p.looks) >> uvec3(16, 21, 27) & uvec3(TINT_STEPS)) / TINT_STEPS;
    return doused(p) ? FOAM : mix(kind.albedo, tint * tint, kind.earthy) * mix(0.85, 1.15, luck.y);
}

// tintAt packs the colour of the ground when it is stirred up: under grass there is soil.
uint tintAt(vec2 point) {
    const vec3 SOIL = vec3(0.23, 0.17, 0.105);
    Cover cover = coverAt(levelAt(length(point)), point);
    float green = smoothstep(0.85, 1.1, cover.albedo.g / max(max(cover.albedo.r, cover.albedo.b * 1.5), 1e-3));
    vec3 colour = mix(max(1.15 * cover.albedo, 0.6 * SOIL), SOIL, 0.85 * green);
    uvec3 tint = uvec3(sqrt(min(colour, 1)) * TINT_STEPS + 0.5) << uvec3(16, 21, 27);
    return tint.r | tint.g | tint.b;
}

// born gives the nth of an emitter's particles.
Particle born(Birth b, Kind kind, uint nth) {
    uint seed = scramble(b.seed) + nth;
    float rise = 2 * random(seed) - 1, turn = TAU * random(seed), bearing = TAU * (0.618034 * nth + 0.1 * random(seed) + b.seed % 97 / 97.0);
    vec3 scatter = vec3(sqrt(1 - rise * rise) * vec2(cos(turn), sin(turn)), rise).xzy * sqrt(random(seed));
    vec3 velocity = b.velocity + scatter * b.scatterMPS + vec3(cos(bearing), 0, sin(bearing)) * b.outwardMPS;
    bool strand = kind.form == FORM_STRAND;
    vec3 position = b.position + b.along * (nth + (strand ? 0.5 : random(seed))) / b.count;
    float size = random(seed);
    size = kind.form == FORM_CHUNK ? mix(0.35, 1.4, size * size * size) : kind.form > FORM_PUFF ? 1 : mix(0.65, 1.25, size);
    uint looks = packHalf2x16(vec2(b.radiusM * size, 0)) | (kind.earthy > 0 ? tintAt(position.xz) : 0);
    return Particle(position, 0, strand ? b.along / b.count : velocity, looks);
}

// land puts a particle that has gone under back on the surface. Smoke spreads over it, and the rest
// bounce off the ground's slope or end in a fleck of foam.
void land(inout Particle p, Kind kind, vec4 luck, int level, float groundY) {
    const float FOAM_SEC = 0.35, FOAM_MPS = 2.2, GRIP = 0.35;
    p.position.y = groundY;
    if (kind.form == FORM_PUFF) p.velocity.y = max(p.velocity.y, 0);
    if (kind.form >= FORM_PUFF || doused(p)) return;
    if (kind.bounce == 0 || coverAt(level, p.position.xz).depthM > 0) {
        p.looks |= 0x8000;
        p.age = max(p.age, 1 - FOAM_SEC / lifeSecOf(kind, luck));
        p.velocity = vec3(luck.z - 0.5, 1, luck.w - 0.5) * FOAM_MPS;
        return;
    }
    vec2 slope = vec2(levelHeight(level, p.position.xz + vec2(1, 0)), levelHeight(level, p.position.xz + vec2(0, 1))) - frame.eyeM - groundY;
    vec3 normal = normalize(vec3(-slope.x, 1, -slope.y));
    float into = min(dot(p.velocity, normal), 0);
    p.velocity = (p.velocity - normal * into) * (1 - GRIP) - normal * into * kind.bounce;
}

// drawnIn gives the wind that gravity wells make at a particle, and swallows one that has reached a well. It is the
// simulation's pull, as a speed: so smoke goes as fast as sparks, and all are pressed into a disc as they spiral in.
vec3 drawnIn(inout Particle p, Kind kind, float dt) {
    const float GULP_SEC = 0.12, ORBIT = 4.5;
    vec3 wind = vec3(0);
    for (uint i = 0; i < energy.wellCount; i++) {
        Well well = energy.wells[i];
        vec3 inward = well.position - p.position;
        float distanceM = max(length(inward), 0.1);
        if (distanceM >= well.reachM) continue;
        float near = min((well.reachM - distanceM) / (well.reachM - well.coreM), 1);
        inward /= distanceM;
        wind += (inward * vec3(1, 1 + 1.5 * near, 1) + ORBIT * well.swirl * near * vec3(-inward.z, 0, inward.x)) * well.pullMPS2 * sqrt(near);
        if (distanceM < well.coreM * (kind.form >= FORM_PUFF ? 2.5 : 1)) p.age += dt / GULP_SEC;
    }
    return wind;
}

void move(inout Particle p, Kind kind, vec4 luck, float dt) {
    float lifeSec = lifeSecOf(kind, luck);
    p.age += dt / lifeSec;
    vec3 air = frame.wind + kind.swirlMPS * vec3(1, 0.5, 1) * sin(TAU * luck.yzw + p.age * lifeSec * (0.3 + 0.6 * luck.wyz));
    if (energy.wellCount > 0 && kind.form < FORM_GLARE) {
        // A well grips even what the air does not.
        const float GRIP_PER_SEC = 7, FULL_MPS = 60;
        vec3 wind = drawnIn(p, kind, dt);
        air += wind;
        kind.dragPerSec += GRIP_PER_SEC * min(dot(wind, wind) / (FULL_MPS * FULL_MPS), 2);
    }
    // Under linear drag, velocity closes on the terminal one exponentially, whatever the step.
    vec3 terminal = air - vec3(0, kind.weight * frame.gravity / kind.dragPerSec, 0), moved = terminal * dt;
    if (kind.form != FORM_STRAND) {
        vec3 shed = (p.velocity - terminal) * (1 - exp(-kind.dragPerSec * dt));
        moved += shed / kind.dragPerSec;
        p.velocity -= shed;
    }
    p.position += moved;

    float flatM = length(p.position.xz);
    if (p.position.y + frame.eyeM > terrain.topM || flatM > terrain.viewM || dt == 0) return;
    int level = levelAt(flatM);
    float groundY = levelHeight(level, p.position.xz) - frame.eyeM;
    if (p.position.y < groundY) land(p, kind, luck, level, groundY);
}

#endif
