// A particle: a ragged ball, lit from the sun's side, that fades where it meets the land.
#version 450
#include "grain.glsl"
#include "nearest.glsl"

layout(early_fragment_tests) in;
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 grainPoint;
layout(location = 2) flat in vec4 shaded;
layout(location = 3) flat in vec3 sunlit;
layout(location = 4) flat in vec3 glow;
layout(location = 5) flat in vec3 puff;
layout(location = 0) out vec4 colour;

void main() {
    float lumps = textureLod(grain, grainPoint, 0).x * puff.z, inside = max(1 - dot(corner, corner), 0);
    float density = smoothstep(0, 0.6, inside * (0.9 + 1.4 * lumps) - 0.2 * puff.z);

    density *= clamp((nearestM(ivec2(gl_FragCoord.xy)) - puff.x) / puff.y + 0.3, 0, 1);

    vec3 normal = frame.right * corner.x + frame.up * corner.y - frame.forward * sqrt(inside);
    float sun = clamp(0.45 + 0.6 * dot(normal, frame.sun) + 0.9 * lumps, 0, 1);
    colour = (shaded + vec4(sunlit * sun + glow * density * max(inside + 2.2 * lumps, 0.05), 0)) * density;
}
