// The terrain march. One read of the sweep's table tells a ray that it is sky, or where it can first
// touch the land. From there it solves the surface exactly, cell by cell, and after a near miss it
// asks the tree of bounds where to go on.
#version 450
#extension GL_EXT_control_flow_attributes : require
#include "ray.glsl"
#include "horizon.glsl"

layout(binding = BIND_BOUNDS) readonly buffer Bounds { vec4 bounds[]; };
layout(binding = BIND_FIRST_TOUCH) readonly buffer FirstTouch { float firstTouchM[]; };

const int STRIDE = 3; // cells solved with no branch between them, so that their reads overlap
const int BURST = 12; // cells walked between looks at the tree

// profile gives a cell's height along a ray, as the terms of a quadratic in the distance travelled.
vec3 profile(vec4 h, vec2 at, vec2 pace) {
    vec2 tilt = h.yz - h.x;
    float twist = h.w - h.z - tilt.x;
    vec2 slope = tilt + twist * at.yx;
    return vec3(h.x + tilt.x * at.x + slope.y * at.y, dot(slope, pace), twist * pace.x * pace.y);
}

// firstRoot finds where a gap of c - 2bt + at^2 first closes within a span, or gives NEVER. This form of
// the root holds when the patch is flat.
float firstRoot(vec3 gap, float span) {
    float c = max(gap.x, 0), b = -gap.y / 2, discriminant = b * b - gap.z * c;
    float root = c / max(b + sqrt(abs(discriminant)), 1e-20);
    return discriminant >= 0 && root <= span ? root : NEVER;
}

// walk moves t on through a burst of cells, and gives the first hit in them, or NEVER.
float walk(Ray ray, int level, bool blended, inout float t, float end) {
    Level l = terrain.levels[level];
    vec2 pace = ray.along.xz * l.cellsPerM, perCell = 1 / pace, heading = sign(pace);
    vec2 cell = floor(l.eyeInCell + pace * t), firstExits = (step(0, pace) - l.eyeInCell) * perCell;
    float hit = NEVER;
    [[dont_unroll]] for (int walked = 0; walked < BURST && t < end && hit == NEVER; walked += STRIDE) {
        [[unroll]] for (int i = 0; i < STRIDE; i++) {
            vec2 at = pace * t + (l.eyeInCell - cell), texel = l.eyeCell + cell;
            vec3 ground = profile(corners(level, texel), at, pace);
            if (blended) {
                vec2 coarse = floor(texel / 2), atCoarse = (at + (texel - 2 * coarse)) / 2;
                ground = mix(ground, profile(corners(level + 1, coarse), atCoarse, pace / 2), blendAt(l, t * ray.run));
            }
            vec2 exits = firstExits + cell * perCell;
            float exit = max(min(exits.x, exits.y), t);
            hit = min(hit, t + firstRoot(vec3(frame.eyeM + ray.along.y * t, ray.along.y, 0) - ground, exit - t));
            if (exits.x < exits.y) cell.x += heading.x; else cell.y += heading.y;
            t = exit;
        }
    }
    return hit;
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
        int level = levelAt(t * ray.run);
        Level l = terrain.levels[level];
        // Each call compiles to a loop of its own, so a burst that ends short of the blend pays nothing for it.
        bool blended = (l.blendFromM - t * ray.run) * l.cellsPerM.x < BURST;
        float hit = blended ? walk(ray, level, true, t, stretch.y) : walk(ray, level, false, t, stretch.y);
        if (hit < NEVER) return hit < stretch.y ? hit : SKY;
        t = max(t, nextTouchM(wedge, ringAt(t * ray.run), slope) / ray.run);
    }
    return SKY;
}
