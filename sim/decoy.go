package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Jammed reports whether chaff keeps every lock off a unit.
func (s *State) Jammed(u *Unit) bool { return u.Veiled > 0 && u.Veiled >= s.Tick-1 }

// moveDecoy lets a flare fall, chaff hang where it was thrown, and a charge stand guard.
func (g *Game) moveDecoy(o *Ordnance, weapon *catalogue.Weapon) {
	switch decoy := weapon.Decoy; {
	case decoy.Stops > 0:
		g.guard(o, decoy)
	case decoy.Jams:
		o.drift(weapon)
		o.Position = o.Position.Add(motion.Travel(o.Velocity))
		if owner := g.State.Unit(o.ID.Shooter()); owner != nil && owner.Position.Sub(o.Position).Length() <= decoy.Reach {
			owner.Veiled = g.State.Tick
		}
	default:
		if o.fall(weapon); g.land(o) {
			o.Phase = spent
		}
	}
	if g.outlived(o, weapon) {
		o.Phase = spent
	}
}

// tempt lets the decoys of a missile's target draw it off. The luck of each pair of them never changes.
func (g *Game) tempt(o *Ordnance, seeker *catalogue.Seeker) {
	const period = 4
	if o.Target == NoUnit || !o.ID.due(g.State.Tick, period) {
		return
	}
	for i := range g.State.Ordnance {
		flare := &g.State.Ordnance[i]
		decoy := g.Catalogue.Weapons[flare.Weapon].Decoy
		if flare.ID.Shooter() != o.Target || decoy == nil || flare.Position.Sub(o.Position).Length() > decoy.Reach {
			continue
		}
		luck := fixed.NewStream(g.State.Seed, uint64(forDecoy), uint64(o.ID), uint64(flare.ID))
		if luck.Between(0, fixed.One) < decoy.Chance.Mul(fixed.One-seeker.Steadiness) {
			o.Target, o.Decoy = NoUnit, flare.ID
			return
		}
	}
}
