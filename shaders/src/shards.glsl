// Flies the pieces of a dead machine, by a closed form of their age, to where they lie on the land.
//
// On the level a piece coasts against linear drag until it has landed and hopped once. Its height is the greater
// of its fall and the land under it, so it comes down and stays above ground wherever its landing was foreseen.
#ifndef SHARDS_GLSL
#define SHARDS_GLSL

#include "cover.glsl"
#include "harm.glsl"
#include "land_point.glsl"

const float SHARD_DRAG_PER_SEC = 0.6;
const float SHARD_WEIGHT = 1.5; // in gravities
const float SINK_MPS = 1.5;     // in water

// Move takes a point of a piece from where it was to where it is.
struct Move {
    vec3 from, to; // its middle
    vec4 turn;
};

vec3 moved(Move m, vec3 point) { return m.to + turned(m.turn, point - m.from); }

vec3 randomWay(inout uint state) {
    float rise = 2 * random(state) - 1;
    return vec3(rotation(TAU * random(state))[0] * sqrt(1 - rise * rise), rise).xzy;
}

float landY(vec2 point) { return surfaceAt(point).y; }

vec2 coasted(vec3 velocity, float sec) { return velocity.xz * (1 - exp(-SHARD_DRAG_PER_SEC * sec)) / SHARD_DRAG_PER_SEC; }

// landingSec foresees it by fixed-point iteration on the land's height.
float landingSec(vec3 from, vec3 velocity, float gravity) {
    float sec = 0;
    for (int i = 0; i < 3; i++) {
        float dropM = from.y - landY(from.xz + coasted(velocity, sec));
        sec = max((velocity.y + sqrt(max(velocity.y * velocity.y + 2 * gravity * dropM, 0))) / gravity, 0.3);
    }
    return sec;
}

// tumble goes through whole turns, as a share runs from 0 to 1, and ends with one direction along another.
vec4 tumble(vec3 flatSide, vec3 upward, float turns, float share, inout uint state) {
    vec3 axis = cross(flatSide, upward);
    float rad = atan(length(axis), dot(flatSide, upward)) + TAU * turns;
    axis = normalize(axis + 1e-3 * cross(upward, randomWay(state)));
    return then(about(axis, rad * share), about(upward, 7 * (random(state) - 0.5) * share));
}

// flown moves a piece whose half edges are the columns of a matrix, the shortest first.
Move flown(Harm harm, vec3 from, mat3 halves, vec3 velocity, float turnsPerSec, inout uint state) {
    float gravity = SHARD_WEIGHT * frame.gravity, sec = harm.ageSec, landSec = landingSec(from, velocity, gravity);
    float hopSec = min(0.22 * landSec, 0.7), restSec = landSec + hopSec, hopped = clamp(sec - landSec, 0, hopSec);
    vec2 at = from.xz + coasted(velocity, min(sec, landSec) + 0.5 * hopped * (1 - 0.5 * hopped / hopSec));

    float spanM = max(length(halves[2]), 0.3), groundY = landY(at);
    vec3 upward = normalize(vec3(groundY - landY(at + vec2(spanM, 0)), spanM, groundY - landY(at + vec2(0, spanM))));
    vec3 flatSide = normalize(cross(halves[1], halves[2]) + 1e-9);
    float share = min(sec / restSec, 1);
    vec4 turn = tumble(random(state) < 0.5 ? flatSide : -flatSide, upward, floor(turnsPerSec * restSec), share * (1.4 - 0.4 * share), state);

    float clearM = dot(abs(unturned(turn, upward) * halves), vec3(1)) / max(upward.y, 0.5);
    float waterM = max(coverAt(levelAt(length(at)), at).depthM, 0), sunkM = min(SINK_MPS * max(sec - landSec, 0), waterM);
    float hopM = waterM > 0.2 ? 0 : 0.5 * gravity * hopped * (hopSec - hopped);
    float floorY = groundY + min(4 * sec, 1) * clearM + hopM - sunkM - harm.gone * (2 * clearM + 0.2);
    float fallY = from.y + (velocity.y - 0.5 * gravity * sec) * sec;
    return Move(from, vec3(at, max(fallY, min(floorY, from.y + 50 * sec))).xzy, turn);
}

#endif
