package shell

import (
	"fmt"
	"slices"

	"voxelstrike/game/menu"
	"voxelstrike/game/store"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

var modeSummaries = map[sortie.Mode]string{
	sortie.Instant:    "Straight into a fight. Beat every wave before your machines run out.",
	sortie.Roam:       "Go where you like, in any machine. Nobody fires first.",
	sortie.Conquest:   "Two armies fight for the bases of a front. Take their headquarters, in any machine of your side.",
	sortie.Deathmatch: "Two teams in one arena race to a number of kills.",
}

// link is an item that opens a screen.
func (s *Shell) link(label, hint string, screen menu.Screen) menu.Item {
	return menu.Item{Label: label, Hint: hint, Press: func() { s.Menu.Push(screen) }}
}

func (s *Shell) titlePage() menu.Page {
	instant := menu.Item{Label: "Instant action", Hint: modeSummaries[sortie.Instant], Press: func() { s.playChoice(sortie.Instant) }}
	if best, found := s.best(store.InstantAction, s.prefs.Vehicle, s.prefs.Difficulty); found {
		instant.Value = "Best " + figures(best)
	}
	campaign := s.link("Campaign", "A war in missions, by air, land and sea.", s.missionsPage(mission.Campaign))
	lessons := s.link("Lessons", "A few minutes in each class of machine.", s.missionsPage(mission.Lesson))
	hangar := s.link("Hangar", "See every machine, and choose yours.", s.pickerPage(s.hangar()))
	campaign.Value, lessons.Value = s.doneOf(mission.Campaign), s.doneOf(mission.Lesson)
	hangar.Value = shortName(vehicleCalled(s.prefs.Vehicle))
	items := []menu.Item{
		instant, campaign, lessons,
		s.link("Conquest", modeSummaries[sortie.Conquest], s.setupPage(sortie.Conquest)),
		s.link("Free roam", modeSummaries[sortie.Roam], s.setupPage(sortie.Roam)),
		s.link("Custom action", "Instant action in the world, the weather and the hour that you choose.", s.setupPage(sortie.Instant)),
		s.link("Multiplayer", "Host a match or join one, at home or over the Internet.", s.multiplayerPage),
		hangar,
		s.link("Options", "Picture, display, controls and keys.", s.optionsPage),
		{Label: "Quit", Press: func() { s.quitting = true }},
	}
	if s.warSaved {
		items = slices.Insert(items, 1, menu.Item{Label: "Continue conquest", Hint: "Go on with your saved war.", Press: s.continueWar})
	}
	return menu.Page{Items: items, Opened: s.showBattle}
}

func (s *Shell) doneOf(kind mission.Kind) string {
	missions, done := mission.OfKind(kind), 0
	for _, m := range missions {
		if s.done(m) {
			done++
		}
	}
	return fmt.Sprintf("%d / %d", done, len(missions))
}

// figures is a whole number with its thousands parted.
func figures[T ~int32 | ~int](n T) string {
	switch {
	case n < 0:
		return "−" + figures(-int(n))
	case n < 1000:
		return fmt.Sprint(int(n))
	}
	return fmt.Sprintf("%s,%03d", figures(int(n/1000)), n%1000)
}
