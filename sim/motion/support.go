package motion

import "voxelstrike/fixed"

// Ledge is the most by which a deck or rubble under one side of a hull differs from
// that under its middle. Any more is a wall or a drop, which does not tilt it.
const Ledge fixed.Metres = 3 * fixed.One / 2

// Support is what bears a machine on the ground at a point.
type Support struct {
	Height fixed.Metres
	// Depth is that of the water that the machine is in.
	Depth fixed.Metres
	// Built says that it is a deck, a roof or rubble.
	Built bool
}

// SupportAt returns what would bear a machine on the ground at a point. A living one rides the waves of
// water that is too deep to ford, and a wreck sinks.
func (m Machine) SupportAt(at fixed.Vec3) Support {
	vehicle, surface := m.Vehicle, m.GroundUnder(at)
	at.Y += vehicle.Bumper.Step
	if top := m.Land.Footing(at); top > surface {
		return Support{Height: top, Built: true}
	}
	depth := m.Land.Depth(at.X, at.Z)
	if !m.Has(Wrecked) {
		return Support{Height: surface - min(depth, vehicle.Ford-m.SwellUnder(at)), Depth: depth}
	}
	return Support{Height: surface - depth, Depth: depth}
}
