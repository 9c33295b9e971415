// Lights a shield where the pixel's ray enters and leaves it, if that is before whatever is solid.
#version 450
#include "cloud_veil.glsl"
#include "goldberg.glsl"
#include "nearest.glsl"
#include "shield.glsl"

layout(location = 0) flat in uint index;
layout(location = 1) flat in float clarity;
layout(location = 0) out vec4 colour;

const float TILES = 9, TILE_RAD = 1.1 / TILES;
const float FRONT = 0.22; // the share of a collapse or a return for which a tile flares

// rippled gives how far the ripples light a tile, and the white heat at the points that were struck.
vec2 rippled(vec3 point, vec3 middle, float luck) {
    vec2 sum = vec2(0);
    for (int i = 0; i < MAX_SHIELD_RIPPLES; i++) {
        Ripple r = shields[index].ripples[i];
        if (r.reachRad == 0) continue;
        float left = max(1 - r.age, 0), ringRad = r.reachRad * (1 - left * left), widthRad = 0.07 + 0.09 * r.reachRad;
        float behind = (ringRad - acos(clamp(dot(middle, r.from), -1, 1))) / widthRad + 0.6 * (luck - 0.5);
        float ring = behind < 0 ? fall(0, 0.8, -behind) : 0.8 * exp(-behind * behind) + 0.2 * exp(-0.45 * behind);
        float spot = distance(point, r.from) / widthRad;
        sum += vec2(ring * left * sqrt(left), power(left, 7) * exp(-1.6 * spot * spot));
    }
    return min(sum, 1.5);
}

// skin is the premultiplied light at a point of the unit sphere, seen at some cosine, with so many radians to a
// pixel and a gap to the solid behind it.
vec4 skin(vec3 point, float cosine, float pixelRad, float gapRad) {
    Tile tile = tileAt(point, TILES);
    uint state = uint(dot(round(64 * tile.middle) + 64, vec3(1, 131, 17167)));
    float luck = random(state), order = 0.4 + 0.4 * dot(tile.middle, shields[index].breach) + 0.2 * luck;
    float standing = clamp((shields[index].raised * (1 + FRONT) - order) / FRONT, 0, 1);
    if (standing == 0) return vec4(0);

    // A tile that is failing or returning shrinks, and flares.
    float outward = tile.outward / sqrt(standing), blur = min(2 * pixelRad / TILE_RAD / max(cosine, 0.2), 1);
    float within = standing < 1 ? fall(1 - blur, 1, outward) : 1, flaring = 4 * standing * (1 - standing);
    float line = smoothstep(0.9 - blur, 0.95, outward) * 0.12 / (0.06 + blur), bevel = power(min(outward, 1), 4);
    vec2 ripple = rippled(point, tile.middle, luck);
    float rim = power(1 - cosine, 4), touch = fall(0, 0.03, gapRad), lit = ripple.x + flaring + shields[index].flare * (0.08 + 0.2 * luck * luck + rim);
    float glow = lit * (0.1 + 0.3 * luck * lit + 0.7 * bevel + 2.4 * line) + rim * (0.07 + 0.12 * line) + 0.3 * touch * touch;

    // By day it takes some of what is behind it away, or it could not show against a bright sky.
    vec3 light = shields[index].colour * (glow + 4 * ripple.y) + 1.3 * lit * lit * line + 6 * ripple.y * ripple.y;
    return within * vec4(light * mix(1, 0.55, frame.night), min(0.7 * glow + 0.4 * lit + ripple.y, 0.8));
}

void main() {
    vec3 along = rayThrough(gl_FragCoord.xy), radiiM = shields[index].radiiM;
    vec4 turn = shields[index].rotation;
    vec3 eye = unturned(turn, -shields[index].centre) / radiiM, way = unturned(turn, along) / radiiM;
    float radPerM = length(way), middleM = -dot(eye, way) / dot(way, way), solidM = nearestM(ivec2(gl_FragCoord.xy));
    vec3 closest = eye + middleM * way;
    if (dot(closest, closest) >= 1) discard;

    // The far side shows dimly through the near one. From inside it is all that there is, and must not blind.
    float cosine = sqrt(1 - dot(closest, closest)), farShare = dot(eye, eye) < 1 ? 0.45 : 0.22;
    colour = vec4(0);
    for (int side = 1; side >= -1; side -= 2) {
        float distanceM = middleM + side * cosine / radPerM;
        if (distanceM < 0 || distanceM > solidM) continue;
        vec4 layer = skin(eye + distanceM * way, cosine, distanceM * radPerM / frame.focalPx, (solidM - distanceM) * radPerM);
        layer *= side > 0 ? farShare : 1;
        colour = layer + colour * (1 - layer.a);
    }
    colour *= clarity * smoothstep(0, 0.12, cosine) * pastVeil(gl_FragCoord.xy, max(middleM, 1));
}
