// Lays water over each pixel that shade.comp has marked as awash: what it mirrors, what it lets through of
// whatever lies under it, and its foam. It leaves the distance to the waves in `nearest`.
#version 450
#include "light.glsl"
#include "mirror.glsl"
#include "sky.glsl"
#include "water.glsl"

layout(local_size_x = TILE_SIDE, local_size_y = TILE_SIDE) in;
layout(binding = BIND_DISTANCE) uniform sampler2D distances;
layout(binding = BIND_MIRROR) uniform sampler2D mirror;
layout(binding = BIND_COLOUR, rgba16f) uniform image2D colour;
layout(binding = BIND_NEAREST, r32f) uniform image2D nearest;

const vec3 UP = vec3(0, 1, 0);

// fresnel is Schlick's, with about half of Bruneton's allowance for rough water, which would turn a storm black.
float fresnel(float cosine, float spread) {
    return mix(0.03 + 0.03 * gale(), 1, pow(1 - clamp(cosine, 0, 1), 4.5 * exp(-2.69 * spread)) / (1 + 9 * spread * sqrt(spread)));
}

// glint is the share of a light that the slopes within a pixel send to the eye, if they are Gaussian (Cox and
// Munk). It levels off, so that the glitter keeps its colour and no one pixel flashes.
float glint(Skin p, vec3 along, vec3 toLight, float blur) {
    vec3 between = normalize(toLight - along);
    vec2 miss = between.xz / max(between.y, 0.01) - p.normal.xz / p.normal.y;
    float variance = p.variance + blur, spread = dot(miss, miss) / variance;
    float share = (0.4 * exp(-spread) + 0.06 * exp(-0.25 * spread)) / variance, brightest = mix(1.6, 0.6, smoothstep(0, 0.004, p.variance));
    share *= fresnel(dot(between, toLight), 0) / (4 * max(-along.y, 0.15));
    return share / (1 + share / brightest);
}

vec3 lampGlints(Skin p, vec3 point, vec3 along) {
    vec3 sum = vec3(0);
    for (uint i = 0; i < frame.lightCount; i++) {
        vec3 to = frame.lights[i].position - point;
        float size = 0.1 * frame.lights[i].radiusM / length(to);
        size = min(size * size, 0.3);
        if (size > 1e-5) sum += frame.lights[i].colour * size * glint(p, along, normalize(to), 0.001 + 0.25 * size);
    }
    return sum;
}

// mirroredLand reads the mirror where flat water would send a ray the same way, and smears it up and down as
// far as the water is rough. A read that lands off the water is dropped.
vec4 mirroredLand(ivec2 pixel, vec3 along, vec3 mirrored, float spread) {
    const float BENT = 0.55; // things stand nearer than the sky, so their images move less
    vec3 aim = mix(along, mirrored * vec3(1, -1, 1), BENT);
    vec4 sum = 0.01 * texelFetch(mirror, pixel / 2, 0);
    float count = 0.01, smear = min(0.35 * spread, 0.3 * abs(aim.y));
    for (int i = 0; i < 4; i++) {
        vec2 at = clamp(pixelToward(aim + UP * smear * (i - 1.5) / 1.5), vec2(1), frame.size - 2);
        vec4 found = textureLod(mirror, at / 2 / textureSize(mirror, 0), 0); // of the whole image, of which a part is used
        if (found.a >= 0) { sum += found; count++; }
    }
    return clamp(sum / count, 0, 16);
}

// mirroredIn is what water shows of the sky and the land. The rougher it is, the more they are blurred.
vec3 mirroredIn(ivec2 pixel, vec3 along, Skin p, float spread) {
    vec3 mirrored = reflect(along, p.normal);
    mirrored.y = abs(mirrored.y);
    // What is seen of rough water at a slant is mostly its near sides.
    vec3 raised = normalize(mirrored + UP * 1.3 * spread * (1 - mirrored.y));
    // Clouds have sharp edges, which would fizz if every ripple moved them its whole way.
    float rough = smoothstep(0.02, 0.1, p.roughness);
    vec3 calmer = normalize(mix(vec3(along.x, abs(along.y) + spread, along.z), raised, mix(0.6, 0.22, rough)));
    vec3 above = mix(mirroredSky(calmer), surroundings(raised), 0.65 * rough);
    if (frame.march == 0) return above;
    vec4 land = mirroredLand(pixel, along, mirrored, spread) * fall(0.04, 0.3, spread);
    return above * (1 - min(land.a, 1)) + land.rgb;
}

// Layer is water as a filter: the light that it adds, and the share that it lets through.
struct Layer { vec3 glow, through; };

// body is what lies under the surface, down to a bed or a solid at some depth.
Layer body(Skin p, vec3 along, float depthM, float fresh, vec3 light, float sun) {
    const vec3 SEA_PER_M = vec3(0.42, 0.075, 0.07), FRESH_PER_M = vec3(0.42, 0.2, 0.24);
    const vec3 DEEP_SEA = vec3(0.003, 0.021, 0.058), DEEP_FRESH = vec3(0.005, 0.026, 0.032), SHOAL = vec3(0.01, 0.15, 0.16);
    const vec3 STORMY = vec3(0.025, 0.075, 0.085);
    vec3 through = exp(-mix(SEA_PER_M, FRESH_PER_M, fresh) * depthM * (2.4 + 0.4 * along.y)) * fall(0.4 * MURK_M, MURK_M, depthM) * (1 - 0.6 * p.churn * min(depthM, 1));
    float pale = max(0.55 * (1 - 0.7 * fresh) * exp(-0.16 * p.depthM) * (1 - 0.6 * gale()), 0.7 * p.churn);
    vec3 glow = mix(mix(mix(DEEP_SEA, DEEP_FRESH, fresh), STORMY, gale() * gale()), SHOAL, pale) * light * (1 - through.g);
    glow *= max(1 + 2.2 * dot(p.normal.xz, frame.sun.xz), 0.4); // slopes that face the sun take more of it in
    float backlit = max(dot(along.xz, frame.sun.xz), 0) * clamp(0.3 - 3 * dot(p.normal.xz, along.xz), 0, 1);
    glow += SHOAL * p.crest * (0.35 * frame.sunlight * sun * backlit + 0.06 * light);
    return Layer(glow, through * (1 + 0.7 * p.caustic * sun * max(frame.sun.y, 0) * smoothstep(0, 0.6, depthM)));
}

Layer litWater(ivec2 pixel, vec3 point, vec3 along, Skin p, float depthM, float fresh) {
    const vec3 FOAM = vec3(0.62, 0.65, 0.66);
    Daylight day = daylightAt(point);
    float sun = sunAt(point, UP, day, 0), spread = sqrt(p.variance);
    vec3 light = lightOn(point, UP, sun, day.open);
    // Light spreads under the surface, and half fills the shadows of solids.
    vec3 inside = light + 0.5 * (day.sun - sun) * max(frame.sun.y, 0) * frame.sunlight;
    Layer under = body(p, along, depthM, fresh, inside, sun);

    vec3 above = mirroredIn(pixel, along, p, spread);
    float share = fresnel(-dot(along, p.normal), spread);
    vec3 glitter = frame.sunlight * sun * glint(p, along, frame.sun, 0.0004) + lampGlints(p, point, along);
    if (frame.detail > 0 && glitter.r > 0.003) glitter *= sparkleAt(point, along);
    vec3 glow = mix(under.glow, above, share) + glitter;
    return Layer(mix(glow, FOAM * (light + 0.1 * frame.sunlight * sun + 0.7 * frame.skylight * (1 - sun)), p.foam), under.through * (1 - share) * (1 - p.foam));
}

shared bool tileAwash;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    float thingM = offPicture(pixel) ? 0 : -imageLoad(nearest, pixel).r;
    if (gl_LocalInvocationIndex == 0) tileAwash = false;
    barrier();
    if (thingM > 0) tileAwash = true;
    barrier();
    if (!tileAwash) return;
    findLamps();
    findStirs();
    if (thingM <= 0) return;

    vec3 along = rayThrough(vec2(pixel) + 0.5);
    float landM = texelFetch(distances, pixel, 0).r;
    bool solid = landM != thingM, ahead = landM == 0 || thingM < landM;
    Pool pool = poolAt(along * (ahead ? thingM : landM), ahead);
    float levelM = frame.eyeM + pool.levelY, flatM = ahead ? max(pool.levelY / min(along.y, -1e-4), thingM) : landM;
    float waterM = hitWaves(along, pool.levelY, waveShare(levelM, pool.depthM), flatM);
    imageStore(nearest, pixel, vec4(solid ? min(waterM, thingM) : waterM));
    if (solid && thingM <= waterM) return;

    vec3 point = along * waterM;
    Skin p = skinAt(point, along, pool);
    float depthM = max(p.depthM, 0);
    if (solid) {
        float sunkM = (thingM - waterM) * max(-along.y, 0.15);
        depthM = min(depthM, 2 * sunkM);
        p.foam = max(p.foam, fall(0.02, 0.2, sunkM) * clamp(0.45 + 0.5 * p.caustic, 0, 1));
    }
    Layer layer = litWater(pixel, point, along, p, depthM, inland(levelM));

    // What lies under has the air over it already, so the water takes the rest of the air's light.
    vec3 through = min(layer.through, 0.98), under = solid || pool.depthM < MURK_M - 0.01 ? imageLoad(colour, pixel).rgb : vec3(0);
    vec3 lit = mix(behindClouds(throughAir(layer.glow / (1 - through), along, waterM), pixel, waterM), under, through);
    imageStore(colour, pixel, vec4(mix(under, lit, smoothstep(-0.03, 0.05, p.depthM)), 0));
}
