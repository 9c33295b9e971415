package skirmish

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// deploy puts the first reserve in the field or else, where the land or the player's weapons do not suit it, its best
// stand-in. A machine that can hurt none of them gets whichever the land suits.
func (f fight) deploy(random *fixed.Stream) {
	next := f.nextReserve()
	player, planned := f.quarry(), &f.g.Catalogue.Vehicles[next.Vehicle]
	standIns := f.rules.StandInsFor(planned)
	for _, fair := range [...]bool{true, false} {
		for i := -1; i < len(standIns); i++ {
			vehicle := next.Vehicle
			if i >= 0 {
				vehicle = standIns[i]
			}
			if f.beatable(player, vehicle) != fair {
				continue
			}
			if u := f.g.State.Unit(f.field(vehicle, player, random)); u != nil {
				f.enter(u, next)
				return
			}
		}
	}
	f.Routed++
}

// enter makes a new unit the reserve that it is, or stands in for.
func (f fight) enter(u *sim.Unit, as sim.Reserve) {
	whole := int64(f.g.Catalogue.Vehicles[as.Vehicle].Health)
	u.Health = max(int32(int64(u.Health)*(whole-int64(as.Hurt))/whole), 1)
	f.g.Spot(u)
	if as.Boss {
		f.Boss = u.ID
	}
}

// beatable reports whether a player's machine has the weapons to destroy a vehicle in good time.
func (f fight) beatable(player *sim.Unit, vehicle catalogue.VehicleID) bool {
	c := f.g.Catalogue
	return c.Firepower(c.Unfolded(player.Vehicle), vehicle) >= fixed.Int(int(c.Vehicles[vehicle].Health)).Div(f.rules.Toughest.Seconds())
}
