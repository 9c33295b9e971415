package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
)

// suspension is how eagerly a hull takes up the slope under it, and sinks when
// the ground is dug away.
const suspension fixed.PerSecond = 14 * fixed.One

// driveTank moves a tank along its hull. A wreck has no input, so it rolls to a
// halt and goes on settling.
func (g *Game) driveTank(u *Unit, vehicle *catalogue.Vehicle) {
	spec, from := vehicle.Tank, u.Position
	g.gatherWalls(u, fixed.One)
	under := g.supportAt(u, from)
	lastAhead, _ := compass(u.Yaw)
	speed := u.Velocity.Dot(lastAhead)
	speed += slew(wishedGroundSpeed(u, vehicle).Mul(g.pace(u, under))-speed, spec.Acceleration)
	u.Yaw = fixed.WrapAngle(u.Yaw + perTick(u.Input.Right.share().Mul(spec.TurnRate.Radians())))
	ahead, right := compass(u.Yaw)

	if speed != 0 {
		step := travel(ahead.Scale(speed))
		if under = g.roll(u, under, step); u.Position != from.Add(step) {
			// The tracks slip, so it scrapes along a wall and does not grind to a halt.
			most := vehicle.TopSpeed.Mul(min(u.Position.Sub(from).Length().Div(max(step.Length(), 1)), fixed.One))
			speed = speed.Clamp(-most, most)
		}
		g.flatten(from, u.Position)
	}

	height, pitch, roll := g.footing(u, under, ahead, right)
	freeFall := perTick(min(u.Velocity.Y, 0) - perTick(ballistics.Gravity))
	height = max(height, ease(from.Y, height, suspension), from.Y+freeFall)
	u.Velocity = ahead.Scale(speed).Add(up((height - from.Y) * TicksPerSecond))
	u.Position.Y = height
	u.Pitch, u.Roll = ease(u.Pitch, pitch, suspension), ease(u.Roll, roll, suspension)
}

// roll moves a tank by a level step, as far as walls and deep water let it, and
// returns what then bears it. One that is afloat may go anywhere.
func (g *Game) roll(u *Unit, under support, step fixed.Vec3) support {
	vehicle, tracks := g.Vehicle(u), u.Position
	if tracks.Y < under.height+ledge {
		// A bow that has ridden up on a parapet does not lift the rest over it.
		tracks.Y = under.height
	}
	to := u.Position.Add(g.slide(bumperAt(tracks, vehicle), step))
	next := g.supportAt(u, to)
	if ford := vehicle.Tank.Ford; next.depth > ford && under.depth <= ford {
		return under
	}
	u.Position = to
	return next
}

// flatten fells the tree of each square of the grid of trees that a tank enters.
func (g *Game) flatten(from, to fixed.Vec3) {
	const swathe = 2 * fixed.One
	nearest := func(at fixed.Metres) fixed.Metres { return (at + world.TreeCell/2) &^ (world.TreeCell - 1) }
	if x, z := nearest(to.X), nearest(to.Z); (x != nearest(from.X) || z != nearest(from.Z)) && to.Y < g.groundUnder(to)+ledge {
		g.dig(world.Crater{X: x, Z: z, Radius: swathe})
	}
}

// wishedGroundSpeed returns the horizontal speed that the throttle asks for and
// the slope allows.
func wishedGroundSpeed(u *Unit, vehicle *catalogue.Vehicle) fixed.MetresPerSecond {
	spec := vehicle.Tank
	speed, uphill := vehicle.TopSpeed, u.Pitch
	if u.Input.Forward < 0 {
		speed, uphill = spec.ReverseSpeed, -u.Pitch
	}
	strain := uphill.Div(spec.CrawlSlope.Radians()).Clamp(0, fixed.One)
	return speed.Mul(u.Input.Forward.share()).Mul(fixed.Lerp(fixed.One, spec.CrawlShare, strain))
}

// pace returns the share of its speed that a tank makes on what bears it. A deck
// is road; what is built with no wall near is rubble, and counts as rock.
func (g *Game) pace(u *Unit, under support) fixed.Num {
	p := &g.Vehicle(u).Tank.Pace
	switch {
	case under.built && len(g.solids) > 0:
		return p.Road
	case under.built:
		return p.Rock
	}
	return [...]fixed.Num{
		world.Grass: p.Grass, world.Sand: p.Sand, world.Rock: p.Rock, world.Road: p.Road, world.Snow: p.Snow, world.Water: p.Water,
	}[g.Land.Surface(u.Position.X, u.Position.Z)]
}
