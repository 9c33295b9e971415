package sim

import "voxelstrike/fixed"

// chooseGoal decides where a computer unit goes next.
func (g *Game) chooseGoal(u, target *Unit, random *fixed.Stream) {
	d, tactics := &u.Driver, &g.Catalogue.Driver
	switch {
	case d.Orders == Advance && target != nil:
		// Close to the stand-off range and circle there, which also clears a blocked view.
		bearing := u.Position.Sub(target.Position).Yaw() + fixed.Pi/6
		d.Goal = target.Position.Add(fixed.Direction(bearing, 0).Scale(tactics.StandOff))
	case d.Orders == Advance && d.Post.Sub(u.Position).Flat().Length() > tactics.PatrolRadius:
		d.Goal = d.Post
	case d.Goal.Sub(u.Position).Flat().Length() < arrival || d.Goal.Sub(d.Post).Flat().Length() > tactics.PatrolRadius:
		bearing := random.Between(-fixed.Pi, fixed.Pi)
		d.Goal = d.Post.Add(fixed.Direction(bearing, 0).Scale(tactics.PatrolRadius - arrival))
	}
}

// detours are the headings that a ground unit tries, in order, as twelfths of a
// turn from the one it wants.
var detours = [...]fixed.Num{0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6}

// passableHeading returns the heading nearest to wanted that is free of walls, deep
// water and steep ground or, failing that, the least bad.
func (g *Game) passableHeading(u *Unit, wanted fixed.Angle) fixed.Angle {
	// Trying first the side it already faces keeps it from dithering before a wall.
	step := fixed.Turn / 12
	if fixed.WrapAngle(u.Yaw-wanted) < 0 {
		step = -step
	}
	g.gatherWalls(u, lookStrides*lookStride)
	gentlest, least := wanted, fixed.Max
	for _, detour := range detours {
		heading := fixed.WrapAngle(wanted + detour*step)
		grade := g.hazardAlong(u, heading)
		if grade <= g.Catalogue.Driver.MaxGrade {
			return heading
		}
		if grade < least {
			gentlest, least = heading, grade
		}
	}
	return gentlest
}

// A driver looks ahead in strides that are shorter than a tank is wide.
const (
	lookStrides              = 6
	lookStride  fixed.Metres = 4 * fixed.One
)

// hazardAlong returns the grade on a heading. One of the gathered walls, or deep
// water, counts as a cliff that is steeper the nearer it is.
func (g *Game) hazardAlong(u *Unit, heading fixed.Angle) fixed.Num {
	const cliff = 2 * fixed.One
	vehicle := g.Vehicle(u)
	ahead, _ := compass(heading)
	at, last := u.Position, g.supportAt(u, u.Position)
	afloat, built := last.depth > vehicle.Tank.Ford, last.built
	for left := fixed.Num(lookStrides); left > 0; left-- {
		at = at.Add(ahead.Scale(lookStride))
		at.Y = max(last.height, g.groundUnder(at))
		if g.overlap(bumperAt(at, vehicle)) > 0 {
			return left * cliff
		}
		if last = g.supportAt(u, at); last.depth > vehicle.Tank.Ford && !afloat {
			return left * cliff
		}
		built = built || last.built
	}
	if built {
		return 0 // decks and rubble are never steep, whatever lies under them
	}
	return g.gradeAlong(u.Position, heading)
}

// gradeAlong returns the steepest rise over run, in any direction, of the ground
// in the next two strides.
func (g *Game) gradeAlong(from fixed.Vec3, heading fixed.Angle) fixed.Num {
	const strideMetres = 12
	ahead, right := compass(heading)
	stride := ahead.Scale(strideMetres * fixed.One)
	near := g.onGround(from.Add(stride))
	along := max((near.Y - from.Y).Abs(), (g.groundUnder(near.Add(stride)) - near.Y).Abs())
	across := g.groundUnder(near.Add(right.Scale(strideMetres*fixed.One))) - near.Y
	return fixed.Hypot(along, across) / strideMetres
}

// steer returns the controls that take a computer unit along its heading.
func (g *Game) steer(u *Unit) (forward, right Axis) {
	throttle := fixed.One
	if u.Driver.Orders == Patrol {
		throttle = patrolThrottle
	}
	offCourse := fixed.WrapAngle(u.Driver.Heading - u.Yaw)
	sin, cos := fixed.SinCos(offCourse)
	if g.Vehicle(u).Flies() {
		// The nose follows the aim, so an aircraft slides along its heading.
		return axisOf(throttle.Mul(cos)), axisOf(throttle.Mul(sin))
	}
	return axisOf(throttle.Mul(max(cos, 0))), axisOf(offCourse * steeringGain)
}
