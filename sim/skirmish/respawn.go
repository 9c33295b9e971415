package skirmish

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// offerVehicles lists every machine that a player can start in, beginning with their own.
func offerVehicles(c *catalogue.Catalogue, own catalogue.VehicleID, into *sim.Report) {
	for i := range c.Vehicles {
		if id := (int(own) + i) % len(c.Vehicles); c.Vehicles[id].Startable() {
			into.Vehicles = append(into.Vehicles, catalogue.VehicleID(id))
		}
	}
}

// placementNear puts a player's vehicle at their latest place or, if it is a ship, on the nearest open water.
func placementNear(g *sim.Game, id sim.PlayerID, vehicle catalogue.VehicleID) sim.Placement {
	player := &g.State.Players[id]
	p := sim.Placement{Vehicle: vehicle, Team: player.Team, X: player.Position.X, Z: player.Position.Z}
	if m := machine(g, vehicle); m.Vehicle.Class == catalogue.Ships && !g.Suits(m.Vehicle, player.Position) {
		g.PutToSea(&p)
	}
	return p
}

// respawn brings a dead player back. If the world has no place for their choice, they get the machine that they had.
func (f fight) respawn(id sim.PlayerID, vehicle catalogue.VehicleID) {
	vehicle = f.g.Catalogue.Unfolded(vehicle)
	alone := lead(&f.g.State) == nil
	f.closeRanks(id)
	for _, choice := range [...]catalogue.VehicleID{vehicle, f.Machines[id]} {
		p := placementNear(f.g, id, choice)
		if f.findRefuge(&p); f.g.SeatApart(id, p) != nil {
			f.receive(id, choice, alone)
			return
		}
	}
}

// receive notes a player's new machine. If they are alone and it calls for another muster, the wave starts again.
func (f fight) receive(id sim.PlayerID, vehicle catalogue.VehicleID, alone bool) {
	f.Machines[id], f.Harmed = vehicle, f.now
	if muster := musterFor(f.g.Catalogue, vehicle); alone && muster != f.Muster {
		f.g.RemoveUnits(func(u *sim.Unit) bool { return hostile(u) || f.isWingman(u.ID) })
		f.Muster = muster
		f.restartWave(f.rules.Pause)
	}
}

// findRefuge moves a placement to the best site round it, facing the enemy: clear of wrecks, out of the enemy's
// sight if it can be, and about as far from the nearest as a platoon starts.
func (f fight) findRefuge(p *sim.Placement) {
	const rings, bearings = 4, 12
	m, muster := machine(f.g, p.Vehicle), f.muster()
	centre, least := fixed.Vec3{X: p.X, Z: p.Z}, fixed.Max
	for try := range fixed.Num(rings * bearings) {
		ahead, _ := motion.Compass(fixed.Turn * try / bearings)
		site := f.g.World().OnGround(centre.Add(ahead.Scale(muster.Farthest * (1 + 4*(try/bearings)) / (4*rings - 3))))
		if !f.g.Vacant(site, 2*m.Vehicle.Radius) || !f.g.Suits(m.Vehicle, site) {
			continue
		}
		if cost, way := f.danger(site.Add(motion.Up(max(m.Vehicle.SpawnHeight, m.Vehicle.Sight.Height)))); cost < least {
			p.X, p.Z, p.Yaw, least = site.X, site.Z, way.Yaw(), cost
		}
	}
}

// danger returns how badly a point suits a player's return, in metres of walking, and the way to the nearest enemy.
func (f fight) danger(point fixed.Vec3) (cost fixed.Metres, way fixed.Vec3) {
	const tooNear = 8 // times worse than too far
	muster, nearest, seen := f.muster(), fixed.Max, false
	for i := range f.g.State.Units {
		if u := &f.g.State.Units[i]; hostile(u) {
			if offset := u.Position.Sub(point).Flat(); offset.Length() < nearest {
				nearest, way = offset.Length(), offset
			}
			seen = seen || f.g.InSight(f.g.Centre(u), point)
		}
	}
	if nearest == fixed.Max {
		return 0, fixed.Vec3{Z: -fixed.One}
	}
	if seen {
		cost = muster.Farthest / 2
	}
	return cost + (nearest - muster.Farthest).Abs() + tooNear*max(muster.Nearest-nearest, 0), way
}
