package shell

import (
	"fmt"
	"time"

	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

// A page that opens by itself ignores presses for waryTime, since they were meant for the fight.
const waryTime = 400 * time.Millisecond

// gloatTicks pass between a verdict and its debriefing.
const gloatTicks = 5 * sim.TicksPerSecond / 2

// bout is what the shell remembers of a fight.
type bout struct {
	// paused says that the player has a menu open. It stops only a game that is theirs alone.
	paused bool
	// unsaved keeps a conquest from replacing the saved one.
	unsaved bool
	savedAt sim.Tick

	// unit and vehicle are the player's, as of the tick at which they were last seen alive.
	unit    sim.UnitID
	aliveAt sim.Tick
	// wish is what a dead player has chosen so far, while comingBack says that its menu is open.
	wish       sim.Command
	comingBack bool
	leftSec    int
	// A machine was asked for at askedAt, and has not yet come.
	askedAt  sim.Tick
	askedFor string

	undecidedAt sim.Tick // the last tick with no verdict
	debriefed   bool
}

// touched notes that a dead player is choosing, and must not be hurried.
func (sh *showing) touched(e input.Event) {
	if sh.comingBack && e.Kind != input.Pointed {
		sh.session.Choosing.Store(true)
	}
}

func (s *Shell) player() sim.PlayerID { return s.shown.session.Player() }
func (s *Shell) state() *sim.State    { return &s.presenter.Stage.Snapshot.Now }
func (s *Shell) report() *sim.Report  { return &s.presenter.Stage.Report }

// referee opens and closes the menus of a game that is played alone.
func (s *Shell) referee(lostFocus bool) {
	sh, tick, report := s.shown, s.state().Tick, s.report()
	if report.Verdict == sim.Undecided {
		sh.undecidedAt, sh.debriefed = tick, false
	}
	switch pause := s.Controls.Take(input.Pause); {
	case sh.debriefed:
	case report.Verdict != sim.Undecided && (tick > sh.undecidedAt+gloatTicks || pause || sh.paused):
		s.debrief()
	case sh.paused:
		if pause && s.Menu.Depth() == 1 {
			s.resume()
		}
	case pause || lostFocus:
		s.pauseAt(s.pausePage)
	default:
		s.attendPlayer()
		if sh.sortie.Mode == sortie.Conquest && tick >= sh.savedAt+autosaveTicks {
			s.autosave()
		}
	}
}

func (s *Shell) attendPlayer() {
	s.followPlayer()
	if s.Controls.Take(input.StepIn) && s.report().Possession {
		s.stepIn()
	}
}

// followPlayer opens the menu for a dead player who has a choice, and closes it when they are back.
func (s *Shell) followPlayer() {
	const mournTicks, patienceTicks = sim.TicksPerSecond, sim.TicksPerSecond / 2
	sh, state := s.shown, s.state()
	u := state.PlayerUnit(s.player())
	if u != nil && u.ID != sh.unit {
		sh.askedFor = ""
	} else if sh.askedFor != "" && state.Tick > sh.askedAt+patienceTicks+sh.session.Behind() {
		s.notices.addFault(fmt.Errorf("the %s cannot be had here just now", sh.askedFor))
		sh.askedFor = ""
	}
	if u != nil {
		sh.unit, sh.aliveAt, sh.wish.Vehicle = u.ID, state.Tick, u.Vehicle
	} else if !state.Player(s.player()).Present {
		sh.aliveAt = state.Tick
	}
	choice := u == nil && state.Tick > sh.aliveAt+mournTicks && s.report().Verdict == sim.Undecided && game.HasChoice(s.report())
	leftSec := int(sh.aliveAt+game.ChoiceTicks-state.Tick)/sim.TicksPerSecond + 1
	switch {
	case choice && !sh.comingBack:
		sh.comingBack, sh.leftSec, sh.wish = true, leftSec, game.Respawn(s.report(), sh.wish, sh.session.Favourite.Load())
		s.Menu.Open(s.comebackPage)
		s.wary = s.now.Add(waryTime)
	case choice && leftSec != sh.leftSec:
		sh.leftSec = leftSec
		s.Menu.Refresh()
	case !choice && sh.comingBack:
		s.resume()
	}
}

// ask sends a command for a machine, and later tells the player if none came.
func (s *Shell) ask(command sim.Command, name string) {
	s.shown.session.Command(command)
	s.shown.askedAt, s.shown.askedFor = s.state().Tick, name
}

func (s *Shell) pauseAt(screen menu.Screen) {
	s.shown.paused, s.shown.comingBack = true, false
	s.Menu.Open(screen)
}

func (s *Shell) resume() {
	s.shown.paused, s.shown.comingBack, s.shown.film = false, false, nil
	s.shown.session.Choosing.Store(false)
	s.Menu.Close()
}
