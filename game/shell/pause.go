package shell

import (
	"fmt"
	"slices"
	"strings"

	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/menu"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/sortie"
)

func (s *Shell) pausePage() menu.Page {
	if !s.shown.alone() {
		return s.roundPage()
	}
	report := s.report()
	items := append([]menu.Item{{Label: "Resume", Press: s.resume}}, s.changeItems(report)...)
	restart, quit := menu.Item{Label: "Restart", Press: s.restart}, menu.Item{Label: "Quit to title", Press: s.leave}
	if s.shown.keepsWar() {
		restart.Press = func() {
			s.confirm("Begin a new war?", "This one will be lost, from its first front on.", "Restart the war", s.restart)
		}
		quit.Hint = "The war is saved, to be continued."
	} else if s.shown.sortie.Mode == sortie.Conquest {
		restart.Press = func() { s.beginWar(s.restart) }
	}
	items = slices.Concat(items, s.filmItems(), []menu.Item{s.controlsItem(), s.link("Options", "", s.optionsPage), restart, quit})

	var card menu.Card
	for _, o := range report.Objectives {
		card.Title, card.Rows = "Orders", append(card.Rows, objectiveRow(o))
	}
	if report.Score > 0 {
		card.Rows = append(card.Rows, menu.Row{Label: "Score", Value: figures(report.Score), Kind: menu.Total})
	}
	return menu.Page{Kicker: strings.ToUpper(report.Title), Title: "Paused", Items: items, Card: card, Back: s.resume, BackLabel: "Resume"}
}

// changeItems are the ways that a game has of changing machines at once.
func (s *Shell) changeItems(report *sim.Report) (items []menu.Item) {
	if report.Swap {
		items = append(items, s.link("Change machine", "", s.swapPage()))
	}
	if report.Possession {
		items = append(items, s.friendsItem())
	}
	return items
}

func (s *Shell) controlsItem() menu.Item {
	item := s.link("Controls", "Choose this to change your keys and buttons.", s.keysPage)
	item.Card = s.controlsCard()
	return item
}

// controlsCard says what the player's keys do in the machine that they have.
func (s *Shell) controlsCard() menu.Card {
	v := vehicleOf(s.shown.wish.Vehicle)
	_, manual := s.Controls.Chosen()
	card := menu.Card{Title: v.Name}
	for _, hint := range hud.Hints(nil, s.Controls, v, manual) {
		card.Rows = append(card.Rows, menu.Row{Label: capitalised(hint.Use), Value: strings.TrimSuffix(strings.Join(hint.Keys[:], " / "), " / ")})
	}
	card.Rows = append(append(card.Rows, menu.Row{Label: "WEAPONS", Kind: menu.Heading}), s.weaponRows(v)...)
	return card
}

func (s *Shell) swapPage() menu.Screen {
	return s.pickerPage(picker{
		title: "Change machine", offered: slices.Clone(s.report().Vehicles), own: s.shown.wish.Vehicle,
		choose: func(id catalogue.VehicleID) {
			s.ask(sim.Command{Kind: sim.Respawn, Vehicle: id}, vehicleOf(id).Name)
			s.resume()
		},
	})
}

// comebackPage is for a dead player. The world goes on behind it.
func (s *Shell) comebackPage() menu.Page {
	sh, report := s.shown, s.report()
	wish := &sh.wish
	deploy := menu.Item{Label: "Go back in", Press: func() { s.ask(*wish, vehicleOf(wish.Vehicle).Name) }}
	if !sh.session.Choosing.Load() {
		deploy.Value, deploy.Hint = fmt.Sprintf("in %d", max(sh.leftSec, 1)), "Leave this alone and you go back in by yourself."
	}
	items := []menu.Item{deploy}
	if vehicles := slices.Clone(report.Vehicles); len(vehicles) > 1 {
		choose := func(id catalogue.VehicleID) { wish.Vehicle = id }
		items = append(items, s.machineItem("Machine", picker{title: "Machine", offered: vehicles, own: wish.Vehicle, choose: choose}))
	}
	if berths := slices.Clone(report.Berths); len(berths) > 1 {
		berth := berths[max(slices.IndexFunc(berths, func(b sim.Berth) bool { return b.Site == wish.Target }), 0)]
		wish.Target = berth.Site // the one that was chosen may have fallen
		items = append(items, menu.Item{
			Label: "From", Value: berth.Label, Press: deploy.Press, Turn: func(by int) { wish.Target = next(berths, berth, by).Site },
		})
	}
	if report.Possession {
		items = append(items, s.friendsItem())
	}
	page := menu.Page{Kicker: strings.ToUpper(report.Title), Title: "Destroyed", Tone: canvas.Hostile, Items: items}
	if page.Back, page.BackLabel = func() { s.pauseAt(s.pausePage) }, "Menu"; report.Lives == 1 {
		page.Kicker = "ONE MACHINE LEFT"
	} else if report.Lives > 1 {
		page.Kicker = fmt.Sprintf("%d MACHINES LEFT", report.Lives)
	}
	return page
}
