package shell

import (
	"sync/atomic"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/menu"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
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
	land    land // empty for the hangar and for a match
	wait    menu.Wait
	session *game.Session
	round   *match.Round // nil unless it is a match's
	over    bool         // its round has gone on without the player, or ended

	landed   bool // its first land is on the GPU
	running  atomic.Bool
	stop     func()
	unwanted atomic.Bool // something else was asked for before it was made

	film   func(*stage.Stage, *scene.Camera) // nil for the player's own camera
	camera scene.Camera
	bout
}

// make may take seconds. It is given the land of the game before.
func (sh *showing) make(before land) (_ netplay.Match, err error) {
	if sh.kind == hangar {
		return netplay.NewLocalMatch(newYard()), nil
	}
	if sh.land, err = before.orThatOf(sh.sortie); err != nil {
		return nil, err
	}
	var made *sim.Game
	if sh.kind == battle {
		made = battleOn(sh.land.source, sh.sortie.Seed)
	} else if made, err = sh.sortie.StartOn(sh.land.source); err != nil {
		return nil, err
	}
	return netplay.NewLocalMatch(made), nil
}

// alone reports whether it is a game of the player's own: only such a one pauses, is traced, or touches their files.
func (sh *showing) alone() bool { return sh.kind == fight && sh.round == nil }

// landNeeded is the share of its land that it is shown with. A match does not wait for the player, so they get the coarse land
// sooner than be shot behind the curtain.
func (sh *showing) landNeeded() fixed.Num {
	if sh.round != nil {
		return fixed.One * 3 / 8
	}
	return fixed.One
}

// fighting reports whether the player is in a game, paused or not.
func (s *Shell) fighting() bool {
	return s.shown.kind == fight && s.shown.landed && !s.shown.over && s.coming == nil
}

// awaited is the game that the player is waiting for, if any.
func (s *Shell) awaited() *showing {
	if s.coming != nil && s.coming.kind == fight {
		return s.coming
	} else if s.coming == nil && s.shown.kind == fight && !s.shown.landed && !s.shown.over {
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

// expect waits for something, in place of whatever else was asked for.
func (s *Shell) expect(next *showing) {
	s.leaveTheatre()
	if s.coming != nil {
		s.coming.unwanted.Store(true)
	}
	s.coming, next.wait = next, s.waitFor(next.sortie)
}

// show has something made, and expects it.
func (s *Shell) show(next *showing) {
	s.expect(next)
	before := s.shown.land
	s.making.start(func() func() {
		if next.unwanted.Load() {
			return nil
		}
		made, err := next.make(before)
		return func() { s.arrive(next, made, err) }
	})
}

func (s *Shell) arrive(next *showing, made netplay.Match, err error) {
	if s.coming != next {
		return
	}
	if s.coming = nil; err == nil {
		next.session = game.NewSessionOf(made, s.Controls)
		show := s.presenter.Show
		if next.land.source != nil && next.land == s.shown.land {
			show = s.presenter.ShowOnSameLand
		}
		err = show(next.session)
	}
	switch {
	case err != nil && next.kind == fight:
		if next.round != nil {
			s.leaveMatch()
		}
		s.trouble("Cannot start", err)
	case err != nil:
		s.notices.addFault(err)
		if s.shown.kind == fight {
			s.showHangar() // which needs no file
		}
	default:
		s.end()
		if s.shown, s.curtain = next, 1; next.kind == fight {
			s.Menu.Close()
		}
		s.begin()
	}
}

// begin sets what is shown going. Unless it is a match's round, it plays no tick until its land is there.
func (s *Shell) begin() {
	sh := s.shown
	s.beginSound()
	switch sh.kind {
	case battle:
		sh.film = new(drifter).shoot
	case hangar:
		s.turntable = turntable{vehicle: s.turntable.vehicle}
		sh.film = s.turntable.shoot
	case fight:
		sh.wait, sh.aliveAt = s.waitFor(sh.sortie), s.state().Tick
		sh.running.Store(!sh.alone())
		sh.wish.Vehicle = idOf(s.prefs.Vehicle) // for a spectator's menu
		if u := s.state().PlayerUnit(s.player()); u != nil {
			sh.wish.Vehicle = u.Vehicle
		}
		s.beginTrace()
		sh.session.Remember()
	}
	if !s.clockless {
		sh.stop = sh.session.Start(sh.running.Load)
	}
}

func (s *Shell) beginTrace() {
	if recorder := s.options.Recorder; recorder != nil && s.shown.alone() {
		setup, err := s.shown.sortie.Encode()
		if s.notices.addFault(err); err == nil {
			recorder.Begin(setup)
			s.shown.session.Recorder = recorder
		}
	}
}

// end stops what is shown for good.
func (s *Shell) end() {
	sh := s.shown
	if sh.stop != nil {
		sh.stop()
	}
	if sh.alone() && !sh.debriefed {
		s.recordScore()
	}
	if sh.session.Recorder != nil {
		_ = sh.session.Recorder.Finish(&sh.session.Game().State) // The recorder keeps its error.
	}
}
