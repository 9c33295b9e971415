// Darkens the land that lies behind a crown, as the sun sees it.
#version 450
#include "tree_leaves.glsl"

layout(binding = BIND_DISTANCE) uniform sampler2D distances;
layout(location = 0) flat in vec4 centreAndRadius;
layout(location = 1) flat in vec4 axisAndTaper;
layout(location = 2) flat in vec4 glowAndMapped;
layout(location = 0) out vec4 colour;

// crownShade is how much of a crown lies between a point and the sun. The crown is a ball or a cone.
float crownShade(vec3 to, float softM) {
    vec2 sunward = normalize(frame.sun.xz + 1e-6);
    float asideM = abs(dot(to.xz, vec2(-sunward.y, sunward.x))), level = length(frame.sun.xz);
    float radiusM = centreAndRadius.w, halfM = length(vec2(axisAndTaper.y * level, radiusM * frame.sun.y));
    float rise = (dot(to.xz, sunward) * frame.sun.y - to.y * level) / halfM;
    float wide = mix(1 - rise * rise * rise * rise / 2 - rise * rise / 2, min(0.56 - 0.56 * rise, 3.6 + 3 * rise), axisAndTaper.w);
    return smoothstep(-softM, softM, wide * radiusM - asideM - 0.3 * softM);
}

void main() {
    const vec3 SKY_TINT = vec3(0, 0.003, 0.006); // shade is bluer than blending alone can make it
    float distanceM = texelFetch(distances, ivec2(gl_FragCoord.xy), 0).r;
    vec3 point = rayThrough(gl_FragCoord.xy) * distanceM, to = centreAndRadius.xyz - point;
    float behind = dot(to, frame.sun) / axisAndTaper.x;
    float dark = axisAndTaper.z * crownShade(to, 0.3 + distanceM / frame.focalPx) * fall(0.75, 1, behind) * smoothstep(-0.15, 0, behind);
    colour = vec4(glowAndMapped.rgb + SKY_TINT, 1) * dark * (1 - glowAndMapped.w * mapped(point));
}
