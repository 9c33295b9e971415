package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// spring has an armed mine leap at the nearest enemy aircraft over it.
func (g *Game) spring(o *Ordnance, fuse *catalogue.Fuse) {
	from := o.Position.Add(motion.Up(fixed.One))
	if prey := g.nearestFoe(o.Team, from, fuse.Leap, func(u *Unit) bool { return g.Vehicle(u).Flies() }); prey != nil {
		o.Position, o.Target, o.Guided = from, prey.ID, true
		g.enter(o, Flying)
		g.report(o, Leapt)
	}
}

// leap flies such a mine at its prey. It covers its fuse's Leap in a second, and bursts beside an enemy, on what it
// meets, or when it has gone half as far again.
func (g *Game) leap(o *Ordnance, weapon *catalogue.Weapon) {
	const longest = TicksPerSecond * 3 / 2
	if prey, drift := g.track(o); prey != nil {
		offset := o.Goal.Sub(o.Position)
		o.Velocity = offset.Add(drift.Scale(offset.Length().Div(weapon.Fuse.Leap))).Unit().Scale(weapon.Fuse.Leap)
	}
	if g.land(o) || g.State.Tick-o.Since >= longest || g.enemyWithin(o, weapon.Fuse.Reach) != nil {
		g.setOff(o, weapon)
	}
}

// Leaping reports whether a mine is on its way to an aircraft.
func (o *Ordnance) Leaping(fuse *catalogue.Fuse) bool { return fuse.Leap > 0 && o.Guided }
