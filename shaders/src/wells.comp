// Draws gravity wells as black holes. What lies behind one is moved in the picture as by a point lens, and its disc
// is found by following the light's own path round it. Lengths in the second are in Schwarzschild radii.
#version 450
#include "air.glsl"
#include "cloud_veil.glsl"
#include "energy.glsl"
#include "nearest.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_COLOUR, rgba16f) writeonly uniform image2D colour;
layout(binding = BIND_UNBENT) uniform sampler2D unbent;

const float DISC_INNER = 2.3, DISC_OUTER = 9, EINSTEIN = 5.5, LENS = 28;
const vec3 VIOLET = vec3(0.42, 0.1, 1), ROSE = vec3(1, 0.2, 0.42), WHITE_HOT = vec3(1, 0.8, 0.62);

// discAt is the premultiplied light of the disc at a point of its plane, which is brighter where it comes towards the eye.
vec4 discAt(vec2 point, float approach, Well well) {
    float radius = length(point), outward = (radius - DISC_INNER) / (DISC_OUTER - DISC_INNER);
    if (outward <= 0 || outward >= 1) return vec4(0);
    float turn = atan(point.y, point.x) - 5 * well.ageSec, spiral = log(radius);
    float arms = 0.5 + 0.22 * sin(2 * turn + 11 * spiral) + 0.16 * sin(3 * turn + 29 * spiral - 7 * well.ageSec) + 0.12 * sin(turn + 61 * spiral);
    float density = smoothstep(0, 0.05, outward) * smoothstep(0, 0.5, arms + 0.45 - 1.15 * outward) * fall(0.8, 1, outward);
    float heat = (1 - outward) * (0.45 + 0.75 * arms) * (1 + 0.25 * approach);
    vec3 light = 0.55 * VIOLET * (0.15 + heat) + 1.5 * ROSE * heat * heat * heat + 2.5 * WHITE_HOT * power(min(heat, 1), 9);
    return vec4(light * well.heat, 0.92) * density;
}

// hole follows a ray from a point, by the Binet equation's force for light: 3/2 h^2 / r^4 towards the middle. It stops
// at what is solid.
vec4 hole(vec3 at, vec3 way, float room, Well well) {
    vec3 axis = normalize(vec3(0.26 * cos(0.6 * well.ageSec), 1, 0.26 * sin(0.6 * well.ageSec)));
    vec3 east = normalize(cross(axis, vec3(0, 0, 1))), south = cross(east, axis), moment = cross(at, way);
    float pull = -1.5 * dot(moment, moment);
    vec4 sum = vec4(0);
    for (int i = 0; i < 72 && room > 0; i++) {
        float radius = length(at), stride = 0.13 * radius;
        if (radius < 1) return vec4(sum.rgb, 1);
        if (radius > DISC_OUTER && dot(at, way) > 0) break;
        way += at * pull * stride / pow(radius, 5);
        vec3 next = at + way * stride;
        vec2 heights = vec2(dot(at, axis), dot(next, axis));
        if (heights.x * heights.y < 0) {
            vec3 on = mix(at, next, heights.x / (heights.x - heights.y));
            sum += (1 - sum.a) * discAt(vec2(dot(on, east), dot(on, south)), dot(normalize(cross(axis, on)), normalize(way)), well);
        }
        at = next;
        room -= stride;
    }
    return sum;
}

// behind is the picture along a direction, or along the pixel's own where that is hidden by something nearer than the well.
vec3 behind(vec3 way, ivec2 pixel, float wellM) {
    vec2 aside = vec2(dot(way, frame.right), -dot(way, frame.up)) / max(dot(way, frame.forward), 0.05);
    vec2 at = clamp(0.5 * frame.size + aside * frame.focalPx - frame.jitter, vec2(0.5), frame.size - 0.5);
    if (nearestM(ivec2(at)) < 0.5 * wellM) at = pixel + 0.5;
    return textureLod(unbent, at / textureSize(unbent, 0), 0).rgb;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (offPicture(pixel)) return;
    vec3 ray = rayThrough(pixel + 0.5), bent = ray;
    float solidM = nearestM(pixel), wellM = 1e9, gloom = 1;
    vec4 over = vec4(0);
    for (uint i = 0; i < energy.wellCount; i++) {
        Well well = energy.wells[i];
        vec3 centre = well.position / well.horizonM;
        float ahead = max(dot(centre, ray), 0), solid = solidM / well.horizonM;
        vec3 miss = ray * ahead - centre;
        float off = max(length(miss), 0.01);
        if (off > LENS || solid < ahead - LENS) continue;

        // The lens also twists what it shows, and fades out at its rim, in front of it, and when the eye is inside it.
        float clear = airTo(well.position).through.g * pastVeil(vec2(pixel), length(well.position));
        float lens = clear * power(fall(0, LENS, off), 2) * smoothstep(-14, 4, solid - ahead) * smoothstep(2, 16, ahead);
        bent += (cross(ray, miss) * 0.45 - miss) * lens * EINSTEIN * EINSTEIN / (off * off * max(ahead, 1));
        gloom *= pow(1 - 0.9 * lens, 2.5);
        wellM = min(wellM, length(well.position));

        vec4 own = vec4(VIOLET * 0.12 * well.heat * lens * lens * lens, 0);
        if (off < DISC_OUTER) {
            float entry = max(dot(centre, ray) - sqrt(DISC_OUTER * DISC_OUTER - off * off), 0);
            vec4 disc = hole(ray * entry - centre, ray, solid - entry, well) * clear;
            own = disc + own * (1 - disc.a);
        }
        over = vec4(own.rgb * (1 - over.a) + over.rgb * (1 - 0.5 * own.a), own.a + over.a * (1 - own.a));
    }
    if (wellM == 1e9) return;
    vec4 under = texelFetch(unbent, pixel, 0);
    // See puff_blend.comp for the alpha.
    float loose = gloom > 0.97 || (under.a == 1 && over.a < 0.7) ? under.a : 0.3;
    imageStore(colour, pixel, vec4(over.rgb + behind(bent, pixel, wellM) * gloom * (1 - over.a), loose));
}
