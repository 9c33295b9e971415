// Poses each stored solid that shows or whose shadow may, and counts them into the draws.
#version 450
#include "cascade.glsl"
#include "structure.glsl"
#include "terrain.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(binding = BIND_POSES) writeonly buffer Poses { Pose poses[]; };
layout(binding = BIND_SOLID_DRAWS) buffer Draws { Draw draws[]; };

void emit(uint draw, Pose p) {
    uint slot, room = firstPose(draw + 1) - firstPose(draw);
    ADD_PIECE(draws[draw], room, slot);
    if (slot < room) poses[firstPose(draw) + slot] = p;
}

// fallen runs from 0 to 1 as a structure comes down. A taller one takes longer.
float fallen(Record r, Solid s) {
    if ((r.look & FALLEN) == 0) return 0.0;
    float sinceSec = float(int(frame.tick - r.fellAt)) * frame.tickSec + frame.pastTickSec;
    return clamp(sinceSec / (2 + min(s.dropM / 100, 2)), 0, 1);
}

// toppled sinks and leans a solid with the rest of its structure, until all of it is under the ground.
void toppled(inout Pose p, Record r, Solid s, float share) {
    const float LEAN = 0.22, RAISED_M = 9; // by that lean, at the edge of a wide structure
    float bearing = float(scramble(uint(r.whole.x + 4099 * r.whole.y)) >> 16) * (TAU / 65536), angle = LEAN * share * share;
    vec4 lean = vec4(vec3(cos(bearing), 0, sin(bearing)) * sin(angle / 2), cos(angle / 2)), q = p.rotation;
    p.position = turned(lean, p.position) - vec3(0, (s.dropM + RAISED_M) * share * share, 0);
    p.rotation = vec4(lean.w * q.xyz + q.w * lean.xyz + cross(lean.xyz, q.xyz), lean.w * q.w - dot(lean.xyz, q.xyz));
}

// thinned narrows a solid to a line as it gets too small or too slender to draw steadily.
vec3 thinned(vec3 size, float distanceM) {
    float longest = max(size.x, max(size.y, size.z)), middle = size.x + size.y + size.z - longest - min(size.x, min(size.y, size.z));
    float pixels = min(longest, 4 * middle) * frame.focalPx / max(distanceM, 1);
    return mix(vec3(smoothstep(0.7, 2, pixels)), vec3(1), equal(size, vec3(longest)));
}

void main() {
    uint index = gl_GlobalInvocationID.x;
    if (records[index].widthAndHeight == 0) return;
    Record r = records[index];
    Solid s = solidOf(r);
    vec2 level = vec2(r.whole - frame.eyeWhole.xz) + unpackUnorm2x16(r.rest) - frame.eyeRest.xz;
    vec3 pivot = vec3(level.x, r.pivotY - frame.eyeM, level.y);
    float share = fallen(r, s), kept = fall(0.85, 1, length(level) / min(STRUCTURE_REACH_M, terrain.viewM));

    Pose p = Pose(s.offset, index, vec4(0, -sin(s.yaw / 2), 0, cos(s.yaw / 2)), kept * thinned(s.size, length(pivot)));
    if ((r.look & RUBBLE) != 0) p.scale *= sqrt(smoothstep(0.1, 0.9, share));
    else if (share == 1) return;
    else if (share > 0) toppled(p, r, s, share);
    if (p.scale.x * p.scale.y * p.scale.z == 0) return;
    p.position = pivot + kept * p.position;

    vec3 upward = turned(p.rotation, vec3(0, s.size.y * p.scale.y, 0)), centre = p.position + upward / 2;
    float radiusM = length(s.size + vec3(0, abs(s.rise), 0)) / 2;
    if (inView(centre, radiusM)) emit(0, p);
    // Its shadow lies along a line from it, away from the sun.
    float shadowM = min((s.offset.y + s.size.y + 20) / max(frame.sun.y, 0.1), 1500);
    if (!inView(centre - frame.sun * shadowM / 2, radiusM + shadowM / 2)) return;
    for (int i = 0; i < CASCADES; i++) {
        if (castsInto(i, centre, radiusM) && radiusM * frame.shadowSide > 3 * cascadeRadiusM(i)) emit(1 + i, p);
    }
}
