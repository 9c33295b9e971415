package shell

import (
	"fmt"
	"slices"
	"strings"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

// refereeRound opens and closes the menus of a match's round. None of them stops it.
func (s *Shell) refereeRound() {
	sh, chat, decided := s.shown, &s.party.chat, s.report().Verdict != sim.Undecided
	if !decided {
		if sh.undecidedAt = s.state().Tick; sh.debriefed { // somebody has chosen to fight on
			sh.debriefed = false
			s.resume()
		}
	}
	if s.spectating() {
		s.watch()
	}
	switch pause := s.Controls.Take(input.Pause); {
	case sh.debriefed, chat.IsOpen():
	case decided && s.state().Tick > sh.undecidedAt+gloatTicks:
		s.conclude(s.scoresPage)
	case sh.paused:
		if pause && s.Menu.Depth() == 1 {
			s.resume()
		}
	case pause:
		s.pauseAt(s.pausePage)
	default:
		if !s.spectating() {
			s.attendPlayer()
		}
		if all, team := s.Controls.Take(input.ChatAll), s.Controls.Take(input.ChatTeam); (all || team) && !s.Menu.IsOpen() {
			chat.Open(team)
		}
	}
}

func (s *Shell) spectating() bool { return s.player() == netplay.Spectator }

// chatting reports whether a line is being written in play.
func (s *Shell) chatting() bool { return s.party != nil && s.party.chat.IsOpen() }

func (s *Shell) workChat(e input.Event) {
	if p := s.party; p.chat.IsOpen() {
		p.Say(p.chat.Work(s.Controls, e), p.chat.ToTeam())
	}
}

// roundPage is what a match has in place of a pause.
func (s *Shell) roundPage() menu.Page {
	p, report := s.party, s.report()
	items := []menu.Item{{Label: "Resume", Press: s.resume}}
	if s.spectating() {
		items = append(append(items, s.watchItem()), s.filmItems()...)
	} else {
		items = append(append(items, s.changeItems(report)...), s.clipItem())
	}
	items = slices.Concat(items, s.seatItems("Next machine"), []menu.Item{s.chatItem()}, s.inviteItems())
	if p.leads() {
		items = append(items, s.link("Remove a player", "", s.removalPage), menu.Item{Label: "End the round", Press: func() {
			s.confirm("End the round?", "Everybody goes back to the lobby.", "End the round", p.hosting.EndRound)
		}})
	}
	page := s.matchPage(s.shown.sortie.Title(), append(items, s.controlsItem(), s.link("Options", "", s.optionsPage), s.leaveItem())...)
	page.Items[0].Hint, page.Back, page.BackLabel = "The match goes on while you are here.", s.resume, "Resume"
	return page
}

// scoresPage is the debriefing of a round.
func (s *Shell) scoresPage() menu.Page {
	p, report := s.party, s.report()
	items := []menu.Item{s.readyItem()}
	if p.leads() {
		items = s.roundSequels()
	} else if seconds := p.view.Countdown; seconds > 0 {
		items[0].Hint = fmt.Sprintf("The next round starts in %d s.", seconds)
	} else {
		items[0].Hint = "The host chooses what comes next."
	}
	if !s.spectating() {
		items = append(items, menu.Item{Label: "Your tally", Value: figures(report.Score), Card: tallyCard(report)})
	}
	page := s.matchPage("", append(items, s.replayItem(), s.chatItem(), s.leaveItem())...)
	page.Title, page.Tone = verdictOf(report)
	if page.Lead = report.Reason; s.spectating() && s.shown.sortie.Sided() {
		victor := s.state().Player(s.presenter.Stage.Player()).Team
		if report.Verdict == sim.Lost {
			victor = victor.Enemy()
		}
		page.Title, page.Tone, page.Lead = teamNames[victor]+" wins", canvas.Ink, ""
	}
	if kills := s.state().Bout.Kills; s.shown.sortie.Mode == sortie.Deathmatch {
		page.Lead = strings.TrimSpace(fmt.Sprintf("Blue %d, Red %d.\n%s", kills[sim.Blue], kills[sim.Red], page.Lead))
	}
	return page
}

// roundSequels is what a leader may have follow a round, the likeliest first.
func (s *Shell) roundSequels() (items []menu.Item) {
	host, played := s.party.hosting, s.shown.sortie
	changed := func(change func()) func() {
		return func() {
			change()
			host.Choose(s.hostedSortie())
			host.Start()
		}
	}
	items = []menu.Item{{Label: "Next round", Value: readiness(s.party.view), Hint: "The same game again.", Press: host.Start}}
	switch m, _ := mission.Find(played.Mission); {
	case m != nil && s.report().Verdict == sim.Won && after(m) != nil:
		onward := menu.Item{Label: "Next mission", Hint: after(m).Title, Press: changed(func() { s.forms.mission = after(m).Key })}
		items = []menu.Item{onward, {Label: "Play again", Press: host.Start}}
	case m != nil:
	case played.Mode == sortie.Conquest:
		items[0].Hint = "The next front if Blue has won, or else this one again."
	default:
		items = append(items, menu.Item{Label: "Play on new ground", Hint: "The same game with the next seed.", Press: changed(func() { s.choice.Seed = played.Seed + 1 })})
	}
	if s.report().Encore && !s.spectating() {
		items = append(items, menu.Item{Label: "Fight on", Hint: "The waves never end.", Press: func() { s.shown.session.Command(sim.Command{Kind: sim.PlayOn}) }})
	}
	return append(items, menu.Item{Label: "Back to the lobby", Press: host.EndRound})
}
