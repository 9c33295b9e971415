// Grass, crops, sand and bare earth.
#ifndef GROUND_SOIL_GLSL
#define GROUND_SOIL_GLSL

#include "ground_coat.glsl"
#include "swatch.glsl"

const vec3 PEBBLE = vec3(0.21, 0.2, 0.18);

// wave runs from 0 to 1 along a line of the world, a whole number of times east and south in a tile of
// 2^scale metres.
float wave(vec3 point, int scale, vec2 times, float shift) { return fract(dot(tilesAt(point, scale).xz, times) + shift); }

vec3 petal(float dice) { return dice < 0.45 ? vec3(0.62, 0.62, 0.55) : dice < 0.85 ? vec3(0.65, 0.45, 0.03) : vec3(0.3, 0.16, 0.5); }

// tuftsBefore stands fans of blades on the ground, some with a flower. It looks back along the ray, through
// a few cells, for those that the ray passed low over.
void tuftsBefore(inout Skin s, Look l, vec3 slope, float lush, float flowery) {
    const float CELL_M = 0.5, STEP_M = 0.27, TALL_M = 0.28, WIDE_M = 0.15;
    const int STEPS = 4;
    float pixelM = length(l.point) / frame.focalPx, seen = lush * fall(0.015, 0.05, pixelM), flatM = length(l.point.xz);
    if (seen * frame.detail <= 0) return;
    vec2 back = -l.point.xz / max(flatM, 1e-3), here = (frame.eyeRest.xz + l.point.xz) / CELL_M;
    float rise = -dot(l.point, slope) / (max(flatM, 1e-3) * slope.y), tallM = min(TALL_M, rise * STEP_M * (STEPS - 0.5));
    vec3 grass = s.albedo;
    for (int i = 0; i < STEPS && tallM > 0; i++) {
        vec2 cell = floor(here + back * (i * STEP_M / CELL_M));
        uvec2 place = uvec2(2 * frame.eyeWhole.xz + ivec2(cell)) & 0xFFFF;
        vec4 dice = unpackUnorm4x8(scramble(place.x * 0x2C1B3C6Du + place.y * 0x297A2D39u));
        vec2 to = (cell + 0.3 + 0.4 * dice.xy - here) * CELL_M;
        vec2 at = vec2(to.x * back.y - to.y * back.x, dot(to, back) * rise / (tallM * (0.5 + 0.5 * dice.z)));
        if (dice.w > 0.85 * lush || at.y < 0 || at.y > 1.2 || abs(at.x) > WIDE_M) continue;
        float pitchM = WIDE_M / 3.5 * (0.3 + 0.7 * at.y), blade = at.x / pitchM, which = round(blade);
        float tip = 1 - 0.1 * abs(which) - 0.3 * fract(which * 0.38 + 9 * dice.z), widthM = 0.021 * (1 - at.y / tip);
        float share = seen * within(widthM - abs(blade - which) * pitchM, pixelM) * clamp(2 * widthM / pixelM, 0, 1) * step(abs(which), 3);
        s.albedo = mix(s.albedo, grass * mix(vec3(0.3, 0.42, 0.35), vec3(2.6, 2.3, 1.4), at.y), share);
        if (dice.w < 0.3 * flowery) s.albedo = mix(s.albedo, petal(fract(dice.x * 7)), seen * within(0.024 - length((at - vec2(0, 1)) * vec2(1, tallM)), pixelM));
    }
}

// turf is in patches of straw and dark clover, with bare earth, stones and bushes where it is dry.
Skin turf(Skin s, Look l) {
    vec3 slope = s.normal;
    float dry = smoothstep(0.65, 1.1, s.albedo.r / max(s.albedo.g, 1e-3)), fray = 0.16 * l.flecks.z;
    float damp = 0.45 * l.tracts.y + 0.35 * l.patches.y + 0.2 * l.clumps.y;
    float clover = smoothstep(0.16, 0.3, 0.5 * l.clumps.x + 0.6 * l.patches.x + 0.3 * l.tracts.x + fray);
    float bare = smoothstep(0.42, 0.5, 0.14 * dry - 0.55 * l.clumps.x - 0.5 * l.patches.y - 0.2 * l.tracts.y - 0.8 * fray);
    vec3 soil = s.albedo.g * vec3(1.5, 1.08, 0.58);
    s.albedo *= exp2(damp * vec3(-0.8, -0.35, -0.25)) * mix(vec3(1.05), vec3(0.68, 0.8, 0.72), clover);
    s.albedo = mix(s.albedo, soil, 0.8 * bare) * (1 + l.flecks.z * vec3(0.36, 0.3, 0.2) * mix(0.55, 1, fall(0.02, 0.3, l.pixelM)));
    s.normal.xz += 0.12 * l.flecks.xy + 0.07 * l.clumps.zw + l.patches.zw * (0.04 + 0.5 * (1 - slope.y));
    strew(s, l, 0, 0.6 * bare + 0.02, PEBBLE);
    strew(s, l, 3, (0.1 + 0.5 * dry) * smoothstep(-0.2, 0.5, l.patches.x) * smoothstep(0.04, 0.15, l.pixelM), s.albedo * vec3(0.4, 0.58, 0.45));
    tuftsBefore(s, l, slope, 1 - bare, smoothstep(0, 0.3, l.clumps.y - l.patches.x) * (1 - 0.7 * dry));
    return s;
}

// crops run in rows a metre apart along an axis of terrain.plough's grid, with a tractor's lane in every
// sixteen.
Skin crops(Skin s, Look l, bool across) {
    vec2 axis = across ? vec2(-4, 15) : vec2(15, 6);
    float row = wave(l.point, 4, axis, 0.08 * l.flecks.z + 0.05 * l.clumps.x) - 0.5, lane = abs(wave(l.point, 8, axis, 0) - 0.5) * 16;
    // Rows alias only across their run, which a glancing view shortens.
    float aslant = dot(normalize(l.point.xz), axis / 16), pixelM = mix(0.6, 2, aslant * aslant) * l.pixelM;
    float rows = fall(0.2, 0.55, pixelM), furrow = mix(0.3, within(0.15 - abs(row), pixelM + 0.04), rows);
    furrow = max(furrow, stripe(abs(lane - 1), 0.35, pixelM) * fall(2, 6, pixelM));
    s.albedo = mix(1.12 * s.albedo, vec3(0.075, 0.052, 0.03), 0.6 * furrow);
    s.albedo *= exp2(0.3 * l.flecks.z * fall(0, 1.5, l.pixelM) + 0.07 * l.flecks.z + l.patches.y * vec3(0.3, 0.18, 0.1) + 0.12 * sin(lane * TAU / 16) * fall(3, 8, pixelM));
    s.normal.xz += 0.14 * l.flecks.xy - 0.009 * rows * axis * sin(TAU * row);
    return s;
}

// sand has ripples of two sizes across the wind. Near the water it is dark, smooth and strewn with pebbles.
Skin sand(Skin s, Look l, float depthM) {
    const vec2 WIND = vec2(3, 1);
    float wet = smoothstep(-0.42, -0.34, depthM + 0.12 * l.clumps.x + 0.015 * l.flecks.z), shore = smoothstep(-1.6, -0.6, depthM);
    float small = TAU * wave(l.point, 0, WIND, 3.5 * l.clumps.x + 0.04 * l.flecks.z), large = TAU * wave(l.point, 4, WIND, 2.2 * l.patches.x + 0.15 * l.clumps.y);
    float ripples = sin(small + 0.6 * sin(small)) * fall(0.02, 0.07, l.pixelM) * smoothstep(-0.5, 0.2, l.clumps.y)
                  + 0.6 * sin(large + 0.6 * sin(large)) * fall(0.4, 1.2, l.pixelM) * smoothstep(-0.4, 0.3, l.patches.y) * (1 - shore);
    s.normal.xz += 0.05 * WIND * ripples * (1 - wet) + 0.035 * l.flecks.xy + 0.05 * l.patches.zw;
    s.albedo *= exp2(0.1 * l.flecks.z + 0.05 * ripples + 0.12 * l.patches.y) * mix(vec3(1), vec3(0.58, 0.55, 0.52), wet);
    strew(s, l, -1, 0.015 + 0.7 * shore * smoothstep(0, 0.5, l.clumps.x), PEBBLE);
    strew(s, l, 2, 0.25 * (1 - shore) * smoothstep(0, 0.6, l.patches.x), s.albedo * vec3(0.5, 0.45, 0.42));
    return s;
}

// earth is broken into clods, and where it is dark the soot lies in blotches.
Skin earth(Skin s, Look l) {
    float sooty = fall(0.03, 0.14, s.albedo.r);
    float soot = smoothstep(-0.12, 0.12, 0.45 * l.flecks.z + 0.6 * l.clumps.y + sooty - 0.55);
    s.albedo *= exp2(0.22 * l.flecks.w + 3.4 * (0.5 - soot) * sooty * (1.15 - sooty));
    s.normal.xz += (0.16 + 0.25 * sooty) * l.flecks.xy + 0.3 * sooty * l.clumps.zw;
    strew(s, l, -1, 0.5, 1.3 * s.albedo);
    strew(s, l, 1, 0.8 * sooty, 1.3 * s.albedo + vec3(0.02, 0.014, 0.008));
    return s;
}

#endif
