// The terrain march. One read of the sweep's table tells a ray that it is sky, or where it can first
// touch the land. From there it solves the surface exactly, cell by cell, and after a near miss it
// asks the tree of bounds where to go on.
#version 450
#include "ray.glsl"
#include "horizon.glsl"

layout(binding = BIND_BOUNDS) readonly buffer Bounds { vec4 bounds[]; };
layout(binding = BIND_FIRST_TOUCH) readonly buffer FirstTouch { float firstTouchM[]; };

const int BURST = 12; // cells walked between looks at the tree

// profile gives a cell's height along a ray, as the terms of a quadratic in the distance travelled.
vec3 profile(vec4 h, vec2 at, vec2 pace) {
    vec2 tilt = h.yz - h.x;
    float twist = h.w - h.z - tilt.x;
    vec2 slope = tilt + twist * at.yx;
    return vec3(h.x + tilt.x * at.x + slope.y * at.y, dot(slope, pace), twist * pace.x * pace.y);
}

// walk moves t on through a burst of cells, and reports whether it stopped on the surface.
bool walk(Ray ray, inout float t, float end) {
    int level = levelAt(t * ray.run);
    Level l = terrain.levels[level];
    vec2 pace = ray.along.xz * l.cellsPerM, perCell = 1 / pace, heading = sign(pace);
    vec2 cell = floor(l.eyeInCell + pace * t), toExit = step(0, pace) - l.eyeInCell;
    for (int i = 0; i < BURST && t < end; i++) {
        vec2 at = l.eyeInCell + pace * t - cell, texel = l.eyeCell + cell;
        vec3 ground = profile(corners(level, texel), at, pace);
        float blend = blendAt(l, t * ray.run);
        if (blend > 0) {
            vec2 coarse = floor(texel / 2);
            ground = mix(ground, profile(corners(level + 1, coarse), (at + texel - 2 * coarse) / 2, pace / 2), blend);
        }
        vec3 gap = vec3(frame.eyeM + ray.along.y * t, ray.along.y, 0) - ground;
        if (gap.x <= 0) return true;

        // The nearer root, in the form that holds when the patch is flat: 2c / (-b + sqrt(b^2 - 4ac)).
        vec2 exits = (cell + toExit) * perCell;
        float exit = min(exits.x, exits.y), span = max(min(exit, end) - t, 0);
        float discriminant = gap.y * gap.y - 4 * gap.z * gap.x, divisor = sqrt(max(discriminant, 0)) - gap.y;
        if (discriminant >= 0 && 2 * gap.x <= span * divisor) {
            t += 2 * gap.x / divisor;
            return true;
        }
        cell += heading * step(exits, vec2(exit));
        t = max(t, exit);
    }
    return false;
}

// nextTouchM finds the first ring, from a given one on, whose bound a slope is under.
float nextTouchM(int wedge, int ring, float slope) {
    int node = RINGS + min(ring, RINGS - 1);
    while (true) {
        countRead();
        vec4 under = step(slope, bounds[wedge * BOUNDS_NODES + node / 4]);
        int ahead = int(dot(under, vec4(1, 2, 4, 8))) >> (node & 3);
        if (ahead != 0) {
            node += findLSB(ahead);
            if (node >= RINGS) return ringStartM(node - RINGS);
            node *= 4;
        } else {
            node = node / 4 + 1;
            if (bitCount(node) == 1) return NEVER; // past the end of its storey
        }
    }
}

float trace(Ray ray) {
    int wedge = wedgeOf(ray.along.xz);
    float slope = ray.along.y / ray.run;
    countRead();
    float touchM = firstTouchM[wedge * SLOPE_BINS + max(binOf(slope), 0)];
    if (touchM == NEVER) return SKY;

    vec2 stretch = overLand(ray);
    float t = max(stretch.x, touchM / ray.run);
    // The count only guards the GPU against a loop that rounding has stalled.
    for (int burst = 0; burst < 4096 && t < stretch.y; burst++) {
        if (walk(ray, t, stretch.y)) return t;
        t = max(t, nextTouchM(wedge, ringAt(t * ray.run), slope) / ray.run);
    }
    return SKY;
}
