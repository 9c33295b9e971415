package engine

// Rotor is a helicopter's lifting rotor. Revs is its speed, and it slaps with Load and Speed, as each blade cuts the vortex
// of the one before.
type Rotor struct {
	// TurnsHz is its speed at full revs, so it beats at Blades times that.
	TurnsHz float32
	Blades  int
	// ThumpSec is how long a blade takes to pass: a broad one is deeper. Slap, from 0 to 1, is how hard it cracks.
	ThumpSec, Slap float32
	// SwishHz is the pitch of the air that the tips tear.
	SwishHz float32
	// Tandem adds a second rotor, geared so that its blades pass between those of the first.
	Tandem bool
}

func (r Rotor) start() layer {
	var blades beat
	var gust, hunt wander
	accents := r.accents()
	return func(out *chunk, m *moment) {
		force := m.revs * m.revs
		slap := r.Slap * (0.15 + 0.6*m.load + 0.4*m.speed + 0.3*m.boost) * (1 + 0.3*gust.next(m, 1.3))
		accents[0] = 1 + 0.7*m.harm // a holed blade limps once in a turn
		blades.add(out, m, &beating{
			hz:   r.TurnsHz * float32(len(accents)) * m.revs * (1 + 0.008*hunt.next(m, 1.1)),
			gain: force * (0.26 + 0.16*m.load), widthSec: r.ThumpSec, crack: force * (0.25 + 0.7*slap), accents: accents, rough: 0.12,
			puff: force * (0.3 + 0.2*slap), puffHz: r.SwishHz * (0.4 + 0.6*m.revs), puffQ: 0.9, puffSec: 0.007,
		})
	}
}

func (r Rotor) accents() []float32 {
	const aft = 0.5
	if !r.Tandem {
		return uneven(r.Blades, 0.12)
	}
	accents := uneven(2*r.Blades, 0.12)
	for i := 1; i < len(accents); i += 2 {
		accents[i] *= aft
	}
	return accents
}

// Propeller is also a tail rotor. It buzzes at its blades' rate, and rasps as Load and Boost sharpen the pulses.
type Propeller struct {
	TurnsHz float32
	Blades  int
	// Gain is 1 for one that pulls an aeroplane.
	Gain float32
}

func (p Propeller) start() layer {
	var blades beat
	var hunt, gust wander
	accents, hz := uneven(p.Blades, 0.1), p.TurnsHz*float32(p.Blades)
	return func(out *chunk, m *moment) {
		force := p.Gain * m.revs * (0.5 + 0.4*m.load + 0.2*m.boost) * (1 + 0.15*gust.next(m, 3))
		blades.add(out, m, &beating{
			hz:   hz * m.revs * (1 + 0.008*hunt.next(m, 1.7)),
			gain: 0.6 * force, widthSec: 0.07 / hz, crack: force * (0.25 + 0.35*m.load + 0.3*m.boost), accents: accents, rough: 0.06 + 0.4*m.harm,
			puff: 0.3 * force, puffHz: 700 + 900*m.revs, puffQ: 0.8, puffSec: 0.002,
		})
	}
}

// uneven gives the strengths of some blades or cylinders, no two alike, which puts the shaft's own rate under theirs.
func uneven(count int, spread float32) []float32 {
	const golden = 0.618034
	accents := make([]float32, max(count, 1))
	for i := range accents {
		accents[i] = 1 + spread*phaseOf(golden*float32(i*i)).Sine()
	}
	return accents
}
