package sim

import (
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// tendFire lets burning fuel fall, and then at each interval set fire to the enemies within its blast radius.
func (g *Game) tendFire(o *Ordnance, weapon *catalogue.Weapon) {
	switch {
	case g.outlived(o, weapon):
		o.Phase = spent
	case o.Phase == Flying:
		if o.fall(weapon); g.land(o) {
			g.settle(o)
		}
	case o.ID.due(g.State.Tick, weapon.Interval):
		o.Position.Y = g.Land.Footing(o.Position.Add(motion.Up(touching)))
		g.detonate(&burst{Blast: weapon.Blast, at: o.Position, by: cause{shooter: o.ID.Shooter(), team: o.Team, weapon: weapon}, grounded: true})
	}
}
