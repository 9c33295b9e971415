// Lights a solid: its facade as matt paint, and its glass as a mirror of the sky.
#version 450
#include "light.glsl"
#include "structure_facade.glsl"

layout(early_fragment_tests) in;
layout(location = 0) in vec4 pointAndSun;
layout(location = 1) in vec3 roughNormal;
layout(location = 2) in vec3 onFace;
layout(location = 3) in vec3 glow;
layout(location = 4) in vec3 through;
layout(location = 5) flat in vec4 paintAndWidth;
layout(location = 6) flat in vec2 topAndStyle;
layout(location = 7) flat in uvec2 facadeAndFace;
layout(location = 0) out vec4 colour;

// surroundings is what a mirror shows: hazy land, a bright horizon, then blue.
vec3 surroundings(vec3 along) {
    float sunward = max(dot(along, frame.sun), 0);
    vec3 horizon = vec3(0.62, 0.68, 0.78) + SUNLIGHT * 0.3 * sunward * sunward * sunward;
    return mix(along.y > 0 ? SKYLIGHT : vec3(0.20, 0.24, 0.27), horizon, 1 / (1 + abs(along.y) * (along.y > 0 ? 3 : 7)));
}

void main() {
    const float LIFT_M = 0.16;
    vec3 point = pointAndSun.xyz, normal = normalize(roughNormal), along = normalize(point), mirrored = reflect(along, normal);
    Face face = Face(onFace.xy, fwidth(onFace.xy) + 1e-3, vec2(paintAndWidth.w, topAndStyle.x), onFace.z,
                     facadeAndFace.y, abs(normal.y) < 0.1, uint(topAndStyle.y));
    Skin skin = skinOf(facadeAndFace.x, face, paintAndWidth.rgb);

    float sun = dot(normal, frame.sun) > 0 ? pointAndSun.w * pastBoxes(point + (normal + frame.sun) * LIFT_M) : 0;
    // Sunlit streets and walls throw warm light into the shade.
    vec3 light = lightOn(point, normalize(normal + vec3(skin.tilt.x, 0, skin.tilt.y)), sun);
    light += SUNLIGHT * 0.065 * pointAndSun.w * (1 - max(normal.y, 0));
    float fresnel = pow(clamp(1 + dot(along, normal), 0, 1), 4); // after Schlick
    vec3 mirror = mix(skin.mirror, vec3(0.7 * skin.glass), fresnel) + 0.01;
    vec3 lit = skin.albedo * (light + skin.glow) + mirror * surroundings(mirrored);
    lit += SUNLIGHT * sun * (0.02 + 0.7 * skin.glass) * pow(max(dot(mirrored, frame.sun), 0), mix(8, 90, skin.glass));
    colour = vec4(seenThrough(Air(glow, through), lit * skin.open), 1);
}
