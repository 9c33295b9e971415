package shell

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voxelstrike/game/menu"
	"voxelstrike/sim/catalogue"
)

// picker offers some machines, a league at a time.
type picker struct {
	title   string
	offered []catalogue.VehicleID
	// own is marked, and is where the page opens.
	own    catalogue.VehicleID
	choose func(catalogue.VehicleID)
	// inHangar has each shown on the turntable.
	inHangar bool
}

func (s *Shell) pickerPage(p picker) menu.Screen {
	leagues := lightestFirst(p.offered)
	open := max(slices.IndexFunc(leagues, func(l catalogue.League) bool { return slices.Contains(l.Vehicles, p.own) }), 0)
	show := func(id catalogue.VehicleID) { s.turntable.vehicle = id }
	beside := func(by int) string { return leagues[(open+by+len(leagues))%len(leagues)].Name }
	turn := func(by int) {
		open = (open + by + len(leagues)) % len(leagues)
		s.Menu.Refresh()
		s.Menu.Page().Items[s.Menu.Focus()].Shown()
	}
	return func() menu.Page {
		league := leagues[open]
		page := menu.Page{Kicker: strings.ToUpper(league.Name), Title: p.title, Width: menu.Narrow}
		if p.inHangar {
			page.Opened = s.showHangar
		}
		if first := league.Vehicles[0]; len(leagues) > 1 {
			page.Turn, page.Items = turn, []menu.Item{{Label: "Kind", Value: league.Name, Turn: turn, Card: s.machineCard(first), Shown: func() { show(first) }}}
		}
		for _, id := range league.Vehicles {
			v := vehicleOf(id)
			item := menu.Item{Label: shortName(v), Card: s.machineCard(id), Done: id == p.own, Shown: func() { show(id) }}
			if len(leagues) > 1 {
				item.Hint = fmt.Sprintf("Left: %s. Right: %s.", beside(-1), beside(1))
			}
			if v.Startable() {
				item.Press = func() { s.Menu.Pop(); p.choose(id) }
			}
			if item.Done {
				page.First = len(page.Items)
			}
			page.Items = append(page.Items, item)
		}
		return page
	}
}

// machineItem goes through some machines, and opens a page of them.
func (s *Shell) machineItem(label string, p picker) menu.Item {
	item := menu.Item{Label: label, Value: shortName(vehicleOf(p.own)), Card: s.machineCard(p.own)}
	if len(p.offered) > 1 {
		item.Hint = "Choose it to see them all."
		item.Press = func() { s.Menu.Push(s.pickerPage(p)) }
		item.Turn = func(by int) { p.choose(next(byLeague(p.offered), p.own, by)) }
	}
	return item
}

// lightestFirst sorts some machines into their leagues, each in order of mass.
func lightestFirst(ids []catalogue.VehicleID) []catalogue.League {
	return catalogue.Current().Leagues(slices.SortedStableFunc(slices.Values(ids), func(a, b catalogue.VehicleID) int {
		return cmp.Compare(vehicleOf(a).MassTonnes, vehicleOf(b).MassTonnes)
	}))
}

// byLeague puts those of some machines that a player can have in the order of the picker.
func byLeague(ids []catalogue.VehicleID) (sorted []catalogue.VehicleID) {
	for _, league := range lightestFirst(ids) {
		sorted = append(sorted, league.Vehicles...)
	}
	return slices.DeleteFunc(sorted, func(id catalogue.VehicleID) bool { return !vehicleOf(id).Startable() })
}
