// The horizon sweep: one workgroup for each wedge in view, and four rings for each invocation.
// It leaves the wedge's tree of bounds, and a table that says for each slope how far off a ray can
// first touch the land.
#version 450
#define REPORTS_READS
#include "frame.glsl"
#include "horizon.glsl"
#include "peaks.glsl"

layout(local_size_x = GROUP_SIZE) in;
layout(binding = BIND_PEAKS) uniform sampler2DArray peaks;
layout(binding = BIND_BOUNDS) writeonly buffer Bounds { vec4 bounds[]; };
layout(binding = BIND_FIRST_TOUCH) writeonly buffer FirstTouch { uvec4 firstTouchM[]; };

const int BLOCK = 16; // invocations; BLOCK * BLOCK is the workgroup

// Distances are held as their bits, which sort as positive floats do and can go through atomicMin.
shared uint nearest[SLOPE_BINS];
shared uint nearestOfFour[GROUP_SIZE];
shared uint nearestOfBlock[BLOCK];
shared float steepest[2 * GROUP_SIZE]; // the tree's inner nodes
shared float leaves[RINGS];            // apart, since the gaps in the numbering would cost occupancy

vec4 fourPeaks(int level, vec2 at) {
    countRead();
    return textureGather(peaks, vec3(at, level)).wzxy;
}

// topOf bounds one level over a rectangle, from the finest mip at which it fits in 4x4 texels. The four
// gathers go out together, and overlap where it is smaller. Only one too large for the top mip loops.
float topOf(int level, vec2 low, vec2 high) {
    const float SLACK = 0.01; // cells, for rounding
    Level l = terrain.levels[level];
    ivec2 first = ivec2(l.eyeCell + floor(l.eyeInCell + low * l.cellsPerM - SLACK));
    ivec2 last = ivec2(l.eyeCell + floor(l.eyeInCell + high * l.cellsPerM + SLACK));
    int mip = min(findMSB(max((max(last.x - first.x, last.y - first.y) - 1) / 3 * 2, 1)), PEAK_MIPS - 1);
    ivec2 wrap = (terrain.size >> mip) - 1;
    first >>= mip;
    last = min(last >> mip, first + wrap);
    vec4 origin = vec2(mipOrigin(mip) + 1).xyxy, texel = 1 / vec2(textureSize(peaks, 0).xy).xyxy;
    vec4 tops = vec4(-NEVER);
    for (int y = first.y; y <= last.y; y += 4) {
        for (int x = first.x; x <= last.x; x += 4) {
            vec4 at = (origin + (ivec4(x, y, max(min(ivec2(x, y) + 2, last - 1), first)) & wrap.xyxy)) * texel;
            tops = max(tops, max(fourPeaks(level, at.xy), fourPeaks(level, at.zy)));
            tops = max(tops, max(fourPeaks(level, at.xw), fourPeaks(level, at.zw)));
        }
    }
    vec2 rows = first.x < last.x ? max(tops.xz, tops.yw) : tops.xz;
    return first.y < last.y ? max(rows.x, rows.y) : rows.x;
}

// boundOf takes the box round the unit vectors along a wedge's two edges.
float boundOf(vec2 edgeLow, vec2 edgeHigh, float nearM, float farM) {
    vec2 low = min(edgeLow * nearM, edgeLow * farM), high = max(edgeHigh * nearM, edgeHigh * farM);
    if (any(lessThan(high, terrain.edges.xy)) || any(greaterThan(low, terrain.edges.zw))) return -NEVER;
    int level = levelAt(nearM);
    float top = topOf(level, low, high);
    vec2 blend = vec2(blendAt(terrain.levels[level], nearM), blendAt(terrain.levels[level], farM));
    if (blend.y > 0) {
        vec2 ends = mix(vec2(top), vec2(topOf(level + 1, low, high)), blend);
        top = max(ends.x, ends.y);
    }
    float above = top - frame.eyeM;
    return above / (above > 0 ? max(nearM, 1e-9) : farM);
}

vec4 childrenOf(int node) {
    return vec4(steepest[4 * node], steepest[4 * node + 1], steepest[4 * node + 2], steepest[4 * node + 3]);
}

// sweepRings bounds this invocation's rings, and enters each in the tree and in the bin of its bound.
// Neighbours take neighbouring rings, so they read the same texels and share the work evenly.
void sweepRings(int wedge, int me) {
    vec2 left = wedgeEdge(wedge), right = wedgeEdge(wedge + 1);
    for (int ring = me; ring < RINGS; ring += GROUP_SIZE) {
        float nearM = ringStartM(ring), bound = -NEVER;
        if (ring < terrain.ringCount) bound = boundOf(min(left, right), max(left, right), nearM, ringStartM(ring + 1));
        leaves[ring] = bound;
        int bin = binOf(bound);
        if (bin >= 0) atomicMin(nearest[bin], floatBitsToUint(max(nearM, 0)));
    }
}

void main() {
    int wedge = int(gl_WorkGroupID.x), me = int(gl_LocalInvocationIndex), tree = wedge * BOUNDS_NODES;
    for (int i = 0; i < 4; i++) nearest[me + i * GROUP_SIZE] = floatBitsToUint(NEVER);
    barrier();

    sweepRings(wedge, me);
    barrier();

    vec4 four = vec4(leaves[4 * me], leaves[4 * me + 1], leaves[4 * me + 2], leaves[4 * me + 3]);
    bounds[tree + GROUP_SIZE + me] = four;
    steepest[GROUP_SIZE + me] = largest(four);
    barrier();

    // A ray can touch whatever a steeper one can, so each bin takes the least of all above it. That
    // scan and the tree climb together, a barrier between each storey.
    uvec4 mine = uvec4(nearest[4 * me], nearest[4 * me + 1], nearest[4 * me + 2], nearest[4 * me + 3]);
    for (int i = 2; i >= 0; i--) mine[i] = min(mine[i], mine[i + 1]);
    nearestOfFour[me] = mine.x;
    if (me >= GROUP_SIZE / 4 && me < GROUP_SIZE / 2) steepest[me] = largest(childrenOf(me));
    barrier();

    uint above = floatBitsToUint(NEVER);
    for (int i = 1; i < BLOCK; i++) above = min(above, me % BLOCK + i < BLOCK ? nearestOfFour[me + i] : above);
    if (me % BLOCK == 0) nearestOfBlock[me / BLOCK] = min(above, mine.x);
    if (me >= GROUP_SIZE / 16 && me < GROUP_SIZE / 8) steepest[me] = largest(childrenOf(me));
    barrier();

    for (int block = me / BLOCK + 1; block < BLOCK; block++) above = min(above, nearestOfBlock[block]);
    firstTouchM[wedge * GROUP_SIZE + me] = min(mine, above);
    if (me == 1) {
        bounds[tree + 1] = vec4(largest(childrenOf(4)), largest(childrenOf(5)), largest(childrenOf(6)), largest(childrenOf(7)));
    } else if (me < GROUP_SIZE / 2 && (findMSB(me) & 1) == 0) { // the tree's storeys start at powers of four
        bounds[tree + me] = childrenOf(me);
    }
    reportReads();
}
