// The light that reaches a point: the sun less all that shades it, the sky, the ground, and lamps.
#ifndef LIGHT_GLSL
#define LIGHT_GLSL

#include "cascade.glsl"
#include "daylight.glsl"

layout(binding = BIND_SHADOW) uniform sampler2D nearShadows;
layout(binding = BIND_SHADOW + 1) uniform sampler2D middleShadows;
layout(binding = BIND_SHADOW + 2) uniform sampler2D farShadows;

// pastMap compares a point with the 4 x 4 texels round it, under a cubic B-spline.
float pastMap(sampler2D map, vec3 at) {
    vec2 texel = (at.xy * 0.5 + 0.5) * frame.shadowSide - 0.5, f = fract(texel), g = 1 - f, corner = floor(texel) / SHADOW_SIDE;
    vec4 low = vec4(g * g * g, 4 - 3 * f * f * (1 + g)) / 6, high = vec4(4 - 3 * g * g * (1 + f), f * f * f) / 6;
    vec4 depth = vec4(at.z);
    vec2 north = low.yw * mat2(step(textureGather(map, corner).wxzy, depth)), south = high.yw * mat2(step(textureGatherOffset(map, corner, ivec2(0, 2)).wxzy, depth));
    float west = dot(north + south, low.xz);
    north = low.yw * mat2(step(textureGatherOffset(map, corner, ivec2(2, 0)).wxzy, depth));
    south = high.yw * mat2(step(textureGatherOffset(map, corner, ivec2(2, 2)).wxzy, depth));
    return west + dot(north + south, high.xz);
}

// pastCasters takes the finest map that holds a point, and fades to the next at its rim. The point is
// lifted by some texels along its normal, and by some metres toward the sun, out of its own shadow.
float pastCasters(vec3 point, vec3 normal, float liftM) {
    float lit = 0, left = 1;
    for (int i = 0; i < frame.cascades && left > 0; i++) {
        float texelM = 2 * cascadeRadiusM(i) / frame.shadowSide;
        vec3 at = inCascade(i, point + normal * 2 * texelM + frame.sun * (texelM + (i == 0 ? 0.1 : 1) * liftM));
        float share = left * heldBy(at);
        if (share > 0) lit += share * (i == 0 ? pastMap(nearShadows, at) : i == 1 ? pastMap(middleShadows, at) : pastMap(farShadows, at));
        left -= share;
    }
    return lit + left;
}

// Each bit stands for a lamp that may reach some pixel of this workgroup's tile.
shared uint lampsInTile;

// findLamps must be called by every invocation of the workgroup.
void findLamps() {
    uint me = gl_LocalInvocationIndex;
    if (me == 0) lampsInTile = 0;
    barrier();
    if (me < frame.lightCount) {
        vec3 along = rayThrough((gl_WorkGroupID.xy + 0.5) * TILE_SIDE), lamp = frame.lights[me].position;
        float ahead = max(dot(lamp, along), 0);
        if (length(lamp - along * ahead) < frame.lights[me].radiusM + ahead * TILE_SIDE / frame.focalPx) atomicOr(lampsInTile, 1u << me);
    }
    barrier();
}

vec3 lamplightOn(vec3 point, vec3 normal) {
    vec3 light = vec3(0);
    for (uint left = lampsInTile; left != 0; left &= left - 1) {
        Light lamp = frame.lights[findLSB(left)];
        vec3 to = lamp.position - point;
        light += lightFrom(lamp, length(to)) * max(0.25 + 0.75 * dot(normal, normalize(to)), 0);
    }
    return light;
}

// skylightOn is brighter on the sun's side, which gives shaded slopes their form.
vec3 skylightOn(vec3 normal) {
    return mix(frame.groundlight, frame.skylight, 0.5 + 0.5 * normal.y) * (1 + 0.28 * dot(normal.xz, frame.sun.xz));
}

// sunAt is the share of the sun that a surface sees.
float sunAt(vec3 point, vec3 normal, Daylight day, float liftM) { return day.sun > 0 ? day.sun * pastCasters(point, normal, liftM) : 0; }

// lightOn is what a matt white surface gives back.
vec3 lightOn(vec3 point, vec3 normal, float sun, float open) {
    return frame.sunlight * sun * max(dot(normal, frame.sun), 0) + skylightOn(normal) * open + lamplightOn(point, normal);
}

#endif
