package shell_test

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/game/input"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

// filmable is free roam on the CPU renderer, with somewhere to save things.
func filmable(t *testing.T) shell.Options {
	options := straight(t, sortie.Roam)
	options.Pictures, options.Clips = fileOf(options, "pictures"), fileOf(options, "my.clips")
	return options
}

func filmer(t *testing.T, options shell.Options, d device) *player {
	p := sit(t, options, d)
	p.Size = image.Pt(64, 36)
	p.wait(second / 2)
	return p
}

func (p *player) hold(steps int, keys ...input.Key) {
	for _, key := range keys {
		p.Controls.Press(key)
	}
	p.wait(steps)
	for _, key := range keys {
		p.Controls.Release(key)
	}
	p.wait(1)
}

// strafe rockets the ground ahead, and waits for the craters.
func (p *player) strafe() {
	p.Controls.SetAim(0, -0.6)
	p.hold(second, input.MouseRight)
	p.wait(second)
}

func (p *player) picture() *image.RGBA {
	p.t.Helper()
	picture, err := p.Picture()
	require.NoError(p.t, err)
	return picture
}

// ground is the distance to the land in each pixel.
func (p *player) ground() []float32 {
	p.t.Helper()
	p.picture()
	distances, err := p.Renderer().Distances()
	require.NoError(p.t, err)
	return append([]float32(nil), distances...)
}

// moment is the one that is shown, in ticks.
func (p *player) moment() float64 {
	clock := p.Frame().Clock
	return float64(clock.Tick) + float64(clock.PastTickSec/clock.TickSec)
}

// saved waits for a clip, which takes real time, and gives the news of it.
func (p *player) saved() string {
	p.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !strings.Contains(strings.ToLower(p.Notice()), "clip"); time.Sleep(5 * time.Millisecond) {
		require.True(p.t, time.Now().Before(deadline))
		p.wait(1)
	}
	return p.Notice()
}

func TestAReplayShowsTheVeryStatesOfTheLastTwentySecondsAndLeavesTheGameAsItWas(t *testing.T) {
	options := filmable(t)
	options.Sortie.Mode = sortie.Instant
	p, hashes := filmer(t, options, keyboard), map[sim.Tick]uint64{}
	p.Controls.Press(input.MouseLeft)
	for p.Game().State.Tick < 25*second {
		p.Controls.Look(3, 0)
		p.wait(1)
		hashes[p.Game().State.Tick] = p.Game().State.Hash()
	}
	last, aim := p.Game().State.Tick, p.Controls.Gaze(1)
	p.tap(input.KeyF5)
	assert.InDelta(t, int(last-20*second), p.moment(), 1.01)
	for _, key := range []input.Key{input.KeyV, input.KeyRight, input.KeyW, input.KeyLeft, input.KeyBackspace} {
		p.Controls.Look(40, 10)
		p.hold(second/3, key)
		require.Equal(t, hashes[p.Shown().Tick], p.Shown().Hash(), "after %v", key)
	}
	p.hold(4*second, input.KeyRight)
	assert.Equal(t, hashes[last], p.Shown().Hash(), "it stops at the end")
	assert.Equal(t, hashes[last], p.Game().State.Hash(), "the game has waited")

	p.tap(input.KeyF5)
	assert.Equal(t, last+1, p.Shown().Tick)
	assert.Equal(t, aim, p.Controls.Gaze(1))
	assert.True(t, p.playing())
}

func TestCratersAreUndugInAReplayAndBackAfterIt(t *testing.T) {
	p := filmer(t, filmable(t), keyboard)
	p.strafe()
	p.pause()
	p.wait(2)
	dug, craters := p.ground(), p.Game().State.Land
	p.choose("Instant replay")
	p.hold(2*second, input.KeyRight)
	p.tap(input.KeyF6) // which leaves the camera where it is
	p.Controls.Look(0, 300)
	p.tap(input.KeyF6)
	after := p.ground()
	require.Equal(t, craters, p.Shown().Land)
	p.hold(2*second, input.KeyLeft)
	assert.NotEqual(t, after, p.ground())
	untouched := p.picture()
	p.hold(2*second, input.KeyRight)
	assert.Equal(t, after, p.ground())

	p.Controls.Tap(input.KeyComma)
	p.picture()
	require.NotEmpty(t, p.Frame().Emitters)
	p.Controls.Tap(input.KeyHome)
	p.picture()
	p.tap(input.KeySpace)
	assert.Equal(t, untouched.Pix, p.picture().Pix, "no smoke is left of what is yet to happen")
	p.back()
	assert.Equal(t, "Paused", p.title())
	assert.Equal(t, dug, p.ground())
}

func TestSlowMotionDrawsBetweenTicksAndAPauseIsStillAndSilent(t *testing.T) {
	options, mixer := filmable(t), audio.NewMixer()
	options.Mixer, options.Override = mixer, func(s *settings.Settings) { s.Music = 0 }
	p := filmer(t, options, pad)
	p.hold(second, input.KeyW)
	p.pause()
	p.choose("Instant replay")
	p.loudest(mixer, second/2)
	assert.Greater(t, p.loudest(mixer, 10), 0.01)
	p.tap(input.PadLeft)
	p.tap(input.PadLeft)
	before := p.picture()
	for range 5 {
		was, now := p.moment(), p.picture()
		assert.InDelta(t, 0.25, p.moment()-was, 1e-3)
		assert.NotEqual(t, before.Pix, now.Pix)
		before = now
	}
	assert.Zero(t, testing.AllocsPerRun(20, func() { _ = p.Step() }))
	p.tap(input.PadA)
	p.loudest(mixer, 2*second)
	assert.Less(t, p.loudest(mixer, 10), 1e-3)
	before = p.picture()
	assert.Equal(t, before.Pix, p.picture().Pix)
}

func TestAPhotoIsOfAFrozenMomentFromAboveTheGroundWithNothingWrittenOnIt(t *testing.T) {
	options := filmable(t)
	p := filmer(t, options, keyboard)
	from, hash := p.Frame().Camera, p.Game().State.Hash()
	p.tap(input.KeyF6)
	assert.Equal(t, from.Position, p.Frame().Camera.Position)
	p.hold(2*second, input.KeyQ, input.KeyW, input.KeyLeftShift)
	p.hold(second/2, input.KeyX, input.KeyR)
	p.wait(second)
	camera := p.Frame().Camera
	eye := stage.FixedVector(camera.Position)
	assert.InDelta(t, 1, stage.Float(eye.Y-p.Game().Land.Height(eye.X, eye.Z)), 0.99)
	assert.Greater(t, camera.Position.Sub(from.Position).Len(), 100.0)
	assert.Less(t, camera.FovRad, 0.8*from.FovRad)
	assert.Greater(t, math.Abs(camera.RollRad), 0.2)

	barred := p.picture()
	p.tap(input.KeyH)
	bare := p.picture()
	assert.NotEqual(t, barred.Pix, bare.Pix)
	p.tap(input.KeyH)
	p.tap(input.KeySpace)
	p.picture()
	p.wait(1)
	file, err := os.Open(strings.TrimPrefix(p.Notice(), "Saved "))
	require.NoError(t, err)
	photo, _, err := image.Decode(file)
	require.NoError(t, err)
	require.NoError(t, file.Close())
	for alpha := 3; alpha < len(bare.Pix); alpha += 4 {
		bare.Pix[alpha] = 255
	}
	assert.Equal(t, bare, photo)
	assert.Equal(t, hash, p.Game().State.Hash())
}

func TestAClipIsTheTrimmedReplayAtItsSpeedAndCanBeCancelledOrRefused(t *testing.T) {
	t.Setenv("PATH", "")
	options := filmable(t)
	p := filmer(t, options, keyboard)
	p.tap(input.KeyF5)
	for _, key := range []input.Key{input.KeyPeriod, input.KeyLeftBracket, input.KeyPeriod, input.KeyPeriod, input.KeyRightBracket, input.KeyDown, input.KeyDown} {
		p.tap(key)
	}
	require.NoError(t, os.WriteFile(options.Clips, nil, 0o666))
	p.tap(input.KeyF7)
	assert.Contains(t, p.saved(), "The clip is not saved: ")
	require.NoError(t, os.Remove(options.Clips))
	p.until("quiet", 20*second, func() bool { return p.Notice() == "" })

	p.tap(input.KeyF7)
	p.tap(input.KeyEscape)
	assert.Contains(t, p.saved(), "cancelled")
	left, err := os.ReadDir(options.Clips)
	require.NoError(t, err)
	assert.Empty(t, left)
	p.until("quiet", 20*second, func() bool { return p.Notice() == "" })

	p.tap(input.KeyF7)
	_, folder, _ := strings.Cut(p.saved(), "a WAV in ")
	frames, err := filepath.Glob(filepath.Join(folder, "*.png"))
	require.NoError(t, err)
	assert.Len(t, frames, 4, "two ticks at a quarter of their speed, 30 times a second")
	assert.FileExists(t, filepath.Join(folder, "sound.wav"))
}

func TestThePauseMenuNamesTheFilmKeysAndGivesAPadTheSame(t *testing.T) {
	t.Setenv("PATH", "")
	for d, want := range map[device][]string{keyboard: {"F5", "F6", "F7"}, pad: {"", "", ""}} {
		p := filmer(t, filmable(t), d)
		p.pause()
		shown := []string{p.item("Instant replay").Value, p.item("Photo mode").Value, p.item("Save a clip").Value}
		assert.Equal(t, want, shown)
		if d == pad {
			p.choose("Save a clip")
			assert.Contains(t, p.saved(), "saved PNG frames")
		}
	}
}

func TestTheBarsFitEveryDisplay(t *testing.T) {
	for _, d := range []device{keyboard, pad} {
		options := filmable(t)
		options.Override = func(s *settings.Settings) { s.UIScale = 1.25 }
		p := filmer(t, options, d)
		p.tap(input.KeyF5)
		for range 2 {
			for _, p.Size = range displays {
				p.either(input.KeyDown, input.PadLeft)
				p.checkLetters(string(d))
			}
			p.either(input.KeyF6, input.PadBack)
		}
	}
}
