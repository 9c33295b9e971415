package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// workRobots does to the rest of the game what robots' moves have meant, and folds those that are asked to.
func (g *Game) workRobots() {
	for i := range g.State.Units {
		u := &g.State.Units[i]
		vehicle := g.Vehicle(u)
		if vehicle.Robot != nil {
			u.Robot.Range = u.Aim.Range
			g.stomp(u, vehicle)
			g.barge(u, vehicle)
		}
		if vehicle.Robot != nil || vehicle.Folded {
			g.fold(u)
		}
	}
}

// stomp reports what a robot has brought down in this tick, and crushes the enemies under it.
func (g *Game) stomp(u *Unit, vehicle *catalogue.Vehicle) {
	const landingReach = 4 // times that of a foot
	for limb := range catalogue.LimbCount {
		if !u.Robot.Struck.Has(limb) {
			continue
		}
		m, _ := g.Machine(u)
		kind, at, radius := Thudded, u.Robot.Underfoot(m), vehicle.Robot.Stomp.Radius*landingReach
		if limb != catalogue.Trunk {
			kind, at, radius = Stepped, u.Robot.Feet[limb-catalogue.LeftLeg].At, vehicle.Robot.Stomp.Radius
		}
		u.Robot.Steps++
		g.events = append(g.events, Event{
			EventKey: EventKey{Kind: kind, Source: u.ID, Ordinal: u.Robot.Steps}, Tick: g.State.Tick,
			Position: at, Direction: u.Velocity.Unit(), Shooter: u.ID,
		})
		weight := burst{Blast: catalogue.Blast{BlastDamage: vehicle.Robot.Stomp.Damage, BlastRadius: radius}}
		for _, i := range g.grid.near(at, at, radius) {
			if other := &g.State.Units[i]; other.Team != u.Team && 2*g.Vehicle(other).MassTonnes < vehicle.MassTonnes {
				g.scorch(other, at, weight.damageAt(g.distanceTo(other, at)), cause{shooter: u.ID, team: u.Team})
			}
		}
	}
}

// barge brings down the flimsy structures that a robot's shins are about to meet.
func (g *Game) barge(u *Unit, vehicle *catalogue.Vehicle) {
	const period = 3
	if m, _ := g.Machine(u); u.Velocity.Flat() == (fixed.Vec3{}) || m.Turn(period) != 0 {
		return
	}
	shins := u.Position.Add(motion.Travel(u.Velocity.Flat()).Scale(2 * period * fixed.One)).Sub(motion.Up(vehicle.Stance * 2 / 3))
	g.structures = g.Land.Standing(g.structures[:0], shins, vehicle.Bumper.Radius+fixed.One)
	for i := range g.structures {
		if s := &g.structures[i]; s.Strength() <= int32(vehicle.Robot.Stomp.Crush) && g.Land.Harm(*s, s.Strength(), uint32(g.State.Tick)) {
			g.collapse(s, cause{shooter: u.ID, team: u.Team})
		}
	}
}
