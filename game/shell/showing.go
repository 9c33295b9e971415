package shell

import (
	"fmt"
	"sync/atomic"

	"voxelstrike/game"
	"voxelstrike/game/menu"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

type kind uint8

const (
	fight  kind = iota // a game that the player is in
	battle             // behind the menus
	hangar
)

// showing is a game on the screen, or on its way there.
type showing struct {
	kind    kind
	sortie  sortie.Sortie
	wait    menu.Wait
	session *game.Session

	landed   bool // its first land is on the GPU
	running  atomic.Bool
	stop     func()
	unwanted atomic.Bool // something else was asked for before it was made

	film   func(*stage.Stage, *scene.Camera) // nil for the player's own camera
	camera scene.Camera
	bout
}

// make may take seconds.
func (sh *showing) make() (*sim.Game, error) {
	switch sh.kind {
	case battle:
		return battleOn(sh.sortie)
	case hangar:
		return newYard()
	default:
		return sh.sortie.Start()
	}
}

// fighting reports whether the player is in a game, paused or not.
func (s *Shell) fighting() bool { return s.shown.kind == fight && s.shown.landed && s.coming == nil }

// awaited is the game that the player is waiting for, if any.
func (s *Shell) awaited() *showing {
	if s.coming != nil && s.coming.kind == fight {
		return s.coming
	} else if s.coming == nil && s.shown.kind == fight && !s.shown.landed {
		return s.shown
	}
	return nil
}

// behind puts a backdrop behind the menus, unless it is there or on its way.
func (s *Shell) behind(wanted *showing) {
	latest := s.shown
	if s.coming != nil {
		latest = s.coming
	}
	switch same := func(sh *showing) bool { return sh.kind == wanted.kind && sh.sortie == wanted.sortie }; {
	case same(latest):
	case same(s.shown):
		s.coming.unwanted.Store(true)
		s.coming = nil
	default:
		s.show(wanted)
	}
}

// show has something made, in place of whatever else was asked for.
func (s *Shell) show(next *showing) {
	if s.coming != nil {
		s.coming.unwanted.Store(true)
	}
	s.coming, next.wait = next, s.waitFor(next.sortie)
	s.making.start(func() func() {
		if next.unwanted.Load() {
			return nil
		}
		made, err := next.make()
		return func() { s.arrive(next, made, err) }
	})
}

func (s *Shell) arrive(next *showing, made *sim.Game, err error) {
	if s.coming != next {
		return
	}
	if s.coming = nil; err == nil {
		next.session = game.NewSessionOf(netplay.NewLocalMatch(made), s.Controls)
		err = s.presenter.Show(next.session)
	}
	switch {
	case err != nil && next.kind == fight:
		s.trouble("Cannot start", err)
	case err != nil:
		s.notices.addFault(err)
		if s.shown.kind == fight {
			s.showHangar() // which needs no file
		}
	default:
		s.notices.addFault(s.end())
		if s.shown, s.curtain = next, 1; next.kind == fight {
			s.Menu.Close()
		}
		s.begin()
	}
}

// begin sets what is shown going. It plays no tick until its land is there.
func (s *Shell) begin() {
	sh := s.shown
	switch sh.kind {
	case battle:
		sh.film = new(film).shoot
	case hangar:
		s.turntable = turntable{vehicle: s.turntable.vehicle}
		sh.film = s.turntable.shoot
	case fight:
		sh.wait = s.waitFor(sh.sortie)
		if u := s.state().PlayerUnit(s.player()); u != nil {
			sh.wish.Vehicle = u.Vehicle
		}
		s.beginTrace()
	}
	if !s.clockless {
		sh.stop = sh.session.Start(sh.running.Load)
	}
}

func (s *Shell) beginTrace() {
	if recorder := s.options.Recorder; recorder != nil {
		setup, err := s.shown.sortie.Encode()
		if s.notices.addFault(err); err == nil {
			recorder.Begin(setup)
			s.shown.session.Recorder = recorder
		}
	}
}

// end stops what is shown for good.
func (s *Shell) end() error {
	sh := s.shown
	if sh.stop != nil {
		sh.stop()
	}
	if sh.kind == fight && !sh.debriefed {
		s.recordScore()
	}
	if sh.session.Recorder != nil {
		if err := sh.session.Recorder.Finish(&sh.session.Game().State); err != nil {
			return fmt.Errorf("cannot write the trace: %w", err)
		}
	}
	return nil
}
