// The air. Clear air and haze thin exponentially with height, and mist with the height over its pool.
// What they take from a ray (Beer-Lambert) they make up with the colour of the sky that way, so far
// land always meets the sky without a seam.
#ifndef AIR_GLSL
#define AIR_GLSL

#include "heavens.glsl"
#include "pools.glsl"

layout(binding = BIND_POOLS) uniform sampler2D pools;

const vec3 CLEAR_PER_M = vec3(7e-6, 14e-6, 30e-6);
const float HAZE_HEIGHT_M = 1400;
const float MIST_HEIGHT_M = 55;

struct Air {
    vec3 glow;    // light scattered in
    vec3 through; // the share of what lies behind that gets through
};

// henyeyGreenstein is 1 on average over all directions.
float henyeyGreenstein(float cosine, float g) {
    float root = inversesqrt(1 + g * g - 2 * g * cosine);
    return (1 - g * g) * root * root * root;
}

// meanDensity is along a straight path between two heights, given in scale heights.
float meanDensity(float from, float to) {
    float climb = max(abs(to - from), 1e-2);
    return exp(-max(min(from, to), -0.5)) * (1 - exp(-climb)) / climb;
}

// clearSky is the colour of endless air, with no mist, cloud, sun or star in it.
vec3 clearSky(vec3 along) {
    float rise = along.y * (along.y > 0 ? 1 : 0.4), lift = sqrt(rise * rise + 4e-4) - 0.02;
    float sunward = 0.5 + 0.5 * dot(along.xz, heavens.sun.xz);
    sunward *= sunward;
    sunward *= sunward;
    float low = exp2(-4.2 * lift), lowest = low * low * low;
    vec3 colour = mix(heavens.zenith, mix(heavens.low, heavens.sunwardLow, sunward), low);
    colour = mix(colour, mix(heavens.horizon, heavens.sunwardHorizon, sunward), lowest);
    return colour + heavens.aureole * (0.0016 + 0.005 * low) * henyeyGreenstein(dot(along, frame.sun), 0.84);
}

// overPool is a point's height over the mist's level, in scale heights.
float overPool(vec3 point) { return (frame.eyeM + point.y - textureLod(pools, inPools(point.xz), 0).r) / MIST_HEIGHT_M; }

// pastMist is the share of light that it lets through.
float pastMist(vec3 along, float distanceM) {
    float most = heavens.mistPerM * distanceM; // Mesa 22.3's lavapipe can crash on a branch that tests this block alone
    return most > 4e-3 ? exp(-most * meanDensity(overPool(vec3(0)), overPool(along * distanceM))) : 1;
}

vec3 mistAlong(vec3 along) { return heavens.mistlight + heavens.aureole * 0.04 * henyeyGreenstein(dot(along, frame.sun), 0.6); }

// pastHaze is the share of light that clear air and haze let through.
vec3 pastHaze(vec3 along, float distanceM) {
    float haze = meanDensity(frame.eyeM / HAZE_HEIGHT_M, max(frame.eyeM + along.y * distanceM, 0) / HAZE_HEIGHT_M);
    return exp(-distanceM * (CLEAR_PER_M * (0.4 + 0.6 * haze) + heavens.hazePerM * haze));
}

// airLeaving lets only a share through of what the air itself would.
Air airLeaving(float share, vec3 along, float distanceM) {
    vec3 through = share * pastHaze(along, distanceM), sky = clearSky(along);
    float unmisted = pastMist(along, distanceM);
    return Air(mix(sky, mistAlong(along) * (1 - unmisted), through), through * unmisted);
}

Air airAlong(vec3 along, float distanceM) { return airLeaving(1, along, distanceM); }

Air airTo(vec3 point) { return airAlong(normalize(point), length(point)); }

vec3 seenThrough(Air air, vec3 colour) { return colour * air.through + air.glow; }

#endif
