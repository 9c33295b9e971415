// Draws each live particle as a puff or a streak.
#version 450
#include "air.glsl"
#include "particle.glsl"
#include "ribbon.glsl"

layout(binding = BIND_PARTICLES) readonly buffer Particles { Particle particles[]; };
layout(location = 0) out vec2 corner;
layout(location = 1) out vec2 grainPoint;
layout(location = 2) flat out vec4 shaded;  // premultiplied, on the side away from the sun
layout(location = 3) flat out vec3 sunlit;  // what the sunny side adds
layout(location = 4) flat out vec3 glow;
layout(location = 5) flat out vec3 puff;    // its distance, its radius, and how ragged it is

void main() {
    Particle p = particles[(frame.oldestParticle + gl_InstanceIndex) % MAX_PARTICLES];
    gl_Position = vec4(0);
    if (p.age >= 1) return;

    Kind kind = KINDS[p.kind];
    float left = 1 - p.age, distanceM = length(p.position);
    float radiusM = p.radiusM * mix(1, kind.growth, sqrt(p.age)), drawnM = drawnRadius(p.position, radiusM);
    corner = quadCorner();
    vec3 point = kind.streakSec > 0 ? streak(p.position - p.velocity * kind.streakSec, p.position, radiusM)
                                    : p.position + (frame.right * corner.x + frame.up * corner.y) * drawnM;
    gl_Position = frame.clipFromWorld * vec4(point, 1);

    float turn = 40 * p.look + (p.look - 0.5) * 2 * p.age;
    grainPoint = 7 * p.look + rotation(turn) * corner * 0.032;
    puff = vec3(distanceM, radiusM, kind.streakSec > 0 ? 0 : 0.55 + 0.4 * p.age);

    // A puff thins as it grows, and clears away from in front of the lens.
    float cover = radiusM / drawnM * (kind.streakSec > 0 ? min(5 * left, 1) : left * smoothstep(1, 3.5, distanceM / radiusM));
    float alpha = kind.opacity * cover;
    vec3 albedo = kind.albedo * (0.7 + 0.6 * fract(31 * p.look));
    Air air = airTo(p.position);
    shaded = vec4(seenThrough(air, albedo * (0.6 * frame.skylight + 0.1 * frame.sunlight)), 1) * alpha;
    sunlit = albedo * frame.sunlight * 0.62 * air.through * alpha;
    glow = kind.glow * pow(vec3(left), vec3(2, 3.2, 5)) * air.through * cover * sqrt(drawnM / radiusM); // far sparks stay bright
}
