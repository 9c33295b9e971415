// Chars a box's surface and marks it with its part's wounds, and leaves it to be lit.
#version 450
#include "harm.glsl"
#include "maths.glsl"
#include "surface.glsl"

layout(early_fragment_tests) in;
layout(location = 0) flat in uvec4 face;
layout(location = 1) flat in vec4 turn;
layout(location = 2) flat in vec4 burn;
layout(location = 3) in vec3 local;
layout(location = 0) out uvec2 surface;

const vec3 SOOT = vec3(0.012, 0.011, 0.01), ASH = vec3(0.125, 0.112, 0.098), RUST = vec3(0.13, 0.05, 0.02);

vec3 bareMetal() { return mix(vec3(0.42, 0.43, 0.45), 1.2 * ASH, burn.x); }

// blotch is value noise from 0 to 1.
float blotch(vec3 point) {
    ivec3 cell = ivec3(floor(point));
    vec3 f = smoothstep(0, 1, fract(point));
    uint seed = cell.x + 157 * cell.y + 24631 * cell.z;
    vec4 corners;
    for (int i = 0; i < 4; i++) {
        uint row = seed + 157 * (i & 1) + 24631 * (i >> 1);
        corners[i] = mix(chance(row), chance(row + 1), f.x);
    }
    return mix(mix(corners.x, corners.y, f.y), mix(corners.z, corners.w, f.y), f.z);
}

// teeth is a jagged line from 0 to 1 that closes on itself after a whole turn.
float teeth(float turns, uint count, uint seed) {
    float at = turns * count;
    return mix(chance(seed + uint(at) % count), chance(seed + uint(at + 1) % count), fract(at));
}

void coat(inout Surface s, vec3 albedo, float gloss, float share) {
    s.albedo = mix(s.albedo, albedo, share), s.gloss = mix(s.gloss, gloss, share), s.glow *= 1 - share;
}

// kindle makes a surface glow: dull red, then orange, then yellow as its heat nears 1.
void kindle(inout Surface s, float heat) {
    if (heat < 0.02) return;
    s.albedo = mix(s.albedo, vec3(0.6, 0.03 + 0.2 * heat * heat, 0.03 * heat * heat), min(5 * heat, 1));
    s.glow = max(s.glow, 11 * heat * heat);
}

// charred leaves soot, ash and rust, a little paint, and seams of embers. Each box burns to a tone of its own,
// so that a wreck keeps its shape.
void charred(inout Surface s) {
    float coarse = blotch(local * burn.z), fine = blotch(local * burn.z * 4.3), patches = 0.8 * coarse + 0.2 * fine;
    vec3 burnt = mix(SOOT, mix(ASH, RUST, fall(0.3, 0.6, patches)), (0.15 + 0.85 * burn.w * burn.w) * mix(0.6, 1, fine));
    float spared = 1.1 - 0.92 * burn.x, seam = fall(0, 0.07 * burn.y, abs(patches - 0.62)) * smoothstep(0.35, 0.7, fine);
    coat(s, burnt, 0.1, max(smoothstep(spared - 0.1, spared + 0.1, patches), 0.75 * burn.x));
    kindle(s, 0.6 * burn.x * seam * sqrt(burn.y));
}

// scorched is a burst of soot, pitted with the bright specks of splinters.
void scorched(inout Surface s, Wound w, vec2 at, float radii, float rays) {
    vec2 grid = 1.7 * at;
    uint state = uint(int(floor(grid.x)) + 64 * int(floor(grid.y)));
    float pit = distance(fract(grid), 0.3 + 0.4 * vec2(random(state), random(state))) / (0.3 * random(state) * fall(1, 4, radii) + 1e-4);
    coat(s, SOOT, 0, 0.96 * fall(0.3, 1, radii / (SOOT_RADII * rays)));
    if (pit < 1 && random(state) < 0.45) {
        coat(s, bareMetal(), 0.5, 0.8);
        kindle(s, 0.8 * w.heat);
    }
}

// gouged is a furrow of scratches, which fans out the way that the shot went on.
void gouged(inout Surface s, Wound w, vec2 at, float rays, uint seed) {
    float fan = at.y / (1 + 0.12 * at.x), scratch = teeth(fract(0.25 * fan), 17, seed);
    float within = length(vec2((at.x - 0.9) / (1.5 + 1.7 * scratch), fan / 0.8));
    coat(s, SOOT, 0, 0.85 * fall(0.35, 1, length(vec2(0.6 * (at.x - 0.8), at.y)) / (2.2 * rays)));
    coat(s, bareMetal() * mix(0.4, 1, scratch), 0.6, fall(0.9, 1, within));
    kindle(s, w.heat * w.heat * fall(0.2, 1, within));
}

// holed is a black hole in a ring of bright petals, each bent in at an angle of its own.
void holed(inout Surface s, Wound w, vec3 inward, float turns, float radii, float rays, uint seed) {
    const uint PETALS = 13;
    float edge = 0.78 + 0.4 * teeth(turns, 11, seed), petal = chance(seed + 40 + uint(turns * PETALS));
    float torn = edge + 0.25 + 0.8 * petal * petal * (1 - abs(2 * fract(turns * PETALS) - 1));
    coat(s, SOOT, 0, 0.94 * fall(0.4, 1, radii / (SOOT_RADII * rays)));
    if (radii < edge) {
        coat(s, vec3(0), 0, 1);
        s.open = 0;
        kindle(s, 0.8 * w.heat * smoothstep(0.45, 1, radii / edge));
    } else if (radii < torn) {
        coat(s, bareMetal() * mix(0.45, 1, petal) * mix(0.35, 1.1, (radii - edge) / (torn - edge)), 0.6, 1);
        s.normal += inward * (0.9 * petal - 0.45);
        kindle(s, w.heat * fall(0, 0.2 + w.heat, (radii - edge) / (torn - edge)));
    }
}

void wounded(inout Surface s, Wound w) {
    vec3 arm = (local - w.at) / w.radiusM;
    if (dot(arm, arm) > SOOT_RADII * SOOT_RADII) return;
    // What lies a little over or under the point that was struck takes the same mark.
    vec2 at = vec2(dot(arm, w.along), dot(arm, cross(w.normal, w.along)));
    float radii = length(vec3(at, max(abs(dot(arm, w.normal)) - 0.8, 0))), turns = fract(atan(at.y, at.x + 1e-6) / TAU);
    uint seed = scramble(floatBitsToUint(w.at.x + w.at.z)) >> 1;
    float rays = 0.62 + 0.2 * teeth(turns, 7, seed + 64) + 0.18 * teeth(turns, 31, seed + 96);
    vec3 inward = -turned(turn, normalize(at.x * w.along + at.y * cross(w.normal, w.along) + 1e-6));
    if (w.mark == SCORCH) {
        scorched(s, w, at, radii, rays);
        return;
    }
    s.normal += inward * 0.55 * sin(0.5 * TAU * min(radii / DENT_RADII, 1));
    if (w.mark == GOUGE) gouged(s, w, vec2(at.x, at.y + sign(at.y) * (radii - length(at))), rays, seed);
    else holed(s, w, inward, turns, radii, rays, seed);
}

void main() {
    Surface s = unpackSurface(face.xy);
    if (burn.x > 0) charred(s);
    for (uint i = 0; i < face.w; i++) wounded(s, wounds[face.z + i]);
    surface = packSurface(s);
}
