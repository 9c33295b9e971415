package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// bumper is the upright cylinder of a unit that structures stop.
type bumper struct {
	// at is the middle of its underside, which is a step above the unit's.
	at             fixed.Vec3
	radius, height fixed.Metres
	// One that flies may be pushed up as well as aside, and down by roomBelow.
	flies     bool
	roomBelow fixed.Metres
}

func bumperAt(origin fixed.Vec3, vehicle *catalogue.Vehicle) bumper {
	spec := &vehicle.Bumper
	return bumper{at: origin.Add(up(spec.Step - vehicle.Stance)), radius: spec.Radius, height: spec.Height - spec.Step}
}

// gatherWalls fills g.solids with those that a unit might meet within a distance, or
// that are over it there. Rubble is ground, and no wall.
func (g *Game) gatherWalls(u *Unit, distance fixed.Metres) {
	vehicle := g.Vehicle(u)
	reach, lowest := vehicle.Bumper.Radius+distance, u.Position.Y-vehicle.Stance-distance
	g.solids = g.solids[:0]
	g.structures = g.Land.Within(g.structures[:0], world.Around(u.Position, u.Position, reach), lowest)
	for i := range g.structures {
		if s := &g.structures[i]; !s.Fallen {
			g.solids = s.Solids(g.solids)
		}
	}
	walls := g.solids[:0]
	for i := range g.solids {
		s := &g.solids[i]
		if p := inward(s, u.Position); !s.Rubble && p.X.Abs() <= s.Width/2+reach && p.Z.Abs() <= s.Length/2+reach {
			walls = append(walls, *s)
		}
	}
	g.solids = walls
}

// slide returns what the gathered walls leave of a step. It never wedges a bumper,
// and one that has dropped into too narrow a gap may work its way along it.
func (g *Game) slide(b bumper, step fixed.Vec3) fixed.Vec3 {
	const passes, play = 2, fixed.One / 1024
	if len(g.solids) == 0 {
		return step
	}
	stepped := b
	stepped.at = b.at.Add(step)
	pushed := stepped
	for range passes {
		for i := range g.solids {
			pushed.at = pushed.at.Add(pushed.escape(&g.solids[i]))
		}
		if pushed == stepped || g.overlap(pushed) <= play {
			return pushed.at.Sub(b.at)
		}
	}
	if wedged := g.overlap(b); wedged > play && g.overlap(stepped) <= max(wedged, b.radius/2) {
		return step
	}
	return fixed.Vec3{}
}

// overlap returns how deep a bumper is in the gathered walls.
func (g *Game) overlap(b bumper) (deepest fixed.Metres) {
	for i := range g.solids {
		if push := b.escape(&g.solids[i]); push != (fixed.Vec3{}) {
			deepest = max(deepest, push.Length())
		}
	}
	return deepest
}

// headroom returns how far a unit can rise before a structure stops it.
func (g *Game) headroom(u *Unit) fixed.Metres {
	g.gatherWalls(u, 0)
	b, room := bumperAt(u.Position, g.Vehicle(u)), 1000*fixed.One
	for i := range g.solids {
		s := &g.solids[i]
		p := inward(s, b.at)
		x, z := p.X.Clamp(-s.Width/2, s.Width/2), p.Z.Clamp(-s.Length/2, s.Length/2)
		if gap := underside(s, z) - p.Y - b.height; gap > -fixed.Half && fixed.Hypot(p.X-x, p.Z-z) < b.radius {
			room = min(room, gap)
		}
	}
	return room
}

// escape returns the shortest move that takes the bumper out of a solid.
func (b *bumper) escape(s *structure.Solid) fixed.Vec3 {
	if low := b.at.Y - s.At.Y; low >= s.Height+s.Rise.Abs()/2 || low+b.height <= -s.Rise.Abs()/2 {
		return fixed.Vec3{}
	}
	p := inward(s, b.at)
	if p.Y >= underside(s, p.Z.Clamp(-s.Length/2, s.Length/2))+s.Height {
		return fixed.Vec3{} // a slope that it is on is no wall, however steep
	}
	least, most := section(s, p.Y, p.Y+b.height)
	if least.Z > most.Z {
		return fixed.Vec3{}
	}
	normal, depth := outOfRectangle(p.Flat(), least, most)
	if depth += b.radius; depth <= 0 {
		return fixed.Vec3{}
	}
	bottom := underside(s, p.Z.Clamp(least.Z, most.Z))
	if over := bottom + s.Height - p.Y; b.flies && over < depth {
		return up(over)
	}
	// Under a slope, the rim of the bumper touches first.
	rim := b.radius.Mul(s.Rise.Abs().Div(s.Length))
	if under := p.Y + b.height + rim - bottom; b.flies && under < min(depth, b.roomBelow) {
		return up(-under)
	}
	ahead, right := compass(s.Yaw)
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
