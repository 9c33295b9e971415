package air

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// corridor is the room that an aircraft needs along a stretch of its course.
type corridor struct {
	from, to  fixed.Vec3
	halfWidth fixed.Metres
	// A solid that stays under floor is beneath the aircraft, and one that stays over
	// ceiling is passed under. The rest are in its way.
	floor, ceiling fixed.Metres
	// moving makes rubble a thing to clear, and watchful what is in the way too.
	moving, watchful bool
}

// corridorOf is a bumper's level path between two times. It is just narrower than the
// bumper, so that a wall alongside is not in it, and wider the farther off it begins.
// One that leads leaves out what is behind the bumper's front.
func corridorOf(b motion.Bumper, course fixed.Vec3, start, end fixed.Seconds, leads bool) corridor {
	const graze, widening, widest = fixed.One / 32, 16, 3 * fixed.One
	course = course.Flat()
	if leads {
		b.At = b.At.Add(course.Unit().Scale(b.Radius))
	}
	speed := course.Length()
	return corridor{
		from: b.At.Add(course.Scale(start)), to: b.At.Add(course.Scale(end)),
		halfWidth: b.Radius - graze + min(speed.Mul(start)/widening, widest),
		floor:     b.At.Y, ceiling: b.At.Y + b.Height, moving: speed > drifting,
	}
}

// sighting is what a corridor holds.
type sighting struct {
	// height is what there is to clear.
	height fixed.Metres
	// wall is the share of the corridor before the first thing in the way, or fixed.Max.
	wall fixed.Num
}

// sweep finds the structures in a corridor that are higher than the ground.
func sweep(m motion.Machine, c *corridor, ground fixed.Metres) sighting {
	seen := sighting{ground, fixed.Max}
	m.Structures = m.Land.Within(m.Structures[:0], world.Around(c.from, c.to, c.halfWidth), ground)
	if len(m.Structures) == 0 {
		return seen
	}
	across := c.to.Sub(c.from).Cross(motion.Up(fixed.One)).Unit()
	for i := range m.Structures {
		if s := &m.Structures[i]; s.Top() > seen.height && s.At.Sub(c.from).Dot(across).Abs() < s.Reach()+c.halfWidth {
			m.Solids = s.Solids(m.Solids[:0])
			seen.add(c, m.Solids)
		}
	}
	return seen
}

// add takes in one structure. If any of its solids is in the way, so are those overhead.
func (seen *sighting) add(c *corridor, solids []structure.Solid) {
	summit, wall := seen.height, fixed.Max
	for i := range solids {
		s := &solids[i]
		if !s.Present() || s.Rubble && !c.moving {
			continue
		}
		share, bottom, top, crossed := c.cross(s)
		if !crossed {
			continue
		}
		if summit = max(summit, top); s.Rubble || top <= c.floor {
			seen.height = max(seen.height, top)
		} else if bottom < c.ceiling {
			wall = min(wall, share)
		}
	}
	if seen.wall = min(seen.wall, wall); wall != fixed.Max && c.moving && c.watchful {
		seen.height = summit
	}
}

// cross finds where a corridor comes to a solid, seen from above, and the heights
// between which the solid lies from there on.
func (c *corridor) cross(s *structure.Solid) (share fixed.Num, bottom, top fixed.Metres, crossed bool) {
	from, to := motion.Inward(s, c.from).Flat(), motion.Inward(s, c.to).Flat()
	half := fixed.Vec3{X: s.Width/2 + c.halfWidth, Z: s.Length/2 + c.halfWidth}
	if share, crossed = (catalogue.Box{Min: fixed.Vec3{}.Sub(half), Max: half}).Enter(from, to); !crossed {
		return 0, 0, 0, false
	}
	at := func(z fixed.Metres) fixed.Metres {
		return s.At.Y + motion.Underside(s, z.Clamp(-s.Length/2, s.Length/2))
	}
	entry, exit := at(fixed.Lerp(from.Z, to.Z, share)), at(to.Z)
	return share, min(entry, exit), max(entry, exit) + s.Height, true
}

// WallAhead returns the share of some seconds along a course that lies before the first structure in the way.
func WallAhead(m motion.Machine, course fixed.Vec3, within fixed.Seconds) (share fixed.Num, found bool) {
	way := corridorOf(motion.BumperAt(m.Position, m.Vehicle), course, 0, within, true)
	share = sweep(m, &way, way.floor).wall
	return share, share != fixed.Max
}
