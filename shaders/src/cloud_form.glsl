// The shape of the clouds, and the light that comes out of them.
#ifndef CLOUD_FORM_GLSL
#define CLOUD_FORM_GLSL

#include "air.glsl"
#include "clouds.glsl"

layout(binding = BIND_BILLOWS) uniform sampler2DArray billows;

const float BILLOW_TILE_M = CLOUD_TILE_M / 15.0, TATTER_TILE_M = CLOUD_TILE_M / 57.0;
const float SAG_M = 220;       // the most that a cloud hangs under the base
const float CLOUD_PER_M = 0.028; // the share of light stopped inside

vec2 billowsAt(vec3 point, float tileM) {
    vec3 at = (point + vec3(heavens.eyeInClouds, frame.eyeM).xzy) / tileM;
    float layer = fract(at.y) * BILLOW_SIDE;
    vec4 both = textureLod(billows, vec3(at.xz, floor(layer)), 0);
    return mix(both.xy, both.zw, fract(layer)) - 0.55;
}

// depthAt is roughly how many metres a point is inside a cloud, and negative outside. Fineness, from
// 0 to 1, is the share of the tatters at its edge.
float depthAt(vec3 point, float fineness) {
    const float TATTERS_M = 70;
    vec3 map = cloudMapAt(point.xz);
    vec2 billow = billowsAt(point, BILLOW_TILE_M);
    float rise = inLayer(point), over = max(rise, 0), bulge = 440 * billow.x + 110 * billow.y;
    float heap = heapOf(map) - (0.1 + 0.52 * over) * over, inHeap = 1300 * heap + 900 * min(heap + 0.02, 0) + bulge;
    float depthM = min(inHeap, rise * heavens.thicknessM + 0.28 * bulge + (30 + 90 * heavens.gloom) * map.y);
    float tattered = fineness * fall(0.5 * TATTERS_M, 2 * TATTERS_M, abs(depthM));
    if (tattered > 0) depthM += tattered * dot(billowsAt(point, TATTER_TILE_M), vec2(1.7, 1.1) * TATTERS_M);
    return min(depthM, mix(4, 400, pow(clamp(5 * heapOf(map) + 0.25, 0, 1), 3))); // stray scraps are thin
}

// cloudToSun is the optical depth between a point and the sun.
float cloudToSun(vec3 point, float fineness) {
    int taps = frame.clouds > 0 ? 4 : 2;
    float depth = 0, t = frame.clouds > 0 ? 45 : 110, lastM = 0;
    for (int i = 0; i < taps; i++, lastM = t, t *= frame.clouds > 0 ? 2.9 : 5) {
        depth += (t - lastM) * smoothstep(-0.2 * t, 50 + 0.3 * t, depthAt(point + frame.sun * t, i == 0 ? fineness : 0));
    }
    return CLOUD_PER_M * depth;
}

// flashAt is lightning's glow, from inside the clouds over the strike.
vec3 flashAt(vec3 point) {
    vec3 to = (vec3(heavens.strike, heavens.baseM + 300 - frame.eyeM).xzy - point) / 650;
    return vec3(0.72, 0.78, 1.1) * heavens.flash * (0.03 + 2.6 / (1 + dot(to, to)));
}

// cloudlightAt adds light that has been scattered once to a wider, deeper-reaching share that stands for
// the rest, after Wrenninge's octaves.
vec3 cloudlightAt(vec3 point, float cosine, float fineness) {
    vec3 map = cloudMapAt(point.xz);
    vec2 billow = billowsAt(point, BILLOW_TILE_M);
    float depth = cloudToSun(point, fineness), rise = inLayer(point), proud = 1 + 0.7 * billow.x + 0.25 * billow.y;
    float direct = exp(-0.8 * depth) * (0.2 + 0.035 * henyeyGreenstein(cosine, 0.7));
    float spread = (0.17 - 0.04 * cosine) / (1 + 0.3 * depth + 0.015 * depth * depth);
    float up = smoothstep(0, 0.45, rise), roofed = closedness() * (1 - up);
    vec3 around = mix(undersideOf(map), heavens.toplight * 0.6, up);
    around = mix(around, around.ggg * vec3(0.93, 1, 1.1), 0.6 * closedness() * fall(0.3, 0.6, rise)); // greyed by the cloud above
    return (around + flashAt(point) * (1 - 0.4 * map.y) * proud) * proud + heavens.cloudlight * (direct + spread * proud) * (1 - (0.85 + 0.15 * heavens.gloom) * roofed);
}

#endif
