package shell

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/menu"
	"voxelstrike/netplay/match"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/sortie"
)

var teamNames = [...]string{sim.Blue: "Blue", sim.Red: "Red"}

// matchPage has the match's members and its chat beside its items.
func (s *Shell) matchPage(title string, items ...menu.Item) menu.Page {
	board := hud.Board{Match: s.party.view}
	if s.shown.round != nil && s.shown.round == board.Match.Round {
		board.State = s.state()
	}
	page := menu.Page{Kicker: strings.ToUpper(board.Match.Name), Title: title, Items: items, Aside: board.DrawWithChat}
	if board.Match.Reconnecting {
		page.Kicker, page.Tone = "CONNECTION LOST · RECONNECTING", canvas.Hostile
	}
	return page
}

func (s *Shell) lobbyPage() menu.Page {
	p := s.party
	page := s.matchPage("Lobby", s.readyItem())
	page.Lead, page.Opened = describe(p.view), s.showHangar
	if p.leads() {
		page.Items[0] = menu.Item{Label: "Start", Value: readiness(p.view), Hint: "Anybody who comes later joins the round as it goes.", Press: p.hosting.Start}
	} else if p.view.Trouble != "" {
		page.Lead, page.Tone = p.view.Trouble, canvas.Hostile
		page.Items[0] = menu.Item{Label: "Try again", Press: func() { s.leaveMatch(); s.join(p.invited) }}
	}
	own := append(s.seatItems("Machine"), s.chatItem())
	if p.leads() {
		page.Items = slices.Concat(page.Items, s.inviteItems(), own)
		page.Items = append(page.Items, s.link("Change the game", "", s.changeGamePage), s.link("Remove a player", "", s.removalPage))
	} else {
		page.Items = slices.Concat(page.Items, own, s.inviteItems())
	}
	if p.leads() && len(p.view.Members) < 2 && len(p.view.Lines) < 2 { // there is no news but the leader's own arrival
		page.Aside, page.Card = nil, s.copyItem().Card
	}
	page.Items = append(page.Items, s.link("Options", "", s.optionsPage), s.leaveItem())
	page.Back, page.BackLabel = s.askToLeave, "Leave"
	s.turntable.vehicle = s.vehicleIn(p.view.Sortie)
	return page
}

// describe says what is to be played, and when if a server decides that.
func describe(view *match.View) string {
	game := view.Sortie
	text := game.Title()
	if place := cmp.Or(game.Map.Name, game.World); game.Mode != sortie.Mission && place != "" {
		text += " on " + capitalised(place)
	}
	if view.Countdown > 0 {
		text += fmt.Sprintf(", in %d s", view.Countdown)
	}
	return text
}

// readiness counts the guests who play.
func readiness(view *match.View) string {
	ready, guests := 0, 0
	for _, m := range view.Members {
		if m.Leader || m.Spectating {
			continue
		}
		if guests++; m.Ready {
			ready++
		}
	}
	if guests == 0 {
		return ""
	}
	return fmt.Sprintf("%d / %d ready", ready, guests)
}

func (s *Shell) loadingPage() menu.Page {
	page := s.matchPage("Loading", s.chatItem(), s.leaveItem())
	page.Lead = describe(s.party.view) + ". Making the land, and waiting for the others."
	page.Back, page.BackLabel = s.askToLeave, "Leave"
	if s.party.leads() {
		page.Items = slices.Insert(page.Items, 1, menu.Item{Label: "Back to the lobby", Press: s.party.hosting.EndRound})
	}
	return page
}

func (s *Shell) readyItem() menu.Item {
	ready := s.party.view.Self().Ready
	return menu.Item{Label: "Ready", Value: yesOrNo(ready), Hint: "Tells the host that you are ready to start.", Turn: func(int) { s.party.SetReady(!ready) }}
}

// seatItems choose whether the player plays, and if so for whom and in what.
func (s *Shell) seatItems(machineLabel string) (items []menu.Item) {
	p := s.party
	self := p.view.Self()
	if p.view.Sortie.Sided() {
		items = append(items, menu.Item{Label: "Team", Value: teamNames[self.Team], Turn: func(int) { p.SetTeam(self.Team.Enemy()) }})
	}
	return append(items,
		s.allowedVehicleItem(machineLabel, p.view.Sortie, func(id catalogue.VehicleID) {
			s.chooseVehicle(id)
			p.SetVehicle(vehicleOf(id).Key)
			s.shown.session.Favourite.Store(&id)
		}),
		menu.Item{
			Label: "Spectate", Value: yesOrNo(self.Spectating), Hint: "Watch, and leave your seat to another.",
			Turn: func(int) { p.SetSpectating(!self.Spectating) },
		})
}

func (s *Shell) chatItem() menu.Item {
	p := s.party
	return menu.Item{Label: "Chat", Field: &p.line, Hint: "Enter sends it to everybody. A pad's left and right offer phrases.", Press: func() {
		p.Say(p.line.Text(), false)
		p.line.Set("")
	}}
}

func (s *Shell) removalPage() menu.Page {
	p, page := s.party, s.matchPage("Remove a player")
	for _, m := range p.view.Members {
		if m.Leader {
			continue
		}
		page.Items = append(page.Items, menu.Item{Label: m.Name, Press: func() {
			s.confirm("Remove "+m.Name+"?", "Nobody new can join this match from their address afterwards.", "Remove", func() {
				s.notices.addFault(p.hosting.Remove(m.ID))
			})
		}})
	}
	if len(page.Items) == 0 {
		page.Lead = "Nobody else is here."
	}
	return page
}
