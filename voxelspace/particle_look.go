package voxelspace

import "voxelstrike/scene"

// This file is the twin of particles.comp and particle_light.glsl: how a particle comes to be a streak or a puff.

// smallestPuffPx is the radius below which a puff would slip between the samples of the smoke, and is drawn as a streak.
const smallestPuffPx = 2.5

// One flame in bloomEvery has a glow round it.
const bloomEvery = 8

// ambience is the light on something that hangs in the air.
type ambience struct{ sky, sun, lamps vec }

func (l *light) round(point vec) ambience {
	a := ambience{sky: l.groundlight.towards(l.skylight, 0.7), sun: l.sunlight.scaled(l.sunAt(point))}
	for i := range l.lamps {
		lamp := &l.lamps[i]
		if to := lamp.at.minus(point); to.dot(to) < lamp.radiusM*lamp.radiusM {
			near := 1 - to.length()/lamp.radiusM
			a.lamps = a.lamps.along(lamp.colour, near*near*near)
		}
	}
	return a
}

// evenly is the mean over a small matt ball.
func (a ambience) evenly() vec { return a.sky.along(a.sun.plus(a.lamps), 0.4) }

// fireOf is the light of a flame, from dull red at a heat of 0.2 through orange to near white at 1.3.
func fireOf(heat float32) vec {
	squared := heat * heat
	return vec{6 * heat, 3 * squared * (0.5 + 0.6*heat), 0.9 * squared * squared}.scaled(squared)
}

func (p *particle) albedo(k *scene.ParticleKind) vec {
	const foam = 0.8
	if p.doused {
		return grey(foam)
	}
	return vecOf(k.Albedo).towards(untoned(p.tint), k.Earthy).scaled(mix(0.85, 1.15, p.luck.of(1)))
}

func (p *particle) heat(k *scene.ParticleKind) float32 {
	if k.Heat == 0 {
		return 0
	}
	return k.Heat * mix(0.7, 1.15, p.luck.of(2)) * clamp(1-p.age*k.LifeSec/k.CoolSec*mix(1, 1.4, p.luck.of(3)), 0, 1)
}

// opacity thins a puff as it grows, and clears it away from in front of the lens.
func (p *particle) opacity(k *scene.ParticleKind, radiusM float32) float32 {
	left, clearAt := 1-p.age, float32(2.6)
	lasting := left * mix(1, left, k.Ragged)
	if k.Heat > 0 {
		lasting = smoothstep(0, 0.8, left)
	}
	if k.FadeIn > 0 {
		lasting *= smoothstep(-0.2, 1, p.age/k.FadeIn)
	}
	if k.Form == scene.Shell {
		clearAt = 1.4
	}
	own := k.Opacity * lasting
	own = own * p.crowd / (1 + own*(p.crowd-1))
	return own * p.left * p.left * smoothstep(0.8, clearAt, p.at.length()/radiusM)
}

// show adds all of a swarm that is in view.
func (b *sheaf) show(s *swarm) {
	k := &scene.ParticleKinds()[s.kind]
	for i := range s.particles {
		if p := &s.particles[i]; k.Form < scene.Puff {
			b.showSpeck(p, k)
		} else {
			b.showPuff(p, k)
		}
	}
}

func (b *sheaf) showSpeck(p *particle, k *scene.ParticleKind) {
	v, radiusM := b.view, p.grownM(k)
	head := v.seen(p.at.plus(vec{y: radiusM}))
	if head.z < nearM {
		return
	}
	radiusPx := radiusM * v.focalPx / head.z
	tail, shape := head.along(v.seen(p.velocity), -k.StreakSec), fading
	if k.Form == scene.Chunk && radiusPx > 1 && !p.doused { // it tumbles as it travels, and so lies still at rest
		cos, sin := bearing(p.luck.of(2) + (p.luck.of(3)-0.5)*sqrt(p.velocity.x*p.velocity.x+p.velocity.z*p.velocity.z)*p.age + 0.06*p.velocity.y)
		tail, shape = head.along(vec{cos, sin, 0}, radiusM*(0.3+1.2*p.luck.of(1))), shard
	}
	line, shows := v.lineOf(tail, head)
	if !shows || b.buried(&line) {
		return
	}
	left := 1 - p.age
	there := p.left * clamp(6*left, 0, 1) * fall(0.7*widestPx, 1.5*widestPx, radiusPx)
	air, alpha := b.light.air.to(p.at), clamp(k.Opacity*there*sqrt(p.crowd), 0, 1)
	matt, glow := air.glow, vec{}
	if k.Albedo[1] > 0 || p.doused {
		matt = air.over(p.albedo(k).times(b.light.round(p.at).evenly()))
	}
	if !p.doused { // it reddens as it dies, and far sparks stay bright
		glow = vecOf(k.Glow).times(vec{left * sqrt(left), left * left * left, left * left * left * left}).times(air.through)
		glow = glow.scaled(there / sqrt(clamp(2*radiusPx, 1e-4, 1)))
	}
	b.addStreak(&line, radiusPx, glow.along(matt, alpha), alpha, shape)
}

func (b *sheaf) showPuff(p *particle, k *scene.ParticleKind) {
	v, radiusM, run := b.view, p.grownM(k), vec{}
	if k.Form == scene.Strand {
		run = v.seen(p.velocity)
	}
	seen, runM := v.seen(p.at), run.length()
	if !v.mayShow(seen, radiusM+runM) {
		return
	}
	opacity, radiusPx := p.opacity(k, radiusM), radiusM*v.focalPx/clamp(seen.z, 1e-3, endless)
	if radiusPx < smallestPuffPx || (runM > 6*radiusM && radiusPx < 2*smallestPuffPx) {
		b.showFarPuff(p, k, seen, run, radiusPx, opacity)
		return
	}
	opacity *= smoothstep(0.5, 1, seen.z/(radiusM+runM))
	if k.Form == scene.Strand { // those that overlap share their opacity, so a trail is as dense however it was cut up
		opacity *= clamp(1.4*runM/sqrt(radiusM*radiusM+runM*runM), 0, 1)
	}
	if !(opacity > 0.01) || len(b.puffs) == cap(b.puffs) {
		return
	}
	across := run.along(seen, -run.z/seen.z).scaled(v.focalPx / seen.z)
	puff := b.addPuff(seen, radiusM, across.x, -across.y)
	puff.look, puff.opacity, puff.ragged = lookOf(k.Form), opacity, clamp(k.Ragged+0.6*p.age, 0, 1)
	puff.variant, puff.turns = uint8(p.luck>>8), p.luck.of(2)+(p.luck.of(3)-0.5)*0.38*sqrt(p.age)
	b.lightPuff(puff, p, k)
	if p.luck.of(1) < 1.0/bloomEvery && puff.heat > 0.3 && len(b.puffs) < cap(b.puffs) {
		b.addBloom(seen, puff)
	}
}

// addBloom stands in for the glow that the GPU spreads round all that is bright.
func (b *sheaf) addBloom(seen vec, fire *puff) {
	const radii, share = 2.7, 0.013 * bloomEvery
	radiusM := min(radii*fire.radiusM, 0.25*seen.z)
	bloom := b.addPuff(seen, radiusM, 0, 0)
	bloom.look, bloom.opacity, bloom.aheadM = blooming, fire.opacity, seen.z-fire.radiusM
	bloom.shade = vec{1, 0.42, 0.1}.scaled(share * fireOf(0.8*fire.heat).x * fire.clear)
}

// showFarPuff draws one as a streak.
func (b *sheaf) showFarPuff(p *particle, k *scene.ParticleKind, seen, run vec, radiusPx, opacity float32) {
	const solid = 0.7 // of its radius
	line, shows := b.view.lineOf(seen.along(run, -0.5), seen.along(run, 0.5))
	if !shows || k.Form == scene.Shell || !(opacity > 0.01) || (k.Form != scene.Halo && b.buried(&line)) {
		return
	}
	air := b.light.air.to(p.at)
	switch k.Form {
	case scene.Halo:
		b.addStreak(&line, solid*radiusPx, vecOf(k.Glow).times(air.through).scaled(0.3*opacity), 0, even)
		return
	case scene.Strand:
		opacity /= 1 + 2*p.grownM(k)/max(run.length(), 1e-3)
	default:
	}
	light := p.albedo(k).times(b.light.round(p.at).evenly()).plus(fireOf(0.8 * p.heat(k)))
	b.addStreak(&line, solid*radiusPx, air.over(light).scaled(opacity), opacity, even)
}

func (b *sheaf) lightPuff(puff *puff, p *particle, k *scene.ParticleKind) {
	const unshaded = 0.8 // the share of the sun that gets past the smoke round it
	air := b.light.air.to(p.at)
	if k.Form == scene.Halo {
		puff.shade, puff.aheadM = vecOf(k.Glow).times(air.through), puff.aheadM-puff.radiusM
		return
	}
	lit, albedo := b.light.round(p.at.plus(vec{y: 0.5 * puff.radiusM})), p.albedo(k).times(air.through)
	// Thin smoke is lit right through, and most brightly against the sun.
	sunward, thin := clamp(p.at.dot(b.light.sun)/p.at.length(), 0, 1), 0.55*puff.ragged
	sunward *= sunward
	sun := lit.sun.scaled(unshaded)
	puff.shade = albedo.times(lit.sky.along(sun, mix(0.1, 0.5, thin)+0.7*sunward*sunward).along(lit.lamps, 0.4/(1+0.25*lit.lamps.x)))
	puff.sunlit = albedo.times(sun.scaled(0.85*(1-thin)).along(lit.sky, 0.2))
	puff.haze, puff.clear, puff.heat = air.glow, air.through.x, p.heat(k)
}
