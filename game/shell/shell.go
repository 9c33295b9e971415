// Package shell joins the parts into one game: it shows the menus, starts what they choose, keeps the player's files, and
// goes from one game to the next on the same renderer.
//
// All of it belongs to the drawing goroutine. Whatever could keep that waiting is an errand.
package shell

import (
	"errors"
	"time"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/save"
	"voxelstrike/game/settings"
	"voxelstrike/game/sortie"
	"voxelstrike/game/stage"
	"voxelstrike/game/store"
	"voxelstrike/gpu"
	"voxelstrike/netplay"
	"voxelstrike/world"
)

// Options says how a shell begins.
type Options struct {
	// Folder holds the player's files. With none, no file is read or written.
	Folder store.Folder
	// Pictures is where screenshots go.
	Pictures string
	// Override, which may be nil, changes the settings for this run only.
	Override func(*settings.Settings)
	// Sortie is what the menus offer first, in the vehicle and at the difficulty of the settings. Straight starts it at once.
	Sortie   sortie.Sortie
	Straight bool
	View     input.View
	Recorder *netplay.Recorder // if the games are to be traced

	Layout world.Layout
	GPU    gpu.Options
}

// Shell is the whole game, in a window or off-screen.
type Shell struct {
	Controls  *input.Controls
	Menu      menu.Menu
	Canvas    canvas.Canvas
	presenter *game.Presenter

	options  Options
	prefs    preferences
	progress *store.Progress
	choice   sortie.Sortie // as the menus have it
	warSaved bool

	// shown is on the screen, and coming, if any, is being made to take its place.
	shown, coming *showing
	curtain       float32 // from 0, when it is open, to 1
	clockless     bool    // the caller plays the ticks
	turntable     turntable

	making, disk errands
	notices      notices
	catch        catch
	now, wary    time.Time // no menu is worked before wary
	stepSec      float32   // since the frame before
	quitting     bool
}

// prepare reads the player's files and makes the first thing to show. It needs no display.
func prepare(options Options) (*Shell, error) {
	s := &Shell{Controls: &input.Controls{}, options: options, choice: options.Sortie, curtain: 1, warSaved: save.Exists(options.Folder)}
	faults := s.prefs.open(options.Folder, options.Override)
	progress, more := store.OpenProgress(options.Folder)
	s.progress = progress
	s.notices.addFaults(append(faults, more...))
	s.Controls.Tune(s.prefs.Tuning)
	s.Controls.Choose(options.View, s.prefs.FullControls)
	s.Controls.Capture(false)

	first := battleIn(s.choice)
	if options.Straight {
		first = &showing{kind: fight, sortie: s.dressed(options.Sortie)}
	}
	made, err := first.make()
	if err != nil {
		return nil, err
	}
	first.session, s.shown = game.NewSessionWith(made, s.Controls), first
	return s, nil
}

// open opens the renderer.
func (s *Shell) open() (err error) {
	if s.presenter, err = game.NewPresenter(s.shown.session, s.options.Layout, s.options.GPU); err != nil {
		return err
	}
	if s.begin(); s.shown.kind != fight {
		s.Menu.Open(s.titlePage)
	} else if s.shown.sortie.Mode == sortie.Conquest && s.warSaved {
		s.shown.unsaved = true
		s.pauseAt(s.secondWarPage)
	}
	return nil
}

// Close saves what is not yet saved, and frees the renderer.
func (s *Shell) Close() error {
	s.making.wait()
	s.disk.wait()
	err := errors.Join(s.end(), s.saveWarNow(), s.prefs.flush())
	s.disk.wait()
	s.presenter.Close()
	return err
}

// Renderer is the one that the shell draws with.
func (s *Shell) Renderer() *gpu.Renderer { return s.presenter.Renderer }

// Settings are those in force.
func (s *Shell) Settings() settings.Settings { return s.prefs.Settings }

// Quitting reports whether the player has asked to leave.
func (s *Shell) Quitting() bool { return s.quitting }

// update does all that has happened since the last frame: the player's doing, the errands' and the game's.
func (s *Shell) update(now time.Time) {
	const longestStepSec, curtainSec = 0.25, 0.2
	s.stepSec, s.now = min(float32(now.Sub(s.now).Seconds()), longestStepSec), now
	s.making.finish()
	if s.disk.finish() {
		s.Menu.Refresh()
	}
	s.shown.landed = s.shown.landed || s.presenter.Windows.Filled() == fixed.One
	s.listen()
	lostFocus := s.Controls.LostFocus()
	if s.fighting() {
		s.referee(lostFocus)
	} else if s.shown.kind == battle && s.coming == nil && s.state().Tick > longestBattleTicks {
		s.show(&showing{kind: battle, sortie: s.shown.sortie})
	}
	s.savePreferences()
	s.Controls.Capture(s.fighting() && !s.Menu.IsOpen())
	s.shown.running.Store(s.shown.landed && s.coming == nil && !s.shown.paused)
	if s.coming != nil || !s.shown.landed {
		s.curtain = min(s.curtain+s.stepSec/curtainSec, 1)
	} else {
		s.curtain = max(s.curtain-s.stepSec/curtainSec, 0)
	}
}

// listen hands the menu its events. While the player waits for a game there is none to work.
func (s *Shell) listen() {
	for e, more := s.Controls.Next(s.now); more; e, more = s.Controls.Next(s.now) {
		switch {
		case s.awaited() != nil || s.now.Before(s.wary):
		case s.catch.waiting:
			s.caught(e)
		default:
			s.shown.touched(e)
			s.Menu.Work(&s.Canvas, e)
		}
	}
	if s.catch.waiting && s.now.After(s.catch.until) {
		s.stopCatching()
	}
	if s.Controls.Take(input.FullScreen) {
		s.change(func(to *settings.Settings) { to.FullScreen = !to.FullScreen })
		s.Menu.Refresh()
	}
}

// look begins a frame, and asks for the land round its camera.
func (s *Shell) look(moment time.Time) {
	p, sky := s.presenter, s.shown.sortie
	if s.shown.kind == battle && sky.Mode != sortie.Mission {
		sky = s.choice
	}
	*p.Looks = sky.Sky(stage.Looks{})
	s.prefs.Apply(p.Looks)
	if p.Camera, p.Film = nil, s.shown.film; p.Film != nil {
		p.Camera = &s.shown.camera
	}
	p.HideHUD, p.Status = s.Menu.IsOpen(), hud.Status{Help: true, Mute: !s.prefs.Subtitles, Scale: float32(s.prefs.UIScale)}
	p.Begin(moment)
}

// overlay adds the curtain, the menu and any notice to the frame.
func (s *Shell) overlay(width, height int) {
	c := &s.Canvas
	c.Scale = float32(s.prefs.UIScale)
	c.Begin(&s.presenter.Frame, width, height)
	menu.DrawCurtain(c, s.curtain)
	if awaited := s.awaited(); awaited == nil {
		s.Menu.Draw(c, s.stepSec, s.Controls.PadInUse())
	} else {
		if awaited == s.shown {
			awaited.wait.Done = float32(stage.Float(s.presenter.Windows.Filled()))
		}
		c.Opacity = s.curtain
		awaited.wait.Draw(c)
		c.Opacity = 1
	}
	if fault := s.Renderer().ShaderFault(); fault != "" && s.Menu.IsOpen() {
		menu.DrawNotice(c, fault, canvas.Hostile, false)
	} else if s.awaited() == nil {
		s.notices.draw(c, s.stepSec, !s.Menu.IsOpen())
	}
}

// draw completes the frame that look began, and sends it to the GPU.
func (s *Shell) draw(width, height int) error {
	p, send := s.presenter, s.Renderer().DrawOverlay
	if s.curtain < 1 {
		p.Compose(width, height)
		send = s.Renderer().Draw
	}
	s.overlay(width, height)
	err := send(&p.Frame)
	if err == nil && s.Controls.Take(input.Screenshot) {
		err = s.takeScreenshot()
	}
	return err
}
