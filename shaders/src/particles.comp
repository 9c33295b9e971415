// Moves a page of particles, or gives birth to some. It splats the small ones and lists the large ones.
#version 450
#include "cloud_veil.glsl"
#include "particle.glsl"
#include "particle_light.glsl"
#include "puff.glsl"
#include "splat.glsl"

layout(local_size_x = GROUP_SIZE) in;
layout(binding = BIND_PAGES) readonly buffer Pages { uint pages[]; }; // see page.packed in gpu/particle_pages.go
layout(binding = BIND_BIRTHS) readonly buffer Births { Birth births[]; };
layout(binding = BIND_PARTICLES) buffer Particles { Particle particles[]; };

struct Fade { uint slot, size; float left; }; // fade in gpu/particle_broods.go
layout(binding = BIND_FADES) readonly buffer Fades { Fade fades[]; };

shared uint tally; // the live, under those of them that are seen

vec3 glowOf(Particle p, Kind kind) { return doused(p) ? vec3(0) : kind.glow * pow(vec3(1 - p.age), vec3(1.6, 2.8, 4.5)); }

void drawSpeck(Particle p, Kind kind, vec4 luck, float left) {
    float radiusM = radiusOf(p, kind), radiusPx = radiusM * frame.focalPx / length(p.position);
    vec3 head = p.position + vec3(0, radiusM, 0), tail = head - p.velocity * kind.streakSec;
    bool shard = kind.form == FORM_CHUNK && radiusPx > 1 && !doused(p);
    if (shard) { // it tumbles as it travels, and so lies still at rest
        float turn = TAU * luck.z + (luck.w - 0.5) * 6 * length(p.velocity.xz) * p.age + 0.4 * p.velocity.y;
        tail = head + (frame.right * cos(turn) + frame.up * sin(turn)) * radiusM * (0.3 + 1.2 * luck.y);
    }
    if (!clipToView(tail, head)) return;
    float there = left * min(6 * (1 - p.age), 1) * fall(0.7 * WIDEST_PX, 1.5 * WIDEST_PX, radiusPx) * pastVeilTo(head), alpha = kind.opacity * there;
    Air air = airTo(p.position);
    vec3 matt = seenThrough(air, kind.albedo.g > 0 || doused(p) ? albedoOf(p, kind, luck) * evenly(litAt(head)) : vec3(0));
    vec3 glow = glowOf(p, kind) * air.through * there * inversesqrt(min(2 * radiusPx, 1)); // far sparks stay bright
    splat(tail, head, radiusPx, vec4(matt * alpha + glow, alpha), shard ? SHARD : FADING);
}

// opacityOf thins a puff as it grows, and clears it away from in front of the lens.
float opacityOf(Particle p, Kind kind, float radiusM) {
    float left = 1 - p.age, risen = kind.fadeIn > 0 ? smoothstep(-0.2, 1, p.age / kind.fadeIn) : 1;
    float lasting = kind.heat > 0 ? smoothstep(0, 0.8, left) : left * mix(1, left, kind.ragged);
    return kind.opacity * pastVeilTo(p.position) * risen * lasting * smoothstep(0.8, kind.form == FORM_SHOCK ? 1.4 : 2.6, length(p.position) / radiusM);
}

float heatOf(Particle p, Kind kind, vec4 luck) {
    return kind.heat > 0 ? kind.heat * mix(0.7, 1.15, luck.z) * max(1 - p.age * kind.lifeSec / kind.coolSec * mix(1, 1.4, luck.w), 0) : 0;
}

// drawFarPuff splats one that would slip between the samples of the smoke.
void drawFarPuff(Particle p, Kind kind, vec4 luck, float radiusPx, float opacity) {
    const float SOLID = 0.7; // of its radius
    vec3 run = kind.form == FORM_STRAND ? p.velocity : vec3(0), tail = p.position - run / 2, head = p.position + run / 2;
    if (kind.form == FORM_SHOCK || !clipToView(tail, head)) return;
    if (kind.form == FORM_STRAND) opacity /= 1 + 2 * radiusOf(p, kind) / max(length(run), 1e-3);
    vec3 light = albedoOf(p, kind, luck) * evenly(litAt(p.position)) + fireOf(0.8 * heatOf(p, kind, luck));
    vec4 colour = vec4(seenThrough(airTo(p.position), light), 1);
    if (kind.form == FORM_GLARE) colour = vec4(0.3 * kind.glow * airTo(p.position).through, 0);
    splat(tail, head, SOLID * radiusPx, colour * opacity, EVEN);
}

// stretch makes a puff an ellipse along a run of pixels, and gives its reach. Strands that overlap share
// their opacity, so a trail is as dense however it was cut up.
vec2 stretch(inout Puff puff, vec2 run, float radiusPx) {
    float runPx = length(run), longPx = length(vec2(radiusPx, 1.25 * runPx));
    vec2 along = runPx > 1e-3 ? run / runPx : vec2(1, 0);
    mat2 squeeze = outerProduct(along, along) * (1 / longPx - 1 / radiusPx) + mat2(1 / radiusPx);
    puff.toDisc = vec4(squeeze[0], squeeze[1]);
    return sqrt(mix(vec2(radiusPx * radiusPx), vec2(longPx * longPx), along * along));
}

void light(inout Puff puff, Particle p, Kind kind, vec4 luck) {
    Lit lit = litAt(p.position + vec3(0, 0.5 * puff.radiusM, 0));
    Air air = airTo(p.position);
    vec3 albedo = albedoOf(p, kind, luck) * air.through;
    puff.sky = albedo * lit.sky;
    puff.sun = albedo * lit.sun;
    puff.lamps = kind.form == FORM_GLARE ? kind.glow * air.through : albedo * lit.lamps / (1 + 0.25 * lit.lamps.r);
    puff.toLamps = vec2(dot(lit.toLamps, frame.right), -dot(lit.toLamps, frame.up));
    puff.haze = air.glow;
    puff.clear = air.through.r;
    puff.heat = heatOf(p, kind, luck);
}

// room says whether a puff is drawn, and gives its place. Too many of a kind are thinned by their own
// luck, so that the same ones are kept from frame to frame, and made denser.
bool room(uint kindNumber, uint slot, inout float opacity, out uint place) {
    float kept = 1 - puffs.thinned[kindNumber], luck = random(slot);
    atomicAdd(bins.wanted[kindNumber], 1);
    if (luck > kept) return false;
    if (kept < 1) opacity = (1 - pow(1 - min(opacity, 0.99), min(1 / kept, 4))) * min((kept - luck) / (0.1 * kept * (1 - kept)), 1);
    place = atomicAdd(bins.puffCount, 1);
    return place < effects.puffRoom;
}

void drawPuff(Particle p, Kind kind, vec4 luck, uint kindNumber, uint slot, float left) {
    vec3 run = kind.form == FORM_STRAND ? p.velocity : vec3(0);
    float radiusM = radiusOf(p, kind), aheadM = dot(p.position, frame.forward), runM = length(run);
    float opacity = left * left * opacityOf(p, kind, radiusM), radiusPx = radiusM * frame.focalPx / max(aheadM, 1e-3);
    if (opacity < 0.002 || !inView(p.position, radiusM + runM)) return;
    if (radiusPx < 1.25 * effects.samplePx || (runM > 6 * radiusM && radiusPx < 2 * effects.samplePx)) {
        drawFarPuff(p, kind, luck, radiusPx, opacity);
        return;
    }
    opacity *= smoothstep(0.5, 1, aheadM / (radiusM + runM));
    if (kind.form == FORM_STRAND) opacity *= min(1.4 * runM / length(vec2(radiusM, runM)), 1);
    uint place;
    if (opacity < 0.002 || !room(kindNumber, slot, opacity, place)) return;

    Puff puff;
    puff.centre = pixelOf(p.position);
    puff.distanceM = length(p.position) + radiusM * (0.1 * luck.y - (kind.form == FORM_GLARE ? 1 : 0));
    puff.radiusM = radiusM;
    vec3 across = run - p.position * dot(run, frame.forward) / aheadM;
    puffs.reachPx[place] = stretch(puff, vec2(dot(across, frame.right), -dot(across, frame.up)) * frame.focalPx / aheadM, radiusPx);
    float turn = TAU * luck.z + (luck.w - 0.5) * 2.4 * sqrt(p.age);
    puff.billow = vec4(luck.yw + 0.16 * p.age * vec2(cos(TAU * luck.x), sin(TAU * luck.x)), vec2(cos(turn), sin(turn)) * mix(0.15, 0.21, luck.x));
    puff.opacity = opacity;
    puff.ragged = min(kind.ragged + 0.6 * p.age, 1);
    puff.relief = smoothstep(0, 9, radiusPx / effects.samplePx);
    puff.form = kind.form | (kindNumber == effects.screenKind ? SCREENS : 0);
    light(puff, p, kind, luck);
    puffs.all[place] = puff;
    puffs.distancesM[place] = puff.distanceM;
    puffs.casters[place] = Caster(p.position, packHalf2x16(vec2(radiusM, kind.form <= FORM_STRAND ? opacity : 0)));
}

bool seen(vec3 point) {
    if (dot(point, frame.forward) < frame.nearM || !inView(point, 0)) return false;
    return 0.995 * length(point) < nearestM(clamp(ivec2(pixelOf(point)), ivec2(0), frame.size - 1));
}

// leftOf is how much there is of a slot's particle: less than 1 once it has been taken back.
float leftOf(uint slot) {
    for (uint i = 0; i < effects.fadeCount; i++) {
        if (slot - fades[i].slot < fades[i].size) return fades[i].left;
    }
    return 1.0;
}

// advance takes a frame's time in one step, and the age of a late birth in several, so that it still bounces.
void advance(inout Particle p, Kind kind, vec4 luck, float sec, bool newborn) {
    const float STEPS_PER_SEC = 30;
    float steps = newborn ? ceil(sec * STEPS_PER_SEC) : 1;
    for (float i = 0; i < steps; i++) move(p, kind, luck, sec / steps);
}

void main() {
    uint me = gl_LocalInvocationIndex, group = gl_WorkGroupID.x;
    if (me == 0) tally = 0;
    beginSplats();

    bool newborn = group >= effects.pageCount;
    uint birth = group - effects.pageCount, page = newborn ? 0 : pages[group];
    uint kindNumber = newborn ? births[birth].kind : page >> 25 & 0x3F;
    uint slot = me + (newborn ? births[birth].slot : (page & 0xFFFF) * PAGE_PARTICLES);
    if (me < (newborn ? births[birth].size : page >> 16 & 0x1FF) && (newborn || particles[slot].age < 1)) {
        Kind kind = kinds[kindNumber];
        vec4 luck = luckOf(slot);
        Particle p = particles[slot];
        if (newborn) p = born(births[birth], kind, births[birth].nth + me); else p.position -= frame.eyeMoved;
        advance(p, kind, luck, newborn ? births[birth].ageSec : frame.stepSec, newborn);
        float left = page >> 31 != 0 ? leftOf(slot) : 1;
        if (left == 0) p.age = 1;
        particles[slot] = p;
        if (p.age < 1) {
            atomicAdd(tally, seen(p.position) ? 0x10001 : 1);
            if (kind.form < FORM_PUFF) drawSpeck(p, kind, luck, left); else drawPuff(p, kind, luck, kindNumber, slot, left);
        }
    }
    endSplats();
    if (me == 0) {
        atomicAdd(bins.live, tally & 0xFFFF);
        atomicAdd(bins.seen, tally >> 16);
    }
}
