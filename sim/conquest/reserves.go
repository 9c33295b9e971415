package conquest

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// countLosses charges each army for its dead.
func (d *director) countLosses(s *sim.State, events []sim.Event) {
	for i := range events {
		if events[i].Kind != sim.Destroyed {
			continue
		}
		if u := s.Unit(events[i].Victim); u != nil {
			d.spend(s, u.Team, int32(fixed.Int(int(d.catalogue.Vehicles[u.Vehicle].Health)).Sqrt().Mul(d.rules.LossRate).Round()))
			if player, held := u.Player(); held {
				s.War.Deeds[player].Losses++
			}
		}
	}
}

// drain charges each army for the bases that its enemy holds. A headquarters is always among them, so every front ends.
func (d *director) drain(s *sim.State) {
	if s.Tick%d.rules.Drain == 0 {
		for _, team := range teams {
			d.spend(s, team, basesHeld(&s.War, team.Enemy()))
		}
	}
}

func (d *director) spend(s *sim.State, team sim.Team, cost int32) {
	army, low := &s.War.Armies[team], int32(d.rules.Reserves)/5
	if army.Reserves > low && army.Reserves-cost <= low {
		call(s, team, runningLow, 0)
		call(s, team.Enemy(), enemyLow, 0)
	}
	army.Reserves = max(army.Reserves-cost, 0)
}

// judge ends the front when an army has lost its headquarters or its reserves. If both have, bases decide it.
func (d *director) judge(s *sim.State) {
	war, order := &s.War, teams
	if basesHeld(war, sim.Red) > basesHeld(war, sim.Blue) {
		order[0], order[1] = order[1], order[0]
	}
	for _, team := range order {
		switch loser := team.Enemy(); {
		case war.Holdings[headquarters(loser)].HeldBy(team):
			war.Ending = overrun
		case war.Armies[loser].Reserves == 0:
			war.Ending = exhausted
		default:
			continue
		}
		war.Victor = team
		return
	}
}
