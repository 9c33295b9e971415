// Works out, for a coarse grid over each window, how the land and the clouds hide the sun and the sky.
// The grid is pinned to the world, so nothing crawls. Only what is in view is worked out.
#version 450
#extension GL_EXT_control_flow_attributes : require
#include "clouds.glsl"
#include "terrain.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_SUN_MAP, rgba16f) uniform writeonly image2DArray sunMap;

// heightAt reads no finer than a level, and gives what is under all land where there is none.
float heightAt(int level, vec2 point) {
    float flatM = length(point);
    bool beyond = flatM > terrain.viewM || point != clamp(point, terrain.edges.xy, terrain.edges.zw);
    return beyond ? terrain.floorM : levelHeight(max(level, levelAt(flatM)), point);
}

// Caster is land that may hide the sun: the height of its shadow over the ground, how soft the edge of
// that is, and how far off it stands.
struct Caster { float heightM, softM, awayM; };

// tryCaster keeps the land some way toward the sun if it shades the ground more than any so far.
void tryCaster(inout Caster best, int level, vec3 ground, float texelM, float awayM) {
    vec3 at = ground + frame.sun / max(length(frame.sun.xz), 1e-3) * awayM;
    Caster c = Caster(heightAt(level, at.xz) - at.y, 0.5 * texelM + 0.02 * awayM, awayM);
    // Where the sun is seen, the land that comes nearest to it counts most. Elsewhere the highest shadow does.
    if (max(c.heightM, best.heightM) > 0 ? c.heightM > best.heightM : c.heightM * best.awayM > best.heightM * c.awayM) best = c;
}

// casterOver looks in growing steps, and then closes in on the crest that it found.
Caster casterOver(int level, vec3 ground, float texelM) {
    int steps = 10 + int(16 * frame.march), halvings = frame.march > 0 ? 4 : 2;
    float firstM = 1.2 * texelM, reachM = max(min(1800 * length(frame.sun.xz) / max(frame.sun.y, 0.01), 12000), 8 * firstM);
    float growth = pow(reachM / firstM, 1.0 / (steps - 1)), awayM = firstM;
    Caster best = Caster(-8 * texelM, 0.5 * texelM, firstM);
    [[dont_unroll]] for (int i = 0; i < steps; i++, awayM *= growth) tryCaster(best, level, ground, texelM, awayM);
    [[dont_unroll]] for (int i = 0; i < halvings && best.awayM > firstM; i++) {
        growth = sqrt(growth), awayM = best.awayM;
        tryCaster(best, level, ground, texelM, awayM * growth);
        tryCaster(best, level, ground, texelM, awayM / growth);
    }
    return best;
}

// openAt compares the ground with that round it, near and far, which is even on a plain or a slope.
float openAt(int level, vec2 point, float texelM, float groundM) {
    float sunk = 0;
    [[dont_unroll]] for (int i = 0; i < 4; i++) {
        vec2 aside = vec2(cos(i * TAU / 8), sin(i * TAU / 8)) * texelM * (i % 2 == 0 ? 1.5 : 5);
        sunk += max(min(heightAt(level, point + aside), heightAt(level, point - aside)) - groundM, 0) / length(aside);
    }
    return 1 / (1 + 0.9 * sunk);
}

// mayShow is false if nothing over a place, at any height, is in view.
bool mayShow(vec2 point, float marginM) {
    return length(point) < marginM + 200 || columnInView(point, vec2(terrain.floorM, max(terrain.topM, frame.eyeM) + 600) - frame.eyeM, marginM);
}

void main() {
    int level = int(gl_GlobalInvocationID.y) / SUN_MAP_SIDE;
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy) % SUN_MAP_SIDE;
    Level l = terrain.levels[level];
    vec2 size = vec2(terrain.size), middle = (terrain.edges.xy + terrain.edges.zw) / 2;
    vec2 cells = (texel + 0.5) * size / SUN_MAP_SIDE - 0.5 - l.eyeCell - l.eyeInCell - middle * l.cellsPerM;
    vec2 point = (mod(cells + size / 2, size) - size / 2) / l.cellsPerM + middle;
    float texelM = size.x / SUN_MAP_SIDE / l.cellsPerM.x, flatM = length(point);
    bool serves = levelAt(max(flatM - 2 * texelM, 0)) <= level && (level == 0 || flatM + 2 * texelM > terrain.levels[level - 1].blendFromM);
    if (!serves || !mayShow(point, 2 * texelM)) return;

    vec2 onLand = clamp(point, terrain.edges.xy, terrain.edges.zw);
    vec3 ground = vec3(point.x, levelHeight(level, onLand), point.y), seen = ground - vec3(0, frame.eyeM, 0);
    Caster caster = casterOver(level, ground, texelM);
    imageStore(sunMap, ivec3(texel, level), vec4(seen.y + caster.heightM, caster.softM, openAt(level, onLand, texelM, ground.y), pastClouds(seen)));
}
