package motion

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// Bumper is the upright cylinder of a machine that structures stop.
type Bumper struct {
	// At is the middle of its underside, which is a step above the machine's.
	At             fixed.Vec3
	Radius, Height fixed.Metres
	// One that flies may be pushed up as well as aside, and down by RoomBelow.
	Flies     bool
	RoomBelow fixed.Metres
}

// BumperAt returns the bumper of a vehicle whose origin is at a point.
func BumperAt(origin fixed.Vec3, vehicle *catalogue.Vehicle) Bumper {
	spec := &vehicle.Bumper
	return Bumper{At: origin.Add(Up(spec.Step - vehicle.Stance)), Radius: spec.Radius, Height: spec.Height - spec.Step}
}

// GatherWalls fills Solids with those that a machine might meet within a distance, or
// that are over it there. Rubble is ground, and no wall.
func (m Machine) GatherWalls(distance fixed.Metres) {
	vehicle := m.Vehicle
	reach, lowest := vehicle.Bumper.Radius+distance, m.Position.Y-vehicle.Stance-distance
	m.Solids = m.Solids[:0]
	m.Structures = m.Land.Within(m.Structures[:0], world.Around(m.Position, m.Position, reach), lowest)
	for i := range m.Structures {
		if s := &m.Structures[i]; !s.Fallen {
			m.Solids = s.Solids(m.Solids)
		}
	}
	walls := m.Solids[:0]
	for i := range m.Solids {
		s := &m.Solids[i]
		if p := Inward(s, m.Position); !s.Rubble && p.X.Abs() <= s.Width/2+reach && p.Z.Abs() <= s.Length/2+reach {
			walls = append(walls, *s)
		}
	}
	m.Solids = walls
}

// Slide returns what the gathered walls leave of a step. It never wedges a bumper,
// and one that has dropped into too narrow a gap may work its way along it.
func (m Machine) Slide(b Bumper, step fixed.Vec3) fixed.Vec3 {
	const passes, play = 2, fixed.One / 1024
	if len(m.Solids) == 0 {
		return step
	}
	stepped := b
	stepped.At = b.At.Add(step)
	pushed := stepped
	for range passes {
		for i := range m.Solids {
			pushed.At = pushed.At.Add(pushed.escape(&m.Solids[i]))
		}
		if pushed == stepped || m.Overlap(pushed) <= play {
			return pushed.At.Sub(b.At)
		}
	}
	if wedged := m.Overlap(b); wedged > play && m.Overlap(stepped) <= max(wedged, b.Radius/2) {
		return step
	}
	return fixed.Vec3{}
}

// Overlap returns how deep a bumper is in the gathered walls.
func (m Machine) Overlap(b Bumper) (deepest fixed.Metres) {
	for i := range m.Solids {
		if push := b.escape(&m.Solids[i]); push != (fixed.Vec3{}) {
			deepest = max(deepest, push.Length())
		}
	}
	return deepest
}

// Headroom returns how far a machine can rise before a structure stops it.
func (m Machine) Headroom() fixed.Metres {
	m.GatherWalls(0)
	b, room := BumperAt(m.Position, m.Vehicle), 1000*fixed.One
	for i := range m.Solids {
		s := &m.Solids[i]
		p := Inward(s, b.At)
		x, z := p.X.Clamp(-s.Width/2, s.Width/2), p.Z.Clamp(-s.Length/2, s.Length/2)
		if gap := Underside(s, z) - p.Y - b.Height; gap > -fixed.Half && fixed.Hypot(p.X-x, p.Z-z) < b.Radius {
			room = min(room, gap)
		}
	}
	return room
}

// escape returns the shortest move that takes the bumper out of a solid.
func (b *Bumper) escape(s *structure.Solid) fixed.Vec3 {
	if low := b.At.Y - s.At.Y; low >= s.Height+s.Rise.Abs()/2 || low+b.Height <= -s.Rise.Abs()/2 {
		return fixed.Vec3{}
	}
	p := Inward(s, b.At)
	if p.Y >= Underside(s, p.Z.Clamp(-s.Length/2, s.Length/2))+s.Height {
		return fixed.Vec3{} // a slope that it is on is no wall, however steep
	}
	least, most := section(s, p.Y, p.Y+b.Height)
	if least.Z > most.Z {
		return fixed.Vec3{}
	}
	normal, depth := outOfRectangle(p.Flat(), least, most)
	if depth += b.Radius; depth <= 0 {
		return fixed.Vec3{}
	}
	bottom := Underside(s, p.Z.Clamp(least.Z, most.Z))
	if over := bottom + s.Height - p.Y; b.Flies && over < depth {
		return Up(over)
	}
	// Under a slope, the rim of the bumper touches first.
	rim := b.Radius.Mul(s.Rise.Abs().Div(s.Length))
	if under := p.Y + b.Height + rim - bottom; b.Flies && under < min(depth, b.RoomBelow) {
		return Up(-under)
	}
	ahead, right := Compass(s.Yaw)
	return right.Scale(normal.X).Sub(ahead.Scale(normal.Z)).Scale(depth)
}

// outOfRectangle returns the shortest way out of a level rectangle, and how far it
// is. The distance is negative from outside.
func outOfRectangle(p, least, most fixed.Vec3) (normal fixed.Vec3, depth fixed.Metres) {
	if away := p.Sub(fixed.Vec3{X: p.X.Clamp(least.X, most.X), Z: p.Z.Clamp(least.Z, most.Z)}); away != (fixed.Vec3{}) {
		return away.Unit(), -away.Length()
	}
	switch depth = min(p.X-least.X, most.X-p.X, p.Z-least.Z, most.Z-p.Z); depth {
	case p.X - least.X:
		return fixed.Vec3{X: -fixed.One}, depth
	case most.X - p.X:
		return fixed.Vec3{X: fixed.One}, depth
	case p.Z - least.Z:
		return fixed.Vec3{Z: -fixed.One}, depth
	}
	return fixed.Vec3{Z: fixed.One}, depth
}
