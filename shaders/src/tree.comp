// Finds the trees that a frame shows, one invocation for each grid point, and lists their pieces.
// A near tree is lumps. Farther off a card grows out of them while they shrink into it, and at last the
// card sinks into the canopy on the ground.
#version 450
#include "cover.glsl"
#include "mesh.glsl"
#include "tree_cull.glsl"
#include "tree_leaves.glsl"
#include "tree_site.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_TREE_LUMPS) writeonly buffer Lumps { Lump lumps[]; };
layout(binding = BIND_TREE_DRAWS) buffer Draws { Draw draws[]; };

// append reports whether there was room. Far trees cannot take the room of near ones, whose lists are
// their own.
bool append(List list, Lump lump) {
    uint slot;
    ADD_PIECE(draws[list.draw], list.room, slot);
    if (slot < list.room) lumps[list.first + slot] = lump;
    return slot < list.room;
}

// spiral numbers the tiles outward from the camera's, so that each list runs roughly from near to far.
ivec2 spiral(int n) {
    int ring = int((sqrt(n + 0.5) + 1) / 2), along = n - (2 * ring - 1) * (2 * ring - 1);
    if (ring == 0) return ivec2(0);
    int side = along / (2 * ring);
    ivec2 tile = ivec2(ring, along % (2 * ring) - ring + 1);
    if (side % 2 == 1) tile = ivec2(-tile.y, tile.x);
    return side < 2 ? tile : -tile;
}

// Forms is how much there is of each form of a tree, from 0 to 1.
struct Forms { float fine, wood, lumps, card, whole; };

// formsOf keeps a tree longest where the canopy could not stand in for it: in the open and on ridges. Deep in a
// forest its trunk soon goes, since its neighbours hide it.
Forms formsOf(Tree t, Site site) {
    vec2 dice = unpackUnorm4x8(scramble(t.seed + 1)).xy;
    float distanceM = length(t.foot), scaledM = distanceM / lumpScale();
    float alone = fall(0.3, 0.9, site.canopy), lasting = mix(dice.y * dice.y, 1, 0.85 * max(site.ridge, alone));
    float endM = min(mix(CARD_M.x, CARD_M.y, lasting) * treeScale(), treeReachM() - 3 * TREE_CELL_M);
    float handed = scaledM / mix(LUMPS_M.x, LUMPS_M.y, 0.45 * dice.x + 0.55 * alone);
    float bared = t.kind == TREE_FELLED ? 1 : fall(0.6, 0.8, site.canopy), wood = max(bared, fall(FINE_M.y, 2 * FINE_M.y, scaledM));
    return Forms(fall(FINE_M.x, FINE_M.y, scaledM), wood, fall(0.82, 1, handed), smoothstep(0.68, 0.92, handed), fall(FADE_FROM, 1, distanceM / max(endM, 1e-3)));
}

uint packPaint(vec3 albedo, bool snowy) { return packUnorm4x8(vec4(sqrt(albedo), snowy)); }

// crownOf gives a tree's card, which also holds what all its other pieces share.
Lump crownOf(Tree t, Site site, Forms forms) {
    vec3 waist = t.foot + t.waist * t.stem;
    Shading shading = Shading(site.canopy, shadeLine(site.canopy, site.normal), forms.fine);
    return Lump(waist, t.radiusM, vec3(t.waist - t.hem, 1 - t.waist, 0) * t.stem.y, t.seed << 2 | (isConifer(t.kind) ? TIER : MASS),
                packPaint(t.leaf, t.kind == TREE_SNOWY_CONIFER), packShading(shading), packHalf2x16(vec2(t.waist, 0)),
                packSnorm4x8(vec4(0, 0, 0, forms.lumps)));
}

// outOfTheWay shrinks the leaves just in front of the camera, which would hide the player's vehicle.
float outOfTheWay(vec3 centre, float radiusM) {
    const float CLEARED_M = 16, HALF_WIDTH_M = 2.5;
    vec3 line = normalize(frame.forward - 0.2 * frame.up);
    return smoothstep(HALF_WIDTH_M, HALF_WIDTH_M + 1.6 * radiusM, length(centre - line * clamp(dot(centre, line), 0, CLEARED_M)));
}

void listLumps(Tree t, Lump lump, Forms forms, bool seen, bool casts) {
    const vec3 BARK = vec3(0.105, 0.082, 0.055), PALM_BARK = vec3(0.15, 0.11, 0.065), CHAR = vec3(0.05, 0.038, 0.029);
    vec3 wood = t.kind == TREE_FELLED ? CHAR : t.kind == TREE_PALM ? PALM_BARK : BARK, waist = t.waist * t.stem;
    for (int i = 0; i < t.parts; i++) {
        uint seed = scramble(t.seed + 2 + i);
        vec4 dice = unpackSnorm4x8(seed);
        Part p = partOf(t, i, dice.xyz);
        if (t.kind == TREE_FELLED && i == 1) p = laidDown(p, t.foot);
        bool leaves = p.form != WOOD;
        vec3 centre = leaves ? mix(waist, p.centre, forms.lumps) : p.centre;
        lump.centre = t.foot + centre * forms.whole;
        float kept = leaves ? outOfTheWay(lump.centre, p.radiusM) : forms.wood;
        if (kept == 0) continue;
        lump.axis = p.axis * forms.whole * (leaves ? forms.lumps * kept : 1);
        lump.radiusM = p.radiusM * forms.whole * forms.lumps * kept;
        lump.shape = seed << 2 | p.form;
        lump.paint = leaves ? packPaint(t.leaf * (1 + 0.14 * dice.w), t.kind == TREE_SNOWY_CONIFER) : packPaint(wood, false);
        lump.storeys = packHalf2x16(vec2(centre.y, 1) / t.stem.y);
        lump.outward = packSnorm4x8(vec4((p.centre - waist) / t.radiusM, forms.lumps));
        if (casts) append(CASTERS, lump);
        if (seen && !(leaves && forms.fine > 0 && append(FINE, lump))) append(COARSE, lump);
    }
}

void listCard(List list, Tree t, Lump card, float grown, float whole) {
    card.centre = mix(t.foot, card.centre, whole);
    card.radiusM *= grown * sqrt(whole);
    card.axis *= grown * whole;
    append(list, card);
}

void plant(Tree t, Site site) {
    Forms forms = formsOf(t, site);
    bool felled = t.kind == TREE_FELLED;
    if (forms.whole == 0 || felled && forms.lumps == 0) return;
    vec3 middle = t.foot + t.stem / 2;
    bool seen = inView(middle, t.stem.y / 2 + t.radiusM) && (forms.fine > 0 || !behindLand(t));
    bool shades = inView(middle - frame.sun * LONGEST_SHADOW_M / 2, LONGEST_SHADOW_M / 2 + t.radiusM);
    bool casts = shades && forms.lumps > 0 && inNearMap(middle);
    // The shade in a closed forest is left to canopy.glsl.
    bool outlined = shades && !felled && site.canopy < 0.7 && castsInto(1, middle, TALLEST_M / 2);
    if (!seen && !casts && !outlined) return;
    Lump crown = crownOf(t, site, forms);
    if (forms.lumps > 0.01 && forms.whole > 0.01 && (seen || casts)) listLumps(t, crown, forms, seen, casts);
    if (seen && !felled && forms.card > 0) listCard(CARDS, t, crown, forms.card, forms.whole);
    if (outlined) listCard(OUTLINES, t, crown, fall(0.4, 0.7, site.canopy), forms.whole);
}

void main() {
    ivec2 fromEye = spiral(int(gl_WorkGroupID.x)) * TILE_SIDE + ivec2(gl_LocalInvocationID.xy) - TILE_SIDE / 2;
    if (!mayMatter(fromEye * TREE_CELL_M)) return;
    vec4 cover = texelFetch(covers, ivec3(eyePlot() + fromEye & terrain.size - 1, TREE_LEVEL), 0);
    uint kind = uint(cover.a * 255 + 0.5) & (1 << TREE_BITS) - 1;
    if (kind == TREE_NONE) return;

    Plot plot = plotAt(fromEye);
    vec3 foot = surfaceAt(plot.at);
    if (!inView(foot, LONGEST_SHADOW_M + TALLEST_M)) return;
    Site site = siteOf(cover, plot.at);
    vec4 stand = standAt(plot.at, 0);
    Tree t = treeOf(kind, plot.seed, plot.size, site.canopy);
    t.stem *= 1 + 0.22 * clamp(stand.x, -1, 1);
    t.foot = foot;
    t.leaf = min(LEAF_GAIN * tinted(ofStand(leafOf(t, site), stand), plot.hue, plot.size), 1);
    plant(t, site);
}
