package shell

import (
	"math"

	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// watch works a spectator's keys, the triggers among them, and swings their gaze after the aim of whom they follow.
func (s *Shell) watch() {
	const swingSec = 0.12
	set, take := s.presenter.Stage, s.Controls.Take
	switch {
	case take(input.WatchNext), take(input.Primary):
		s.watchAnother(1)
	case take(input.WatchPrevious), take(input.Secondary):
		s.watchAnother(-1)
	case !s.state().Player(set.Player()).Present:
		set.Watch(netplay.Spectator)
	}
	if u := s.state().Unit(set.Subject()); u != nil && u.Alive() {
		yawRad, pitchRad := s.Controls.Aim()
		share := 1 - math.Exp(-float64(s.stepSec)/swingSec)
		s.Controls.SetAim(yawRad+share*math.Remainder(stage.Float(u.Input.AimYaw())-yawRad, 2*math.Pi), pitchRad+share*(stage.Float(u.Input.AimPitch())-pitchRad))
	}
}

// watchAnother goes round the players. Between the last and the first, the camera follows the action.
func (s *Shell) watchAnother(by int) {
	set, choices := s.presenter.Stage, []sim.PlayerID{netplay.Spectator}
	for id, player := range s.state().Players {
		if player.Present {
			choices = append(choices, sim.PlayerID(id))
		}
	}
	set.Watch(next(choices, set.Player(), by))
}

func (s *Shell) watchItem() menu.Item {
	item := menu.Item{Label: "Watch", Value: "The action", Turn: s.watchAnother}
	if m, seated := s.party.view.Seated(s.presenter.Stage.Player()); seated {
		item.Value = m.Name
	}
	return item
}
