package shell

import (
	"errors"
	"path/filepath"
	"slices"

	"voxelstrike/game/hud"
	"voxelstrike/game/menu"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/online"
)

// party is the player's part in a match, from knocking at its door to leaving it.
type party struct {
	*online.Visit
	hosting *online.Hosting // nil for a guest
	invited Invitation      // a guest's
	// commanded says that the command line asked to join, and is to be told of a refusal.
	commanded bool

	view     *match.View // that the pages show
	admitted bool
	chat     hud.Chat   // in play
	line     menu.Field // of chat in the menus
}

func newParty(visit *online.Visit) *party {
	return &party{Visit: visit, view: &match.View{}, line: hud.ChatField()}
}

func (p *party) leads() bool { return p.hosting != nil }

// guestOptions is who the player is in any match.
func (s *Shell) guestOptions() match.GuestOptions {
	o := match.GuestOptions{Name: s.prefs.Name, Vehicle: s.prefs.Vehicle}
	if folder := string(s.options.Folder); folder != "" {
		o.Maps, o.Reports = []string{filepath.Join(folder, "maps")}, filepath.Join(folder, "desyncs")
	}
	o.Maps = append(o.Maps, s.options.Network.Maps...)
	for _, file := range []string{s.options.Sortie.Map.Heights, s.options.Sortie.Map.Colours} {
		if file != "" {
			o.Maps = append(o.Maps, filepath.Dir(file))
		}
	}
	return o
}

// followMatch takes the player wherever the match has gone.
func (s *Shell) followMatch() {
	p := s.party
	if p == nil || p.View() == p.view {
		return
	}
	was, view := p.view, p.View()
	if p.view = view; view.Phase == was.Phase && view.Round == was.Round {
		s.Menu.Refresh()
		s.passOn(was)
		return
	}
	p.admitted = p.admitted || view.Phase != match.Ended
	p.chat.Close()
	s.leaveTheatre()
	s.stopCatching()
	s.shown.over, s.wary = s.shown.round != nil, s.now.Add(waryTime)
	switch view.Phase {
	case match.Connecting:
	case match.Lobby:
		s.Menu.Open(s.lobbyPage)
	case match.Loading:
		s.Menu.Open(s.loadingPage)
	case match.Playing:
		s.enter(view.Round)
	case match.Ended:
		s.mourn(view.Err)
	}
}

// passOn sounds a new line of chat, and makes a notice of it while a menu hides the chat itself.
func (s *Shell) passOn(was *match.View) {
	lines, page := s.party.view.Lines, s.Menu.Page()
	if len(lines) == 0 || slices.Contains(was.Lines, lines[len(lines)-1]) {
		return
	}
	if s.sound.chime(); !s.Menu.IsOpen() {
		return
	}
	if page.Aside == nil || len(page.Items) > 0 && page.Items[s.Menu.Focus()].Card.Title != "" {
		s.notices.add(lines[len(lines)-1].String())
	}
}

// enter shows a round in place of whatever else was asked for.
func (s *Shell) enter(round *match.Round) {
	s.expect(&showing{kind: fight, sortie: round.Sortie, round: round})
	s.arrive(s.coming, round, nil)
}

// mourn says why a match is lost to the player, or was never theirs.
func (s *Shell) mourn(err error) {
	p := s.party
	if p.commanded && !p.admitted {
		s.refusal, s.quitting = err, true
		return
	}
	s.leaveMatch()
	_, refused := errors.AsType[match.Refusal](err)
	again := menu.Item{Label: "Try again", Press: func() { s.Menu.Pop(); s.join(p.invited) }}
	switch {
	case errors.Is(err, match.ErrPasswordNeeded), errors.Is(err, match.ErrWrongPassword):
		s.askPassword(p.invited, err)
	case errors.Is(err, match.ErrFull):
		again.Label, p.invited.Spectating = "Join as a spectator", true
		s.trouble("Cannot join", err, again)
	case !p.admitted:
		s.trouble("Cannot join", err, again)
	case errors.Is(err, match.ErrRemoved):
		s.trouble("Removed", err)
	case refused || p.leads():
		s.trouble("The match is over", err)
	default:
		again.Label = "Join again"
		s.trouble("Connection lost", err, again)
	}
}

// leaveMatch goes back to the page that the player knocked from or, once they were in, to that of all multiplayer.
func (s *Shell) leaveMatch() {
	knocking := !s.party.admitted && s.Menu.Depth() > 1
	if s.hangUp(); knocking {
		s.Menu.Pop()
		return
	}
	s.Menu.Open(s.titlePage)
	s.Menu.Push(s.multiplayerPage)
}

// hangUp gives up the player's seat, and closes any match that they host.
func (s *Shell) hangUp() {
	p := s.party
	if p == nil {
		return
	}
	s.party, s.shown.over = nil, s.shown.round != nil
	s.closing.start(func() func() {
		if p.leads() {
			p.hosting.Close()
		}
		p.Close()
		return nil
	})
}

// leaveItem asks a leader with guests first, whose leaving ends the match for everybody.
func (s *Shell) leaveItem() menu.Item {
	if !s.party.leads() {
		return menu.Item{Label: "Leave the match", Press: s.leaveMatch}
	}
	item := menu.Item{Label: "Close the match", Hint: "It lasts only while you host it.", Press: s.askToLeave}
	if len(s.party.view.Members) < 2 {
		item.Press = s.leaveMatch
	}
	return item
}

func (s *Shell) askToLeave() {
	if s.party.leads() {
		s.confirm("Close the match?", "It ends for everybody, and its code stops working.", "Close the match", s.leaveMatch)
	} else {
		s.confirm("Leave the match?", "You can join it again while it has room.", "Leave the match", s.leaveMatch)
	}
}
