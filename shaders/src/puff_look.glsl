// What a puff looks like at a point of its disc. Colours are premultiplied.
#ifndef PUFF_LOOK_GLSL
#define PUFF_LOOK_GLSL

#include "particle_light.glsl"
#include "puff.glsl"

layout(binding = BIND_RELIEF) uniform sampler2D relief;

// Sight is the sun and the zenith as one ray sees them: right, down, and back toward the eye.
struct Sight { vec3 sun, up; float halo; };

Sight sightAlong(vec3 ray) {
    vec3 right = normalize(cross(ray, frame.up));
    mat3 axes = mat3(right, cross(ray, right), -ray);
    float sunward = max(dot(ray, frame.sun), 0);
    return Sight(frame.sun * axes, vec3(0, 1, 0) * axes, 1.6 * sunward * sunward * sunward * sunward);
}

// smokeAt is a lumpy ball. It also gives how far its surface stands toward the eye, in radii.
vec4 smokeAt(Puff puff, vec2 at, float inside, Sight sight, out float bulge) {
    mat2 turn = mat2(puff.billow.zw, -puff.billow.w, puff.billow.z);
    vec4 lumps = textureLod(relief, puff.billow.xy + turn * at, 0);
    float height = mix(0.6 * lumps.w, lumps.x, puff.relief), body = inside * (1 + 0.75 * height) - 0.22 + 0.14 * height;
    float density = mix(smoothstep(0, 0.3, body), smoothstep(-0.15, 1.25, body), puff.ragged) * min(6 * inside, 1);
    if (formOf(puff) == FORM_STRAND) density = inside * inside * max(1 + 1.2 * height * puff.ragged, 0);
    bulge = sqrt(inside) * (0.7 + 0.2 * height);

    vec2 slope = lumps.yz * turn * inversesqrt(dot(turn[0], turn[0]));
    vec3 normal = normalize(vec3(at - slope * puff.relief * mix(0.55, 0.12, puff.ragged), sqrt(inside) + 0.1));
    // Thin smoke is lit right through, and most brightly against the sun.
    float facing = smoothstep(-0.5, 1, dot(normal, sight.sun)), hollow = 1 + 0.3 * height * (1 - 0.6 * puff.ragged);
    float sun = mix(0.1 + 0.85 * facing, 0.5, 0.55 * puff.ragged) + sight.halo * (1 - 0.85 * density);
    vec3 light = puff.sky * (1 + 0.35 * dot(normal, sight.up)) + puff.sun * sun + puff.lamps * max(0.4 + 0.45 * dot(normal.xy, puff.toLamps), 0);
    // Soot forms on the crowns of the billows, and the fire shows between them.
    float heat = puff.heat * (0.38 + 0.68 * inside) - min(4 * puff.heat, 1) * 0.3 * (2 * height - 0.7 * lumps.w);
    return vec4(light * hollow + puff.haze + fireOf(max(heat, 0)) * puff.clear, 1) * min(density * puff.opacity, 1);
}

// shockAt is a thin shell: bright at its rim, and along the line where it meets what is solid.
vec4 shockAt(Puff puff, float inside, float solidM) {
    float behind = (solidM - puff.distanceM) / puff.radiusM, within = inside - behind * behind;
    float rim = smoothstep(0, 0.04, inside) * exp(-9 * inside) * step(0, behind), foot = smoothstep(0, 0.12, within) * exp(-4 * max(within, 0));
    return vec4(puff.sky + 0.5 * puff.sun + 0.15 * puff.lamps + puff.haze, 1) * puff.opacity * min(0.3 * rim + foot, 1);
}

// puffAt gives a puff in front of solids at two distances.
mat2x4 puffAt(Puff puff, vec2 at, float inside, Sight sight, vec2 solidM) {
    if (formOf(puff) == FORM_SHOCK) return mat2x4(shockAt(puff, inside, solidM.x), shockAt(puff, inside, solidM.y));
    float bulge = 0.3;
    vec4 colour = formOf(puff) == FORM_GLARE ? vec4(puff.lamps * puff.opacity * inside * inside / pow(1 + 30 * (1 - inside), 1.5), 0)
                                          : smokeAt(puff, at, inside, sight, bulge);
    vec2 before = smoothstep(0, 1, ((solidM - puff.distanceM) / puff.radiusM + bulge) / (bulge + 0.35));
    return mat2x4(colour * before.x, colour * before.y);
}

#endif
