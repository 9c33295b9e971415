// The three wave trains that the simulation floats things on; world/waves.go describes them. The block
// mirrors waterBlock in gpu/water.go.
#ifndef WAVES_GLSL
#define WAVES_GLSL

#include "frame.glsl"

struct Waves { vec3 east, south, phase; };

layout(binding = BIND_WATER) uniform Water {
    Waves trains, meanders;
    vec3 amplitudesM; float reachM; // no crest is higher, nor any trough deeper
    float bend, grouping, peak, shallowsM;
    float inlandM, inlandWaves, markSec, loopSec; // the last is the time, which wraps at WATER_LOOP_SEC
    uint disturbanceCount;
} water;

// inland runs from 0 at the sea's level to 1 on lakes and rivers.
float inland(float levelM) { return min(abs(levelM) / water.inlandM, 1); }

// waveShare is the share of the deep sea's height that waves have on some water.
float waveShare(float levelM, float depthM) {
    return max(depthM, 0) / (max(depthM, 0) + water.shallowsM) * mix(1, water.inlandWaves, inland(levelM));
}

// wavesAt gives the slope east and south, and the height, with a share of each train.
vec3 wavesAt(vec2 point, vec3 shares) {
    vec3 slow = water.meanders.phase + water.meanders.east * point.x + water.meanders.south * point.y;
    vec3 meander = sin(slow), east = water.meanders.east * cos(slow), south = water.meanders.south * cos(slow);
    vec3 phase = water.trains.phase + water.trains.east * point.x + water.trains.south * point.y + water.bend * (meander - meander.yzx);
    vec3 sine = sin(phase), mean = water.amplitudesM * shares, amplitude = mean * (1 + water.grouping * meander.zxy);
    vec3 profile = sine + water.peak * (2 * sine * sine - 1);
    vec3 byPhase = amplitude * cos(phase) * (1 + 4 * water.peak * sine), byGroup = mean * water.grouping * profile;
    return vec3(dot(byPhase, water.trains.east + water.bend * (east - east.yzx)) + dot(byGroup, east.zxy),
                dot(byPhase, water.trains.south + water.bend * (south - south.yzx)) + dot(byGroup, south.zxy), dot(amplitude, profile));
}

// hitWaves finds how far a ray goes to the waves, by Newton's method with its stride held short of a crest.
// levelY is the mean level over the camera, which the ray meets at flatM. Relief under a pixel high is left flat.
float hitWaves(vec3 along, float levelY, float share, float flatM) {
    const float CLOSE_PX = 0.3;
    float reachM = water.reachM * share, fallPerM = max(-along.y, 1e-4), t = max((-levelY - 0.8 * reachM) / fallPerM, 0);
    float relief = smoothstep(1.5, 4, reachM * frame.focalPx / max(t, 1));
    relief *= mix(1, smoothstep(0.1, 0.3, fallPerM), inland(frame.eyeM + levelY)); // a river's mean level may slope
    if (relief == 0) return flatM;
    float slowest = 0.6 * fallPerM + 0.04 * reachM;
    for (int left = 6 + int(20 * frame.detail); left > 0; left--) {
        vec3 wave = wavesAt(along.xz * t, vec3(share * relief));
        float gap = along.y * t - levelY - wave.z, stride = gap / max(dot(wave.xy, along.xz) - along.y, slowest);
        t = max(t + stride, frame.nearM);
        if (abs(gap) < CLOSE_PX * t / frame.focalPx) return t;
    }
    return max(t, flatM);
}

// cycles counts, from 0 to 1 and again, something that happens a whole number of times in the clock's loop.
float cycles(float times) { return fract(water.loopSec * (times / WATER_LOOP_SEC)); }

// downwind is the way that the longest train runs.
vec2 downwind() { return normalize(vec2(water.trains.east.x + 1e-9, water.trains.south.x)); }

#endif
