// Which materials a pixel of the ground has, with sharp borders between them.
#ifndef GROUND_COAT_GLSL
#define GROUND_COAT_GLSL

#include "cover.glsl"
#include "grain.glsl"

// The materials of world.Grain. Its codes past the last are a highway's.
const float TURF = 0, SAND = 1, SNOW = 2, STONE = 3, EARTH = 4, ROWS_ALONG = 5, ROWS_ACROSS = 6, PAVED = 7;
const float SHARP_PAVING_M = 2, ASPHALT_M = 4.5, SHOULDER_M = 6;

struct Coat {
    vec3 albedo;
    float canopy;      // the share of the ground under trees
    float depthM;      // of the water; negative ashore
    vec4 wild, worked; // each material's share, in the order above
    float lamplit;     // the share that is a town's paving
};

// contest gives the pixel to the corners of whichever kind has the widest margins about it, as a signed
// distance field would. A border is as soft as the pixel is wide, in cells.
vec4 contest(vec4 weights, vec4 kinds, vec4 margins, vec4 luck, float pixel) {
    const float ALIKE = 0.03;
    vec4 claims = weights * margins, scores;
    for (int i = 0; i < 4; i++) scores[i] = dot(claims, step(abs(kinds - kinds[i]), vec4(ALIKE)));
    scores *= (1 + luck) / dot(claims, vec4(1));
    vec4 won = weights * max(scores - largest(scores) + 2.5 * pixel, 0);
    return won / dot(won, vec4(1));
}

// luckAt favours each material by noise of its own, which makes a border ragged within a cell.
vec4 luckAt(int level, vec2 point, vec4 materials, float pixel) {
    vec2 noise = grainAt(point, level + 5).xy * fall(0.3, 1.3, pixel);
    if (pixel < 0.2) noise += 0.6 * grainAt(point, level + 3).xy * fall(0.04, 0.2, pixel);
    return clamp(1.3 * (noise.x * cos(2.1 * materials) + noise.y * sin(2.1 * materials)), -0.85, 0.85);
}

// stripe is the share of a pixel that a line covers, some way from the line's middle.
float stripe(float awayM, float halfM, float pixelM) {
    return max(min(awayM + pixelM, halfM) - max(awayM - pixelM, -halfM), 0) / (2 * pixelM);
}

// markHighway draws the shoulders, and the lines wherever all four corners lie on one road.
void markHighway(inout Coat c, vec4 weights, vec4 asideM, vec4 highway, float share, float cellM, float pixelM) {
    float awayM = dot(weights, mix(vec4(SHOULDER_M + cellM / 2), abs(asideM), highway));
    float shoulder = share * clamp(0.5 + (awayM - ASPHALT_M) / (1.5 * pixelM), 0, 1);
    vec4 across = (asideM.ywzw - asideM.xzxy) / cellM;
    float lined = step(abs(length(across.xz) - 1) + abs(length(across.yw) - 1), 0.4) * step(4, dot(highway, vec4(1)));
    float middleM = abs(dot(weights, asideM));
    c.albedo *= 1 + shoulder * vec3(3, 2.35, 0.97) + 0.12 * lined * fall(0.1, 0.6, abs(abs(middleM - 2) - 0.8));
    c.albedo *= 1 + lined * (vec3(8, 5, -0.3) * stripe(middleM, 0.15, pixelM) + vec3(7, 7, 6) * stripe(abs(middleM - 3.95), 0.11, pixelM));
    c.worked += shoulder * vec4(1, 0, 0, -1);
}

// atBorder settles a cell that has several materials, or any that people laid. A coarse grid holds only
// the mean colour of paving, and in its margin the share that is lamplit.
void atBorder(inout Coat c, int level, vec2 point, vec3 corner, vec2 inCell, vec4 codes, float pixelM) {
    float cellM = 1 / terrain.levels[level].cellsPerM.x, pixel = pixelM / cellM;
    vec4 weights = vec4(1 - inCell.x, inCell.x, 1 - inCell.x, inCell.x) * vec4(1 - inCell.yy, inCell.yy) + 1e-5;
    vec4 materials = min(floor(codes / 16), PAVED), highway = step(128, codes), paved = step(PAVED, materials), asideM = (codes - 191.5) / 10;
    vec4 margins = mix((codes - 16 * materials + 0.5) / 16, clamp((SHOULDER_M - abs(asideM)) / cellM, 0.03, 1), highway);
    vec4 won = weights, lamps = paved * (margins - 0.5 / 16);
    if (cellM <= SHARP_PAVING_M || largest(paved) == 0) {
        mat3x4 colours = mat3x4(textureGather(covers, corner, 0).wzxy, textureGather(covers, corner, 1).wzxy, textureGather(covers, corner, 2).wzxy);
        vec4 kinds = 4 * materials + step(ROWS_ALONG, materials) * (1 - highway) * (colours[0] + colours[1]);
        lamps = paved - highway;
        bool ragged = frame.detail > 0 && largest(lamps) == 0 && materials != materials.xxxx;
        won = contest(weights, kinds, margins, ragged ? luckAt(level, point, materials, pixel) : vec4(0), pixel);
        c.albedo = pow(won * colours, vec3(2.2));
    }
    for (int i = 0; i < 4; i++) {
        c.wild += won[i] * vec4(equal(materials[i].xxxx, vec4(TURF, SAND, SNOW, STONE)));
        c.worked += won[i] * vec4(equal(materials[i].xxxx, vec4(EARTH, ROWS_ALONG, ROWS_ACROSS, PAVED)));
    }
    c.lamplit = dot(won, lamps);
    if (largest(highway) > 0) markHighway(c, weights, asideM, highway, dot(won, highway), cellM, pixelM);
}

Coat coatAt(int level, vec2 point, float pixelM) {
    Level l = terrain.levels[level];
    vec2 at = l.eyeInCell + point * l.cellsPerM;
    vec3 corner = vec3((l.eyeCell + floor(at) + 1) * terrain.texel, level);
    Cover cover = coverAt(level, point);
    Coat c = Coat(cover.albedo, cover.canopy, cover.depthM, vec4(0), vec4(0), 0);
    if (!frame.bare) {
        vec4 codes = round(255 * textureGather(finishes, corner, 1).wzxy), materials = floor(codes / 16);
        if (materials == materials.xxxx && materials.x <= EARTH) {
            c.wild = vec4(equal(materials, vec4(TURF, SAND, SNOW, STONE)));
            c.worked.x = float(materials.x == EARTH);
        } else {
            atBorder(c, level, point, corner, fract(at), codes, pixelM);
        }
    }
    return c;
}

// gather adds a share of one level's coat to a sum.
void gather(inout Coat sum, Coat c, float share) {
    sum = Coat(sum.albedo + share * c.albedo, sum.canopy + share * c.canopy, sum.depthM + share * c.depthM,
               sum.wild + share * c.wild, sum.worked + share * c.worked, sum.lamplit + share * c.lamplit);
}

#endif
