// Sets each puff against every other. Counting the nearer ones gives its rank, and summing those toward
// the sun gives the shadow that smoke casts on smoke. Then it marks the bands of tiles that it crosses.
#version 450
#include "puff.glsl"

layout(local_size_x = GROUP_SIZE) in;

const uint LANES = GROUP_SIZE / PUFFS_PER_GROUP; // invocations to a puff
const float DEPTH_STEPS = 4096;

shared uint ranks[PUFFS_PER_GROUP], depths[PUFFS_PER_GROUP];

// shadowOn is the optical depth that a caster puts between a ball and the sun.
float shadowOn(vec3 position, float radiusM, Caster caster) {
    vec2 looks = unpackHalf2x16(caster.looks);
    vec3 to = caster.position - position;
    float sunwardM = dot(to, frame.sun), casterM2 = looks.x * looks.x, reachM2 = casterM2 + 0.5 * radiusM * radiusM;
    float over = max(1 - (dot(to, to) - sunwardM * sunwardM) / reachM2, 0);
    return looks.y * over * over * casterM2 / reachM2 * clamp(sunwardM / radiusM, 0, 1);
}

// thin shares the room in the next frame by max-min fairness: only the kinds that want the most lose any.
// Smoke screens are served before the rest.
void thin(uint kind) {
    float room = 0.92 * effects.puffRoom, screens = min(bins.wanted[effects.screenKind], 0.9 * room), level = 0;
    for (int pass = 0; pass < 6; pass++) {
        float taken = screens, wanting = 0;
        for (uint i = 0; i < MAX_KINDS; i++) {
            if (i == effects.screenKind) continue;
            taken += min(bins.wanted[i], level);
            wanting += float(bins.wanted[i] > level);
        }
        if (wanting == 0) break;
        level += (room - taken) / wanting;
    }
    if (kind == effects.screenKind) level = screens;
    puffs.thinned[kind] = bins.wanted[kind] > level ? 1 - level / bins.wanted[kind] : 0;
}

void mark(uint puff, uint rank, uint lane) {
    vec2 centre = puffs.all[puff].centre, reach = puffs.reachPx[puff] + 1;
    ivec2 first = tileOf(ivec2(max(centre - reach, 0))), last = tileOf(ivec2(clamp(centre + reach, vec2(0), vec2(frame.size))));
    for (int axis = 0; axis < 2; axis++) {
        for (int tile = first[axis] + int(lane); tile <= last[axis]; tile += int(LANES)) {
            atomicOr(bins.masks[maskOf(axis, tile) + rank / 32], 1u << rank % 32);
        }
    }
}

void main() {
    uint me = gl_LocalInvocationIndex, own = me % PUFFS_PER_GROUP, lane = me / PUFFS_PER_GROUP, count = puffsDrawn();
    if (gl_WorkGroupID.x == gl_NumWorkGroups.x - 1) { // the last workgroup has no puffs
        if (me < MAX_KINDS) thin(me);
        return;
    }
    if (gl_WorkGroupID.x * PUFFS_PER_GROUP >= count) return;
    uint puff = gl_WorkGroupID.x * PUFFS_PER_GROUP + own, nearer = 0;
    if (lane == 0) ranks[own] = depths[own] = 0;
    barrier();

    float distanceM = puffs.distancesM[puff], radiusM = puffs.all[puff].radiusM, depth = 0;
    vec3 position = puffs.casters[puff].position;
    for (uint other = lane; other < count; other += LANES) {
        float otherM = puffs.distancesM[other];
        nearer += uint(otherM < distanceM || (otherM == distanceM && other < puff));
        if (frame.particles > 0) depth += shadowOn(position, radiusM, puffs.casters[other]);
    }
    atomicAdd(ranks[own], nearer);
    atomicAdd(depths[own], uint(depth * DEPTH_STEPS));
    barrier();

    if (puff >= count) return;
    mark(puff, ranks[own], lane);
    if (lane > 0) return;
    puffs.order[ranks[own]] = puff;
    // Light that has been scattered many times falls off more slowly than the Beer-Lambert law has it.
    puffs.all[puff].sun *= frame.particles > 0 ? 1 / (1 + 0.8 * depths[own] / DEPTH_STEPS) : 0.7;
}
