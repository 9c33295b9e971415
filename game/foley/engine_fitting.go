package foley

import (
	"hash/fnv"

	"voxelstrike/audio/engine"
	"voxelstrike/audio/synth"
	"voxelstrike/sim/catalogue"
)

// engineBuilder makes up the engine of a vehicle that has no recipe.
type engineBuilder struct {
	*catalogue.Vehicle
	// quirks is seeded by the key, so a vehicle always sounds the same, and unlike another with the same figures.
	quirks synth.Noise
}

// fittingEngine is of the kind that a vehicle's class has. It is the deeper for mass, and the higher for power.
func fittingEngine(v *catalogue.Vehicle) engineParts {
	key := fnv.New64a()
	key.Write([]byte(v.Key))
	b := engineBuilder{v, synth.Noise(key.Sum64())}
	const mufflerHz, mufflerOctaves = 1000, 2.2
	return append(b.parts(), engine.Muffler{Hz: mufflerHz * scaledBy(2, float64(mufflerOctaves*b.quirks.Next()))})
}

func (b *engineBuilder) parts() engineParts {
	switch b.Class {
	case catalogue.Helicopters:
		return b.helicopter()
	case catalogue.Planes:
		return b.plane()
	case catalogue.Ships:
		return b.ship()
	case catalogue.Robots:
		return engineParts{b.reactor(), engine.Servos{WhirrHz: b.hz(1200)}, engine.Jet{RoarHz: b.hz(1100), Reheat: 1.1}}
	}
	if b.Folded {
		return engineParts{b.reactor(), runningGear(b.Vehicle, b.hz(1100))}
	}
	return engineParts{b.piston(narrowed(b.Ground.Acceleration)/8, 3+b.pick(3)), runningGear(b.Vehicle, b.hz(1100))}
}

// hz scales the frequency that a vehicle of ten tonnes would have, to this one's mass and by a quirk.
func (b *engineBuilder) hz(tenTonnesHz float32) float32 {
	const deepest, highest = 0.25, 2
	return tenTonnesHz * min(max(scaledBy(narrowed(b.MassTonnes)/10, -0.25), deepest), highest) * b.quirk()
}

// quirk is a factor of up to half an octave either way.
func (b *engineBuilder) quirk() float32 { return scaledBy(2, float64(b.quirks.Next())/2) }

func (b *engineBuilder) pick(choices int) int {
	return min(int(b.quirks.Between(0, float32(choices))), choices-1)
}

// livelier is what a frequency is multiplied by, for some times the usual power to weight.
func livelier(power float32) float32 { return min(max(scaledBy(power, 0.3), 0.7), 1.3) }

func (b *engineBuilder) turbine(power, gain float32) engine.Turbine {
	const highestHz = 6800
	return engine.Turbine{WhineHz: min(b.hz(3900)*livelier(power), highestHz), Fan: 0.4 * b.quirk(), Gain: gain * b.quirk()}
}

func (b *engineBuilder) piston(power float32, gears int) engine.Piston {
	orders := [...]string{engine.InlineFour, engine.InlineSix, engine.VeeEight, engine.VeeTen, engine.VeeTwelve}
	const deepestHz = 30
	pipeHz := max(75*scaledBy(max(narrowed(b.MassTonnes), 5)/10, -0.6)*livelier(power), deepestHz) * scaledBy(b.quirk(), 0.6)
	order := orders[b.pick(len(orders))]
	// The exhaust is tuned as a real one is: flat out, the cylinders fire near its second resonance.
	firingHz := pipeHz * b.quirks.Between(2.6, 3.3)
	return engine.Piston{
		FiringOrder: order, RPM: 120 * firingHz / float32(len(order)), PipeHz: pipeHz,
		Knock: 0.55 * b.quirk() * b.quirk(), TurboHz: b.hz(5000) * float32(b.pick(2)), Gears: gears,
	}
}

func (b *engineBuilder) reactor() engine.Reactor {
	return engine.Reactor{HumHz: b.hz(100), ThrobHz: b.hz(8)}
}

func (b *engineBuilder) helicopter() engineParts {
	rotor := mainRotor(b.Vehicle, 1/b.hz(280), b.quirks.Between(0.2, 1), b.hz(700))
	return engineParts{
		rotor, engine.Propeller{TurnsHz: 5 * rotor.TurnsHz * b.quirk(), Blades: 2 + b.pick(5), Gain: 0.15 * b.quirk()},
		b.turbine(narrowed(b.Helicopter.Engine.Power)/200, 0.4),
	}
}

func (b *engineBuilder) plane() engineParts {
	power := narrowed(b.Plane.Thrust) / 35
	if !b.Plane.Propeller {
		return engineParts{engine.Jet{RoarHz: b.hz(750) * livelier(power) * b.quirk(), Dry: 0.9, Reheat: 1}, b.turbine(power, 0.8*b.quirk())}
	}
	propeller := engine.Propeller{TurnsHz: b.hz(21), Blades: bladesOf(b.Vehicle), Gain: 0.9}
	if b.pick(2) == 0 {
		return engineParts{propeller, b.turbine(2*power, 0.6)}
	}
	return engineParts{propeller, b.piston(4*power, 0)}
}

func (b *engineBuilder) ship() engineParts {
	diesel := b.piston(narrowed(b.Ship.Acceleration)/3, 0)
	diesel.Knock /= 2 // it is under a deck
	return engineParts{diesel, engine.Wash{ScrewHz: b.hz(45), SprayHz: b.hz(3800)}}
}
