// Rain and snow. Each drop's place is a function of its number and the time, repeating through the
// world, and it is drawn in the one repeat that lies before the camera. Nothing is stored, so the
// weather is whole in the first frame and at any speed.
#version 450
#include "particle_light.glsl"
#include "splat.glsl"

layout(local_size_x = GROUP_SIZE) in;

const float SHUTTER_SEC = 1.0 / 45, LONGEST = 0.22; // of a streak, over its distance
const uint SPLASH_EVERY = 8;

// placeIn wraps a point into a cube before the camera, and gives how much of it is left near the faces.
float placeIn(float sideM, inout vec3 point) {
    vec3 middle = frame.forward * 0.45 * sideM, from = fract((point - middle) / sideM + 0.5) - 0.5;
    point = middle + from * sideM;
    return fall(0.4, 0.5, largest(vec4(abs(from), 0)));
}

// sideOf gives most drops to the far cubes, which are each twice as wide as the last.
float sideOf(inout uint seed) { return WEATHER_SPAN_M / exp2(floor(4.4 * pow(random(seed), 2.5))); }

vec3 anywhere(inout uint seed) { return vec3(random(seed), random(seed), random(seed)) * WEATHER_SPAN_M; }

// fallSpeed is one at which a drop comes back to its place when the time wraps.
float fallSpeed(float wantedMPS) {
    const float STEP_MPS = float(WEATHER_SPAN_M) / WEATHER_PERIOD_SEC;
    return STEP_MPS * round(wantedMPS / STEP_MPS);
}

// drawFalling smears a drop along its motion past the camera, and spreads its light over the smear.
void drawFalling(vec3 head, vec3 velocity, float radiusM, float opacity, float albedo) {
    float distanceM = length(head);
    vec3 run = (velocity - effects.eyeVelocity) * SHUTTER_SEC;
    run *= min(LONGEST * distanceM / max(length(run), 1e-6), 1);
    vec3 tail = head - run;
    opacity *= smoothstep(0.4, 1.2, distanceM) * inversesqrt(1 + 0.02 * length(cross(run, head)) / (distanceM * radiusM));
    if (opacity < 0.004 || !clipToView(tail, head)) return;
    opacity *= 1 - overClouds(head);
    Lit lit = litAt(head);
    vec3 light = seenThrough(airTo(head), albedo * (evenly(lit) + 0.5 * frame.skylight));
    if (opacity > 0) splat(tail, head, radiusM * frame.focalPx / distanceM, vec4(light, 1) * opacity, FADING);
}

// A far drop stands for many, and is drawn larger.
void rain(uint seed) {
    float sideM = sideOf(seed), fallMPS = fallSpeed(mix(9, 13, random(seed)));
    vec3 point = anywhere(seed) + effects.blown - vec3(0, fallMPS * effects.weatherSec, 0);
    float there = placeIn(sideM, point), size = mix(0.6, 1.3, random(seed));
    drawFalling(point, frame.wind - vec3(0, fallMPS, 0), size * (0.0011 + 0.00014 * sideM), 0.42 * there, 0.95);
}

void snow(uint seed) {
    const float SMEAR = 0.3; // of a raindrop's
    float sideM = sideOf(seed), fallMPS = fallSpeed(mix(0.9, 1.9, random(seed)));
    float flutter = TAU * (random(seed) + effects.weatherSec * floor(mix(150, 450, random(seed))) / WEATHER_PERIOD_SEC);
    vec3 point = anywhere(seed) + effects.blown + vec3(0.25 * cos(flutter), -fallMPS * effects.weatherSec, 0.25 * sin(flutter));
    float there = placeIn(sideM, point), size = mix(0.5, 1.4, random(seed));
    drawFalling(point, mix(effects.eyeVelocity, frame.wind - vec3(0, fallMPS, 0), SMEAR), size * (0.004 + 0.00022 * sideM), 1.1 * there, 0.95);
}

// splash is one of four droplets that leap from where a drop has landed, somewhere new each time.
void splash(uint number) {
    const float PER_SEC = 4, LEAP_M = 0.08;
    uint seed = scramble(number / 4);
    float sideM = WEATHER_SPAN_M / exp2(floor(1 + 3 * random(seed))), beats = effects.weatherSec * PER_SEC + random(seed), age = fract(beats);
    seed += uint(beats);
    vec3 point = anywhere(seed) - vec3(frame.eyeWhole & (WEATHER_SPAN_M - 1)) - frame.eyeRest;
    placeIn(sideM, point);
    point.y = levelHeight(levelAt(length(point.xz)), point.xz) - frame.eyeM;
    float bearing = TAU * (random(seed) + number % 4 / 4.0), opacity = 0.4 * (1 - age) * fall(0.5 * sideM, 0.85 * sideM, length(point));
    vec3 leap = vec3(cos(bearing), 2.4 - 2 * age, sin(bearing)) * LEAP_M, head = point + leap * age + vec3(0, 0.04, 0), tail = head - 0.3 * leap;
    if (opacity <= 0 || !clipToView(tail, head)) return;
    opacity *= 1 - overClouds(head);
    splat(tail, head, 0.007 * frame.focalPx / length(head), vec4(evenly(litAt(head)), 1) * opacity, FADING);
}

void draw(uint number) {
    if (number < effects.raindrops / SPLASH_EVERY) {
        splash(number);
    } else if (number < effects.raindrops) {
        rain(scramble(number));
    } else if (number < effects.raindrops + effects.snowflakes) {
        snow(scramble(~(number - effects.raindrops)));
    }
}

// A workgroup has fewer drops than invocations, since all of them share the pixels of the long streaks.
void main() {
    beginSplats();
    if (gl_LocalInvocationIndex < DROPS_PER_GROUP) draw(gl_WorkGroupID.x * DROPS_PER_GROUP + gl_LocalInvocationIndex);
    endSplats();
}
