package shell

import (
	"math/rand/v2"

	"voxelstrike/audio"
	"voxelstrike/audio/device"
	"voxelstrike/audio/effect"
	"voxelstrike/game/foley"
	"voxelstrike/game/input"
	"voxelstrike/sim/mission"
)

// sound has no Foley in a shell that is mute.
type sound struct {
	*foley.Foley
	speakers *device.Player // nil off-screen
	// briefed is the mission whose briefing was last opened.
	briefed *mission.Mission
}

func (s *sound) close() {
	if s.Foley != nil {
		s.Close()
	}
	if s.speakers != nil {
		s.speakers.Close()
	}
}

// openSpeakers starts a window's sound, once. It follows the first picture, which therefore waits for none of it.
func (s *Shell) openSpeakers() {
	if s.options.Speakers != nil && s.options.Mixer == nil {
		s.options.Mixer = audio.NewMixer()
		s.beginSound()
		s.sound.speakers = device.Play(s.options.Mixer, s.options.Speakers)
	}
}

// chime is for a line of chat.
func (s *sound) chime() {
	if s.Foley != nil {
		s.Signal(effect.Chat)
	}
}

// beginSound turns to the game that is shown. Off-screen, the making of clips takes no time, and the music is always the same.
func (s *Shell) beginSound() {
	if s.options.Mixer == nil {
		return
	}
	if s.sound.Foley == nil {
		var seed uint64
		if !s.clockless {
			seed = rand.Uint64()
		}
		s.sound.Foley = foley.New(s.options.Mixer, seed)
		s.setVolumes()
	}
	if s.sound.Show(s.presenter.Stage); s.clockless {
		s.sound.Wait()
	}
}

// setVolumes silences a window that is unfocused or minimised. In a match, which goes on, it is only turned down.
func (s *Shell) setVolumes() {
	const awayShare = 0.5
	if s.sound.Foley == nil {
		return
	}
	master := s.prefs.Master
	if s.pacing.idle && s.party != nil {
		master *= awayShare
	} else if s.pacing.idle {
		master = 0
	}
	s.sound.SetVolumes(master, s.prefs.Effects, s.prefs.Music, s.prefs.Speech)
}

// hear takes up the frame that has been begun.
func (s *Shell) hear() {
	if s.sound.Foley == nil {
		return
	}
	role := foley.Fight
	switch {
	case s.filming.Theatre != nil:
		role = s.filming.Cue(s.sound.Foley)
	case s.shown.kind != fight || s.shown.over:
		role = foley.Backdrop
	case !s.shown.running.Load():
		role = foley.Held
	}
	// A briefing is read from the opening of its page, and on through the wait for its mission.
	if m := s.sound.briefed; m != nil && s.awaited() == nil && s.Menu.Page().Title != m.Title {
		s.sound.briefed = nil
	}
	s.sound.Briefing = s.sound.briefed
	s.sound.Hear(&s.presenter.Frame, role)
	s.presenter.Status.Said = s.sound.Radio.Subtitle()
}

// workMenu hands the menu an event, and sounds what came of it.
func (s *Shell) workMenu(e input.Event) {
	m := &s.Menu
	if s.sound.Foley == nil || !m.IsOpen() {
		m.Work(&s.Canvas, e)
		return
	}
	depth, focus, value, before := m.Depth(), m.Focus(), m.Value(), s.prefs.Settings
	switch pressed := m.Work(&s.Canvas, e); {
	case s.prefs.Effects != before.Effects:
		s.sound.TryEffects()
	case s.prefs.Speech != before.Speech:
		s.sound.TrySpeech()
	case pressed:
		s.sound.Signal(effect.Choose)
	case m.Depth() != depth:
		s.sound.Signal(effect.Back)
	case m.Focus() != focus || m.Value() != value:
		s.sound.Signal(effect.Move)
	case e.Kind == input.MenuAccept:
		s.sound.Signal(effect.Refuse)
	}
}
