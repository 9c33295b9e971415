// Lights each pixel by how near its ray passes to each beam, so a beam looks right from any side and from end on.
#version 450
#include "air.glsl"
#include "cloud_veil.glsl"
#include "energy.glsl"
#include "nearest.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_COLOUR, rgba16f) uniform image2D colour;

const float GLOW = 7; // radii

// lightOf is premultiplied: by day a beam takes away some of what is behind it, or it would have no colour.
vec4 lightOf(Beam beam, ivec2 pixel, vec3 ray) {
    vec3 run = beam.to - beam.from, across = run - ray * dot(run, ray);
    float share = clamp(-dot(beam.from, across) / max(dot(across, across), 1e-6), 0, 1);
    vec3 point = beam.from + run * share;
    float aheadM = dot(point, ray), drawnM = max(beam.radiusM, 0.8 * aheadM / frame.focalPx);
    float off = length(point - ray * aheadM) / drawnM;
    if (aheadM < frame.nearM || off > GLOW || aheadM - GLOW * beam.radiusM > nearestM(pixel)) return vec4(0);

    // Pulses race down it, and two threads wind round it.
    float sec = (frame.tick % 4096) * frame.tickSec + frame.pastTickSec, alongM = share * length(run);
    float pulse = 1 + 0.2 * sin(0.35 * alongM - 70 * sec) + 0.1 * sin(1.1 * alongM - 113 * sec);
    float thread = off - 2.6 * abs(sin(0.3 * alongM - 24 * sec)) * min(alongM / 6, 1), thin = beam.radiusM / drawnM;
    float core = exp(-2 * off * off / (pulse * pulse)), glow = power(1 - off / GLOW, 3) * pulse + thin * exp(-9 * thread * thread);
    vec4 light = vec4(beam.colour * glow + 9 * core, min(0.7 * glow + core, 1));
    return light * sqrt(thin * airTo(point).through.g) * pastVeil(vec2(pixel), aheadM);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(pixel)) return;
    vec3 ray = rayThrough(pixel + 0.5);
    vec4 sum = vec4(0);
    for (uint i = 0; i < energy.beamCount; i++) sum += lightOf(energy.beams[i], pixel, ray);
    if (sum.a == 0) return;
    vec4 under = imageLoad(colour, pixel);
    // See puff_blend.comp for the alpha.
    imageStore(colour, pixel, vec4(sum.rgb + under.rgb * max(1 - sum.a, 0), under.a == 1 && sum.a < 0.7 ? 1 : 0.5));
}
