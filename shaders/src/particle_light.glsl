// The light on something that hangs in the air.
#ifndef PARTICLE_LIGHT_GLSL
#define PARTICLE_LIGHT_GLSL

#include "air.glsl"
#include "daylight.glsl"

struct Lit {
    vec3 sky, sun, lamps;
    vec3 toLamps; // shorter as they stand more evenly round it
};

Lit litAt(vec3 point) {
    Lit lit = Lit(mix(frame.groundlight, frame.skylight, 0.7), frame.sunlight * daylightAt(point).sun, vec3(0), vec3(0));
    for (uint i = 0; i < frame.lightCount; i++) {
        vec3 to = frame.lights[i].position - point;
        float distanceM = length(to) + 1e-3;
        vec3 light = lightFrom(frame.lights[i], distanceM);
        lit.lamps += light;
        lit.toLamps += to * light.r / distanceM;
    }
    lit.toLamps /= lit.lamps.r + 1e-6;
    return lit;
}

// evenly is the mean over a small matt ball.
vec3 evenly(Lit lit) { return lit.sky + 0.4 * (lit.sun + lit.lamps); }

// fireOf is the light of a flame, from dull red at a heat of 0.2 through orange to near white at 1.3.
vec3 fireOf(float heat) {
    float squared = heat * heat;
    return squared * vec3(6 * heat, 3 * squared * (0.5 + 0.6 * heat), 0.9 * squared * squared);
}

#endif
