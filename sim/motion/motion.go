// Package motion is what every class of machine moves by: a body, the world round it, and the walls, decks and
// water that it meets. Each class has a package under this one, whose state is a [Mover].
package motion

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// Body is where a machine is, how it moves, and what its pilot asks of it.
type Body struct {
	// Position is in metres and Velocity in m/s.
	Position, Velocity fixed.Vec3
	Attitude           fixed.Quat
	// Spin is in radians a second about the body's own axes, by the right-hand rule.
	Spin fixed.Vec3
	// Height is that of its underside above the ground, a roof, a deck or the water.
	Height fixed.Metres
	// Input is what steered it in the latest tick.
	Input  pilot.Input
	Faults Faults
}

// Faults is the set of things that damage has done to the way that a machine moves.
type Faults uint8

// The faults.
const (
	Wrecked Faults = 1 << iota
	EngineOut
)

// Has reports whether the body has any of some faults.
func (b *Body) Has(faults Faults) bool { return b.Faults&faults != 0 }

// ToWorld returns where a point of the body is.
func (b *Body) ToWorld(point fixed.Vec3) fixed.Vec3 { return b.Position.Add(b.Attitude.Rotate(point)) }

// ToBody is the reverse of ToWorld.
func (b *Body) ToBody(point fixed.Vec3) fixed.Vec3 {
	return b.Attitude.Inverse().Rotate(point.Sub(b.Position))
}

// VelocityAt returns the velocity of a point of the body.
func (b *Body) VelocityAt(point fixed.Vec3) fixed.Vec3 {
	return b.Velocity.Add(b.Attitude.Rotate(b.Spin.Cross(point)))
}

// Machine is a body with its definition, in its world, for the length of a call.
type Machine struct {
	*World
	*Body
	Vehicle *catalogue.Vehicle
	// Serial tells it from every other machine.
	Serial uint32
	// Side is its team. Only a deck of its own side guides it in and services it.
	Side uint8
}

// Turn returns where a machine is in a cycle of ticks. Machines are out of step with each other, which spreads
// their occasional work evenly.
func (m Machine) Turn(period catalogue.Ticks) catalogue.Ticks {
	const stagger = 37 // a prime, so that consecutive serials take turns far apart
	return catalogue.Ticks((uint32(m.Tick) + m.Serial*stagger) % uint32(period))
}

// Mover is the part of a unit's state that belongs to its class.
type Mover interface {
	// Place seats a new machine, clear of everything, as near as it can to where the body is on the map. Height
	// is for one that flies. It reports whether there was such a place.
	Place(m Machine, height fixed.Metres) bool
	// Move advances a machine or its wreck by a tick. Others may have changed its velocity and spin since the last.
	Move(m Machine) Outcome
	// Route returns the heading nearest to the wanted one that the machine can safely take. It may be dear.
	Route(m Machine, wanted fixed.Angle) fixed.Angle
	// Steer returns an input, which already holds the aim, with the controls that take the machine along a
	// heading at a share of its speed.
	Steer(m Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input
}

// Outcome is what a tick's motion means for the rest of the game.
type Outcome struct {
	// Impact is the speed at which the machine met the land, the water or a structure.
	Impact fixed.MetresPerSecond
	// Serviced says that it stands where it is rearmed and repaired.
	Serviced bool
}
