// Marches the layer of cloud for a coarse grid of rays, and lays the high cloud, the showers and the
// mist that is seen against the sky behind it. cloud_veil.glsl reads what it leaves.
//
// The march only finds how much cloud there is, and where each third of the light comes from. Those
// three points alone are lit. No ray is jittered, so a single frame is clean.
#version 450
#include "cloud_form.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_DISTANCE) uniform sampler2D distances;
layout(binding = BIND_CLOUD_LIGHT, rgba16f) uniform writeonly image2D cloudLight;
layout(binding = BIND_CLOUD_DEPTHS, rgba16f) uniform writeonly image2D cloudDepths;

const float SKY_M = 6e4, REACH_M = 42000, HIGH_CLOUD_M = 7500;

// landAround gives the least and the greatest distance among the pixels that a ray serves.
vec2 landAround(vec2 pixel, vec2 stride) {
    vec2 span = vec2(SKY_M, 0);
    for (int i = 0; i < 5; i++) {
        vec2 aside = i < 4 ? vec2(i & 1, i >> 1) * 2 - 1 : vec2(0);
        float distanceM = texelFetch(distances, clamp(ivec2(pixel + aside * stride), ivec2(0), frame.size - 1), 0).r;
        distanceM = distanceM > 0 ? distanceM : SKY_M;
        span = vec2(min(span.x, distanceM), max(span.y, distanceM));
    }
    return span;
}

struct Found {
    vec3 shares, sumsM; // of each third: its opacity, and that times its distance
    float opacity;
    vec3 near;          // of what is before all the land: its opacity, and that times its distance and the square
};

// meanDensityBetween is exact for a depth that changes evenly, and a density that rises over an edge's width.
float meanDensityBetween(vec2 depthsM, float edgeM) {
    vec2 x = depthsM / edgeM, ramp = clamp(x, 0, 1), integral = ramp * ramp / 2 + max(x - 1, 0);
    return abs(x.y - x.x) < 1e-3 ? ramp.x : (integral.y - integral.x) / (x.y - x.x);
}

// gather adds a stretch of a ray, given the depths in cloud at its ends.
void gather(inout Found found, vec2 endsM, vec2 depthsM, float landM) {
    if (depthsM.x * depthsM.y < 0) {
        float surfaceM = mix(endsM.x, endsM.y, depthsM.x / (depthsM.x - depthsM.y));
        endsM = depthsM.x < 0 ? vec2(surfaceM, endsM.y) : vec2(endsM.x, surfaceM);
    }
    float perM = CLOUD_PER_M * meanDensityBetween(max(depthsM, 0), 40 + 0.003 * endsM.x), lengthM = endsM.y - endsM.x;
    float opacity = 1 - (1 - found.opacity) * exp(-perM * lengthM);
    const vec3 THIRDS = vec3(0, 1, 2) / 3;
    vec3 from = clamp(vec3(found.opacity), THIRDS, THIRDS + 1.0 / 3), to = clamp(vec3(opacity), THIRDS, THIRDS + 1.0 / 3);
    vec3 atM = endsM.x + clamp(log((1 - found.opacity) / (1 - (from + to) / 2)) / max(perM, 1e-6), 0, lengthM);
    vec3 shares = to - from, before = shares * step(atM, vec3(landM));
    found.shares += shares;
    found.sumsM += shares * atM;
    found.near += vec3(dot(before, vec3(1)), dot(before, atM), dot(before, atM * atM + lengthM * lengthM / 12));
    found.opacity = opacity;
}

// finenessAt drops the tatters as the rays get too far apart to catch them.
float finenessAt(float distanceM) { return sign(frame.clouds) * fall(16, 45, distanceM * frame.size.y / (heavens.cloudSize.y * frame.focalPx)); }

// march strides by the distance to the nearest cloud. Its last steps lengthen so as to reach the end.
Found march(vec3 along, vec2 landM) {
    Found found = Found(vec3(0), vec3(0), 0, vec3(0));
    vec2 planesM = (heavens.baseM + vec2(-SAG_M, 1.15 * heavens.thicknessM) - frame.eyeM) / (abs(along.y) < 1e-5 ? 1e-5 : along.y);
    float t = max(min(planesM.x, planesM.y), 0), endM = min(max(planesM.x, planesM.y), min(landM.y, REACH_M));
    if (t >= endM * sign(heavens.cover)) return found;

    int steps = int(mix(20, 84, frame.clouds));
    float depthM = depthAt(along * t, finenessAt(t)), care = 52.0 / steps;
    for (int left = steps; left > 0 && t < endM && found.opacity < 0.985; left--) {
        float strideM = max(-depthM, care * (36 + 0.011 * t));
        strideM = max(strideM, (endM - t) / (left * left));
        float nextM = min(t + strideM, endM), nextDepthM = depthAt(along * nextM, finenessAt(nextM));
        if (max(depthM, nextDepthM) > 0) gather(found, vec2(t, nextM), vec2(depthM, nextDepthM), landM.x);
        t = nextM;
        depthM = nextDepthM;
    }
    return found;
}

// fromAfar fades clouds into the sky before the march's reach ends.
vec3 fromAfar(vec3 colour, vec3 along, float distanceM) {
    return seenThrough(airLeaving(fall(0.35, 1, distanceM / REACH_M), along, distanceM), colour);
}

vec4 lit(Found found, vec3 along) {
    vec4 sum = vec4(0);
    for (int i = 0; i < 3 && found.shares[i] > 1e-4; i++) {
        float t = found.sumsM[i] / found.shares[i];
        sum += found.shares[i] * vec4(fromAfar(cloudlightAt(along * t, dot(along, frame.sun), finenessAt(t)), along, t), 1);
    }
    return sum;
}

vec4 over(vec4 front, vec4 back) { return front + (1 - front.a) * back; }

vec4 highCloud(vec3 along) {
    float distanceM = (HIGH_CLOUD_M - frame.eyeM) / (along.y + 0.04 * sign(along.y)); // the sheet curves down to the horizon
    if (heavens.highCover * along.y <= 0 || distanceM <= 0) return vec4(0);
    vec2 at = (heavens.eyeInClouds + along.xz * distanceM) / (2 * CLOUD_TILE_M) + 0.3;
    vec3 broad = textureLod(cloudMap, at, 0).xyz;
    float wisps = broad.z + 0.42 * textureLod(cloudMap, 4 * at + 0.012 * broad.y, 0).z * smoothstep(0.05, 0.3, along.y);
    float share = 0.4 * smoothstep(0, 0.9, wisps + heavens.highCover - 0.6) * smoothstep(0.01, 0.22, along.y) * smoothstep(0, 2000, distanceM);
    vec3 colour = 0.8 * heavens.toplight + heavens.cloudlight * (0.24 + 0.02 * henyeyGreenstein(dot(along, frame.sun), 0.6));
    return share * vec4(colour, 1);
}

// showers hang from the wettest parts of the base.
vec4 showers(vec3 along) {
    const int TAPS = 6;
    const float NEAREST_M = 2500, APART_M = 1300;
    if (heavens.showers * inLayer(along) >= 0) return vec4(0);
    float depth = 0;
    for (int i = 0; i < TAPS; i++) {
        vec3 point = along * (NEAREST_M + APART_M * i);
        vec2 blownM = frame.wind.xz * 0.03 * (frame.eyeM + point.y - heavens.baseM);
        depth += smoothstep(0.15, 0.8, cloudMapAt(point.xz + blownM).y) * fall(-0.35, 0.05, inLayer(point));
    }
    vec3 colour = 0.55 * clearSky(along) + 0.1 * flashAt(along * 2 * NEAREST_M);
    return (1 - exp(-0.55 * heavens.showers * depth)) * smoothstep(-0.02, 0.07, along.y) * vec4(colour, 1);
}

vec4 mistOnSky(vec3 along) {
    float distanceM = min(1200 / max(along.y, 1e-3), REACH_M);
    return (1 - pastMist(along, distanceM)) * pastHaze(along, distanceM).g * smoothstep(0, 0.04, along.y) * vec4(mistAlong(along), 1);
}

// depthsOf packs where the cloud lies along the ray; see cloud_veil.glsl.
vec4 depthsOf(Found found, float opacity, float landM) {
    float share = found.near.x, meanM = found.near.y / max(share, 1e-6);
    float spreadM = 1.8 * sqrt(max(found.near.z / max(share, 1e-6) - meanM * meanM, 0));
    float behindM = dot(found.sumsM, vec3(1)) - found.near.y + max(opacity - found.opacity, 0) * SKY_M * step(found.opacity, 0.9);
    return vec4(share, 1e-3 * vec3(share * max(meanM - spreadM, 0), share * min(meanM + spreadM, landM), behindM));
}

void main() {
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(texel, heavens.cloudSize))) return;
    vec2 stride = vec2(frame.size) / heavens.cloudSize, pixel = (texel + 0.5) * stride, landM = landAround(pixel, stride);
    vec3 along = rayThrough(pixel);

    Found found = march(along, landM);
    vec4 light = lit(found, along);
    light /= mix(1, max(light.a, 0.9), smoothstep(0.9, 0.985, light.a)); // so that the sun is hidden where the march gave up
    if (landM.y == SKY_M) light = over(showers(along), over(light, over(mistOnSky(along), highCloud(along))));
    imageStore(cloudLight, texel, light);
    imageStore(cloudDepths, texel, depthsOf(found, light.a, landM.x));
}
