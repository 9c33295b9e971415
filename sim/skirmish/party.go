package skirmish

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// mayReturn reports whether a player lacks a machine, and there is one to spare.
func mayReturn(s *sim.State, id sim.PlayerID) bool {
	return s.Platoons.Verdict == sim.Undecided && s.PlayerUnit(id) == nil && int(s.Platoons.Lives) > s.LivingPlayers()
}

// welcome seats a player who joins, beside the friend who is nearest to the enemy. They bring lives only if the party
// has never been so large, so leaving costs none and coming back earns none.
func (f fight) welcome(id sim.PlayerID, vehicle catalogue.VehicleID) {
	s := &f.g.State
	player := &s.Players[id]
	player.Team, f.Machines[id] = sim.Blue, f.g.UsualVehicle()
	if present := int32(s.Headcount()); present > f.Crowd && f.Verdict != sim.Lost {
		f.Lives, f.Crowd = f.Lives+int32(f.rules.Lives), present
		f.answerNewcomer()
	}
	if !mayReturn(s, id) {
		return
	}
	front, alone := player.Position, lead(s) == nil
	for i := range s.Units {
		if hostile(&s.Units[i]) {
			front = s.Units[i].Position
		}
	}
	p := f.g.Beside(front)
	if p.Vehicle = f.g.Catalogue.Unfolded(vehicle); alone && f.g.Catalogue.Allows(vehicle) {
		f.findRefuge(&p)
	}
	if u := f.g.Usher(id, p, vehicle, f.g.UsualVehicle()); u != nil {
		f.receive(id, u.Vehicle, alone)
	}
}

// answerNewcomer adds half of the very first platoon to a wave that is under way.
func (f fight) answerNewcomer() {
	basic := f.muster().Waves[0].Platoons[0]
	for i := 0; f.Sent > 0 && i < (len(basic)+1)/2 && int(f.Waiting) < len(f.Reserves); i++ {
		f.reserve(sim.Reserve{Vehicle: basic[i]})
		f.Called++
	}
}

// closeRanks has a player who fell far from every friend come back near one.
func (f fight) closeRanks(id sim.PlayerID) {
	fell := &f.g.State.Players[id].Position
	if friend := f.g.State.NearestPlayer(*fell); friend != nil && fixed.Apart(friend.Position, *fell) > f.muster().LeftBehind {
		*fell = friend.Position
	}
}

// quarry returns the living player round whom the next enemy appears. Those whom the muster suits take turns.
func (f fight) quarry() *sim.Unit {
	s := &f.g.State
	var suited [sim.MaxPlayers]*sim.Unit
	count := uint32(0)
	for id := range sim.PlayerID(len(s.Players)) {
		if u := s.PlayerUnit(id); u != nil && musterFor(f.g.Catalogue, f.Machines[id]) == f.Muster {
			suited[count] = u
			count++
		}
	}
	if count == 0 {
		return lead(s)
	}
	return suited[s.Placed%count]
}

// company is how many units a platoon of some size gains: half as many again for each player after the first.
func company(s *sim.State, size int) int { return (size*max(s.Headcount()-1, 0) + 1) / 2 }
