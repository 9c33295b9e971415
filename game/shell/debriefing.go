package shell

import (
	"fmt"
	"strings"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

// debrief ends a fight. The world goes on behind the page, unless the player may yet go back into it.
func (s *Shell) debrief() {
	sh, report := s.shown, s.report()
	page := menu.Page{Kicker: strings.ToUpper(report.Title), Lead: report.Reason, Card: tallyCard(report), Items: s.sequels()}
	page.Title, page.Tone = verdictOf(report)
	if m, err := mission.Find(sh.sortie.Mission); err == nil && m.Par > 0 {
		page.Card.Rows = append(page.Card.Rows, menu.Row{Label: "Par", Value: figures(int(m.Par))})
	}
	if kind, key, scored := s.scoreSlot(); scored {
		row := menu.Row{Label: "A new best on " + difficultyName(sh.sortie.Difficulty) + modsNote(), Kind: menu.Achieved}
		if best, found := s.best(kind, key, sh.sortie.Difficulty); found && best >= report.Score {
			row = menu.Row{Label: "Your best" + modsNote(), Value: figures(best)}
		}
		page.Card.Rows = append(page.Card.Rows, row)
	}
	s.recordScore()
	s.autosave()
	s.conclude(func() menu.Page { return page })
	sh.paused = report.Encore
}

func verdictOf(report *sim.Report) (title string, tone scene.Colour) {
	if report.Verdict == sim.Won {
		return "Victory", canvas.Good
	}
	return "Defeat", canvas.Hostile
}

// conclude opens a debriefing, and sends the camera round the player behind it.
func (s *Shell) conclude(debriefing menu.Screen) {
	const turnRadPerSec = 0.1
	sh := s.shown
	s.pauseAt(debriefing)
	sh.debriefed, s.wary = true, s.now.Add(waryTime)
	began, from := s.now, s.presenter.Frame.Camera.YawRad
	sh.film = func(set *stage.Stage, camera *scene.Camera) {
		*camera = set.Camera(input.Gaze{View: input.Orbit, Bearing: input.Bearing{YawRad: from + turnRadPerSec*s.now.Sub(began).Seconds(), PitchRad: -0.2}})
	}
}

func tallyCard(report *sim.Report) menu.Card {
	card := menu.Card{Title: "Debriefing"}
	for _, o := range report.Objectives {
		card.Rows = append(card.Rows, objectiveRow(o))
	}
	card.Rows = append(card.Rows, menu.Row{Label: "TALLY", Kind: menu.Heading})
	for _, line := range report.Tally {
		card.Rows = append(card.Rows, menu.Row{Label: fmt.Sprintf("%s: %s", line.Label, figures(line.Count)), Value: figures(line.Points)})
	}
	card.Rows = append(card.Rows, menu.Row{Label: "Score", Value: figures(report.Score), Kind: menu.Total})
	return card
}

// sequels is what may follow a fight, the likeliest first.
func (s *Shell) sequels() (items []menu.Item) {
	sh, won := s.shown, s.report().Verdict == sim.Won
	again := menu.Item{Label: "Try again", Press: s.restart}
	if won {
		again.Label = "Play again"
	}
	switch m, _ := mission.Find(sh.sortie.Mission); {
	case m != nil && won && after(m) != nil:
		items = append(items, s.link("Next "+string(scoredAs(after(m))), after(m).Title, s.briefingPage(after(m))), again)
	case m != nil:
		items = append(items, again, s.link("Briefing", "Choose another machine or difficulty.", s.briefingPage(m)))
	case sh.sortie.Mode == sortie.Conquest:
		if again.Press = s.goOnward; won {
			again.Label = "On to the next front"
		}
		items = append(items, again)
	default:
		if s.report().Encore {
			items = append(items, menu.Item{Label: "Fight on", Hint: "The waves never end, and your score still counts.", Press: s.playOn})
		}
		items = append(items, again, menu.Item{Label: "Play on new ground", Hint: "The same game with the next seed.", Press: s.reseed})
	}
	return append(items, s.replayItem(), menu.Item{Label: "Quit to title", Press: s.leave})
}

// restart plays the same game from its start, at the difficulty that is now set.
func (s *Shell) restart() {
	again := s.shown.sortie
	again.Difficulty, again.War = s.prefs.Difficulty, nil
	s.play(again)
}

func (s *Shell) reseed() {
	s.choice.Seed = s.shown.sortie.Seed + 1
	s.playChoice(s.shown.sortie.Mode)
}

func (s *Shell) goOnward() {
	onward := s.shown.sortie
	onward.War = s.shown.takeWar().War
	s.show(&showing{kind: fight, sortie: onward, bout: bout{unsaved: s.shown.unsaved}})
}

func (s *Shell) playOn() {
	s.shown.session.Command(sim.Command{Kind: sim.PlayOn})
	s.resume()
}
