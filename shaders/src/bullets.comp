// Flies every bullet from its launch record, by the simulation's closed form for gravity and linear
// drag, and splats its tracer. Nothing carries over between frames, so no error builds up.
#version 450
#include "cloud_veil.glsl"
#include "air.glsl"
#include "splat.glsl"

struct Bullet { // scene.Bullet
    ivec3 whole;   uint launchTick;
    vec3 rest;     float dragPerSec;
    vec3 velocity; float radiusM;
};

struct Tracer { vec3 head; float radiusM; }; // gpu.Tracer

layout(local_size_x = GROUP_SIZE) in;
layout(binding = BIND_BULLETS) buffer Bullets { Bullet bullets[]; };
layout(binding = BIND_CHANGED_SLOTS) readonly buffer ChangedSlots { uint changedSlots[]; }; // in order
layout(binding = BIND_CHANGED_BULLETS) readonly buffer Changed { Bullet changed[]; };
layout(binding = BIND_TRACERS) writeonly buffer Tracers { Tracer tracers[]; };

const float STREAK_SEC = 0.03;

// bulletIn takes up this frame's change to a slot, if it has one.
Bullet bulletIn(uint slot) {
    uint low = 0, high = effects.bulletChanges;
    while (low < high) {
        uint middle = (low + high) / 2, found = changedSlots[middle];
        if (found == slot) return bullets[slot] = changed[middle];
        if (found < slot) low = middle + 1; else high = middle;
    }
    return bullets[slot];
}

// With k the drag, a bullet has flown v t f(kt) - g t^2 h(kt), where f(x) = (1 - e^-x) / x and
// h(x) = (1 - f(x)) / x. Near zero those lose all their digits, so there h comes from its series.
vec3 flown(Bullet b, float t) {
    float x = b.dragPerSec * t;
    float h = x < 0.5 ? (1 - x / 3 * (1 - x / 4 * (1 - x / 5 * (1 - x / 6 * (1 - x / 7 * (1 - x / 8)))))) / 2
                      : (x - 1 + exp(-x)) / (x * x);
    return b.velocity * t * (1 - x * h) - vec3(0, frame.gravity * t * t * h, 0);
}

// A tracer is made to be seen: it never gets thinner than a few pixels, and dims only slowly. The light ones burn red,
// and the heavy ones nearly white.
void draw(vec3 tail, vec3 head, float radiusM) {
    const vec3 LIGHT = vec3(12, 2.2, 0.5), USUAL = vec3(14, 6, 1.2), HEAVY = vec3(20, 13, 6);
    const float USUAL_M = 0.16, THINNEST_PX = 1.5;
    if (!clipToView(tail, head)) return;
    float weight = log2(radiusM / USUAL_M);
    vec3 hot = mix(USUAL, weight < 0 ? LIGHT : HEAVY, min(abs(weight), 1));
    float radiusPx = radiusM * frame.focalPx / length(head), drawnPx = clamp(radiusPx, THINNEST_PX + 0.4 * weight, 0.5 * WIDEST_PX);
    splat(tail, head, drawnPx, vec4(hot * sqrt(min(radiusPx / drawnPx, 1) * airTo(head).through), 0.7) * pastVeilTo(head), TRACER);
}

// A workgroup has few bullets, since a near one's tracer is work for all its invocations.
void main() {
    beginSplats();
    uint slot = gl_WorkGroupID.x * BULLETS_PER_GROUP + gl_LocalInvocationIndex;
    if (gl_LocalInvocationIndex < BULLETS_PER_GROUP && slot < effects.bulletSlots) {
        Bullet b = bulletIn(slot);
        float t = int(frame.tick - b.launchTick) * frame.tickSec + frame.pastTickSec;
        vec3 launch = vec3(b.whole - frame.eyeWhole) + (b.rest - frame.eyeRest), head = launch + flown(b, max(t, 0));
        tracers[slot] = Tracer(head, t > 0 ? b.radiusM : 0);
        if (t > 0 && b.radiusM > 0) draw(launch + flown(b, max(t - STREAK_SEC, 0)), head, b.radiusM);
    }
    endSplats();
}
