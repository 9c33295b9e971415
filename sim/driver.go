package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// Orders say what the computer does with a unit.
type Orders uint8

// The orders.
const (
	// NoDriver leaves the unit standing, or to its player.
	NoDriver Orders = iota
	// Patrol wanders about the post, and fires on enemies that come near or open fire.
	Patrol
	// Advance heads for the post, and closes with any enemy in range.
	Advance
)

// Driver is the mind of a computer unit. It acts only through the unit's Input
// and the range of its Aim.
type Driver struct {
	Orders Orders
	// Post is the place that the orders are about, and Goal where it is going now.
	Post, Goal fixed.Vec3
	// Heading is the way that it has chosen towards Goal.
	Heading fixed.Angle
	Target  UnitID
	// Error deflects its aim at Target.
	Error fixed.Vec3
	// Clear says that it saw Target when it last decided, with a gun ready to fire.
	Clear bool
}

const (
	// arrival is how near to a goal counts as there.
	arrival fixed.Metres = 10 * fixed.One
	// patrolThrottle is the share of full speed at which a patrol moves.
	patrolThrottle = fixed.One * 3 / 10
)

// drive sets a computer unit's input. Its trigger and aim act in this tick, and
// its steering in the next.
func (g *Game) drive(u *Unit) {
	tactics := &g.Catalogue.Driver
	m, mover := g.machine(u)
	sinceThought := m.Turn(tactics.Rethink)
	if sinceThought == 0 {
		g.think(u)
	}
	target := g.State.Unit(u.Driver.Target)
	if target != nil && !target.Alive() {
		target = nil
	}
	throttle := fixed.One
	if u.Driver.Orders == Patrol {
		throttle = patrolThrottle
	}
	u.Input = mover.Steer(m, g.layOn(u, target), u.Driver.Heading, throttle)
	if target != nil && u.Driver.Clear && sinceThought < tactics.Burst && !u.Mounts[catalogue.Primary].OffTarget {
		u.Input.Buttons |= pilot.FirePrimary
	}
}

// think makes the decisions that are too dear for every tick.
func (g *Game) think(u *Unit) {
	d, tactics := &u.Driver, &g.Catalogue.Driver
	random := g.State.random(forDriving, uint64(u.ID))
	target := g.nearestEnemy(u)
	g.chooseGoal(u, target, &random)
	m, mover := g.machine(u)
	d.Heading = mover.Route(m, d.Goal.Sub(u.Position).Yaw())

	if target == nil {
		d.Target, d.Clear = NoUnit, false
		return
	}
	spread := tactics.GroundError
	if g.Vehicle(target).Flies() {
		spread = tactics.AirError
	}
	// A new target gets one period's grace, while the gun comes round.
	ready := d.Target == target.ID && u.Mounts[catalogue.Primary].Ready < g.State.Tick+tactics.Burst
	d.Target, d.Error = target.ID, scatter(&random, spread.Radians())
	d.Clear = ready && g.inSight(g.centre(u), g.centre(target))
}

// nearestEnemy returns the nearest living enemy that u is aware of, or nil.
func (g *Game) nearestEnemy(u *Unit) (nearest *Unit) {
	tactics := &g.Catalogue.Driver
	best := tactics.EngageRange
	reach := extentOf(u.Position, u.Position, best)
	for _, i := range g.grid.within(&reach) {
		if filed := &g.grid.filings[i]; filed.team == u.Team || !filed.alive || !filed.meets(&reach) {
			continue
		}
		other := &g.State.Units[i]
		distance := other.Position.Sub(u.Position).Length()
		loud := other.Shots > 0 && g.State.Tick-other.LastShot < tactics.Memory
		if other.Alive() && distance < best && (u.Driver.Orders == Advance || loud || distance < tactics.NoticeRange) {
			nearest, best, reach = other, distance, extentOf(u.Position, u.Position, distance)
		}
	}
	return nearest
}

// centre returns the point of a unit that the computer sees from and aims at:
// half-way up its hit boxes.
func (g *Game) centre(u *Unit) fixed.Vec3 {
	var bottom, top fixed.Metres
	for _, box := range g.Vehicle(u).HitBoxes {
		bottom, top = min(bottom, box.Min.Y), max(top, box.Max.Y)
	}
	return u.Position.Add(fixed.Vec3{Y: (bottom + top) / 2})
}

func (g *Game) inSight(from, to fixed.Vec3) bool {
	_, blocked := g.Land.Trace(from, to)
	return !blocked
}

// layOn sets u's Aim on a target, or along its heading if that is nil, and
// returns the input that aims there. It leads only targets on the ground, which
// is why an aircraft that keeps moving is missed.
func (g *Game) layOn(u, target *Unit) pilot.Input {
	eye := g.SightPoint(u)
	in := pilot.Input{}.Aimed(u.Driver.Heading, 0)
	u.Aim = Aim{Range: g.Catalogue.Driver.StandOff}
	if target != nil {
		line := g.centre(target).Sub(eye)
		u.Aim = Aim{Range: line.Length(), Hit: true, Unit: target.ID}
		in = in.AimedAlong(line.Add(u.Driver.Error.Scale(u.Aim.Range)))
		if !g.Vehicle(target).Flies() {
			u.Aim.Drift = target.Velocity
		}
	}
	u.Aim.Point = eye.Add(in.Direction().Scale(u.Aim.Range))
	return in
}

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
