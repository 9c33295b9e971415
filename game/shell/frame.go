package shell

import (
	"image"
	"time"

	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/settings"
	"voxelstrike/game/stage"
	"voxelstrike/sim/sortie"
)

// update does all that has happened since the last frame: the player's doing, the errands' and the game's.
func (s *Shell) update(now time.Time) {
	const longestStepSec, curtainSec = 0.25, 0.2
	s.stepSec, s.now = min(float32(now.Sub(s.now).Seconds()), longestStepSec), now
	s.making.finish()
	if s.disk.finish() {
		s.Menu.Refresh()
	}
	s.closing.finish()
	if !s.pacing.idle { // The news of a clip waits for a player who has gone elsewhere.
		s.clip.finish()
	}
	s.followMatch()
	s.shown.landed = s.shown.landed || s.presenter.Windows.Filled() >= s.shown.landNeeded()
	s.listen()
	s.followSearch()
	s.takeFilmKeys()
	switch lostFocus := s.Controls.LostFocus(); {
	case s.filming.Theatre != nil:
		s.workTheatre(lostFocus)
	case s.fighting() && s.shown.alone():
		s.referee(lostFocus)
	case s.fighting():
		s.refereeRound()
	case s.shown.kind == battle && s.coming == nil && s.state().Tick > longestBattleTicks:
		s.show(&showing{kind: battle, sortie: s.shown.sortie})
	}
	s.savePreferences()
	s.notices.addOnce(&s.failing.trace, s.options.Recorder.Err())
	s.setVolumes()
	s.Controls.Capture(s.filming.Theatre != nil || s.fighting() && !s.Menu.IsOpen())
	s.Controls.Write(s.Menu.Writing() || s.chatting())
	s.shown.running.Store(s.shown.round != nil || s.shown.landed && s.coming == nil && !s.shown.paused && !s.pacing.idle && s.filming.Theatre == nil)
	if s.coming != nil || !s.shown.landed {
		s.curtain = min(s.curtain+s.stepSec/curtainSec, 1)
	} else {
		s.curtain = max(s.curtain-s.stepSec/curtainSec, 0)
	}
}

// listen hands the menu its events. While the player waits for a game there is none to work, but they need not wait for
// the land of a round that is already under way.
func (s *Shell) listen() {
	for e, more := s.Controls.Next(s.now); more; e, more = s.Controls.Next(s.now) {
		switch {
		case s.chatting():
			s.workChat(e)
		case e.Kind == input.Pasted && s.pasteInto != nil:
			s.pasted(e)
		case e.Kind == input.MenuBack && s.awaited() == s.shown && !s.shown.alone():
			s.shown.landed = true
			s.pauseAt(s.pausePage)
		case s.awaited() != nil || s.now.Before(s.wary):
		case s.catch.waiting:
			s.caught(e)
		default:
			s.shown.touched(e)
			s.workMenu(e)
		}
	}
	if s.catch.waiting && s.now.After(s.catch.until) {
		s.stopCatching()
	}
	if s.Controls.Take(input.FrameTimes) {
		s.metering.shown = !s.metering.shown
	}
	if s.Controls.Take(input.FullScreen) {
		s.change(func(to *settings.Settings) { to.FullScreen = !to.FullScreen })
		s.Menu.Refresh()
	}
}

// look begins a frame, and asks for the land round its camera.
func (s *Shell) look(moment time.Time, width, height int) {
	s.metering.began = time.Now()
	s.clip.size = image.Pt(width, height)
	p, sky := s.presenter, s.shown.sortie
	if s.shown.kind == battle && sky.Mode != sortie.Mission {
		sky = s.choice
	}
	*p.Looks = stage.Looks{}.Under(sky.Hour, sky.Weather)
	s.prefs.Apply(p.Looks)
	s.steer(&p.Looks.Quality, width*height)
	if p.Camera, p.Film = nil, s.shown.film; p.Film != nil {
		p.Camera = &s.shown.camera
	}
	p.HideHUD, p.Status = s.Menu.IsOpen(), hud.Status{Help: true, Mute: !s.prefs.Subtitles, Scale: float32(s.prefs.UIScale)}
	if s.party != nil {
		p.Status.Match, p.Status.Chat, p.Status.Behind = s.party.view, &s.party.chat, s.shown.session.Behind()
	}
	if t := s.filming.Theatre; t != nil {
		t.Begin(moment)
	} else {
		p.Begin(moment)
	}
	s.hear()
}

// overlay adds the curtain, the menu and any notice to the frame.
func (s *Shell) overlay(width, height int) {
	c := &s.Canvas
	c.Scale = float32(s.prefs.UIScale)
	c.Begin(&s.presenter.Frame, width, height)
	menu.DrawCurtain(c, s.curtain)
	var done float32
	if s.coming == nil && s.curtain > 0 {
		done = float32(stage.Float(s.presenter.Windows.Filled()))
	}
	awaited := s.awaited()
	if t := s.filming.Theatre; t != nil && awaited == nil {
		t.Draw(c)
	} else if awaited == nil {
		s.Menu.Draw(c, s.stepSec, s.Controls.PadInUse())
	}
	s.drawClip(c)
	if c.Opacity = s.curtain; awaited != nil {
		awaited.wait.Draw(c, done)
	} else if s.Menu.IsOpen() {
		menu.DrawProgress(c, done)
	}
	if c.Opacity = 1; s.metering.shown {
		s.metering.panel.Draw(c)
	}
	if fault := s.presenter.ShaderFault(); fault != "" && s.Menu.IsOpen() {
		menu.DrawNotice(c, fault, canvas.Hostile, false)
	} else if awaited == nil {
		s.notices.draw(c, s.stepSec, !s.Menu.IsOpen() || s.filming.Theatre != nil)
	}
}

// draw completes the frame that look began, and sends it to the GPU.
func (s *Shell) draw(width, height int) error {
	p, send := s.presenter, s.Renderer().DrawOverlay
	if s.curtain < 1 {
		p.Compose(width, height)
		send = s.Renderer().Draw
	}
	shot := s.Controls.Take(input.Screenshot) || s.filming.shutter
	if s.filming.shutter = false; !shot || s.filming.Theatre == nil || s.curtain > 0 { // A photo has nothing written on it.
		s.overlay(width, height)
	}
	s.timeFrame()
	err := send(&p.Frame)
	s.meterFrame(width, height)
	if err == nil && shot {
		err = s.takeScreenshot()
	}
	return err
}
