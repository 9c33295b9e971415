package mission

import (
	"cmp"
	"errors"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// seatFirst adds player 0 at the start, in one of the first stage's vehicles.
func (r run) seatFirst(choice int) error {
	start, vehicles := r.home, r.vehiclesIn(&r.Stages[0])
	if index := r.start(); index >= 0 {
		start = r.placePoses[index]
	}
	p := sim.Placement{Vehicle: vehicles[min(choice, len(vehicles)-1)], X: start.Position.X, Z: start.Position.Z, Yaw: start.Yaw}
	p.Height = r.heightFor(p.Vehicle)
	if ship := r.firstCarrier(); ship != nil {
		p.X, p.Z, p.Yaw, p.Parked = ship.Position.X, ship.Position.Z, ship.Attitude.Yaw(), true
	} else if err := r.Stand(&p, r.Field); err != nil {
		return err
	}
	if r.State.PlayerUnit(r.AddPlayer(p)) == nil {
		return errors.New("this world has nowhere to start")
	}
	r.now.Checkpoint = r.leader()
	return nil
}

// firstCarrier deploys and returns the ship that a mission starts on, if it starts on one and its first group is that.
func (r run) firstCarrier() *sim.Unit {
	groups := r.Stages[0].Groups
	if r.Field != sim.Carrier || len(groups) == 0 || !groups[0].Friendly || groups[0].vehicles[0] != r.Catalogue.Platoon.Carrier {
		return nil
	}
	r.now.Cues[groups[0].Cue.index].Done = true
	r.deploy(&groups[0])
	return r.State.Unit(r.now.Squads[0].First)
}

// Obey implements [sim.Director]. While the mission is undecided, a player with no unit may have one that is spare.
func (d *director) Obey(g *sim.Game, player sim.PlayerID, control sim.Control) {
	r, command := run{director: d, Game: g, now: &g.State.Mission}, control.Command
	g.State.Players[player].Team = sim.Blue
	if !command.AsksForUnit() || g.State.PlayerUnit(player) != nil || r.now.Verdict != sim.Undecided || !d.hasSpare(&g.State) {
		return
	}
	vehicles := r.vehiclesIn(r.stage())
	vehicle := vehicles[max(slices.Index(vehicles, command.Vehicle), 0)]
	if command.Kind != sim.Join || !r.welcome(player, vehicle) {
		r.seat(player, vehicle)
	}
}

// welcome seats a player who joins beside the leader or, if they are the first, where the mission opens. It reports
// false if there is no such place.
func (r run) welcome(player sim.PlayerID, vehicle catalogue.VehicleID) bool {
	at := r.now.Checkpoint
	if r.State.LivingPlayers() > 0 {
		at = r.leader()
	} else if r.now.Stage > 0 {
		return false
	}
	return r.Usher(player, sim.Placement{X: at.Position.X, Z: at.Position.Z, Yaw: at.Yaw, Height: r.heightFor(vehicle)}, vehicle) != nil
}

// reseat moves the living players into the stage's own vehicle.
func (r run) reseat() {
	vehicle := r.stage().vehicles[0]
	for player := range sim.PlayerID(len(r.State.Players)) {
		if u := r.State.PlayerUnit(player); u != nil && u.Vehicle != vehicle {
			r.RemoveUnits(func(other *sim.Unit) bool { return other.ID == r.State.Players[player].Unit })
			r.seat(player, vehicle)
		}
	}
}

// seat puts a player at the checkpoint, beside any others and back from any enemy. Unless that has a heading of its own,
// they face what is to be done, and are moved up to it if it is far.
func (r run) seat(player sim.PlayerID, vehicle catalogue.VehicleID) {
	at, checkpoint, machine := r.now.Checkpoint, &r.stage().Checkpoint, &r.Catalogue.Vehicles[vehicle]
	if checkpoint.given {
		at = r.locate(checkpoint)
	}
	if o := r.focus(); o != nil && !checkpoint.faces {
		mark := r.now.Goals[o.index].Mark
		commute := mark.Sub(at.Position).Flat().Limit(r.longestCommute(o, machine))
		at.Position = r.fallBack(mark.Sub(commute), machine)
		at.Yaw = mark.Sub(at.Position).Yaw()
	} else {
		at.Position = r.fallBack(at.Position, machine)
	}
	r.SeatApart(player, sim.Placement{Vehicle: vehicle, X: at.Position.X, Z: at.Position.Z, Yaw: at.Yaw, Height: r.heightFor(vehicle)})
}

// fallBack returns the nearest site to one that has no enemy at close quarters, or else the one with the most room. It
// crosses nothing that the vehicle could not, so nobody wakes on the far bank of a river.
func (r run) fallBack(site fixed.Vec3, vehicle *catalogue.Vehicle) fixed.Vec3 {
	const closeQuarters, step, steps, bearings = 250 * fixed.One, 20 * fixed.One, 20, 12
	best := site
	_, room := r.NearestOnSurface(sim.Blue, site)
	var barred [bearings]bool
	for try := 0; try < steps*bearings && room < closeQuarters; try++ {
		bearing := try % bearings
		way, _ := motion.Compass(fixed.Turn * fixed.Num(bearing) / bearings)
		other := r.World().OnGround(site.Add(way.Scale(step * fixed.Num(1+try/bearings))))
		if barred[bearing] = barred[bearing] || !r.Suits(vehicle, other); barred[bearing] {
			continue
		}
		if _, apart := r.NearestOnSurface(sim.Blue, other); apart > room {
			best, room = other, apart
		}
	}
	return best
}

// heightFor returns how high an aircraft starts: as usual, but well under the stage's ceiling.
func (r run) heightFor(vehicle catalogue.VehicleID) fixed.Metres {
	height := r.Catalogue.Vehicles[vehicle].SpawnHeight
	for i := range r.stage().Objectives {
		if ceiling := r.stage().Objectives[i].Ceiling; ceiling > 0 {
			height = min(height, ceiling/2)
		}
	}
	return height
}

// longestCommute is the farthest from an objective that a player is put.
func (r run) longestCommute(o *Objective, vehicle *catalogue.Vehicle) fixed.Metres {
	const seconds, gunshot, cannonade = 12, 400 * fixed.One, 1200 * fixed.One
	switch drive := vehicle.TopSpeed * seconds; {
	case o.Kind != destroyKind:
		return drive + o.Radius
	case vehicle.Ship != nil || r.Catalogue.Weapons[vehicle.Mounts[catalogue.Primary].Weapon].Lobbed:
		return drive + cannonade
	default:
		return drive + gunshot
	}
}

// focus returns the first open objective of the stage that is about a place, or nil.
func (r run) focus() *Objective {
	for i := range r.stage().Objectives {
		o := &r.stage().Objectives[i]
		if goal := &r.now.Goals[o.index]; goal.Verdict == sim.Undecided && o.endsStage() && goal.Mark != (fixed.Vec3{}) {
			return o
		}
	}
	return nil
}

// leader returns the pose of the living player who is nearest to what the stage is about or, with none alive, where
// the first one fell.
func (r run) leader() sim.Pose {
	var mark fixed.Vec3
	for i := range r.stage().Objectives {
		mark = cmp.Or(mark, r.now.Goals[r.stage().Objectives[i].index].Mark)
	}
	if u := r.State.NearestPlayer(cmp.Or(mark, r.now.Checkpoint.Position)); u != nil {
		return poseOf(u)
	}
	if first := slices.IndexFunc(r.State.Players, func(p sim.Player) bool { return p.Present }); first >= 0 {
		return sim.Pose{Position: r.State.Players[first].Position, Yaw: r.now.Checkpoint.Yaw}
	}
	return cmp.Or(r.now.Checkpoint, r.home)
}

// anyPlayer reports whether the unit of some living player passes a test.
func (r run) anyPlayer(test func(*sim.Unit) bool) bool {
	for player := range sim.PlayerID(len(r.State.Players)) {
		if u := r.State.PlayerUnit(player); u != nil && test(u) {
			return true
		}
	}
	return false
}

// playerWithin returns the unit of the nearest living player, on the map, within a distance of a place, or nil.
func (r run) playerWithin(place fixed.Vec3, distance fixed.Metres) *sim.Unit {
	if u := r.State.NearestPlayer(place); u != nil && fixed.Apart(u.Position, place) <= distance {
		return u
	}
	return nil
}
