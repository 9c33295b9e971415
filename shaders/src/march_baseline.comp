// The usual clearance march, which `bench march` times the real one against. Its figures are fixed, so
// that results can be compared from year to year.
#version 450
#include "ray.glsl"

float clearance(Ray ray, float t) {
    return frame.eyeM + ray.along.y * t - groundAt(ray.along.xz * t, ray.run * t);
}

float trace(Ray ray) {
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
