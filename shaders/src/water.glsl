// The surface of water at a point: its slopes, and the foam on it.
#ifndef WATER_GLSL
#define WATER_GLSL

#include "awash.glsl"
#include "chop.glsl"
#include "wakes.glsl"

struct Skin {
    vec3 normal;
    float variance;  // of the slopes within the pixel
    float roughness; // the ripples' slope, drawn or not
    float depthM;    // with the swash
    float foam;      // the share of the pixel that is white
    float churn;     // from 0 to 1: air under the surface
    float crest;     // from 0 to 1: how thin the wave is that light shines through
    float caustic;
};

const float SURF_M = 4; // no breaker is in deeper water

// The wind's strength runs from 0 in a calm to 1 in a storm.
float gale() { return min(length(frame.wind.xz) / 14, 1); }

// surfAt gives the foam of the breakers that roll in to a shore, and how far they lift the water's edge.
vec2 surfAt(float depthM, vec2 noise, float sea, float pixelM) {
    const float BREAKERS = 40; // in the clock's loop
    float zoneM = mix(0.25, 1.3 + 2.5 * gale(), sea), offshore = max(depthM, 0) / zoneM;
    float phase = 2.4 * sqrt(offshore + 0.02) + cycles(BREAKERS) + 0.7 * noise.x, behind = fract(phase);
    float breaker = mix(0.3, smoothstep(0, 0.06, behind) * (1 - behind) * (1 - behind), fall(1, 5, pixelM));
    float foam = fall(0.25, 1, offshore) * (0.12 + breaker * (0.95 + 0.7 * noise.y)) + 0.4 * fall(0, 0.12, offshore);
    return vec2(foam * mix(0.35, 1, sea) * fall(6, 40, pixelM), sea * SWASH_M * 0.6 * (sin(TAU * (cycles(BREAKERS) + 0.7 * noise.x)) - 0.6));
}

// laced turns an amount of foam into a share of the pixel: thin foam is left only on the lace's threads.
float laced(float amount, float lace, float pixelM) {
    float soft = mix(0.24, 0.5, smoothstep(0.03, 0.8, pixelM));
    return smoothstep(-soft, soft, 1.05 * amount - 0.1 - lace) * smoothstep(0, 0.3, amount) * (0.35 + 0.65 * min(amount, 1)) * clamp(1.1 - 0.4 * lace, 0, 1);
}

// sparkleAt breaks glitter into points a few pixels wide, which keep their places on the water and twinkle
// slowly, at any distance.
float sparkleAt(vec3 point, vec3 along) {
    float scale = max(log2(length(point) / frame.focalPx * inversesqrt(max(abs(along.y), 0.01)) * 70), 1), finer = floor(scale);
    vec2 two;
    for (int i = 0; i < 2; i++) two[i] = textureLod(ripples, vec3(pinned(point.xz, int(finer) + i) / exp2(finer + i), SPARKLE_LAYER), 0).x;
    return 0.85 * exp(0.55 * dot(two, normalize(vec2(1 - fract(scale), fract(scale)))));
}

// Swell is the trains as they are drawn.
struct Swell {
    vec2 slope;
    float variance; // of the slopes that are left out
    float height;   // in amplitudes of the longest train
};

// swellAt fades each train before it is too short to draw. From afar it also gives way to the longest ripples,
// for the trains would be seen to be only three.
Swell swellAt(vec3 point, float share, float pixelM) {
    vec3 numbers = sqrt(water.trains.east * water.trains.east + water.trains.south * water.trains.south);
    vec3 steep = numbers * water.amplitudesM * share, drawn = 1 - smoothstep(0.2, 1.6, numbers * pixelM);
    vec3 wave = drawn.x > 0 ? wavesAt(point.xz, share * drawn) : vec3(0);
    float kept = mix(1, 0.3, smoothstep(100, 700, length(point)));
    return Swell(wave.xy * kept, 0.5 * dot(steep * steep, 1 - drawn * drawn * kept * kept), kept * wave.z / max(water.amplitudesM.x, 0.01));
}

// whitecapsOn gives foam on the highest crests, and thin streaks of it between them. Where the crests are too
// small to draw, it gives their mean.
float whitecapsOn(Swell swell, Chop chop, float gust, float pixelM) {
    float peak = 0.5 * swell.height + 0.7 * chop.crest + 0.6 * gust + 0.3 * smoothstep(0.5, 3, pixelM);
    return smoothstep(0.3, 1, gale()) * (0.9 * smoothstep(1, 2.8, peak) + gust * mix(0.1, 0.13, smoothstep(2, 12, pixelM)));
}

Skin skinAt(vec3 point, vec3 along, Pool pool) {
    float levelM = frame.eyeM + pool.levelY, sea = 1 - inland(levelM), share = waveShare(levelM, pool.depthM);
    vec2 drop = sea < 1 ? fallAt(point) * (1 - sea) : vec2(0);
    // The near side of a wave is seen more squarely than flat water, and the far side less.
    float relief = fall(50, 400, length(point)) * smoothstep(0.5, 1, water.reachM * share);
    vec2 tilt = relief > 0 ? drop + 0.6 * relief * wavesAt(point.xz, vec3(share)).xy : drop;
    float facing = length(vec2(along.y - dot(tilt, along.xz), 0.004 + 0.02 * relief));
    float pixelM = length(point) / frame.focalPx * pow(facing, -0.7);
    vec4 near = grainAt(point.xz, 10) * fall(5, 25, pixelM), far = grainAt(point.xz + 60 * near.xy, 14);
    Swell swell = swellAt(point, share, pixelM);
    Stirred stirred = stirredAt(point.xz + 0.25 * near.zw, pixelM);

    // By Chezy's formula, a river's speed goes with the root of its slope.
    float steepness = length(drop), rapids = smoothstep(0.025, 0.16, steepness) * (0.85 + 0.5 * near.x) * smoothstep(0, 0.7, pool.depthM);
    vec2 flowMPS = -drop * min(14 * inversesqrt(steepness + 1e-4), 4 / (steepness + 1e-6));

    // Gusts darken the water in patches, and leave slicks between them.
    float gust = clamp(1 + 0.9 * far.x + 0.45 * near.y, 0.3, 1.7), breeze = (0.028 + 0.1 * gale()) * mix(0.4, 1, sea) * gust;
    float ruffled = 0.1 * (stirred.churn + rapids) + 0.02 * length(flowMPS);
    vec4 layers = breeze * vec4(1.3, 1, mix(0.3, 0.7, share), 0.55 * share) + ruffled * vec4(1, 1, 0.4, 0);
    Chop chop = flowingChopAt(point.xz, pixelM, layers, 0.9 * near.xy + 3 * far.xy, flowMPS);
    vec2 slope = drop + swell.slope + chop.slope + stirred.slope + fineSlopeAt(point.xz, pixelM, layers.x);

    vec2 surf = pool.depthM < SURF_M ? surfAt(pool.depthM, near.xy + vec2(0.03, 0.15) * chop.crest, sea, pixelM) : vec2(0);
    float foam = largest(vec4(surf.x, share * whitecapsOn(swell, chop, gust, pixelM), stirred.foam, rapids * (0.56 + 0.2 * chop.crest)));
    return Skin(normalize(vec3(-slope, 1).xzy), chop.variance + swell.variance + 0.002 * frame.wet, length(layers), pool.depthM + surf.y,
                laced(foam, chop.lace, pixelM), max(stirred.churn, min(foam * foam, 1)),
                smoothstep(-0.3, 1.8, swell.height + 0.3 * chop.crest) * min(2 * water.amplitudesM.x * share, 1), chop.caustic);
}

#endif
