// Finishes a frame by temporal anti-aliasing: each pixel is averaged with where its surface was a frame ago,
// held to the colours that are around it now (Karis, "High Quality Temporal Supersampling").
//
// The history holds squeezed light. Its alpha is minus the distance of a machine in or beside the pixel, or
// else the slack: the contrast that has lately been seen there. A strut thinner than a pixel is missed by
// some frames, and the slack is what keeps those from wiping it out.
#version 450
#extension GL_EXT_control_flow_attributes : require
#include "edges.glsl"
#include "grade.glsl"
#include "nearest.glsl"

layout(binding = BIND_LAST_HISTORY) uniform sampler2DArray lastHistory;

const int SIDE = SCREEN_TILE + 2;
const float SKY_M = 60000; // a half float holds it
const float BLAZING = 3;   // light that only fire, lamps and glints reach
// Squeezed light, whose red is negative where it is see-through or blazing; and the distance, negative on a machine.
shared uvec2 tile[SIDE * SIDE];

void loadTile() {
    ivec2 corner = ivec2(gl_WorkGroupID.xy) * SCREEN_TILE - 1;
    [[unroll]] for (uint pass = 0; pass < 2; pass++) {
        uint i = gl_LocalInvocationIndex + pass * SCREEN_TILE * SCREEN_TILE;
        if (i >= SIDE * SIDE) break;
        ivec2 pixel = clamp(corner + ivec2(i % SIDE, i / SIDE), ivec2(0), frame.size - 1);
        vec4 lit = texelFetch(colour, pixel, 0);
        vec3 light = squeezed(sound(lit.rgb));
        float distanceM = min(nearestM(pixel), SKY_M);
        bool machine = lit.a > 0.998, fleeting = lit.a > 0.04 || peakOf(lit.rgb) > BLAZING;
        if (fleeting) light.r = -max(light.r, 1e-4);
        tile[i] = uvec2(packHalf2x16(light.rg), packHalf2x16(vec2(light.b, machine ? -distanceM : distanceM)));
    }
    barrier();
}

struct Around {
    vec3 centre, low, high; // the light at the unjittered centre, and its range
    float distanceM;        // of the nearest thing
    bool machine, fleeting;
};

Around around() {
    Around a = Around(vec3(0), vec3(1), vec3(0), SKY_M, false, false);
    vec2 least = vec2(0);
    [[unroll]] for (int y = 0; y < 3; y++) {
        vec3 row = vec3(0);
        [[unroll]] for (int x = 0; x < 3; x++) {
            uvec2 bits = tile[(gl_LocalInvocationID.y + y) * SIDE + gl_LocalInvocationID.x + x];
            vec4 texel = vec4(unpackHalf2x16(bits.x), unpackHalf2x16(bits.y));
            least = min(least, texel.ra);
            texel = abs(texel);
            row += texel.rgb * screen.centring[x].x;
            a.low = min(a.low, texel.rgb);
            a.high = max(a.high, texel.rgb);
            a.distanceM = min(a.distanceM, texel.a);
        }
        a.centre += row * screen.centring[y].y;
    }
    a.centre = clamp(a.centre, a.low, a.high);
    a.fleeting = least.x < 0;
    a.machine = least.y < 0;
    return a;
}

// carriedBack gives where a point was a frame ago, if it belongs to one of the movers.
vec3 carriedBack(vec3 point) {
    for (uint i = 0; i < screen.moverCount; i++) {
        vec3 arm = point - screen.movers[i].centre;
        if (length(arm) < screen.movers[i].radiusM) return point - screen.movers[i].moved - cross(screen.movers[i].turned, arm);
    }
    return point;
}

vec4 lastAt(vec2 pixel) { return textureLod(lastHistory, vec3(within(pixel, screen.lastSize) * screen.texel, 1 - screen.layer), 0); }

// lastLight is the Catmull-Rom filter less its corners, in five reads, so that moving does not blur.
vec3 lastLight(vec2 pixel) {
    vec2 first = floor(pixel - 0.5) + 0.5, f = pixel - first, g = 1 - f;
    vec2 before = -0.5 * f * g * g, after = -0.5 * g * f * f, inner = 1 - before - after;
    vec2 middle = first + f * (0.5 + f * (2 - 1.5 * f)) / inner;
    vec4 sum = vec4(lastAt(middle).rgb, 1) * inner.x * inner.y;
    sum += (vec4(lastAt(vec2(first.x - 1, middle.y)).rgb, 1) * before.x + vec4(lastAt(vec2(first.x + 2, middle.y)).rgb, 1) * after.x) * inner.y;
    sum += (vec4(lastAt(vec2(middle.x, first.y - 1)).rgb, 1) * before.y + vec4(lastAt(vec2(middle.x, first.y + 2)).rgb, 1) * after.y) * inner.x;
    return clamp(sum.rgb / sum.a, 0, 1);
}

// sameThing reports whether the history's mark is of what is in the pixel now. A rotor blade that has just
// come or gone is not, even against its own fuselage.
bool sameThing(Around a, float mark, float wasM) { return a.machine ? abs(mark + wasM) < 0.04 * wasM : mark >= 0; }

// looseness is how far a pixel is made of something see-through, or has just burst into light.
float looseness(vec4 lit, vec3 gained) { return min(4 * lit.a + smoothstep(0.1, 0.4, peakOf(gained)) * step(BLAZING, peakOf(lit.rgb)), 1); }

// resolved gives a pixel's new history.
vec4 resolved(ivec2 pixel, Around a) {
    vec3 along = normalize(mat3(screen.worldFromPixel) * vec3(pixel + 0.5 - 0.5 * vec2(frame.size), frame.focalPx));
    vec3 point = along * a.distanceM, was = (a.machine ? carriedBack(point) : point) + frame.eyeMoved;
    vec3 seen = mat3(screen.historyFromWorld) * was;
    vec2 at = seen.xy / seen.z;
    float mark = texelFetch(lastHistory, ivec3(within(at, screen.lastSize), 1 - screen.layer), 0).a;
    vec3 last = lastLight(at);
    if (screen.still) return vec4(mix(last, a.centre, screen.newShare), a.machine ? -a.distanceM : max(mark, 0));

    bool inside = seen.z > 0 && at == clamp(at, vec2(0), screen.lastSize);
    if (!inside || !sameThing(a, mark, length(was))) return vec4(smoothed(pixel + 0.5 - frame.jitter, a.centre), a.machine ? -a.distanceM : 0);
    if (a.machine) return vec4(mix(clamp(last, a.low, a.high), a.centre, max(screen.newShare, 0.2)), -a.distanceM);

    // What is see-through has no distance of its own to be followed by, what slides quickly uncovers things,
    // and a history that has been moved often is soft.
    float loose = a.fleeting ? looseness(texelFetch(colour, pixel, 0), a.centre - last) : 0;
    float sliding = smoothstep(0.5, 3, length(cross(frame.eyeMoved, along)) * frame.focalPx / a.distanceM);
    float slack = a.fleeting ? 0 : mix(mark, peakOf(a.high - a.low), max(screen.newShare, 0.12)) * (1 - sliding);
    float share = max(screen.newShare, max(0.7 * loose, 0.2 * smoothstep(0, 1.2, distance(at, pixel + 0.5))));
    return vec4(mix(clamp(last, a.low - slack, a.high + slack), a.centre, share), slack);
}

void main() {
    loadTile();
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(pixel)) return;
    vec4 now = resolved(pixel, around());
    imageStore(history, ivec3(pixel, screen.layer), now);
    show(pixel, unsqueezed(now.rgb));
}
