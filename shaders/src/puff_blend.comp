// Lays a tile's puffs and splats over the picture. A tile with neither touches no pixel.
//
// Puffs are blended from the front, at samples some pixels apart. Each sample does so twice over, up to
// the nearest and the farthest solid round it, and a pixel takes what lies between by its own distance.
// So the edge of a rotor blade stays as sharp in smoke as out of it.
#version 450
#include "nearest.glsl"
#include "puff_look.glsl"
#include "splat_sums.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_COLOUR, rgba16f) uniform image2D colour;

const uint SAMPLES = TILE_SIDE * TILE_SIDE, BATCH = 32;
const float OPAQUE = 0.985;

struct Sample {
    vec4 near, far;
    vec2 solidM;
    float smokeM, betweenM; // the mean distance of all its smoke, and of that between the two solids
};

shared uint counts[SAMPLES], total, lastOpen;
shared uint ranks[BATCH];
shared Puff batch[BATCH];
shared Sample samples[SAMPLES];

uint maskWord(uint word) { return bins.masks[maskOf(0, gl_WorkGroupID.x) + word] & bins.masks[maskOf(1, gl_WorkGroupID.y) + word]; }

vec2 solidsRound(ivec2 pixel) {
    vec2 range = vec2(1e9, 0);
    for (int i = 0; i < 9; i++) {
        float solidM = nearestM(clamp(pixel + (ivec2(i % 3, i / 3) - 1) * (effects.samplePx - 1), ivec2(0), frame.size - 1));
        range = vec2(min(range.x, solidM), max(range.y, solidM));
    }
    return range;
}

// loadBatch fetches the tile's puffs from the first'th on. This invocation's words hold those from the
// nth on.
void loadBatch(uint first, uint nth, uvec2 words) {
    uint me = gl_LocalInvocationIndex;
    if (nth < first + BATCH && nth + counts[me] > first) {
        for (uint word = words.x; word < words.y; word++) {
            for (uint bits = maskWord(word); bits != 0; bits &= bits - 1, nth++) {
                if (nth - first < BATCH) ranks[nth - first] = 32 * word + findLSB(bits);
            }
        }
    }
    barrier();
    if (me < min(BATCH, total - first)) batch[me] = puffs.all[puffs.order[ranks[me]]];
    barrier();
}

bool anyScreen;

bool isOpen(Sample s, float spent) { return s.far.a < OPAQUE && (spent < 2 || anyScreen); }

vec2 inDisc(Puff puff, vec2 pixel) { return mat2(puff.toDisc) * (pixel - puff.centre); }

// covering has a bit for each of the batch that shows at a sample. Each sample then goes through its own, and does not
// idle while its neighbours blend one that misses it.
uint covering(uint count, vec2 pixel, float solidM) {
    uint bits = 0;
    for (uint i = 0; i < count; i++) {
        vec2 at = inDisc(batch[i], pixel);
        bits |= uint(dot(at, at) < 1 && batch[i].distanceM - batch[i].radiusM <= solidM) << i;
    }
    return bits;
}

// blend puts a puff behind what a sample has. Past a budget of layers they count for more and more, so
// that no depth of thin smoke can keep a sample open for long. A smoke screen is outside the budget.
void blend(inout Sample s, inout float spent, Puff puff, vec2 pixel, Sight sight) {
    vec2 at = inDisc(puff, pixel);
    float inside = max(1 - dot(at, at), 0);
    bool screens = puff.form >= SCREENS;
    if (spent >= 2 && !screens) return;
    mat2x4 layer = puffAt(puff, at, inside, sight, s.solidM);
    if (!screens) {
        spent += min(2 * inside + 0.1, 1) / mix(24, 128, frame.particles);
        layer *= min(1 + 12 * max(spent - 0.5, 0) * spent, 1 / max(layer[1].a, 1e-3)) * fall(1.5, 2, spent);
    }
    vec2 added = vec2(layer[0].a * (1 - s.near.a), layer[1].a * (1 - s.far.a));
    s.smokeM += added.y * puff.distanceM;
    s.betweenM += (added.y - added.x) * puff.distanceM;
    s.near += layer[0] * (1 - s.near.a);
    s.far += layer[1] * (1 - s.far.a);
}

void blendAll(uvec2 words) {
    uint me = gl_LocalInvocationIndex, nth = 0;
    for (uint i = 0; i < me; i++) nth += counts[i];
    ivec2 pixel = ivec2(gl_WorkGroupID.xy) * tilePx() + ivec2(gl_LocalInvocationID.xy) * effects.samplePx;
    Sample s = Sample(vec4(0), vec4(0), solidsRound(pixel), 0, 0);
    Sight sight = sightAlong(rayThrough(pixel + 0.5));
    float spent = 0;
    anyScreen = bins.wanted[effects.screenKind] > 0;
    for (uint first = 0; first < total; first += BATCH) {
        loadBatch(first, nth, words);
        uint left = isOpen(s, spent) ? covering(min(BATCH, total - first), pixel + 0.5, s.solidM.y) : 0;
        for (; left != 0 && isOpen(s, spent); left &= left - 1) blend(s, spent, batch[findLSB(left)], pixel + 0.5, sight);
        if (isOpen(s, spent)) lastOpen = first + BATCH;
        barrier();
        if (lastOpen <= first) break;
    }
    s.smokeM /= max(s.far.a, 1e-6);
    s.betweenM = clamp(s.betweenM / max(s.far.a - s.near.a, 1e-6), mix(s.solidM.x, min(s.solidM.y, 1.1 * s.solidM.x), 0.5), s.solidM.y);
    if (s.near.a > OPAQUE) s.near /= s.near.a;
    if (s.far.a > OPAQUE) s.far /= s.far.a;
    samples[me] = s;
    barrier();
}

// smokeOver gives the smoke at a pixel of the tile, and the share of a splat there that it hides.
vec4 smokeOver(ivec2 inTile, float solidM, float splatM, out float hidden) {
    ivec2 cell = quotient(inTile, effects.samplePx);
    vec2 past = vec2(inTile - cell * effects.samplePx) / effects.samplePx;
    vec4 smoke = vec4(0);
    hidden = 0;
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        vec2 weights = mix(1 - past, past, vec2(corner));
        Sample s = samples[(cell.y + corner.y) * TILE_SIDE + cell.x + corner.x];
        vec4 own = mix(s.near, s.far, smoothstep(0.3, 1, (solidM - s.solidM.x) / max(s.betweenM - s.solidM.x, 1e-3))) * weights.x * weights.y;
        smoke += own;
        hidden += own.a * clamp((splatM - s.smokeM) / (2 + 0.01 * splatM) + 0.5, 0, 1);
    }
    return smoke;
}

void lay(ivec2 inTile, bool smoky, bool splatted) {
    ivec2 pixel = ivec2(gl_WorkGroupID.xy) * tilePx() + inTile;
    if (offPicture(pixel)) return;
    // Every read goes out at once, before any write, whether or not it will be needed. Waiting on each in turn is far slower.
    vec4 under = imageLoad(colour, pixel);
    float solidM = nearestM(pixel);
    vec4 specks = vec4(0), smoke = vec4(0);
    float splatM = splatted ? takeSums(pixel, specks) : 0, hidden = 0;
    if (smoky) smoke = smokeOver(inTile, solidM, splatM, hidden);
    vec4 over = specks * (1 - hidden) + smoke * (1 - specks.a * (1 - hidden / max(smoke.a, 1e-6)));
    if (over == vec4(0)) return;
    // An alpha between 0 and 1 tells temporal.comp to trust its history less. A machine that still shows keeps its 1.
    float loose = min(under.a + 0.3 * smoke.a + 4 * (specks.a + specks.r), 0.5);
    imageStore(colour, pixel, vec4(over.rgb + under.rgb * max(1 - over.a, 0), under.a == 1 && over.a < 0.7 ? 1 : loose));
}

void main() {
    uint me = gl_LocalInvocationIndex, used = (puffsDrawn() + 31) / 32, each = (used + SAMPLES - 1) / SAMPLES, count = 0;
    bool splatted = bins.splatted[binOf(gl_WorkGroupID.xy)] != 0;
    if (me == 0) total = lastOpen = 0;
    barrier();
    uvec2 words = min(uvec2(me, me + 1) * each, used);
    for (uint word = words.x; word < words.y; word++) count += bitCount(maskWord(word));
    counts[me] = count;
    if (count > 0) atomicAdd(total, count);
    barrier();

    bool smoky = total > 0;
    if (smoky) blendAll(words); else if (!splatted) return;
    int side = tilePx();
    for (int i = int(me); i < side * side; i += int(SAMPLES)) {
        int row = quotient(ivec2(i), side).x;
        lay(ivec2(i - row * side, row), smoky, splatted);
    }
}
