// What lies beyond the air: the sun, the moon and the stars.
#ifndef SPACE_GLSL
#define SPACE_GLSL

#include "grain.glsl"
#include "heavens.glsl"

const float SUN_RAD = 0.0125, MOON_RAD = 0.021; // larger than life, as they are remembered

vec3 sunAlong(vec3 along) {
    float fromSun = length(along - heavens.sun), edge = 1 / frame.focalPx;
    if (fromSun > 0.25 || heavens.sun.y < -0.05) return vec3(0);
    return frame.sunlight * (30 * fall(SUN_RAD - edge, SUN_RAD + edge, fromSun) + 0.6 * exp(-fromSun * 42));
}

// moonAlong is a ball lit by the sun, with dark seas and bright craters. Alpha is its share of the pixel.
vec4 moonAlong(vec3 along) {
    vec3 aside = (along - heavens.moon) / MOON_RAD;
    float squared = dot(aside, aside);
    if (squared > 1) return vec4(0);
    vec3 normal = aside - heavens.moon * sqrt(1 - squared);
    vec2 face = (mat3(heavens.stars) * aside).xy * vec2(1.3, 1);
    float seas = smoothstep(-0.15, 0.25, textureLod(grain, 0.31 + 0.055 * face, 0).x), craters = textureLod(grain, 0.13 * face, 0).y;
    float lit = smoothstep(-0.03, 0.4, dot(normal, heavens.sun) + 0.1 * craters);
    float held = min((1 - squared) * MOON_RAD * frame.focalPx / 2, 1);
    return held * vec4(vec3(1, 0.97, 0.88) * mix(0.4, 1.1, heavens.starlight) * lit * (1 - 0.64 * seas) * (1 + 0.3 * craters), 1);
}

// starsAlong puts one star in each cell of a cube round the eye, and crowds them along the Milky Way.
// A star is about a pixel wide, whatever the picture's size.
vec3 starsAlong(vec3 along) {
    const float CELLS = 56;
    vec3 at = mat3(heavens.stars) * along, size = abs(at);
    vec3 onCube = at.x * at.x > max(at.y * at.y, at.z * at.z) ? at.yzx : size.y > size.z ? at.zxy : at;
    vec2 point = onCube.xy / abs(onCube.z) * CELLS, cell = floor(point);
    uint state = uint(cell.x + 99 + 256 * (cell.y + 99)) + (onCube.z > 0 ? 1u << 20 : 0) + (onCube == at ? 1u << 21 : 0);
    vec2 star = cell + 0.2 + 0.6 * vec2(random(state), random(state));
    float offPx = length(normalize(vec3(star / CELLS, sign(onCube.z))) - onCube) * frame.focalPx;

    float across = dot(at, vec3(0.62, 0.35, 0.70)), band = exp(-across * across * 28);
    float dust = textureLod(grain, 0.16 * at.xy + 0.09 * at.zx, 0).x;
    float bright = 0.007 * (1 + band) * (1 / (0.005 + random(state)) - 1) * min(frame.focalPx / 900, 1);
    vec3 tint = mix(vec3(0.7, 0.85, 1.2), vec3(1.15, 0.95, 0.75), random(state));
    return tint * bright * exp(-1.3 * offPx * offPx) + vec3(0.011, 0.012, 0.017) * band * (1 + 1.1 * dust);
}

vec3 spaceAlong(vec3 along) {
    vec4 moon = moonAlong(along);
    float dark = heavens.starlight * smoothstep(0, 0.25, along.y);
    vec3 stars = dark > 0 ? dark * starsAlong(along) : vec3(0);
    return (sunAlong(along) + moon.rgb + stars * (1 - moon.a)) * smoothstep(-0.012, 0.02, along.y);
}

#endif
