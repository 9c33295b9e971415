package motion

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
)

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

// Buoyed returns the support of something that floats at a draught.
func (s Support) Buoyed(draught fixed.Metres) Support {
	if s.Depth > 0 {
		s.Height += max(s.Depth-draught, 0)
	}
	return s
}

// BedAt returns what would bear something that sinks. It looks for structures only among them: see [Locale].
func (m Machine) BedAt(at fixed.Vec3, amongStructures bool) Support {
	surface, depth := m.Land.Sounding(at.X, at.Z)
	if amongStructures {
		at.Y += m.Vehicle.Bumper.Step
		if top := m.Land.Footing(at); top > surface {
			return Support{Height: top, Built: true}
		}
	}
	return Support{Height: surface - depth, Depth: depth}
}

// SupportAt returns what would bear a machine on the ground at a point. A living one rides the waves of
// water that is too deep to ford, and a wreck sinks.
func (m Machine) SupportAt(at fixed.Vec3) Support {
	bed := m.BedAt(at, true)
	if bed.Depth == 0 || m.Has(Wrecked) {
		return bed
	}
	return bed.Buoyed(m.Vehicle.Ford - m.SwellUnder(at))
}

// Skirt returns what is left of a level step that would end in water too deep to ford: the part along the shore, or
// nothing. A machine that is already out of its depth may go anywhere.
func (m Machine) Skirt(from, step fixed.Vec3, amongStructures bool) fixed.Vec3 {
	deep := func(at fixed.Vec3) bool { return m.BedAt(at, amongStructures).Depth > m.Vehicle.Ford }
	if deep(from) {
		return step
	}
	depth := func(east, south fixed.Metres) fixed.Metres { return m.Land.Depth(from.X+east, from.Z+south) }
	seaward := fixed.Vec3{X: depth(fixed.One, 0) - depth(-fixed.One, 0), Z: depth(0, fixed.One) - depth(0, -fixed.One)}.Unit()
	step = step.Sub(seaward.Scale(step.Dot(seaward)))
	// Bearing a little inland takes it round a bay.
	for _, along := range [...]fixed.Vec3{step, step.Sub(seaward.Scale(step.Length() / 4))} {
		if !deep(from.Add(along)) {
			return along
		}
	}
	return fixed.Vec3{}
}

// Locale remembers whether there are structures near the square of the map that a machine is in. None is ever built,
// so the answer holds until it leaves the square. The zero value knows nothing.
type Locale struct {
	Column, Row            int32
	Known, AmongStructures bool
}

// Visit brings the locale up to date for a machine that looks no further than a reach from its origin.
func (l *Locale) Visit(m Machine, reach fixed.Metres) {
	const sideBits = 4
	column, row := m.Position.X.Floor()>>sideBits, m.Position.Z.Floor()>>sideBits
	if l.Known && l.Column == int32(column) && l.Row == int32(row) {
		return
	}
	m.Structures = m.Land.Within(m.Structures[:0], world.Square(column, row, 1<<sideBits).Grow(reach.Floor()+2), world.Dry.Metres())
	*l = Locale{Column: int32(column), Row: int32(row), Known: true, AmongStructures: len(m.Structures) > 0}
}
