package shell

import (
	"fmt"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

// dressed is a sortie in the vehicle and at the difficulty that the player has set. A mission has vehicles of its own.
func (s *Shell) dressed(chosen sortie.Sortie) sortie.Sortie {
	if chosen.Difficulty = s.prefs.Difficulty; chosen.Mode != sortie.Mission {
		chosen.Vehicle = s.prefs.Vehicle
	}
	return chosen
}

// play starts a game. If it cannot be made the player is told why, and all stays as it was.
func (s *Shell) play(chosen sortie.Sortie) { s.show(&showing{kind: fight, sortie: chosen}) }

func (s *Shell) playChoice(mode sortie.Mode) { s.play(s.chosen(mode)) }

// chosen is a mode with all that the menus have chosen.
func (s *Shell) chosen(mode sortie.Mode) sortie.Sortie {
	chosen := s.choice
	if chosen.Mode = mode; chosen.Sided() || vehicleCalled(s.prefs.Vehicle).Class != catalogue.Planes {
		chosen.Field = sim.Air
	}
	return s.dressed(chosen)
}

// battleIn is the battle on a sortie's land. Its sky is a mission's own, or else follows the menus.
func battleIn(place sortie.Sortie) *showing {
	if place.Mode != sortie.Mission {
		place = sortie.Sortie{World: place.World, Map: place.Map, Seed: place.Seed}
	}
	return &showing{kind: battle, sortie: place}
}

func (s *Shell) showBattle() { s.behind(battleIn(s.choice)) }

func inHangar() *showing {
	return &showing{kind: hangar, sortie: sortie.Sortie{Hour: 14 * fixed.One, Weather: "clear"}}
}

func (s *Shell) showHangar() { s.behind(inHangar()) }

// waitFor is what to read while a game is made ready.
func (s *Shell) waitFor(chosen sortie.Sortie) menu.Wait {
	wait, key := menu.Wait{Kicker: "MAKING THE LAND", Title: chosen.Title()}, s.Controls.Label
	if m, err := mission.Find(chosen.Mission); err == nil {
		wait.Tip = m.Briefing
		return wait
	}
	last := key(input.Pause) + " pauses"
	if s.party != nil {
		last = fmt.Sprintf("%s chats, %s shows the scores, and %s opens the menu", key(input.ChatAll), key(input.Scoreboard), key(input.Pause))
	}
	wait.Tip = fmt.Sprintf("%s\n\n%s aims, %s goes forward, %s and %s fire; %s.",
		modeSummaries[chosen.Mode], s.Controls.AimLabel(), key(input.Forward), key(input.Primary), key(input.Secondary), last)
	return wait
}
