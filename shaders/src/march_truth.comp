// The truth that `bench march` counts wrong pixels against. It skips nothing, and shares no stepping
// with the real march: in every cell under the ray it fits a parabola to three samples of the gap,
// which is exact for a bilinear patch.
#version 450
#include "ray.glsl"

// across samples the cell under the middle of three points of a ray, at each of them.
vec3 across(int level, Ray ray, vec3 t) {
    Level l = terrain.levels[level];
    vec2 pace = ray.along.xz * l.cellsPerM, cell = floor(l.eyeInCell + pace * t.y), start = l.eyeInCell - cell;
    vec4 h = corners(level, l.eyeCell + cell);
    return vec3(bilinear(h, start + pace * t.x), bilinear(h, start + pace * t.y), bilinear(h, start + pace * t.z));
}

// firstRoot finds where the parabola through (0, g.x), (1/2, g.y) and (1, g.z) first falls to zero.
// It gives more than 1 if it does not.
float firstRoot(vec3 g) {
    if (g.x <= 0) return 0.0;
    float a = 2 * (g.x + g.z) - 4 * g.y, b = g.z - g.x - a, discriminant = b * b - 4 * a * g.x;
    float divisor = sqrt(max(discriminant, 0)) - b;
    return discriminant >= 0 && divisor > 0 ? 2 * g.x / divisor : 2;
}

float trace(Ray ray) {
    vec2 stretch = underTop(ray);
    stretch.y = min(stretch.y, 1e6);
    for (float from = stretch.x; from < stretch.y;) {
        int level = levelAt(from * ray.run);
        Level l = terrain.levels[level];
        vec2 pace = ray.along.xz * l.cellsPerM;
        float nudged = from * 1.000001 + 1e-4;
        vec2 exits = (floor(l.eyeInCell + pace * nudged) + step(0, pace) - l.eyeInCell) / pace;
        float to = min(max(min(exits.x, exits.y), nudged), stretch.y);

        vec3 t = vec3(from, (from + to) / 2, to), ground = across(level, ray, t);
        vec3 blend = vec3(blendAt(l, t.x * ray.run), blendAt(l, t.y * ray.run), blendAt(l, t.z * ray.run));
        if (blend.z > 0) ground = mix(ground, across(level + 1, ray, t), blend);
        float root = firstRoot(frame.eyeM + ray.along.y * t - ground);
        if (root <= 1) return mix(from, to, root);
        from = to;
    }
    return SKY;
}
