// The ground at a point: the paint that the windows hold, and detail too fine for their grid.
#ifndef GROUND_GLSL
#define GROUND_GLSL

#include "canopy.glsl"
#include "ground_rock.glsl"
#include "ground_soil.glsl"

struct Ground {
    vec3 albedo;
    vec3 normal;
    float depthM; // of the water over it; negative ashore
    float pixelM; // how much of it a pixel covers
    float gloss;  // 1 in a puddle
    float glow;   // of the street lamps on it
};

// levelSlope is bilinear between the grid points' central differences, so it has no creases.
vec2 levelSlope(int level, vec2 point) {
    Level l = terrain.levels[level];
    vec2 at = l.eyeInCell + point * l.cellsPerM, cell = l.eyeCell + floor(at);
    vec4 nw = corners(level, cell + vec2(-1, -1)), ne = corners(level, cell + vec2(1, -1));
    vec4 sw = corners(level, cell + vec2(-1, 1)), se = corners(level, cell + vec2(1, 1));
    vec4 east = vec4(ne.zw - nw.zw, se.xy - sw.xy), south = vec4(sw.y - nw.y, se.x - ne.x, sw.w - nw.w, se.z - ne.z);
    return vec2(bilinear(east, fract(at)), bilinear(south, fract(at))) * l.cellsPerM / 2;
}

Skin paving(Skin s, Look l) {
    float mended = smoothstep(0.3, 0.32 + l.pixelM, l.clumps.x + 0.02 * l.flecks.z) * fall(0.03, 0.08, s.albedo.g);
    s.albedo *= exp2(0.2 * l.flecks.z * fall(-0.1, 0.2, l.pixelM) + 0.05 * l.flecks.w + 0.14 * l.clumps.y + 0.14 * l.patches.y - 0.12 * mended);
    return s;
}

void overlay(inout Skin sum, Skin s, float share) { sum = Skin(sum.albedo + share * s.albedo, sum.normal + share * s.normal); }

// skinOf works out only the materials that a pixel has.
Skin skinOf(Skin plain, Coat coat, Look l) {
    Skin sum = Skin(vec3(0), vec3(0));
    if (coat.wild.z + coat.wild.w > 0) {
        float steep = fall(0.86, 0.95, plain.normal.y); // snow buries the facets of gentle slopes
        Crag crag = Crag(vec3(0), 0);
        if (coat.wild.w + steep > 0) crag = cragAt(l, plain.normal);
        if (coat.wild.w > 0) overlay(sum, stone(plain, l, crag), coat.wild.w);
        crag.tilt *= steep;
        if (coat.wild.z > 0) overlay(sum, snow(plain, l, crag), coat.wild.z);
    }
    if (coat.wild.x > 0) overlay(sum, turf(plain, l), coat.wild.x);
    if (coat.wild.y > 0) overlay(sum, sand(plain, l, coat.depthM), coat.wild.y);
    if (coat.worked.x > 0) overlay(sum, earth(plain, l), coat.worked.x);
    if (coat.worked.y + coat.worked.z > 0) overlay(sum, crops(plain, l, coat.worked.z > coat.worked.y), coat.worked.y + coat.worked.z);
    if (coat.worked.w > 0) overlay(sum, paving(plain, l), coat.worked.w);
    return Skin(sum.albedo, normalize(sum.normal));
}

// soak darkens all but snow, and fills the hollows of level paving.
void soak(inout Ground g, Coat coat, Look l) {
    float hollow = 0.8 * l.clumps.y + 0.4 * l.patches.x + 0.02 * l.flecks.z + 0.45 * frame.wet - 0.55;
    float puddle = smoothstep(0, 0.04 + l.pixelM, hollow) * smoothstep(0.99, 0.998, g.normal.y);
    g.gloss = coat.worked.w * frame.wet * mix(0.3, 1, puddle);
    g.albedo *= (1 - 0.35 * frame.wet * (1 - coat.wild.z)) * (1 - 0.45 * g.gloss);
}

// lampsOver lays pools of light some 32 m apart, which run together when they are too small to tell apart.
float lampsOver(Look l) {
    const int SPACING = 5;
    const float MEAN = 0.65;
    vec4 lamp = swatchAt(SWATCH_DOTS, tilesAt(l.point, SPACING + findLSB(SWATCH_CELLS)).xz);
    float pool = fall(0, 0.55, length(2 * lamp.xy - 1) * 0.5 + lamp.w * 0.5);
    return mix(MEAN, 0.1 + 2.2 * pool * pool, fall(6, 16, l.pixelM));
}

// groundOf goes by true distance, so that land far below the camera is not read more finely than it is
// seen.
Ground groundOf(vec3 point) {
    float distanceM = length(point);
    int level = levelAt(distanceM);
    float blend = blendAt(terrain.levels[level], distanceM);
    vec2 slope = levelSlope(level, point.xz);
    if (blend > 0) slope = mix(slope, levelSlope(level + 1, point.xz), blend);
    vec3 normal = normalize(vec3(-slope.x, 1, -slope.y));
    float pixelM = distanceM / frame.focalPx / sqrt(max(abs(dot(normal, point / distanceM)), 0.03));

    Coat coat = Coat(vec3(0), 0, 0, vec4(0), vec4(0), 0);
    for (int i = 0; i < (blend > 0 ? 2 : 1); i++) gather(coat, coatAt(level + i, point.xz, pixelM), i == 0 ? 1 - blend : blend);
    Ground g = Ground(coat.albedo, normal, coat.depthM, pixelM, 0, 0);
    if (frame.bare) return g;

    Look l = lookAt(point, pixelM);
    Skin skin = skinOf(Skin(coat.albedo, normal), coat, l);
    g.albedo = max(skin.albedo, 0), g.normal = skin.normal;
    if (frame.night * coat.lamplit > 0) g.glow = frame.night * coat.lamplit * lampsOver(l);
    if (frame.wet > 0) soak(g, coat, l);
    forested(point, coat.albedo, coat.canopy, pixelM, g.albedo, g.normal);
    g.albedo = max(g.albedo, 0);
    return g;
}

#endif
