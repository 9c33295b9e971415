// What every pass knows about the frame. It mirrors frameBlock in gpu/view.go.
// Positions are relative to the camera: X east, Y up, Z south, in metres.
#ifndef FRAME_GLSL
#define FRAME_GLSL

#include "maths.glsl"

struct Light {
    vec3 position; float radiusM;
    vec3 colour;
};

// lightFrom is what is left of a lamp's light at some distance.
vec3 lightFrom(Light lamp, float distanceM) {
    float near = max(1 - distanceM / lamp.radiusM, 0);
    return lamp.colour * near * near * near;
}

layout(binding = BIND_FRAME) uniform Frame {
    mat4 clipFromWorld;
    mat4 shadowFromWorld[CASCADES];
    vec3 right;     float nearM;
    vec3 up;        float focalPx;
    vec3 forward;   float eyeM;        // the camera's height
    vec3 sun;       bool bare;
    ivec3 eyeWhole; uint tick;         // the camera's place in the world is eyeWhole + eyeRest
    vec3 eyeRest;   float pastTickSec;
    vec3 eyeMoved;  float stepSec;     // since the frame before
    ivec2 size;     float tickSec;      float gravity; // size is the scene's, at the top left of its images
    ivec2 pictureSize; vec2 jitter;    // the size that is shown; and how far every ray is moved, in pixels
    vec3 sunlight;    float night;     // the moon is the sun at night, which runs from 0 to 1
    vec3 skylight;    float wet;       // from 0 to 1, with rain
    vec3 groundlight; int cascades;    // in use
    vec3 wind;        float detail;    // a knob of scene.Quality, from 0 to 1
    uint placementCount, lightCount, harmedCount;
    float shadowSide;                  // the texels in use along a shadow map
    float march, clouds, particles;    // more knobs
    float treeReach;                   // multiplies how far off trees are drawn
    Light lights[MAX_LIGHTS];
} frame;

// rayThrough gives the unit vector through a point of the scene, in pixels from its top left.
vec3 rayThrough(vec2 pixel) {
    vec2 offset = pixel + frame.jitter - 0.5 * vec2(frame.size);
    return normalize(frame.forward * frame.focalPx + frame.right * offset.x - frame.up * offset.y);
}

// inView reports whether any of a sphere may be in the picture.
bool inView(vec3 centre, float radiusM) {
    vec2 spread = 0.5 * vec2(frame.size) / frame.focalPx;
    vec2 aside = abs(vec2(dot(centre, frame.right), dot(centre, frame.up)));
    return all(lessThan(aside - spread * dot(centre, frame.forward), radiusM * sqrt(1 + spread * spread)));
}

// columnInView is inView for all of an upright column between two heights.
bool columnInView(vec2 point, vec2 heights, float radiusM) {
    vec2 spread = 0.5 * vec2(frame.size) / frame.focalPx;
    for (int i = 0; i < 4; i++) {
        vec3 inward = normalize(frame.forward * spread[i / 2] + (i < 2 ? frame.right : frame.up) * (2 * (i & 1) - 1));
        if (dot(inward.xz, point) + max(inward.y * heights.x, inward.y * heights.y) < -radiusM) return false;
    }
    return true;
}

bool offPicture(ivec2 pixel) { return any(greaterThanEqual(pixel, frame.size)); }

#endif
