// Darkens the land that lies behind a crown, as the sun sees it.
#version 450
#include "tree_leaves.glsl"

layout(binding = BIND_DISTANCE) uniform sampler2D distances;
layout(location = 0) flat in vec4 centreAndRadius;
layout(location = 1) flat in vec4 axisAndTaper;
layout(location = 2) flat in vec4 glowAndMapped;
layout(location = 0) out vec4 colour;

void main() {
    const vec3 SKY_TINT = vec3(0, 0.003, 0.006); // shade is bluer than blending alone can make it
    vec3 point = rayThrough(gl_FragCoord.xy) * texelFetch(distances, ivec2(gl_FragCoord.xy), 0).r;
    vec3 radii = vec3(centreAndRadius.w, axisAndTaper.y, centreAndRadius.w), to = centreAndRadius.xyz - point;
    vec3 sun = normalize(frame.sun / radii), miss = sun * dot(sun, to / radii) - to / radii;
    miss.xz /= max(1 - axisAndTaper.w * (miss.y + 0.4), 0.1);
    float behind = dot(to, frame.sun) / axisAndTaper.x;
    float dark = axisAndTaper.z * fall(0.45, 1, dot(miss, miss)) * fall(0.75, 1, behind) * step(-0.2, behind);
    colour = vec4(glowAndMapped.rgb + SKY_TINT, 1) * dark * (1 - glowAndMapped.w * mapped(point));
}
