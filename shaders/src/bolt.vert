// Draws lightning from its seed: a trunk from the clouds into the ground, and forks that die out.
#version 450
#include "air.glsl"
#include "ribbon.glsl"

layout(location = 0) out vec3 light;
layout(location = 1) out float across;
layout(location = 2) out float distanceM;

// wander is a jagged path, 0 at its start, whose kinks get smaller as they get closer.
vec3 wander(uint channel, float share) {
    vec3 sum = vec3(0);
    for (int kinks = 4; kinks <= BOLT_SEGMENTS; kinks *= 2) {
        for (int i = 0; i < 2; i++) {
            uint kink = uint(share * kinks) + i, state = heavens.strikeSeed + channel * 65536 + kinks * 256 + kink;
            vec3 aside = (vec3(random(state), random(state), random(state)) - 0.5) * vec3(1, 0.3, 1);
            if (kink > 0) sum += aside * (1 - abs(share * kinks - kink)) * 0.5 * pow(kinks, -0.78);
        }
    }
    return sum;
}

vec3 onTrunk(float share) {
    float topM = heavens.baseM + 150;
    return vec3(heavens.strike, topM - frame.eyeM).xzy + (wander(0, share) - vec3(0, 1.05 * share, 0)) * topM;
}

vec3 onChannel(uint channel, float share) {
    if (channel == 0) return onTrunk(share);
    uint state = heavens.strikeSeed + channel;
    vec3 root = onTrunk(floor((0.12 + 0.55 * random(state)) * BOLT_SEGMENTS) / BOLT_SEGMENTS);
    vec3 heading = vec3(rotation(TAU * random(state))[0], -0.4 - random(state)).xzy * 0.7;
    return root + (heading * share + wander(channel, share)) * heavens.baseM * mix(0.15, 0.8, random(state) * random(state));
}

void main() {
    const float GLOW_M = 17;
    uint channel = gl_InstanceIndex;
    float share = float(gl_VertexIndex / 2) / BOLT_SEGMENTS;
    vec3 point = onChannel(channel, share), heading = onChannel(channel, 1) - onChannel(channel, 0);
    float strength = channel == 0 ? 1 : 0.3 * (1 - share) * heavens.bolt;
    distanceM = length(point);
    across = sideOfStrip();
    light = vec3(0.75, 0.8, 1.25) * strength * heavens.bolt * sqrt(airTo(point).through.g);
    float radiusM = 7 * drawnRadius(point, min(GLOW_M * (channel == 0 ? 1 : 0.6), 0.02 * distanceM) / 7);
    gl_Position = frame.clipFromWorld * vec4(point + sideways(point, heading) * across * radiusM, 1);
}
