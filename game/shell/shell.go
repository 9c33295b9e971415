// Package shell joins the parts into one game: it shows the menus, starts what they choose, keeps the player's files, and
// goes from one game to the next on the same renderer.
//
// All of it belongs to the drawing goroutine. Whatever could keep that waiting is an errand.
package shell

import (
	"errors"
	"time"

	"voxelstrike/audio"
	"voxelstrike/audio/device"
	"voxelstrike/game"
	"voxelstrike/game/canvas"
	"voxelstrike/game/crash"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/save"
	"voxelstrike/game/settings"
	"voxelstrike/game/store"
	"voxelstrike/netplay"
	"voxelstrike/scene/model"
	"voxelstrike/sim/sortie"
	"voxelstrike/world"
)

// Options says how a shell begins.
type Options struct {
	// Folder holds the player's files. With none, no file is read or written.
	Folder store.Folder
	// Pictures is where screenshots and photos go, and Clips is where videos do.
	Pictures, Clips string
	// Override, which may be nil, changes the settings for this run only.
	Override func(*settings.Settings)
	// Sortie is what the menus offer first, in the vehicle and at the difficulty of the settings. Straight starts it at once.
	Sortie   sortie.Sortie
	Straight bool
	View     input.View
	Recorder *netplay.Recorder // if the games that are played alone are to be traced
	Network  Network
	Crashes  *crash.Watch // may be nil

	// System is what the picture is tuned to and governed for. With none, it is as the settings have it.
	System *System

	// Speakers is what a window's sound is played on, and Mixer is what is told an off-screen shell's. Without, it has none.
	Speakers device.Backend
	Mixer    *audio.Mixer

	Layout world.Layout
	GPU    game.Output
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
	// failing is the files whose last save failed, as the player has been told.
	failing struct{ settings, scores, war, tunings, trace bool }

	// shown is on the screen, and coming, if any, is being made to take its place.
	shown, coming *showing
	curtain       float32 // from 0, when it is open, to 1
	clockless     bool    // the caller plays the ticks
	turntable     turntable
	filming       filming
	clip          clip

	party     *party // nil outside a match
	forms     forms
	search    search
	pasteInto *menu.Field // waits for the clipboard
	refusal   error       // of the match that the shell was to begin by joining

	making, disk errands
	closing      errands // of connections
	notices      notices
	drawing      drawing
	sound        sound
	metering     metering
	tuning       tuning
	pacing       pacing
	catch        catch
	now, wary    time.Time // no menu is worked before wary
	stepSec      float32   // since the frame before
	quitting     bool
}

// prepare reads the player's files and makes the first thing to show. It needs no display.
func prepare(options Options) (*Shell, error) {
	go model.NewLibrary() // on the spare cores, while the game is made and the window opens
	s := &Shell{Controls: &input.Controls{}, options: options, choice: options.Sortie, curtain: 1, warSaved: save.Exists(options.Folder)}
	if s.choice.Mode == sortie.Mission { // its world and its sky are for it alone
		s.choice = sortie.Usual()
	}
	faults := s.prefs.open(options.Folder, options.Override)
	progress, more := store.OpenProgress(options.Folder)
	s.progress = progress
	s.notices.addFaults(append(faults, more...))
	s.chooseRenderer()
	s.Controls.Tune(s.prefs.Tuning)
	s.Controls.Choose(options.View, s.prefs.FullControls)
	s.Controls.Capture(false)
	s.forms, s.Menu.Copy = newForms(options, s.prefs.Name), s.Controls.Copy

	first := battleIn(s.choice)
	if options.Network.Join != nil || options.Network.Hosted != nil {
		first = inHangar() // which is the quickest to make
		s.turntable.vehicle = idOf(s.prefs.Vehicle)
	} else if options.Straight {
		first = &showing{kind: fight, sortie: s.dressed(options.Sortie)}
	}
	made, err := first.make(land{})
	if err != nil {
		return nil, err
	}
	first.session, s.shown = game.NewSessionOf(made, s.Controls), first
	return s, nil
}

// open opens the renderer.
func (s *Shell) open() (err error) {
	if err = s.openChosen(); err != nil {
		return err
	}
	if s.begin(); s.shown.kind == battle {
		s.Menu.Open(s.titlePage)
	} else if s.shown.sortie.Mode == sortie.Conquest && s.warSaved {
		s.shown.unsaved = true
		s.pauseAt(s.secondWarPage)
	}
	return nil
}

// disconnect leaves any match, and returns once no socket is open.
func (s *Shell) disconnect() {
	s.hangUp()
	s.stopSearch()
	s.closing.wait()
}

// Close leaves any match, saves what is not yet saved, and frees the renderer.
func (s *Shell) Close() error {
	s.leaveTheatre()
	s.clip.abandon()
	s.disconnect()
	s.making.wait()
	s.end()
	s.disk.wait()
	err := errors.Join(s.refusal, s.saveWarNow(), s.prefs.flush(), s.progress.Flush(), s.options.Recorder.Err())
	s.presenter.Close()
	s.sound.close()
	return err
}

// Settings are those in force.
func (s *Shell) Settings() settings.Settings { return s.prefs.Settings }

// Quitting reports whether the player has asked to leave.
func (s *Shell) Quitting() bool { return s.quitting }
