// The shape of the clouds, and the light that comes out of them.
#ifndef CLOUD_FORM_GLSL
#define CLOUD_FORM_GLSL

#include "air.glsl"
#include "clouds.glsl"

layout(binding = BIND_BILLOWS) uniform sampler2DArray billows;

const float BILLOW_TILE_M = 2048;
const float SAG_M = 220;       // the most that a cloud hangs under the base
const float CLOUD_PER_M = 0.028; // the share of light stopped inside

vec2 billowsAt(vec3 point, float tileM) {
    vec3 at = (point + vec3(heavens.eyeInClouds, frame.eyeM).xzy) / tileM;
    float layer = fract(at.y) * BILLOW_SIDE;
    vec4 both = textureLod(billows, vec3(at.xz, floor(layer)), 0);
    return mix(both.xy, both.zw, fract(layer)) - 0.55;
}

// depthIn is roughly how many metres a point is inside a cloud, and negative outside. Fineness, from
// 0 to 1, is the share of the smallest billows.
float depthIn(vec3 point, vec3 map, vec2 billow, float fineness) {
    float rise = inLayer(point), over = max(rise, 0), bulge = 400 * billow.x + 75 * billow.y * fineness;
    float inHeap = 1400 * (heapOf(map) - (0.22 + 0.5 * over) * over) + bulge;
    float overBase = rise * heavens.thicknessM + 0.3 * bulge + (30 + 70 * heavens.gloom) * map.y;
    return min(inHeap, overBase);
}

float depthAt(vec3 point, float fineness) { return depthIn(point, cloudMapAt(point.xz), billowsAt(point, BILLOW_TILE_M), fineness); }

// cloudToSun is the optical depth between a point and the sun.
float cloudToSun(vec3 point, float fineness) {
    int taps = frame.detail > 0 ? 4 : 2;
    float depth = 0, t = frame.detail > 0 ? 45 : 110, lastM = 0;
    for (int i = 0; i < taps; i++, lastM = t, t *= frame.detail > 0 ? 2.9 : 5) {
        depth += (t - lastM) * smoothstep(-0.2 * t, 50 + 0.3 * t, depthAt(point + frame.sun * t, i == 0 ? fineness : 0));
    }
    return CLOUD_PER_M * depth;
}

// flashAt is lightning's glow, from inside the clouds over the strike.
vec3 flashAt(vec3 point) {
    vec3 to = (vec3(heavens.strike, heavens.baseM + 300 - frame.eyeM).xzy - point) / 1100;
    return vec3(0.72, 0.78, 1.1) * heavens.flash * (0.06 + 3.5 / (1 + dot(to, to)));
}

// cloudlightAt adds light that has been scattered once to a wider, deeper-reaching share that stands for
// the rest, after Wrenninge's octaves.
vec3 cloudlightAt(vec3 point, float cosine, float fineness) {
    vec3 map = cloudMapAt(point.xz);
    vec2 billow = billowsAt(point, BILLOW_TILE_M);
    float depth = cloudToSun(point, fineness), rise = inLayer(point), proud = 1 + 0.8 * billow.x + 0.18 * billow.y * fineness;
    float direct = exp(-0.8 * depth) * (0.13 + 0.05 * henyeyGreenstein(cosine, 0.72));
    float spread = (0.22 + 0.02 * henyeyGreenstein(cosine, 0.4)) / (1 + 0.22 * depth + 0.004 * depth * depth);
    float up = smoothstep(0, 0.45, rise), roofed = smoothstep(0.5, 0.9, heavens.cover) * (1 - up);
    vec3 around = mix(undersideOf(map), heavens.toplight * 0.72, up);
    return (around + flashAt(point) * (1 - 0.3 * map.y)) * proud + heavens.cloudlight * (direct + spread * proud) * (1 - (0.85 + 0.15 * heavens.gloom) * roofed);
}

#endif
