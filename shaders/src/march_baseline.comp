// The usual clearance march, which `bench march` times the real one against. Its figures are fixed, so
// that results can be compared from year to year.
#version 450
#include "ray.glsl"

// Like the real march, it keeps its level at hand, and looks the next up only when it leaves this one.
int level = 0;
Level held;

float clearance(Ray ray, float t) {
    if (blendAt(held, ray.run * t) == 1) {
        level = levelAt(ray.run * t);
        held = terrain.levels[level];
    }
    vec2 point = ray.along.xz * t;
    float ground = heightIn(level, held, point), blend = blendAt(held, ray.run * t);
    if (blend > 0) ground = mix(ground, levelHeight(level + 1, point), blend);
    return frame.eyeM + ray.along.y * t - ground;
}

float trace(Ray ray) {
    held = terrain.levels[0];
    vec2 stretch = underTop(ray);
    float t = stretch.x, before = t;
    for (int i = 0; i < 1200 && t < stretch.y; i++) {
        float above = clearance(ray, t);
        if (above <= 0) {
            for (int bisection = 0; bisection < 5; bisection++) {
                float middle = (before + t) / 2;
                if (clearance(ray, middle) <= 0) t = middle; else before = middle;
            }
            return (before + t) / 2;
        }
        before = t;
        t += max(0.25 * above, 0.25 + 0.001 * t);
    }
    return SKY;
}
