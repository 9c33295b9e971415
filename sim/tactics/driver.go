// Package tactics is the computer's pilots. They have a player's controls, and nothing else.
package tactics

import (
	"cmp"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/world"
)

const (
	// arrival is how near to a goal counts as there.
	arrival fixed.Metres = 10 * fixed.One
	// patrolThrottle is the share of full speed at which a patrol moves.
	patrolThrottle = fixed.One * 3 / 10
)

// NewGame returns an empty game in which the computer drives the units that have orders.
func NewGame(source world.Source, setup sim.Setup) *sim.Game {
	g := sim.New(source, setup.Seed)
	g.Mind, g.State.Sea, g.State.Difficulty, g.State.Gloom = mind{}, cmp.Or(setup.Sea, g.State.Sea), setup.Difficulty, setup.Gloom
	return g
}

type mind struct{}

// Drive sets a computer unit's input. Its trigger and aim act in this tick, and
// its steering in the next.
func (mind) Drive(g *sim.Game, u *sim.Unit) {
	tactics := &g.Catalogue.Driver
	m, mover := g.Machine(u)
	sinceThought := m.Turn(tactics.Rethink)
	if sinceThought == 0 {
		think(g, u)
	}
	target := g.State.Unit(u.Driver.Target)
	if target != nil && !target.Alive() {
		target = nil
	}
	throttle := fixed.One
	if u.Driver.Orders == sim.Patrol {
		throttle = patrolThrottle
	}
	throttle = cmp.Or(u.Driver.Pace, throttle)
	if u.Driver.Goal.Sub(u.Position).Flat().Length() < arrival && u.Driver.Orders >= sim.Hold {
		throttle = 0
	}
	u.Input = mover.Steer(m, layOn(g, u, target), u.Driver.Heading, throttle)
	if target != nil && u.Driver.Clear && sinceThought < tactics.Burst && !u.Mounts[catalogue.Primary].OffTarget {
		u.Input.Buttons |= pilot.FirePrimary
	}
}

// think makes the decisions that are too dear for every tick.
func think(g *sim.Game, u *sim.Unit) {
	d, tactics := &u.Driver, &g.Catalogue.Driver
	random := g.State.Random(sim.ForDriving, uint64(u.ID))
	var target *sim.Unit
	if !d.Truce {
		target = g.NearestEnemy(u)
	}
	if subject := g.State.Unit(d.Subject); subject != nil && subject.Alive() {
		if d.Post = subject.Position; d.Orders == sim.Attack && d.Post.Sub(u.Position).Length() < tactics.EngageRange {
			target = subject
		}
	}
	if target != nil && g.Sees(u, target) {
		g.Spot(target)
	}
	chooseGoal(g, u, target, &random)
	m, mover := g.Machine(u)
	d.Heading = mover.Route(m, d.Goal.Sub(u.Position).Yaw())

	if target == nil {
		d.Target, d.Clear = sim.NoUnit, false
		return
	}
	spread := tactics.GroundError
	if g.Vehicle(target).Flies() {
		spread = tactics.AirError
	}
	// A new target gets one period's grace, while the gun comes round.
	ready := d.Target == target.ID && u.Mounts[catalogue.Primary].Ready < g.State.Tick+tactics.Burst
	d.Target, d.Error = target.ID, sim.Scatter(&random, spread.Radians())
	d.Clear = ready && g.InSight(g.Centre(u), g.Centre(target))
}

// layOn sets u's Aim on a target, or along its heading if that is nil, and
// returns the input that aims there. It leads only targets on the ground, which
// is why an aircraft that keeps moving is missed.
func layOn(g *sim.Game, u, target *sim.Unit) pilot.Input {
	eye := g.SightPoint(u)
	in := pilot.Input{}.Aimed(u.Driver.Heading, 0)
	u.Aim = sim.Aim{Range: g.Catalogue.Driver.StandOff}
	if target != nil {
		line := g.Centre(target).Sub(eye)
		u.Aim = sim.Aim{Range: line.Length(), Hit: true, Unit: target.ID}
		in = in.AimedAlong(line.Add(u.Driver.Error.Scale(u.Aim.Range)))
		if !g.Vehicle(target).Flies() {
			u.Aim.Drift = target.Velocity
		}
	}
	u.Aim.Point = eye.Add(in.Direction().Scale(u.Aim.Range))
	return in
}

// chooseGoal decides where a computer unit goes next.
func chooseGoal(g *sim.Game, u, target *sim.Unit, random *fixed.Stream) {
	d, tactics := &u.Driver, &g.Catalogue.Driver
	switch {
	case d.Orders >= sim.Hold && (d.Orders != sim.Attack || target == nil):
		d.Goal = d.Post
	case d.Orders != sim.Patrol && target != nil:
		// Close to the stand-off range and circle there, which also clears a blocked view.
		bearing := u.Position.Sub(target.Position).Yaw() + fixed.Pi/6
		d.Goal = target.Position.Add(fixed.Direction(bearing, 0).Scale(tactics.StandOff))
	case d.Orders == sim.Advance && d.Post.Sub(u.Position).Flat().Length() > tactics.PatrolRadius:
		d.Goal = d.Post
	case d.Goal.Sub(u.Position).Flat().Length() < arrival || d.Goal.Sub(d.Post).Flat().Length() > tactics.PatrolRadius:
		bearing := random.Between(-fixed.Pi, fixed.Pi)
		d.Goal = d.Post.Add(fixed.Direction(bearing, 0).Scale(tactics.PatrolRadius - arrival))
	}
}
