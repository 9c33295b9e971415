package mission

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// crowd is the most players that there have been at once. It never falls, so leaving costs no life, and coming back
// earns none.
func crowd(s *sim.State) int32 { return max(s.Mission.Crowd, int32(s.Headcount()), 1) }

// livesLeft is shared between the players, and counts the machines that they are in.
func (m *Mission) livesLeft(s *sim.State) int32 {
	return max(int32(m.Lives)*crowd(s)-s.Mission.Deaths, 0)
}

// hasSpare reports whether there is a machine for one more player.
func (m *Mission) hasSpare(s *sim.State) bool {
	return m.Lives == 0 || int(m.livesLeft(s)) > s.LivingPlayers()
}

// countHeads fits the mission to its players. Its groups are as its file has them, so they grow tougher instead.
func (r run) countHeads() (present int) {
	present = r.State.Headcount()
	r.now.Crowd, r.State.Toughness = crowd(&r.State), fixed.Int(present).Sqrt()
	return present
}

// watchCeiling has a player in company shot down for staying too high, so that one cannot lose the mission for all.
func (r run) watchCeiling() {
	ceiling := fixed.Max
	for _, o := range r.objectives {
		if o.Ceiling > 0 && o.isSet(r.now) && r.now.Goals[o.index].Verdict == sim.Undecided && r.now.Verdict == sim.Undecided {
			ceiling = min(ceiling, o.Ceiling)
		}
	}
	for id := range sim.PlayerID(len(r.State.Players)) {
		if u := r.State.PlayerUnit(id); u != nil {
			u.Warn(u.Height > ceiling && r.State.Headcount() > 1, r.State.Tick+grace)
		}
	}
}

// wait is a tick with nobody present: the mission's clocks stand, and its groups stop where they are under a truce.
func (r run) wait() {
	r.now.Began++
	for i := range r.now.Goals {
		r.now.Goals[i].Began++
	}
	for i := range r.now.Cues {
		r.now.Cues[i].Due++
	}
	for _, group := range r.groups {
		for _, u := range r.members(&r.State, group.index) {
			if d := &u.Driver; d.Orders != sim.NoDriver && (d.Orders != sim.Hold || !d.Truce) {
				u.Give(sim.Order{Orders: sim.Hold, Truce: true, Post: u.Position})
			}
		}
	}
}
