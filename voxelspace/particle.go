package voxelspace

import (
	"math"

	"voxelstrike/scene"
)

// This file is the twin of particle.glsl: how a particle is born and how it moves.

// particle is one of a kind that its swarm knows.
type particle struct {
	at       vec
	velocity vec     // a strand moves with the air, and keeps its length and direction here
	age      float32 // from 0 to 1, when it is dead
	radiusM  float32 // at birth
	floorM   float32 // the height over the sea of the land under it, when it last looked
	crowd    float32 // how many it stands for
	left     float32 // less than 1 once it has been taken back
	luck     luck
	tint     pixel // of the ground where it was born
	cause    scene.Cause
	revoked  bool
	doused   bool // it has struck water
}

// luck is four random numbers, which serve a particle for its whole life.
type luck uint32

func (l luck) of(nth uint) float32 { return float32(uint8(l>>(8*nth))) * (1.0 / 255) }

// wave is within 0.001 of the sine of so many turns.
func wave(turns float32) float32 {
	x := 2*(turns-float32(math.Floor(float64(turns)))) - 1
	y := 4 * x * (abs(x) - 1)
	return y * (0.775 + 0.225*abs(y))
}

// bearing is the cosine and the sine of so many turns.
func bearing(turns float32) (cos, sin float32) { return wave(turns + 0.25), wave(turns) }

func (p *particle) lifeSec(k *scene.ParticleKind) float32 {
	return k.LifeSec * mix(0.6, 1, p.luck.of(0))
}

// grownM is its radius, which swells fast at first, as a burst does, and then steadily.
func (p *particle) grownM(k *scene.ParticleKind) float32 {
	swollen := mix(sqrt(p.age), p.age, 0.3)
	if left := 1 - p.age; k.Form == scene.Shell {
		swollen = 1 - left*left*left
	}
	return p.radiusM * mix(1, k.Growth, swollen)
}

// born gives the nth of so many particles of an emitter.
func born(e *scene.Emitter, k *scene.ParticleKind, seed uint32, nth, count int) particle {
	const goldenTurns = 0.618034
	first := float32(seed%97) / 97
	seed = scramble(seed) + uint32(nth)
	rise, level := 2*random(&seed)-1, vec{}
	level.x, level.z = bearing(random(&seed))
	scatter := level.scaled(sqrt(1 - rise*rise)).plus(vec{y: rise}).scaled(sqrt(random(&seed)))
	level.x, level.z = bearing(goldenTurns*float32(nth) + 0.1*random(&seed) + first)
	p := particle{
		velocity: vecOf(e.Velocity).along(scatter, e.ScatterMPS).along(level, e.OutwardMPS),
		radiusM:  e.RadiusM, floorM: endless, left: 1, cause: e.Cause,
	}
	place, size := random(&seed), random(&seed)
	switch k.Form {
	case scene.Chunk:
		p.radiusM *= mix(0.35, 1.4, size*size*size)
	case scene.Streak, scene.Puff:
		p.radiusM *= mix(0.65, 1.25, size)
	case scene.Strand:
		place, p.velocity = 0.5, vecOf(e.Along).scaled(1/float32(count))
	case scene.Halo, scene.Shell:
	}
	p.at, p.luck = vecOf(e.Position).along(vecOf(e.Along), (float32(nth)+place)/float32(count)), luck(scramble(seed))
	return p
}

// stirredUp is the colour of the ground there when it is thrown in the air: under grass there is soil.
func (l *land) stirredUp(at vec) pixel {
	soil := vec{0.23, 0.17, 0.105}
	c := l.windows[l.levelAt(sqrt(at.x*at.x+at.z*at.z))].coverAt(at.x, at.z).paint
	c = c.times(c).times(grey(0.8).along(c, 0.2)) // close to a gamma of 2.2
	green := smoothstep(0.85, 1.1, c.y/max(c.x, 1.5*c.z, 1e-3))
	c = vec{max(1.15*c.x, 0.6*soil.x), max(1.15*c.y, 0.6*soil.y), max(1.15*c.z, 0.6*soil.z)}.towards(soil, 0.85*green)
	return tonedSteps(c.scaled(toneSteps))
}

// currents is all that moves particles in a frame.
type currents struct {
	land              *land
	wind, eyeMoved    vec
	eyeM, gravityMPS2 float32
	stepSec           float32
	wells             []scene.Well
}

// move takes a particle on by some time, heedless of the land.
func (c *currents) move(p *particle, k *scene.ParticleKind, sec float32) {
	lifeSec, drag, air := p.lifeSec(k), k.DragPerSec, c.wind
	p.age += sec / lifeSec
	if k.SwirlMPS > 0 {
		a, b, d, turns := p.luck.of(1), p.luck.of(2), p.luck.of(3), p.age*lifeSec*(0.3/(2*math.Pi))
		air = air.along(vec{wave(a + turns*(1+2*d)), 0.5 * wave(b+turns*(1+2*a)), wave(d + turns*(1+2*b))}, k.SwirlMPS)
	}
	if len(c.wells) > 0 && k.Form < scene.Halo {
		const gripPerSec, fullMPS = 7, 60 // a well grips even what the air does not
		wind := c.drawnIn(p, k, sec)
		air, drag = air.plus(wind), drag+gripPerSec*clamp(wind.dot(wind)/(fullMPS*fullMPS), 0, 2)
	}
	// Under linear drag, velocity closes on the terminal one exponentially, whatever the step.
	air.y -= k.Weight * c.gravityMPS2 / drag
	p.at = p.at.along(air, sec)
	if k.Form != scene.Strand {
		x := drag * sec
		lost := x * (1 - x*(0.5-x/6))
		if x > 0.1 {
			lost = 1 - decay(x)
		}
		shed := p.velocity.minus(air).scaled(lost)
		p.at, p.velocity = p.at.along(shed, 1/drag), p.velocity.minus(shed)
	}
}

// drawnIn gives the wind that gravity wells make at a particle, and swallows one that has reached a well.
func (c *currents) drawnIn(p *particle, k *scene.ParticleKind, sec float32) (wind vec) {
	const gulpSec, orbit = 0.12, 4.5
	for i := range c.wells {
		w := &c.wells[i]
		inward := vecOf(w.Position).minus(p.at)
		distanceM := max(inward.length(), 0.1)
		if distanceM >= w.ReachM {
			continue
		}
		near := clamp((w.ReachM-distanceM)/(w.ReachM-w.CoreM), 0, 1)
		pull := inward.times(vec{1, 1 + 1.5*near, 1}).along(vec{-inward.z, 0, inward.x}, orbit*w.Swirl*near)
		wind = wind.along(pull, w.PullMPS2*sqrt(near)/distanceM)
		if distanceM < w.CoreM || (k.Form >= scene.Puff && distanceM < 2.5*w.CoreM) {
			p.age += sec / gulpSec
		}
	}
	return wind
}

// alight puts a particle that has gone under back on the surface. Smoke spreads over it, and the rest bounce off
// the ground's slope or end in a fleck of foam.
func (c *currents) alight(p *particle, k *scene.ParticleKind) {
	const foamSec, foamMPS, grip = 0.35, 2.2, 0.35
	flatM := sqrt(p.at.x*p.at.x + p.at.z*p.at.z)
	if !(flatM < c.land.viewM) {
		return
	}
	w := &c.land.windows[c.land.levelAt(flatM)]
	if p.floorM = w.heightAt(p.at.x, p.at.z); p.at.y+c.eyeM >= p.floorM {
		return
	}
	p.at.y = p.floorM - c.eyeM
	switch {
	case k.Form == scene.Puff:
		p.velocity.y = max(p.velocity.y, 0)
	case k.Form > scene.Puff || p.doused:
	case k.Bounce == 0 || w.coverAt(p.at.x, p.at.z).depthM > 0:
		p.doused, p.age = true, max(p.age, 1-foamSec/p.lifeSec(k))
		p.velocity = vec{p.luck.of(2) - 0.5, 1, p.luck.of(3) - 0.5}.scaled(foamMPS)
	default:
		normal := vec{p.floorM - w.heightAt(p.at.x+1, p.at.z), 1, p.floorM - w.heightAt(p.at.x, p.at.z+1)}.unit()
		into := min(p.velocity.dot(normal), 0)
		p.velocity = p.velocity.along(normal, -into).scaled(1-grip).along(normal, -into*k.Bounce)
	}
}
