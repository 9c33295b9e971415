package skirmish

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion"
)

func (f fight) isWingman(id sim.UnitID) bool { return slices.Contains(f.Wingmen[:], id) }

func (f fight) hasWingman(slot int) bool {
	u := f.g.State.Unit(f.Wingmen[slot])
	return u != nil && u.Alive()
}

// joinWingman puts a wingman behind the lead player and to one side.
func (f fight) joinWingman(slot int) {
	const spacing = 4 // times the two machines' radii
	player, vehicle := lead(&f.g.State), f.muster().Wingmen[slot]
	leader, yaw := player.ID, player.Attitude.Yaw()
	ahead, right := motion.Compass(yaw)
	gap := min(spacing*(f.g.Vehicle(player).Radius+f.g.Catalogue.Vehicles[vehicle].Radius), f.muster().Nearest/2)
	at := player.Position.Add(right.Scale(fixed.Int(1 - 2*slot)).Sub(ahead).Scale(gap))
	f.Wingmen[slot] = f.g.AddUnit(sim.Placement{Vehicle: vehicle, Team: sim.Blue, X: at.X, Z: at.Z, Yaw: yaw})
	if u := f.g.State.Unit(f.Wingmen[slot]); u != nil {
		u.Give(sim.Order{Orders: sim.Escort, Subject: leader, Post: at})
	}
}

// keepWingmenNear has the wingmen follow the lead player, and withdraws until the next pause those left far behind.
func (f fight) keepWingmenNear() {
	player := lead(&f.g.State)
	if player == nil {
		return
	}
	order := sim.Order{Orders: sim.Escort, Subject: player.ID, Post: player.Position}
	f.g.RemoveUnits(func(u *sim.Unit) bool {
		if !u.Alive() || !f.isWingman(u.ID) {
			return false
		}
		u.Give(order)
		return fixed.Apart(u.Position, order.Post) > f.muster().LeftBehind
	})
}
