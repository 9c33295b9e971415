// Flies every bullet from its launch record, by the simulation's closed form for gravity and linear
// drag. Nothing carries over between frames, so no error builds up.
#version 450
#include "frame.glsl"
#include "tracer.glsl"

struct Bullet { // scene.Bullet
    ivec3 whole;   uint launchTick;
    vec3 rest;     float dragPerSec;
    vec3 velocity; float radiusM;
};

layout(local_size_x = GROUP_SIZE) in;
layout(binding = BIND_BULLETS) readonly buffer Bullets { Bullet bullets[]; };
layout(binding = BIND_TRACERS) writeonly buffer Tracers { Tracer tracers[]; };

const float STREAK_SEC = 0.03;

// With k the drag, a bullet has flown v t f(kt) - g t^2 h(kt), where f(x) = (1 - e^-x) / x and
// h(x) = (1 - f(x)) / x. Near zero those lose all their digits, so there h comes from its series.
vec3 flown(Bullet b, float t) {
    float x = b.dragPerSec * t;
    float h = x < 0.5 ? (1 - x / 3 * (1 - x / 4 * (1 - x / 5 * (1 - x / 6 * (1 - x / 7 * (1 - x / 8)))))) / 2
                      : (x - 1 + exp(-x)) / (x * x);
    return b.velocity * t * (1 - x * h) - vec3(0, frame.gravity * t * t * h, 0);
}

void main() {
    uint slot = gl_GlobalInvocationID.x;
    if (slot >= frame.bulletSlots) return;
    Bullet b = bullets[slot];
    float t = int(frame.tick - b.launchTick) * frame.tickSec + frame.pastTickSec;
    vec3 launch = vec3(b.whole - frame.eyeWhole) + (b.rest - frame.eyeRest);
    tracers[slot] = Tracer(launch + flown(b, max(t, 0)), t > 0 ? b.radiusM : 0, launch + flown(b, max(t - STREAK_SEC, 0)));
}
