package sim

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// MaxMines is how many may lie in a game. Another takes the place of the oldest.
const MaxMines = 256

// Armed reports whether a mine would go off at a tick.
func (o *Ordnance) Armed(fuse *catalogue.Fuse, now Tick) bool {
	return o.Phase != Flying && now-o.Since >= fuse.Arming
}

// makeRoomForMine takes away the oldest of a unit's mines, or of all, if there may be no more.
func (g *Game) makeRoomForMine(layer UnitID, fuse *catalogue.Fuse) {
	var all, own, oldest, oldestOwn int
	for i := range slices.Backward(g.State.Ordnance) {
		if o := &g.State.Ordnance[i]; g.Catalogue.Weapons[o.Weapon].Fuse != nil {
			if all, oldest = all+1, i; o.ID.Shooter() == layer {
				own, oldestOwn = own+1, i
			}
		}
	}
	if own >= int(fuse.Most) {
		g.State.Ordnance = slices.Delete(g.State.Ordnance, oldestOwn, oldestOwn+1)
	} else if all >= MaxMines {
		g.State.Ordnance = slices.Delete(g.State.Ordnance, oldest, oldest+1)
	}
}

// tendMine lets a mine fall, and then wait on the ground or the water for an enemy.
func (g *Game) tendMine(o *Ordnance, weapon *catalogue.Weapon) {
	// In this many ticks, a car at full speed covers less than a fuse's least reach.
	const period = 3
	const still fixed.MetresPerSecond = 3 * fixed.One
	switch now := g.State.Tick; {
	case g.outlived(o, weapon):
		o.Phase = spent
	case o.Leaping(weapon.Fuse):
		g.leap(o, weapon)
	case o.Phase == Flying && weapon.Fuse.Hangs:
		if o.drift(weapon); g.land(o) || o.Velocity.Length() < still {
			o.Velocity = fixed.Vec3{}
			g.enter(o, Landed)
		}
	case o.Phase == Flying:
		if o.fall(weapon); g.land(o) {
			g.settle(o)
		}
	case o.ID.due(now, period):
		if !weapon.Fuse.Hangs {
			o.Position.Y = g.Land.Footing(o.Position.Add(motion.Up(touching)))
		}
		reach := weapon.Fuse.Reach
		if o.Phase == Afloat {
			reach = weapon.Fuse.WetReach
		}
		switch {
		case !o.Armed(weapon.Fuse, now):
		case g.enemyWithin(o, reach) != nil:
			o.Position.Y += touching
			g.setOff(o, weapon)
		case weapon.Fuse.Leap > 0:
			g.spring(o, weapon.Fuse)
		}
	}
}

// settle brings a mine to rest. It reports the first splash only, since a well may lift it and drop it again.
func (g *Game) settle(o *Ordnance) {
	phase := Landed
	if g.struckAt(o.Position) == HitWater {
		if phase = Afloat; o.Since == o.Launch {
			g.report(o, Splashed)
		}
	}
	g.enter(o, phase)
	// It drops to the foot of a wall.
	o.Position, o.Velocity = o.Position.Sub(o.Velocity.Unit().Scale(touching)), fixed.Vec3{}
	o.Position.Y = g.Land.Footing(o.Position)
}
