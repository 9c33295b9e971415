// Splashes, wakes and downwash in the surface of water. Disturbance mirrors scene.Disturbance.
#ifndef WAKES_GLSL
#define WAKES_GLSL

#include "waves.glsl"

const uint SPLASH = 0, WAKE = 1, DOWNWASH = 2;

struct Disturbance {
    vec3 position; float radiusM;
    vec2 velocity; float ageSec, lifeSec;
    float strength; uint kind;
};

layout(binding = BIND_DISTURBANCES) readonly buffer Disturbances { Disturbance disturbances[]; };

struct Stirred {
    vec2 slope;
    float foam;
    float churn; // air under the surface, which pales and roughens it
};

// Each bit stands for a disturbance that may reach some pixel of this workgroup's tile.
shared uint stirsInTile[DISTURBANCE_WORDS];

// spreadMPS is how fast the waves leave their source. A third of its speed gives Kelvin's angle.
float spreadMPS(Disturbance d) { return d.kind == WAKE ? min(length(d.velocity) / 3, 5) : 1.5 * sqrt(d.radiusM); }

float reachM(Disturbance d) {
    return 3 * d.radiusM + 1.3 * spreadMPS(d) * (d.ageSec + water.markSec) + length(d.velocity) * water.markSec + water.reachM;
}

// findStirs must be called by every invocation of the workgroup.
void findStirs() {
    uint me = gl_LocalInvocationIndex;
    if (me < DISTURBANCE_WORDS) stirsInTile[me] = 0;
    barrier();
    vec3 along = rayThrough((gl_WorkGroupID.xy + 0.5) * TILE_SIDE);
    for (uint i = me; i < water.disturbanceCount; i += TILE_SIDE * TILE_SIDE) {
        Disturbance d = disturbances[i];
        float ahead = max(dot(d.position, along), 0);
        if (length(d.position - along * ahead) < reachM(d) + ahead * TILE_SIDE / frame.focalPx) atomicOr(stirsInTile[i / 32], 1u << i % 32);
    }
    barrier();
}

// wavelet is a sine that fades out before it is too short to draw.
float wavelet(float metres, float lengthM, float pixelM) { return sin(TAU * metres / lengthM) * fall(0.15, 0.5, pixelM / lengthM); }

void addSplash(inout Stirred sum, Disturbance d, vec2 from, float pixelM) {
    float awayM = length(from), left = 1 - d.ageSec / d.lifeSec, frontM = 0.5 * d.radiusM + spreadMPS(d) * d.ageSec;
    float rings = smoothstep(0.3 * frontM, 0.85 * frontM, awayM) * fall(0.85 * frontM, frontM, awayM);
    sum.slope += from / (awayM + 0.01) * 0.5 * d.strength * left * left * rings * wavelet(frontM - awayM, 0.4 * d.radiusM + 0.07 * frontM, pixelM);
    float patchM = d.radiusM * (0.6 + 0.8 * sqrt(d.ageSec / (1 + 0.4 * d.ageSec))), within = d.strength * fall(0.45 * patchM, patchM, awayM);
    sum.foam += within * left * left * mix(1, 0.4 + awayM / patchM, min(d.ageSec, 1));
    sum.churn += within * left;
}

// addWake draws the water that was passed within a beat of the mark. The shares of a chain's marks sum to 1.
void addWake(inout Stirred sum, Disturbance d, vec2 from, float pixelM) {
    float speed = length(d.velocity);
    vec2 ahead = d.velocity / speed, side = vec2(-ahead.y, ahead.x);
    float laterSec = dot(from, ahead) / speed, asideM = abs(dot(from, side)), ageSec = d.ageSec - laterSec;
    float share = laterSec > 0 && d.ageSec < water.markSec ? 1 : max(1 - abs(laterSec) / water.markSec, 0);
    float asternM = ageSec * speed + 2 * d.radiusM, left = clamp(1 - ageSec / d.lifeSec, 0, 1);
    share *= d.strength * smoothstep(0, d.radiusM, asternM);
    if (share == 0) return;

    float armM = d.radiusM * min(sqrt(asternM / d.radiusM / 2), 1) + spreadMPS(d) * max(ageSec, 0), widthM = 0.5 * d.radiusM + 0.25 * armM;
    float arm = fall(0, widthM, abs(asideM - armM)), lengthM = 1.5 * d.radiusM + 0.5 * spreadMPS(d);
    float feathers = wavelet(0.82 * asideM - 0.57 * asternM, lengthM, pixelM), across = wavelet(asternM + 0.3 * asideM, 2.5 * lengthM, pixelM);
    vec2 outward = side * sign(dot(from, side));
    sum.slope += share * left * (arm * (0.24 * feathers * (0.82 * outward + 0.57 * ahead) + 0.3 * outward * (armM - asideM) / widthM) + 0.05 * across * ahead * fall(0, armM, asideM));
    float track = fall(0.3, 1, asideM / (d.radiusM * (1.25 + 0.16 * max(ageSec, 0))));
    sum.foam += share * left * left * (0.85 * track * left + arm * (0.75 + 0.25 * feathers) / (1 + 0.25 * ageSec * ageSec));
    sum.churn += share * left * track;
}

void addDownwash(inout Stirred sum, Disturbance d, vec2 from, float pixelM) {
    const float RING_M = 1.7;
    float awayM = length(from), ring = d.strength * smoothstep(0.2, 0.9, awayM / d.radiusM) * fall(0.9, 2.8, awayM / d.radiusM);
    float rings = wavelet(awayM - RING_M * cycles(3 * WATER_LOOP_SEC), RING_M, pixelM);
    sum.slope += from / (awayM + 0.01) * 0.25 * ring * rings;
    sum.foam += 0.3 * ring * ring * (1 + 0.5 * rings);
    sum.churn += 0.7 * ring;
}

Stirred stirredAt(vec2 point, float pixelM) {
    Stirred sum = Stirred(vec2(0), 0, 0);
    for (uint word = 0; 32 * word < water.disturbanceCount; word++) {
        for (uint left = stirsInTile[word]; left != 0; left &= left - 1) {
            Disturbance d = disturbances[32 * word + findLSB(left)];
            vec2 from = point - d.position.xz;
            if (d.kind == WAKE) addWake(sum, d, from, pixelM);
            else if (d.kind == SPLASH) addSplash(sum, d, from, pixelM);
            else addDownwash(sum, d, from, pixelM);
        }
    }
    return Stirred(sum.slope / max(1.5 * length(sum.slope), 1), min(sum.foam, 1), min(sum.churn, 1));
}

#endif
