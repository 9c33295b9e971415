package shell

import (
	"cmp"
	"net"
	"strconv"
	"strings"

	"voxelstrike/game/menu"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/online"
	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

var hostedModes = []sortie.Mode{sortie.Deathmatch, sortie.Mission, sortie.Conquest, sortie.Instant, sortie.Roam}

// host opens the port, and brings the player in as the leader.
func (s *Shell) host() error {
	f := &s.forms
	address, _ := splitListen(s.options.Network.Listen)
	s.closing.wait() // an earlier match may have the port still
	hosting, err := online.Host(online.HostOptions{
		HostOptions: match.HostOptions{Name: match.PlainName(s.prefs.Name) + "'s match", Sortie: s.hostedSortie(), Password: f.password.Text()},
		Listen:      net.JoinHostPort(address, cmp.Or(f.port.Text(), f.port.Placeholder)), Unlisted: f.unlisted,
	})
	if err != nil {
		return err
	}
	s.party = newParty(hosting.Lead(s.guestOptions()))
	s.party.hosting, s.party.admitted = hosting, true
	s.Menu.Open(s.lobbyPage)
	return nil
}

// splitListen parts "address:port", of which either may stand alone.
func splitListen(listen string) (address, port string) {
	if address, port, err := net.SplitHostPort(listen); err == nil {
		return address, port
	}
	if _, err := strconv.Atoi(listen); err == nil {
		return "", listen
	}
	return strings.Trim(listen, "[]"), ""
}

// hostedSortie is the game that the menus have chosen for a match. Each member brings their own machine.
func (s *Shell) hostedSortie() sortie.Sortie {
	if s.forms.mode == sortie.Mission {
		return sortie.Of(s.hostedMission(), s.prefs.Difficulty)
	}
	chosen := s.chosen(s.forms.mode)
	chosen.Vehicle = ""
	return chosen
}

func (s *Shell) hostedMission() *mission.Mission {
	if m, err := mission.Find(s.forms.mission); err == nil {
		return m
	}
	return mission.OfKind(mission.Campaign)[0]
}

func (s *Shell) hostPage() menu.Page {
	f, game := &s.forms, s.gameItems()
	open := func() {
		if err := s.host(); err != nil {
			s.trouble("Cannot host", err)
		}
	}
	items := []menu.Item{
		{Label: "Open the lobby", Hint: "Your friends can join from then on, until you close the match.", Press: open}, game[0],
		{Label: "Password", Field: &f.password, Hint: "With one, a guest needs it as well as the code."},
		{
			Label: "Listed at home", Value: yesOrNo(!f.unlisted), Turn: func(int) { f.unlisted = !f.unlisted },
			Hint: "Anybody on your own network can see a listed match, and join it without the code.",
		},
	}
	port := menu.Item{Label: "UDP port", Field: &f.port, Hint: "Change it only if another program has this one."}
	return menu.Page{Kicker: "MULTIPLAYER", Title: "Host a match", Items: append(append(items, game[1:]...), port), Width: menu.Wide, Opened: s.showHosted}
}

// changeGamePage is for a leader in the lobby. The others are told when it is left.
func (s *Shell) changeGamePage() menu.Page {
	done := func() {
		s.party.hosting.Choose(s.hostedSortie())
		s.Menu.Pop()
	}
	items := append([]menu.Item{{Label: "Done", Press: done}}, s.gameItems()...)
	return menu.Page{Kicker: "FOR THE NEXT ROUND", Title: "Change the game", Items: items, Width: menu.Wide, Opened: s.showHosted, Back: done, BackLabel: "Done"}
}

// gameItems choose a match's mode, and then all that the mode leaves open.
func (s *Shell) gameItems() []menu.Item {
	f := &s.forms
	mode := menu.Item{
		Label: "Mode", Value: sortie.Sortie{Mode: f.mode}.Title(), Hint: modeSummaries[f.mode],
		Turn: func(by int) { f.mode = next(hostedModes, f.mode, by); s.showHosted() },
	}
	if f.mode != sortie.Mission {
		return append([]menu.Item{mode}, s.settingItems(f.mode)...)
	}
	m := s.hostedMission()
	mode.Value, mode.Hint = "Co-operative mission", "A mission of the campaign, with everybody on one side."
	return []menu.Item{mode, {
		Label: "Mission", Value: m.Title, Card: briefingCard(m),
		Turn: func(by int) { f.mission = next(mission.OfKind(mission.Campaign), m, by).Key; s.showHosted() },
	}, s.difficultyItem()}
}

func (s *Shell) showHosted() {
	if s.forms.mode == sortie.Mission {
		s.behind(battleIn(sortie.Of(s.hostedMission(), sim.Normal)))
	} else {
		s.showBattle()
	}
}
