package film_test

import (
	"context"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/game"
	"voxelstrike/game/film"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

// tripod never moves, so all that changes in its picture is the game's doing.
func tripod(at mgl64.Vec3, yawRad, pitchRad, distanceM float64) func() rig.Rig {
	return func() rig.Rig {
		return func(_ *stage.Stage, camera *scene.Camera) { *camera = rig.Around(at, yawRad, pitchRad, distanceM, 0.8) }
	}
}

func changed(a, b *image.RGBA) (bytes int) {
	for i := range a.Pix {
		if a.Pix[i] != b.Pix[i] {
			bytes++
		}
	}
	return bytes
}

func TestSlowMotionMovesEverythingBetweenTwoTicks(t *testing.T) {
	const each, tick = 4, 1.0 / 60
	lake := worldtest.Plot{Shape: worldtest.Channel(100, 900, world.Metre, worldtest.Relief/2)}
	reel := flown(lake, "kestrel", pilot.Input{}, 20, pilot.Input{Buttons: pilot.FirePrimary}, 60)
	hub, ground := stage.Vector(reel.Game().State.Units[0].Position), mgl64.Vec3{150, worldtest.Level, 0}
	lit := false
	blast := func(s *stage.Stage) {
		if !lit {
			s.Explode(ground, 5)
			lit = true
		}
	}
	names := []string{"nothing", "rotors", "water", "bullets", "particles"}
	f := film.Film{Takes: []film.Take{
		{Rig: tripod(ground, 0, -1.4, 30)},
		{Rig: tripod(hub, 0, -1.4, 20)},
		{Rig: tripod(mgl64.Vec3{0, worldtest.Level, -200}, 0, -0.6, 20)},
		{Rig: tripod(hub.Add(mgl64.Vec3{0, 0, -55}), math.Pi/2, -1.5, 50)},
		{Rig: tripod(ground, 0, -1.4, 30), Cue: blast},
	}}
	for i, after := range []float64{10, 12, 14, 25, 40} {
		take := &f.Takes[i]
		take.Reel, take.Pace, take.Looks = reel, film.NewPace((after+0.1)*tick, (after+0.9)*tick, 0.2), stage.UsualLooks().Under(stage.Fixed(12), "clear")
		take.Looks.Weather.Wind = take.Looks.Weather.Wind.Mul(0)
	}
	var frames []*image.RGBA
	require.NoError(t, f.Draw(t.Context(), game.Output{Renderer: game.CPU, Width: 160, Height: 90}, 60, func(frame *image.RGBA) error {
		frames = append(frames, frame)
		return nil
	}))
	require.Len(t, frames, each*len(names))
	for i, name := range names {
		for n := each*i + 1; n < each*(i+1); n++ {
			assert.Equal(t, name != "nothing", changed(frames[n-1], frames[n]) > 10, "%s: %d bytes changed", name, changed(frames[n-1], frames[n]))
		}
	}
}

// loudness is the root of the mean square in an ear, and crossings how often that passes through zero.
func loudness(sound []audio.Stereo, ear int) (rms float64, crossings int) {
	for i, s := range sound {
		if rms += float64(s[ear] * s[ear]); i > 0 && s[ear] > 0 != (sound[i-1][ear] > 0) {
			crossings++
		}
	}
	return math.Sqrt(rms / float64(len(sound))), crossings
}

func TestAShotReachesTheCameraFromItsSideAndIsSlowedWithThePicture(t *testing.T) {
	const fromSec, shotSec, toSec, slow, awayM = 1.5, 2, 2.3, 0.25, 30.0
	reel := flown(worldtest.Plot{}, "bulwark", pilot.Input{}, shotSec*60-1, pilot.Input{Buttons: pilot.FirePrimary}, 150)
	westOfIt := mgl64.Vec3{-awayM, worldtest.Level + 2, 0}
	f := film.Film{Takes: []film.Take{
		{Reel: reel, Pace: film.NewPace(fromSec, toSec, 1), Rig: tripod(westOfIt, 0, 0, 1)},
		{Reel: reel, Pace: film.NewPace(fromSec, toSec, slow), Rig: tripod(westOfIt, math.Pi, 0, 1)},
	}}
	sound, err := f.Mix(t.Context(), f.Length())
	require.NoError(t, err)
	require.Len(t, sound, 4*audio.Rate)

	var crossed [2]int
	for i, speed := range []float64{1, slow} {
		take := sound[audio.Samples(float64(i)*(toSec-fromSec)):][:audio.Samples((toSec-fromSec)/speed)]
		idle, _ := loudness(take[:audio.Samples(0.4/speed)], 1-i)
		onset := slices.IndexFunc(take, func(s audio.Stereo) bool { return math.Abs(float64(s[1-i])) > 6*idle })
		require.InDelta(t, shotSec+awayM/audio.SpeedOfSound, fromSec+speed*float64(onset)/audio.Rate, 0.025, "at speed %v", speed)
		near, crossings := loudness(take[onset:], 1-i)
		far, _ := loudness(take[onset:], i)
		assert.Greater(t, near, 1.2*far, "the tank is on the first camera's right, and the second's left")
		crossed[i] = crossings
	}
	assert.InEpsilon(t, crossed[0], crossed[1], 0.3, "the same waves last four times as long")
}

func TestAFilmStopsWhenItIsToldTo(t *testing.T) {
	reel := flown(worldtest.Plot{}, "kestrel", pilot.Input{}, 0, pilot.Input{}, 60)
	f := film.Film{Takes: []film.Take{{Reel: reel, Pace: film.NewPace(0, 1, 1), Rig: rig.Plan{}.Rig, Looks: stage.UsualLooks()}}}
	ctx, stop := context.WithCancel(t.Context())
	frames := 0
	err := f.Draw(ctx, game.Output{Renderer: game.CPU, Width: 16, Height: 9}, 60, func(*image.RGBA) error {
		frames++
		stop()
		return nil
	})
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 1, frames)
	_, err = film.Recording{ToSec: 1}.Make(ctx, simtest.New(worldtest.Plot{}, "kestrel").Game, film.Staged(game.Scenes()[0]))
	assert.ErrorIs(t, err, context.Canceled)
}
