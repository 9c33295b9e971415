// Where the boxes of a harmed placement are: dented, buckled, or blown off.
#ifndef HARMED_BOX_GLSL
#define HARMED_BOX_GLSL

#include "box.glsl"
#include "shards.glsl"

layout(binding = BIND_HARMS) readonly buffer Harms { Harm harms[]; };

const float LARGEST_M = 25; // a machine of a greater radius breaks up no more coarsely or violently

Harm harmOf(Placement p) {
    uint number = p.sideAndHarm >> 16;
    if (number > 0) return harms[number - 1];
    return Harm(vec3(0), 1e3, vec3(0), 4, vec2(0), 0, WHOLE, 0, 0, 0, 0);
}

// dented pushes a point of a part in, near each wound.
vec3 dented(Harm harm, vec3 point) {
    const float DEPTH_RADII = 0.35;
    vec3 push = vec3(0);
    for (uint i = 0; i < harm.woundCount; i++) {
        Wound w = wounds[harm.firstWound + i];
        if (w.mark != SCORCH) push -= w.normal * DEPTH_RADII * w.radiusM * fall(0, DENT_RADII * w.radiusM, distance(point, w.at));
    }
    return point + push;
}

// halvesOf gives half of each of a box's edges as it is placed, the shortest first and the longest last.
mat3 halvesOf(BoxVertex v) {
    vec3 first = boxCorner(v, 0), across = boxCorner(v, 7) - first;
    mat3 halves;
    for (int i = 0; i < 3; i++) halves[i] = turned(v.placement.rotation, boxCorner(v, 1 << i) - boxCorner(v, 7 - (1 << i)) + across) / 4;
    for (int i = 0; i < 3; i++) {
        int low = i & 1;
        vec3 a = halves[low], b = halves[low + 1];
        if (dot(a, a) > dot(b, b)) halves[low] = b, halves[low + 1] = a;
    }
    return halves;
}

// throwMPS grows as the root of a machine's size, so that pieces fly the same number of its lengths (Froude scaling).
float throwMPS(Harm harm) { return 6.5 * sqrt(min(harm.radiusM, LARGEST_M)); }

Move blownOff(Harm harm, vec3 middle, mat3 halves, inout uint state) {
    vec3 outward = (middle - harm.centre) / harm.radiusM, way = 0.8 * outward + 0.55 * randomWay(state);
    way.y = 0.75 * abs(way.y) + 0.4 + 0.9 * random(state);
    vec3 velocity = way * throwMPS(harm) * mix(0.45, 1.1, random(state)) + harm.velocity * mix(0.5, 0.9, random(state));
    return flown(harm, middle, halves, velocity, mix(0.5, 1.4, random(state)) * inversesqrt(length(halves[2]) + 0.2), state);
}

Move buckled(Harm harm, vec3 middle, float share, inout uint state) {
    float strain = smoothstep(0, 0.2, harm.ageSec) * random(state) * random(state);
    return Move(middle, middle + 0.012 * min(harm.radiusM, LARGEST_M) * strain * randomWay(state), about(randomWay(state), strain * min(0.035 / share, 0.4)));
}

Move tossed(Harm harm) {
    uint state = harm.seed;
    vec3 velocity = vec3(0.36 * rotation(TAU * random(state))[0], 1.3).xzy * throwMPS(harm) + 0.7 * harm.velocity;
    return flown(harm, harm.centre, mat3(0, harm.halfM.y, 0, 0, 0, harm.halfM.x, harm.halfM.x, 0, 0), velocity, 0.45, state);
}

// broken reports whether a box shows in this placement, and if so moves a vertex of it and says how it has turned.
// Small boxes are the likeliest to be blown off, and the largest never are, so a wreck keeps its outline.
bool broken(BoxVertex v, Harm harm, inout vec3 point, out vec4 turn) {
    const float LOOSE_SHARE = 0.45;
    turn = vec4(0, 0, 0, 1);
    if (harm.fate == WHOLE) return true;
    uint state = scramble(harm.seed + v.box);
    mat3 halves = halvesOf(v);
    float sizeM = min(harm.radiusM, LARGEST_M), share = max(length(halves[2]) / sizeM, 1e-3), bulk = length(halves[1]) / sizeM;
    bool loose = random(state) < LOOSE_SHARE * fall(0.08, 0.2, bulk) * fall(0.25, 0.45, share);
    if (loose != (harm.fate == SHARDS)) return false;

    vec3 middle = placed(v, (boxCorner(v, 0) + boxCorner(v, 7)) / 2);
    Move m = loose ? blownOff(harm, middle, halves, state) : buckled(harm, middle, share, state);
    point = moved(m, point), turn = m.turn;
    if (harm.fate == TOSSED) {
        m = tossed(harm);
        point = moved(m, point), turn = then(turn, m.turn);
    }
    return true;
}

#endif
