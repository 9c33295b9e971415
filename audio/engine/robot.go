package engine

// Reactor hums with Revs, throbs, and buzzes with Load. With Harm it arcs.
type Reactor struct {
	// HumHz is its note at full revs, and ThrobHz how often that swells.
	HumHz, ThrobHz float32
}

func (r Reactor) start() layer {
	var coils beat
	var core tone
	var drift wander
	accents := []float32{1.2, 0.8}
	return func(out *chunk, m *moment) {
		hz, force := r.HumHz*m.revs*(1+0.015*drift.next(m, 1.5)), m.turning()*(0.6+0.4*m.load)
		coils.add(out, m, &beating{
			hz: 2 * hz, gain: 0.36 * force, widthSec: 0.06 / r.HumHz, crack: 0.16 * m.turning(), accents: accents, rough: 0.04, misses: 0.2 * m.harm,
			puff: m.turning() * (0.07 + 0.3*m.harm), puffHz: 24 * hz, puffQ: 5, puffSec: 0.002,
		})
		// The core slips against the coils' second harmonic, and the two beat.
		core.add(out, m, 4*hz+r.ThrobHz*m.revs, 0.1*force)
	}
}

// Servos whirr, rising and falling with Speed, which is that of the joints.
type Servos struct {
	// WhirrHz is the rate at which their gears mesh at full speed.
	WhirrHz float32
}

func (s Servos) start() layer {
	var mesh, motor tone
	var valves rush
	return func(out *chunk, m *moment) {
		hz, force := s.WhirrHz*(0.3+0.7*m.speed), min(2*m.speed, 1)
		mesh.add(out, m, hz, 0.13*force)
		motor.add(out, m, 2.5*hz, 0.07*force)
		valves.add(out, m, rushing{hz: 3 * hz, q: 3, gain: 0.05 * force, flutter: 0.5, flutterHz: 70, grit: 15 * m.harm, grainsHz: 150 * m.harm})
	}
}
