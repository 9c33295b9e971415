package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// probeCount is how many stretches of its course an aircraft watches.
const probeCount = 8

// drifting is the speed below which an aircraft climbs for nothing in its way, so
// that it can land in a wood, on rubble or beside a wall.
const drifting fixed.MetresPerSecond = 2 * fixed.One

// Probe watches one stretch of an aircraft's course: the land at its far end, and
// the structures all along it. It keeps a crest until the next nearer probe has
// reached it, so none slips between.
type Probe struct {
	Ground fixed.Metres
	Until  Tick
}

// lookout says what an aircraft's probes take for ground. The land and the
// structures beneath the aircraft always are.
type lookout struct {
	// course is the velocity along which they look.
	course fixed.Vec3
	// height is what the aircraft means to keep above the ground.
	height fixed.Metres
	// watchful is how many probes, nearest first, count the structures in its way.
	watchful int
	// treetops is the least height to keep above the floor of a wood.
	treetops fixed.Metres
}

// probeStart returns how far ahead a probe's stretch begins, which is where the
// one before it ends. The stretches lengthen with distance.
func probeStart(frame *catalogue.Airframe, index int) fixed.Seconds {
	n := fixed.Num(index)
	return frame.LookAhead * n * (n + 3) / (probeCount * (probeCount + 3))
}

func (g *Game) probe(u *Unit, frame *catalogue.Airframe, look *lookout, index int) {
	const wooded = fixed.One / 3 // of the ground under trees
	probe, start, end := &u.Flight.Ahead[index], probeStart(frame, index), probeStart(frame, index+1)
	far := u.Position.Add(look.course.Scale(end))
	ground := g.groundUnder(far)
	way := g.corridor(u, look, index, start, end, ground)
	if way.moving && look.treetops > look.height && g.Land.Canopy(far.X, far.Z) > wooded {
		ground += look.treetops - look.height
	}
	if ground = g.highestIn(&way, ground); ground > probe.Ground {
		*probe = Probe{ground, g.State.Tick + Tick(((end - start) * TicksPerSecond).Round())}
	} else if g.State.Tick >= probe.Until {
		probe.Ground = ground
	}
}

// corridor is the room that an aircraft needs along one stretch.
type corridor struct {
	from, to  fixed.Vec3
	halfWidth fixed.Metres
	// A solid that stays under floor is beneath the aircraft, and one that stays over
	// ceiling is passed under. The rest are in its way.
	floor, ceiling fixed.Metres
	// moving makes rubble count, and watchful what is in the way.
	moving, watchful bool
}

// corridor begins as wide as the bumper, so that a wall alongside is not in the way,
// and widens with distance. The first lies under the aircraft, and the rest before it.
func (g *Game) corridor(u *Unit, look *lookout, index int, start, end fixed.Seconds, ground fixed.Metres) corridor {
	const graze, widening, widest = fixed.One / 32, 16, 3 * fixed.One
	vehicle, course := g.Vehicle(u), look.course.Flat()
	b, origin := bumperAt(u.Position, vehicle), u.Position
	if index > 0 {
		origin = origin.Add(course.Unit().Scale(b.radius))
	}
	return corridor{
		from: origin.Add(course.Scale(start)), to: origin.Add(course.Scale(end)),
		halfWidth: b.radius - graze + min(course.Length().Mul(start)/widening, widest),
		floor:     b.at.Y, ceiling: max(b.at.Y, ground+look.height+vehicle.Bumper.Step) + b.height,
		moving: course.Length() > drifting, watchful: index > 0 && index < look.watchful,
	}
}

// highestIn returns the height to clear in a corridor, which is at least the ground's.
func (g *Game) highestIn(c *corridor, ground fixed.Metres) fixed.Metres {
	g.structures = g.Land.Within(g.structures[:0], world.Around(c.from, c.to, c.halfWidth), ground)
	across := c.to.Sub(c.from).Cross(up(fixed.One)).Unit()
	for i := range g.structures {
		if s := &g.structures[i]; s.Top() > ground && s.At.Sub(c.from).Dot(across).Abs() < s.Reach()+c.halfWidth {
			g.solids = s.Solids(g.solids[:0])
			ground = c.highestOf(g.solids, ground)
		}
	}
	return ground
}

// highestOf raises a height to clear one structure. If any of its solids is in the way,
// so are those overhead.
func (c *corridor) highestOf(solids []structure.Solid, height fixed.Metres) fixed.Metres {
	summit, blocked := height, false
	for i := range solids {
		s := &solids[i]
		if !s.Present() || s.Rubble && !c.moving {
			continue
		}
		from, to := inward(s, c.from).Flat(), inward(s, c.to).Flat()
		half := fixed.Vec3{X: s.Width/2 + c.halfWidth, Z: s.Length/2 + c.halfWidth}
		share, crossed := enterBox(from, to, catalogue.Box{Min: fixed.Vec3{}.Sub(half), Max: half})
		if !crossed {
			continue
		}
		at := func(z fixed.Metres) fixed.Metres { return s.At.Y + underside(s, z.Clamp(-s.Length/2, s.Length/2)) }
		entry, exit := at(fixed.Lerp(from.Z, to.Z, share)), at(to.Z)
		top := max(entry, exit) + s.Height
		if summit = max(summit, top); s.Rubble || top <= c.floor {
			height = max(height, top)
		} else if min(entry, exit) < c.ceiling {
			blocked = true
		}
	}
	if blocked && c.moving && c.watchful {
		return summit
	}
	return height
}

// climbToClear returns the lowest vertical speed that keeps u's underside at a
// height above the ground below it and at every probe.
func climbToClear(u *Unit, vehicle *catalogue.Vehicle, frame *catalogue.Airframe, height fixed.Metres) fixed.MetresPerSecond {
	climb := (height - u.Flight.Height).Div(frame.Flare)
	for index, probe := range u.Flight.Ahead {
		shortfall := probe.Ground + height + vehicle.Stance - u.Position.Y
		// A rise may be spread over the time left to reach it; a descent may not.
		within := frame.Flare
		if shortfall > 0 {
			within = max(probeStart(frame, index), frame.Reflex)
		}
		if shortfall > climb.Mul(within) {
			climb = shortfall.Div(within)
		}
	}
	return climb
}
