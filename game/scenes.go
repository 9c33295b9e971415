package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
)

// Scene is a first flight with a scripted pilot, who has only the player's keys and mouse. The same
// scenes serve pictures, benchmarks and tests.
type Scene struct {
	Key, Summary string
	Vehicle      string
	Ticks        int // until its picture
	// Pilot works the controls before each tick.
	Pilot func(*sim.Game, *input.Controls)
}

// Scenes lists the scenes.
func Scenes() []Scene {
	return []Scene{
		{"start", "The first moment of a game", sim.DefaultVehicle, 1, func(*sim.Game, *input.Controls) {}},
		{"attack", "The helicopter runs in on a platoon with cannon and rockets", sim.DefaultVehicle, 445, attack},
		{"jet", "The jet bombs new land at 300 m/s", "shrike", 480, bombRun},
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

func hold(controls *input.Controls, key input.Key, down bool) {
	if down {
		controls.Press(key)
	} else {
		controls.Release(key)
	}
}

// attack flies at the nearest enemy, and fires once it is close.
func attack(game *sim.Game, controls *input.Controls) {
	const standOffM, fireWithinM, handSpeed = 130, 230, 0.15
	own := game.State.PlayerUnit(netplay.LocalPlayer)
	if own == nil {
		return
	}
	sight, nearestM := stage.Vector(game.SightPoint(own)), math.Inf(1)
	yaw, pitch := controls.Aim()
	wantYaw, wantPitch := yaw, pitch
	for i := range game.State.Units {
		u := &game.State.Units[i]
		if to := stage.Vector(u.Position).Sub(sight); u.Alive() && u.Team != own.Team && to.Len() < nearestM {
			nearestM, wantYaw, wantPitch = to.Len(), math.Atan2(to.X(), -to.Z()), math.Asin((to.Y()+1)/to.Len())
		}
	}
	turn := math.Remainder(wantYaw-yaw, 2*math.Pi)
	controls.Look(handSpeed*turn/input.RadiansPerCount, handSpeed*(pitch-wantPitch)/input.RadiansPerCount)
	hold(controls, input.KeyW, nearestM > standOffM)
	hold(controls, input.MouseLeft, nearestM < fireWithinM)
	hold(controls, input.MouseRight, nearestM < fireWithinM && math.Abs(turn) < 0.1)
}

// bombRun holds the throttle and the bomb button, on a slant, so that both edges of each window move.
func bombRun(_ *sim.Game, controls *input.Controls) {
	controls.SetAim(math.Pi/4, -0.12)
	controls.Press(input.KeyW)
	controls.Press(input.MouseRight)
}

// lastCamera plays the scene with no renderer, and gives the chase camera at its end.
func (s Scene) lastCamera(game *sim.Game) (scene.Camera, error) {
	session := NewSession(game)
	for range s.Ticks {
		s.Pilot(game, session.Controls)
		session.Tick(time.Time{})
	}
	set, err := stage.New(game, netplay.LocalPlayer, model.NewLibrary())
	if err != nil {
		return scene.Camera{}, err
	}
	return set.Chase(session.Controls.Aim()), nil
}

// Rehearse plays a scene up to its picture. Smoke lives on the GPU and needs frames to move, so it draws
// tiny ones on the way.
func (o *Offscreen) Rehearse(s Scene, progress Progress) error {
	const tinyWidth, tinyHeight, ticksPerFrame = 32, 18, 3
	width, height, err := o.Renderer.Ready()
	if err != nil {
		return err
	}
	if err := o.Renderer.Resize(tinyWidth, tinyHeight); err != nil {
		return err
	}
	for tick := range s.Ticks {
		if tick%ticksPerFrame == 0 {
			progress("flying", tick, s.Ticks)
			if err := o.DrawSettled(); err != nil {
				return err
			}
		}
		s.Pilot(o.Game(), o.Controls)
		o.Tick(1)
	}
	return o.Renderer.Resize(width, height)
}

// Progress is told how far some long work has got.
type Progress func(doing string, done, total int)
