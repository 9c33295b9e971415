package shell

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voxelstrike/game/menu"
	"voxelstrike/game/store"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

func scoredAs(m *mission.Mission) store.Kind {
	if m.Kind == mission.Lesson {
		return store.Lesson
	}
	return store.Mission
}

func difficultyName(d sim.Difficulty) string { return store.DifficultyNames[d-sim.Easy] }

// missionsPage opens at the first mission that is not yet won. Any may be played.
func (s *Shell) missionsPage(kind mission.Kind) menu.Screen {
	return func() menu.Page {
		page := menu.Page{Kicker: s.doneOf(kind) + " DONE", Title: "Campaign"}
		if kind == mission.Lesson {
			page.Title = "Lessons"
		}
		for i, m := range mission.OfKind(kind) {
			item := s.link(fmt.Sprintf("%02d  %s", i+1, m.Title), "", s.briefingPage(m))
			item.Done, item.Card = s.done(m), menu.Card{Title: m.Title, Text: m.Briefing, Rows: s.scoreRows(m)}
			if best, found := s.best(scoredAs(m), m.Key, s.prefs.Difficulty); found {
				item.Value = figures(best)
			}
			page.Items = append(page.Items, item)
		}
		page.First = max(slices.IndexFunc(page.Items, func(item menu.Item) bool { return !item.Done }), 0)
		return page
	}
}

func (s *Shell) scoreRows(m *mission.Mission) []menu.Row {
	var names []string
	for _, key := range m.Vehicles {
		names = append(names, shortName(vehicleCalled(key)))
	}
	if others := len(m.Choices(catalogue.Current())) - len(names); others > 0 {
		names = append(names[:1], fmt.Sprintf("or %d more", others+len(names)-1))
	}
	rows := []menu.Row{
		{Label: "Machines", Value: strings.Join(names, ", ")},
		{Label: "Where", Value: fmt.Sprintf("%s, %s, %s", capitalised(m.World), clock(m.Hour), m.Weather)},
	}
	if m.Par > 0 {
		rows = append(rows, menu.Row{Label: "Par score", Value: figures(int(m.Par))})
	}
	for difficulty := sim.Easy; difficulty <= sim.Hard; difficulty++ {
		if best, found := s.best(scoredAs(m), m.Key, difficulty); found {
			rows = append(rows, menu.Row{Label: "Your best on " + difficultyName(difficulty) + modsNote(), Value: figures(best)})
		}
	}
	return rows
}

func (s *Shell) briefingPage(m *mission.Mission) menu.Screen {
	choices := m.Choices(catalogue.Current())
	vehicle := choices[0]
	start := func() {
		chosen := sortie.Of(m, s.prefs.Difficulty)
		chosen.Vehicle = vehicleOf(vehicle).Key
		s.play(chosen)
	}
	opened := func() {
		s.sound.briefed = m
		if s.shown.kind != fight || s.coming != nil { // a debriefing keeps its game, to go back to
			s.behind(battleIn(sortie.Of(m, sim.Normal)))
		}
	}
	return func() menu.Page {
		items := []menu.Item{{Label: "Start", Press: start}}
		if len(choices) > 1 {
			choose := func(id catalogue.VehicleID) { vehicle = id }
			items = append(items, s.machineItem("Machine", picker{title: "Machine", offered: choices, own: vehicle, choose: choose}))
		}
		return menu.Page{Kicker: placeInList(m), Title: m.Title, Items: append(items, s.difficultyItem()), Card: briefingCard(m), Opened: opened}
	}
}

func placeInList(m *mission.Mission) string {
	list := mission.OfKind(m.Kind)
	return strings.ToUpper(fmt.Sprintf("%s %d of %d", scoredAs(m), slices.Index(list, m)+1, len(list)))
}

// briefingCard gives the first orders only, and keeps the rest a surprise.
func briefingCard(m *mission.Mission) menu.Card {
	card := menu.Card{Title: "Briefing", Text: m.Briefing, Rows: []menu.Row{{Label: "FIRST ORDERS", Kind: menu.Heading}}}
	for i := range m.Stages[0].Objectives {
		o := &m.Stages[0].Objectives[i]
		card.Rows = append(card.Rows, objectiveRow(sim.Objective{Text: o.Text, Optional: o.Optional}))
	}
	if m.Lives > 0 {
		card.Rows = append(card.Rows, menu.Row{Label: "Machines to spare", Value: figures(int(m.Lives) - 1)})
	}
	return card
}

func objectiveRow(o sim.Objective) menu.Row {
	row := menu.Row{Label: o.Text, Kind: [...]menu.RowKind{sim.Undecided: menu.Open, sim.Won: menu.Achieved, sim.Lost: menu.Failed}[o.Verdict]}
	if o.Of > 0 {
		row.Value = fmt.Sprintf("%d / %d", o.Count, o.Of)
	}
	if o.Optional {
		row.Value = cmp.Or(row.Value, "optional")
	}
	return row
}

// after is the mission that follows one in its list, or nil. The campaign follows the lessons.
func after(m *mission.Mission) *mission.Mission {
	list := mission.OfKind(m.Kind)
	if m.Kind == mission.Lesson {
		list = append(list, mission.OfKind(mission.Campaign)...)
	}
	if index := slices.Index(list, m) + 1; index < len(list) {
		return list[index]
	}
	return nil
}
