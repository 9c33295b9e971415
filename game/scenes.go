package game

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
)

// Scene is a game with a scripted pilot, who has only the player's keys and mouse. The same
// scenes serve pictures, benchmarks and tests.
type Scene struct {
	Key, Summary string
	Vehicle      string // if not the usual one
	Ticks        int    // until its picture, at the most
	// Pilot works the controls before each tick.
	Pilot func(*sim.Game, *input.Controls)
	// Ace, if set, plays in the Pilot's place, and hands its controls straight to the match.
	Ace *ace.Pilot
	// Moment, if set, says that the picture is due early.
	Moment func(*sim.State) bool
	Cue    func(*stage.Stage) // see stage.Stage
	View   input.View
}

// play runs the scene to its picture, with something to do before each tick.
func (s Scene) play(session *Session, before func(tick int) error) error {
	session.Controls.Choose(s.View, false)
	for tick := 0; tick < s.Ticks && (s.Moment == nil || !s.Moment(&session.Game().State)); tick++ {
		if err := before(tick); err != nil {
			return err
		}
		s.Tick(session)
	}
	return nil
}

// Tick plays one tick of the scene.
func (s Scene) Tick(session *Session) {
	const piloting = "scripted pilot"
	game := session.Game()
	if s.Ace != nil {
		control := s.Ace.Control(game)
		game.Lap(piloting)
		session.follow(control)
		return
	}
	s.Pilot(game, session.Controls)
	game.Lap(piloting)
	session.Tick(time.Time{})
}

// Scenes lists the scenes.
func Scenes() []Scene {
	return []Scene{
		{Key: "start", Summary: "The first moment of a game", Ticks: 1, Pilot: func(*sim.Game, *input.Controls) {}},
		{Key: "attack", Summary: "The helicopter runs in on a platoon with cannon and rockets", Ticks: 900, Pilot: attack, Moment: firstKill},
		{Key: "jet", Summary: "The jet bombs new land at 300 m/s", Vehicle: "shrike", Ticks: 480, Pilot: bombRun},
		{Key: "flares", Summary: "The attack, under illumination flares; for the night", Ticks: 900, Pilot: attack, Moment: firstKill, Cue: stage.Flares},
		{Key: "storm", Summary: "The attack, toward a barrage in a cloudburst: a million particles", Ticks: 330, Pilot: attack, Cue: stage.Barrage},
	}
}

// FindScene finds a scene by its key.
func FindScene(key string) (Scene, error) {
	scenes := Scenes()
	if i := slices.IndexFunc(scenes, func(s Scene) bool { return s.Key == key }); i >= 0 {
		return scenes[i], nil
	}
	var keys []string
	for _, s := range scenes {
		keys = append(keys, s.Key)
	}
	return Scene{}, fmt.Errorf("there is no scene called %q; choose from %s", key, strings.Join(keys, ", "))
}

// lastCamera plays the scene with no renderer, and gives the player's camera at its end.
func (s Scene) lastCamera(game *sim.Game) (scene.Camera, error) {
	session := NewSession(game)
	if err := s.play(session, func(int) error { return nil }); err != nil {
		return scene.Camera{}, err
	}
	set, err := stage.New(game, netplay.LocalPlayer, model.NewLibrary())
	if err != nil {
		return scene.Camera{}, err
	}
	return set.Camera(session.Controls.Gaze(0)), nil
}

// Rehearse plays a scene up to its picture. Smoke lives on the GPU and needs frames to move, so it draws
// unseen ones on the way.
func (o *Offscreen) Rehearse(s Scene, progress Progress) error {
	const ticksPerFrame = 3
	o.Stage.Cue = s.Cue
	return o.Unseen(func() error {
		return s.play(o.Session, func(tick int) error {
			if tick%ticksPerFrame != 0 {
				return nil
			}
			progress("flying", tick, s.Ticks)
			return o.DrawSettled()
		})
	})
}

// Progress is told how far some long work has got.
type Progress func(doing string, done, total int)
