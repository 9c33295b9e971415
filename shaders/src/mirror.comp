// Finds what flat water would mirror, at half the picture's size. A ray is followed through the lit picture,
// which has the buildings, trees and machines; where it leaves that or passes behind something, it is followed
// through the height windows.
#version 450
#include "cover.glsl"
#include "light.glsl"
#include "mirror.glsl"
#include "sky.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_DISTANCE) uniform sampler2D distances;
layout(binding = BIND_NEAREST) uniform sampler2D marked; // negative where awash
layout(binding = BIND_COLOUR) uniform sampler2D colour;
layout(binding = BIND_MIRROR, rgba16f) uniform writeonly image2D mirror;

const int HALVINGS = 4;

struct Probe {
    ivec2 pixel;
    float rayM, thingM; // from the camera: to the ray, and to what is seen there, which is endless for sky and water
};

// probe looks a share of the way from a point of the water to where its ray vanishes.
Probe probe(vec3 from, vec3 along, float share) {
    vec3 toward = mix(from, along * length(from), share);
    ivec2 pixel = clamp(ivec2(pixelToward(toward)), ivec2(0), frame.size - 1);
    float thingM = texelFetch(marked, pixel, 0).r;
    return Probe(pixel, length(toward) / max(1 - share, 1e-5), thingM > 0 ? thingM : 1e30);
}

// inPicture gives what a ray meets, and how sure that is, from 0 to 1.
vec4 inPicture(vec3 from, vec3 along, out float sure) {
    int steps = 8 + int(16 * frame.march);
    float clearM = length(from), share = 0;
    Probe at;
    sure = 1;
    for (int i = 1; i <= steps; i++) {
        at = probe(from, along, float(i) / steps);
        if (at.thingM < at.rayM) {
            if (at.thingM > 0.9 * clearM) { share = float(i) / steps; break; }
            sure = 0;
        } else {
            sure = 1;
        }
        clearM = at.rayM;
    }
    float stride = 1.0 / steps;
    for (int i = 0; i < HALVINGS && share > 0; i++) {
        stride /= 2;
        Probe nearer = probe(from, along, share - stride);
        if (nearer.thingM < nearer.rayM && nearer.thingM > 0.9 * clearM) { at = nearer; share -= stride; }
    }
    vec2 margin = min(at.pixel, frame.size - 1 - at.pixel) / (vec2(0.01, 0.06) * frame.size.y);
    sure = max(sure, float(share > 0)) * min(min(margin.x, margin.y), 1);
    return share > 0 ? vec4(texelFetch(colour, at.pixel, 0).rgb, 1) : vec4(0);
}

// clearance is the angle by which a ray is over the land, some metres along it.
float clearance(vec3 from, vec3 along, float t) {
    vec3 point = from + along * t;
    return (frame.eyeM + point.y - levelHeight(levelAt(length(point)), point.xz)) / t;
}

// plainLand lights the land with none of its detail.
vec3 plainLand(vec3 point) {
    const vec3 FOREST = vec3(0.03, 0.05, 0.02);
    int level = levelAt(length(point));
    Level l = terrain.levels[level];
    vec4 h = corners(level, l.eyeCell + floor(l.eyeInCell + point.xz * l.cellsPerM));
    vec3 normal = normalize(vec3((h.xx + h.zy - h.yz - h.ww) * l.cellsPerM / 2, 1).xzy);
    Cover cover = coverAt(level, point.xz);
    point.y = dot(h, vec4(0.25)) - frame.eyeM;
    Daylight day = daylightAt(point);
    vec3 light = frame.sunlight * day.sun * max(dot(normal, frame.sun), 0) + skylightOn(normal) * day.open;
    return seenThrough(airTo(point), mix(cover.albedo, FOREST, cover.canopy) * light);
}

// inWindows takes growing strides up to the highest land. It then closes in on where the ray went under the
// land, or else on its narrowest miss, by which it blurs the ridge.
vec4 inWindows(vec3 from, vec3 along) {
    const float FIRST_M = 25, FARTHEST_M = 9000, BLUR = 0.008, NEAR_MISS = 0.12;
    float growth = pow(FARTHEST_M / FIRST_M, 1 / (8 + 16 * frame.march)), endM = min((terrain.topM - frame.eyeM - from.y) / along.y, FARTHEST_M);
    float nearMiss = min(0.9 * along.y, NEAR_MISS), least = nearMiss, leastM = 0;
    for (float t = FIRST_M; t < endM && least > 0; t *= growth) {
        float over = clearance(from, along, t);
        if (over < least) { least = over; leastM = t; }
    }
    for (int i = 0; i < HALVINGS && leastM > 0; i++) {
        growth = sqrt(growth);
        float before = clearance(from, along, leastM / growth), after = clearance(from, along, leastM * growth);
        if (before < max(least, 0)) leastM /= growth;
        else if (after < least && least > 0) leastM *= growth;
        least = min(least, min(before, after));
    }
    float share = fall(0, min(2 * BLUR, nearMiss), least);
    return share > 0 ? vec4(plainLand(from + along * leastM), 1) * share : vec4(0);
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(2 * texel)) return;
    ivec2 pixel;
    float markM = 0;
    for (int i = 0; i < 4 && markM >= 0; i++) {
        pixel = min(2 * texel + ivec2(i & 1, i >> 1), frame.size - 1);
        markM = texelFetch(marked, pixel, 0).r;
    }
    vec4 shown = NO_MIRROR;
    if (markM < 0) {
        float landM = texelFetch(distances, pixel, 0).r, sure;
        vec3 along = rayThrough(vec2(pixel) + 0.5), from = along * (landM > 0 ? min(landM, -markM) : -markM);
        along.y = max(abs(along.y), 1e-4);
        shown = inPicture(from, along, sure);
        if (sure < 1) shown = mix(inWindows(from, along), shown, sure);
    }
    imageStore(mirror, texel, shown);
}
