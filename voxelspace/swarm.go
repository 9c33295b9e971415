package voxelspace

import (
	"slices"

	"voxelstrike/scene"
)

// swarmRoom is the most particles that a kind may have, so a flood of one kind evicts only itself.
const swarmRoom = 1024

// swarm is the living particles of one kind.
type swarm struct {
	kind      scene.Particle
	particles []particle
	turn      uint32 // counts frames, to share out among them what need not be done in each
	evictions uint32
}

// advance moves them on by a frame, and drops the dead.
func (s *swarm) advance(c *currents, revoked []scene.Cause) {
	const lookEvery, closeM = 8, 1.5 // one that is well clear of the land seldom looks for it
	k := &scene.ParticleKinds()[s.kind]
	s.turn++
	for i := 0; i < len(s.particles); {
		p := &s.particles[i]
		p.at = p.at.minus(c.eyeMoved)
		if c.stepSec > 0 {
			c.move(p, k, c.stepSec)
			if p.at.y+c.eyeM < p.floorM+closeM || (s.turn+uint32(p.luck))%lookEvery == 0 {
				c.alight(p, k)
			}
		}
		if p.revoked {
			p.left -= c.stepSec / scene.FadeSec
		} else if len(revoked) > 0 && p.cause != 0 {
			_, p.revoked = slices.BinarySearch(revoked, p.cause)
		}
		if p.age < 1 && p.left > 0 {
			i++
			continue
		}
		last := len(s.particles) - 1
		*p, s.particles = s.particles[last], s.particles[:last]
	}
}

// bear adds those of a frame's bursts that are of its kind, and never more than it has room for.
func (s *swarm) bear(c *currents, emitters []scene.Emitter, seed uint32, focalPx, detail float32) {
	k, room := &scene.ParticleKinds()[s.kind], swarmRoom
	for i := range emitters {
		e := &emitters[i]
		if e.Kind != s.kind || e.Count == 0 || !(e.AgeSec < k.LifeSec) {
			continue
		}
		own := seed + uint32(i)
		wanted := clamp(float32(e.Count)*s.kept(e, k, focalPx, detail), 0, swarmRoom/4)
		dice := own
		count := min(int(wanted+random(&dice)), room)
		room -= count
		for nth := range count {
			p := born(e, k, own, nth, count)
			p.crowd = clamp(float32(e.Count)/wanted, 1, 4)
			if k.Form == scene.Strand { // fewer are longer instead
				p.crowd, p.velocity = 1, p.velocity.scaled(clamp(1/wanted, 1, 4))
			}
			if k.Earthy > 0 {
				p.tint = c.land.stirredUp(p.at)
			}
			c.catchUp(&p, k, e.AgeSec)
			s.add(&p)
		}
	}
}

// kept is the share of a burst that is born: less of what will be small in the picture, and less as the swarm fills. A
// smoke screen and the lights are never thinned.
func (s *swarm) kept(e *scene.Emitter, k *scene.ParticleKind, focalPx, detail float32) float32 {
	if s.kind == scene.Shroud || k.Form >= scene.Halo {
		return 1
	}
	radiusPx := e.RadiusM * max(k.Growth, 1) * focalPx / (vecOf(e.Position).length() + 1)
	full := float32(len(s.particles)) / (swarmRoom * mix(0.6, 1, detail))
	switch {
	case k.Form < scene.Puff:
		return mix(0.4, 0.8, detail) * clamp(3*radiusPx, 0.15, 1) * clamp(1.1-full, 0.1, 1)
	case k.Form == scene.Strand:
		return clamp(2.2-2*full, 0.25, 1)
	case e.Count > 4 && k.Heat == 0:
		return mix(0.55, 0.9, detail) * clamp(radiusPx/8, 0.4, 1) * clamp(1.4-1.2*full, 0.2, 1)
	}
	return clamp(1.5-1.4*full+clamp(radiusPx/150, 0, 0.3), 0.1, 1) // a fireball and a plume of many small bursts must stay whole
}

// catchUp takes the age of a late birth in several steps, so that it still bounces.
func (c *currents) catchUp(p *particle, k *scene.ParticleKind, ageSec float32) {
	const stepsPerSec, mostSteps = 30, 12
	if ageSec <= 0 {
		return
	}
	steps := int(clamp(ageSec*stepsPerSec+1, 1, mostSteps))
	for range steps {
		c.move(p, k, ageSec/float32(steps))
		c.alight(p, k)
	}
}

// add takes the place of the older of two when the swarm is full.
func (s *swarm) add(p *particle) {
	switch {
	case !(p.age < 1):
	case len(s.particles) < swarmRoom:
		s.particles = append(s.particles, *p)
	default:
		s.evictions++
		dice := scramble(s.evictions)
		a, b := &s.particles[dice%swarmRoom], &s.particles[dice>>16%swarmRoom]
		if b.age > a.age {
			a = b
		}
		*a = *p
	}
}
