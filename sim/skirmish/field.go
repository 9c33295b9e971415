package skirmish

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

func (f fight) nextReserve() sim.Reserve {
	next := f.Reserves[0]
	f.Waiting = uint8(len(slices.Delete(f.Reserves[:f.Waiting], 0, 1)))
	return next
}

// field adds an enemy where a player can get at it, if there is such a place.
func (f fight) field(vehicle catalogue.VehicleID, player *sim.Unit, random *fixed.Stream) sim.UnitID {
	site, found := findSite(f.g, vehicle, player, f.muster(), random)
	if !found {
		return sim.NoUnit
	}
	yaw := random.Between(-fixed.Pi, fixed.Pi)
	if f.now >= f.Wary {
		yaw = player.Position.Sub(site).Yaw()
	}
	return f.g.AddUnit(sim.Placement{Vehicle: vehicle, Team: sim.Red, X: site.X, Z: site.Z, Yaw: yaw, Orders: sim.Patrol})
}

// roundUp sends again those that have strayed. The last of a wave flees instead, unless it is the boss.
func (f fight) roundUp(last bool) {
	f.g.RemoveUnits(func(u *sim.Unit) bool {
		if !hostile(u) || int(f.Waiting) == len(f.Reserves) || !f.strayed(u, f.g.State.NearestPlayer(u.Position)) {
			return false
		}
		if last && u.ID != f.Boss && f.Routed > 0 {
			f.Routed++
		} else {
			f.reserve(sim.Reserve{Vehicle: f.g.Catalogue.Unfolded(u.Vehicle), Boss: u.ID == f.Boss, Hurt: int32(f.g.Vehicle(u).Health) - u.Health})
		}
		return true
	})
}

// strayed reports whether an enemy has been left behind or, once the fight has stalled, is out of a player's sight
// or too tough for them. After twice as long it is enough to be off the screen, and after three times off a plane's
// nose, which ends a turning fight that neither can win.
func (f fight) strayed(u, player *sim.Unit) bool {
	const onScreen = fixed.Half // the cosine of the widest angle from the aim
	distance, way, stalled := fixed.Apart(u.Position, player.Position), u.Position.Sub(player.Position).Unit(), f.now-f.Harmed
	switch {
	case distance >= f.muster().LeftBehind:
		return true
	case stalled <= f.rules.Patience || f.now < f.Wary:
		return false
	case stalled > 2*f.rules.Patience && way.Dot(player.Input.Direction()) < onScreen,
		stalled > 3*f.rules.Patience && f.g.Vehicle(player).Class == catalogue.Planes && way.Dot(player.Attitude.Ahead()) < onScreen:
		return true
	}
	return distance > f.muster().Farthest*3/2 || !f.g.Sees(player, u) || !f.beatable(player, f.g.Catalogue.Unfolded(u.Vehicle))
}

// command sets the enemy on the nearest players, or has it patrol where it is while it is not to attack. The enemy is
// always marked.
func (f fight) command() {
	for i := range f.g.State.Units {
		u := &f.g.State.Units[i]
		if !hostile(u) {
			continue
		}
		f.g.Spot(u)
		if player := f.g.State.NearestPlayer(u.Position); player != nil && f.now >= f.Wary {
			u.Give(sim.Order{Orders: sim.Attack, Subject: player.ID, Post: player.Position})
		} else if u.Driver.Orders != sim.Patrol {
			u.Give(sim.Order{Orders: sim.Patrol, Post: u.Position})
		}
	}
	f.keepWingmenNear()
}
