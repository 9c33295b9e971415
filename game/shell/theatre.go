package shell

import (
	"errors"
	"fmt"

	"voxelstrike/game/film/theatre"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/sim"
)

// filming has no Theatre in play. While it has, any menu waits unseen, and the shell's state and report may be a replay's.
type filming struct {
	*theatre.Theatre
	resumeSound func()     // may be nil
	shutter     bool       // the next frame is a photo
	live        sim.Report // of a match, which goes on
}

// A free camera would show a player what the other side hides, and leave their machine to be shot meanwhile.
var errMidRound = errors.New("a match does not wait, so the replay and photo mode open once the round is decided")

func (s *Shell) replayItem() menu.Item {
	hint := fmt.Sprintf("Watch the last %d seconds from any side, and save them as a video.", theatre.LengthSec)
	return menu.Item{Label: "Instant replay", Value: s.shortcut(input.Replay), Hint: hint, Press: s.openReplay}
}

func (s *Shell) clipItem() menu.Item {
	item := menu.Item{Label: "Save a clip", Value: s.shortcut(input.SaveClip), Press: s.toggleClip}
	item.Hint = fmt.Sprintf("Save the last %d seconds as a video. Choose this again to cancel.", theatre.LengthSec)
	return item
}

// shortcut is the key that does in play what an item does, if the device in use has one.
func (s *Shell) shortcut(action input.Action) string {
	if s.Controls.PadInUse() && s.prefs.Tuning.Bindings[action][input.PadSlot] == input.NoKey {
		return ""
	}
	return s.Controls.Label(action)
}

func (s *Shell) filmItems() []menu.Item {
	photo := menu.Item{Label: "Photo mode", Value: s.shortcut(input.Photo), Hint: "Fly a camera round this moment.", Press: s.openPhoto}
	return []menu.Item{s.replayItem(), photo, s.clipItem()}
}

// takeFilmKeys works the keys that open a theatre or save a clip. An open one has them to itself.
func (s *Shell) takeFilmKeys() {
	if s.filming.Theatre != nil {
		return
	}
	replay, photo, save := s.Controls.Take(input.Replay), s.Controls.Take(input.Photo), s.Controls.Take(input.SaveClip)
	switch {
	case save && (s.fighting() || s.clip.busy()):
		s.toggleClip()
	case !s.fighting() || s.catch.waiting:
	case replay:
		s.openReplay()
	case photo:
		s.openPhoto()
	}
}

// mayFilm tells the player why not.
func (s *Shell) mayFilm() bool {
	if s.shown.alone() || s.spectating() || s.shown.debriefed {
		return s.fighting()
	}
	s.notices.add(sentence(errMidRound) + " " + s.Controls.Label(input.SaveClip) + " saves a clip at any time.")
	return false
}

func (s *Shell) openReplay() {
	if !s.mayFilm() {
		return
	}
	t, err := theatre.Replay(s.presenter, s.shown.session)
	if s.notices.addFault(err); err != nil {
		return
	}
	if s.filming.Theatre = t; s.sound.Foley != nil {
		s.filming.resumeSound = s.sound.Interrupt()
	}
}

func (s *Shell) openPhoto() {
	if s.mayFilm() {
		s.filming.Theatre = theatre.Photo(s.presenter, s.shown.session)
	}
}

// leaveTheatre goes back to the game, or to the menu that was open.
func (s *Shell) leaveTheatre() {
	f := s.filming
	if f.Theatre == nil {
		return
	}
	if f.Close(); f.resumeSound != nil {
		f.resumeSound()
	}
	s.filming = filming{}
	s.Menu.Refresh()
}

func (s *Shell) workTheatre(lostFocus bool) {
	t, sec := s.filming.Theatre, float64(s.stepSec)
	hands, take := s.Controls.Handling(sec), s.Controls.Take
	back, photo := hands.Pressed.Has(input.Leave), take(input.Photo) || hands.Pressed.Has(input.Compose)
	if lostFocus {
		t.Pause()
	}
	switch replay := take(input.Replay); {
	case take(input.SaveClip) || hands.Pressed.Has(input.Export), back && s.clip.cancellable():
		s.toggleClip()
	case s.fightingOn():
		s.leaveTheatre()
	case t.HasReplay() && (photo || t.InPhoto() && (back || replay)):
		t.Compose(!t.InPhoto())
	case replay && !t.HasReplay():
		s.leaveTheatre()
		s.openReplay()
	case back || replay || photo:
		s.leaveTheatre()
	case s.shown.landed:
		t.Work(hands, sec)
		s.filming.shutter = s.filming.shutter || t.InPhoto() && hands.Pressed.Has(input.Go)
	}
}

// fightingOn reports whether a decided round has been taken up again, with the player in it.
func (s *Shell) fightingOn() bool {
	if s.shown.alone() || s.spectating() {
		return false
	}
	live := &s.filming.live
	live.Clear()
	s.shown.session.Between(func(g *sim.Game) { g.Director.Report(&g.State, s.player(), live) })
	return live.Verdict == sim.Undecided
}
