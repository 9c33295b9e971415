// What the windows hold of a point besides its height.
#ifndef COVER_GLSL
#define COVER_GLSL

#include "terrain.glsl"

layout(binding = BIND_COVER) uniform sampler2DArray covers;    // world.Cover
layout(binding = BIND_FINISH) uniform sampler2DArray finishes; // world.Finish

struct Cover {
    vec3 albedo;
    float canopy; // the share of the ground under trees
    float depthM; // of the water; negative ashore
};

Cover coverAt(int level, vec2 point) {
    const float SHALLOWS_M = 4;
    vec3 at = inWindow(level, point);
    vec4 cover = textureLod(covers, at, 0);
    float depth = (textureLod(finishes, at, 0).x * 255 - 128) / 127;
    return Cover(pow(cover.rgb, vec3(2.2)), max(cover.a - 0.03, 0) / 0.94, SHALLOWS_M * depth / max(1 - abs(depth), 0.01));
}

#endif
