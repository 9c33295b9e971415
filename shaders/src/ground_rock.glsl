// Rock and snow. Facets are projected along whichever axes the slope faces, so cliffs do not stretch them.
#ifndef GROUND_ROCK_GLSL
#define GROUND_ROCK_GLSL

#include "swatch.glsl"

// Crag is how rock departs from the smooth slope.
struct Crag { vec3 tilt; float tone; };

// facetsOn sums sizes of facet four times apart, from a few pixels up, on a plane. It gives a tilt in the
// plane and a tone. Every other size is sheared, so that no two line up.
vec3 facetsOn(mat2x3 plane, Look l) {
    const float FINEST_PX = 2.2, CRACK = 0.05;
    int sizes = frame.detail > 0 ? 4 : 2;
    float octave = max(log2(l.pixelM * FINEST_PX * (frame.detail > 0 ? 1 : 2)) / 2, -2), fade = fract(octave);
    vec3 sum = vec3(0);
    for (int i = 0; i < sizes; i++) {
        int scale = 2 * (int(floor(octave)) + 1 + i);
        if (scale > 8) break;
        vec2 tiles = tilesAt(l.point, scale + findLSB(SWATCH_CELLS)) * plane;
        if ((scale & 2) != 0) tiles.x += tiles.y;
        vec4 facet = swatchAt(SWATCH_FACETS, tiles + 0.19 * scale);
        float pixel = l.pixelM * exp2(-scale), rank = i + 1 - fade;
        float strength = min(rank, 1) * min(0.15 + 0.33 * (rank + 0.5 * (4 - sizes)), 1.2) * min(2 * (sizes - rank), 1);
        float inside = clamp((facet.w - 0.02) / (2 * pixel + 0.02), 0, 1);
        float crack = max(1 - facet.w / (CRACK + 2 * pixel), 0) * CRACK / (CRACK + 2 * pixel) * smoothstep(0.35, 0.7, facet.z + 0.5 * l.patches.x);
        sum += strength * vec3((facet.xyz - 0.5) * inside - vec3(0, 0, 2.2 * crack));
    }
    return sum;
}

Crag cragAt(Look l, vec3 normal) {
    vec3 facing = abs(normal), shares = max(facing - (frame.detail > 0 ? 0.82 : 0.94) * largest(facing.xyzz), 0);
    shares = normalize(shares);
    Crag crag = Crag(vec3(0), 0);
    while (shares != vec3(0)) {
        vec3 axis = shares.x > 0 ? vec3(1, 0, 0) : shares.z > 0 ? vec3(0, 0, 1) : vec3(0, 1, 0);
        mat2x3 plane = mat2x3(vec3(1 - axis.x, 0, axis.x), vec3(0, 1 - axis.y, axis.y));
        vec3 found = dot(shares, axis) * facetsOn(plane, l);
        crag = Crag(crag.tilt + plane * found.xy, crag.tone + found.z);
        shares *= 1 - axis;
    }
    return crag;
}

// bedsAt cuts a nearly upright line through the facets, which gives beds of uneven thickness, about
// 2^scale metres. It gives their tone, their hue and how far each leans back.
vec3 bedsAt(Look l, int scale, float foldM) {
    float pixel = l.pixelM * exp2(-scale), seen = fall(0.12, 0.4, pixel);
    if (seen == 0) return vec3(0);
    vec3 along = tilesAt(l.point, scale + 10);
    vec4 bed = swatchAt(SWATCH_FACETS, vec2(along.x + along.z, (frame.eyeM + l.point.y + foldM) * exp2(-scale) / SWATCH_CELLS));
    float inside = clamp((bed.w - 0.02) / (3 * pixel + 0.02), 0, 1);
    return seen * ((bed.xyz - 0.5) * inside - vec3(0.5 * fall(0, 0.1 + 2 * pixel, bed.w) / (1 + 20 * pixel), 0, 0));
}

// stone is boldly bedded where it is red, and strewn with scree where it is gentle.
Skin stone(Skin s, Look l, Crag crag) {
    float red = smoothstep(0.2, 0.6, 1 - s.albedo.b / max(s.albedo.r, 1e-3)), steep = fall(0.7, 0.93, s.normal.y);
    float foldM = mix(40, 5, red) * l.tracts.x + mix(4, 0.8, red) * l.patches.x + 0.15 * l.clumps.x;
    vec3 beds = bedsAt(l, 4, foldM);
    if (frame.detail > 0) beds += 0.75 * bedsAt(l, 1, foldM);
    beds *= mix(0.3, 1, red) * steep;
    s.normal += crag.tilt * mix(0.85, 0.55, red) + vec3(0.06 * l.flecks.x, 0.8 * beds.z, 0.06 * l.flecks.y);
    s.albedo *= exp2(crag.tone * mix(0.75, 0.4, red) + 0.55 * crag.tilt.y + 0.4 * beds.z + beds.x * vec3(0.6, 0.8, 0.95) + beds.y * vec3(0, 0.25, 0.4) + 0.12 * l.flecks.z * (2 - steep)
                     + l.patches.y * vec3(0.3, 0.24, 0.14) * (1 - red));
    strew(s, l, 0, 0.9 * (1 - steep), 1.2 * s.albedo);
    return s;
}

// snow drifts, glints, and slides off the facets that are too steep for it.
Skin snow(Skin s, Look l, Crag crag) {
    const vec3 BARE = vec3(0.105, 0.1, 0.1);
    vec3 craggy = normalize(s.normal + crag.tilt);
    float bare = fall(0.64, 0.71, craggy.y + 0.07 * crag.tone + 0.07 * l.patches.x + 0.03 * l.flecks.z) * fall(0.8, 0.88, s.normal.y);
    vec2 drifts = 0.1 * l.clumps.zw + 0.1 * l.patches.zw + 0.035 * l.flecks.xy;
    float glint = smoothstep(0.75, 1, l.flecks.w) * fall(0.03, 0.3, l.pixelM);
    s.normal = mix(s.normal + vec3(drifts.x, 0, drifts.y) + 0.4 * crag.tilt, craggy, bare);
    s.albedo = mix(s.albedo * (1 + 0.6 * glint), BARE * exp2(0.6 * crag.tone), bare);
    return s;
}

#endif
