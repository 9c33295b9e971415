package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Hoist is what answers for a unit's fall Until a tick: the Weapon of the unit By, which has had hold of it.
type Hoist struct {
	By     UnitID
	Until  Tick
	Weapon catalogue.WeaponID
	// Falling is how fast it came down in the last tick, in m/s.
	Falling uint8
}

// haul draws a unit on to a beam's line, and along it towards the muzzle.
func (g *Game) haul(u, held *Unit, weapon catalogue.WeaponID, muzzle, direction fixed.Vec3) {
	const (
		fastest fixed.MetresPerSecond = 45 * fixed.One
		reel    fixed.Metres          = 8 * fixed.One
		slack   fixed.Metres          = 22 * fixed.One
		keen    fixed.PerSecond       = 3 * fixed.One
		// It pulls its stated mass with this many gravities, and nothing with more than twice as many.
		gravities = 4
		answers   = 10 * TicksPerSecond
	)
	vehicle, centre := g.Vehicle(held), g.Centre(held)
	tether := max(centre.Sub(muzzle).Length()-reel, slack+vehicle.Radius+g.Vehicle(u).Radius)
	wanted := muzzle.Add(direction.Scale(tether)).Sub(centre).Scale(keen).Limit(fastest)
	strength := ballistics.Gravity.Mul(gravities * min(g.Catalogue.Weapons[weapon].Ray.Lifts.Div(vehicle.Inertia()), 2*fixed.One))
	held.Velocity = held.Velocity.Add(wanted.Sub(held.Velocity).Limit(motion.PerTick(strength)))
	held.Hoist = Hoist{By: u.ID, Until: g.State.Tick + answers, Weapon: weapon, Falling: held.Hoist.Falling}
}

// plummet hurts a unit that a beam has dropped or dashed on the ground. An aircraft's own crash does that.
func (g *Game) plummet(u *Unit) {
	const harmless, damagePerMPS, fastest = 12, 9, 200 // speeds are in m/s
	hoist := &u.Hoist
	if g.State.Tick >= hoist.Until || g.Vehicle(u).Flies() {
		return
	}
	falling := min(max(-u.Velocity.Y.Round(), 0), fastest)
	if u.Height < fixed.One {
		if over := int32(hoist.Falling) - harmless; over > 0 {
			by := cause{shooter: hoist.By, team: u.Team ^ 1, weapon: &g.Catalogue.Weapons[hoist.Weapon]}
			g.ram(u, u.Position.Sub(motion.Up(fixed.One)), fixed.Int(int(hoist.Falling)), over*damagePerMPS, by)
		}
		falling = 0
	}
	hoist.Falling = uint8(falling)
}
