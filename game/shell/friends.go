package shell

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// friends yields the units that the player may step into.
func (s *Shell) friends(yield func(*sim.Unit) bool) {
	state := s.state()
	for i := range state.Units {
		u := &state.Units[i]
		if _, held := u.Player(); !held && u.Alive() && !vehicleOf(u.Vehicle).EnemyOnly && u.Team == state.Player(s.player()).Team && !yield(u) {
			return
		}
	}
}

// stepIn takes the friend that the HUD has marked by the reticle. With none there, it offers the list.
func (s *Shell) stepIn() {
	if u := s.state().Unit(s.presenter.HUD.Friend()); u != nil {
		s.ask(sim.Command{Kind: sim.Possess, Target: uint32(u.ID)}, vehicleOf(u.Vehicle).Name)
	} else {
		s.pauseAt(s.friendsPage(s.resume))
	}
}

func (s *Shell) friendsItem() menu.Item {
	return menu.Item{
		Label: "Step into a friend", Hint: fmt.Sprintf("In the field, aim at one and press %s.", s.Controls.Label(input.StepIn)),
		Press: func() { s.Menu.Push(s.friendsPage(nil)) },
	}
}

// friendsPage lists them as they are when it opens, the nearest first.
func (s *Shell) friendsPage(back func()) menu.Screen {
	here := s.state().Player(s.player()).Position
	distanceM := func(u *sim.Unit) float64 { return stage.Float(u.Position.Sub(here).Length()) }
	page := menu.Page{Kicker: strings.ToUpper(s.report().Title), Title: "Step into a friend", Width: menu.Wide, Back: back}
	for _, u := range slices.SortedFunc(s.friends, func(a, b *sim.Unit) int { return cmp.Compare(distanceM(a), distanceM(b)) }) {
		v, command := vehicleOf(u.Vehicle), sim.Command{Kind: sim.Possess, Target: uint32(u.ID)}
		page.Items = append(page.Items, menu.Item{
			Label: v.Name, Value: fmt.Sprintf("%.1f km, hull %d%%", distanceM(u)/1000, 100*u.Health/int32(v.Health)),
			Hint: s.whereIs(u), Card: s.machineCard(u.Vehicle),
			Press: func() {
				if s.ask(command, v.Name); s.shown.paused {
					s.resume()
				}
			},
		})
	}
	if len(page.Items) == 0 {
		page.Lead = "Your side has nothing else in the field just now."
	}
	return func() menu.Page { return page }
}

// whereIs names the base nearest a unit.
func (s *Shell) whereIs(u *sim.Unit) (where string) {
	leastM := math.Inf(1)
	for _, b := range s.report().Beacons {
		if distanceM := stage.Float(b.Position.Sub(u.Position).Length()); b.Kind == sim.Base && distanceM < leastM {
			where, leastM = "Near "+b.Label+".", distanceM
		}
	}
	return where
}
