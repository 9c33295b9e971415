package audio_test

import (
	"bytes"
	"math"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
)

// roughness is the greatest third difference, which is next to nothing for low tones, and twice the size of any step.
func roughness(sound []audio.Stereo) (worst float64) {
	for i := 3; i < len(sound); i++ {
		for ear := range 2 {
			worst = max(worst, math.Abs(float64(sound[i][ear]-3*sound[i-1][ear]+3*sound[i-2][ear]-sound[i-3][ear])))
		}
	}
	return worst
}

func TestNoChangeClicks(t *testing.T) {
	low := tone(110, 3)
	for name, change := range map[string]func(*audio.Mixer){
		"drone dies": func(*audio.Mixer) {},
		"late start": func(m *audio.Mixer) { m.Play(audio.Sound{Clip: low, Gain: 1, Age: 0.502}) },
		"clip ends":  func(m *audio.Mixer) { m.Play(audio.Sound{Clip: low[:4910], Gain: 0.2}) },
		"revoke":     func(m *audio.Mixer) { m.Revoke(1) },
		"clear":      (*audio.Mixer).Clear,
		"hush":       (*audio.Mixer).Hush,
		"pause":      func(m *audio.Mixer) { m.Pause(true) },
		"volume":     func(m *audio.Mixer) { m.SetVolumes(audio.Volumes{}) },
		"track":      func(m *audio.Mixer) { m.SetMusic(&tune{hz: 90, phase: 1 << 30}) },
		"takeover":   func(m *audio.Mixer) { m.Keep(audio.Hum{Key: 2, Drone: &whistle{hz: 90, phase: 1 << 30}, Gain: 1}) },
		"camera": func(m *audio.Mixer) {
			m.Listen(audio.Listener{At: audio.Vec{40, 9, 0}, Right: ahead.Right, Forward: ahead.Forward, Enclosed: 1})
		},
		"steal": func(m *audio.Mixer) {
			for range audio.Voices {
				m.Keep(audio.Hum{Drone: &whistle{hz: 50}, Gain: 0.01, Priority: audio.Vital})
			}
		},
	} {
		m := newMixer()
		m.SetMusic(&tune{hz: 70})
		m.Say(low)
		m.Play(audio.Sound{Clip: low[1:], Place: at(10, 0, 30), Gain: 2, Key: 1})
		out := run(m, 0.413, audio.Hum{Key: 2, Drone: &whistle{hz: 130}, Place: at(-10, 0, 30), Gain: 2})[19000:]
		change(m)
		require.Less(t, roughness(append(out, run(m, 1)...)), 1e-3, name)
	}
}

func TestARevokedSoundIsGoneInAQuarterOfASecond(t *testing.T) {
	m := newMixer()
	m.Play(audio.Sound{Clip: tone(300, 2), Gain: 1, Key: 7})
	m.Play(audio.Sound{Clip: tone(300, 2), Gain: 1, Key: 7, Age: -0.3})
	m.Play(audio.Sound{Clip: tone(900, 2), Gain: 1, Key: 8})
	run(m, 0.1)
	m.Revoke(7)
	run(m, 0.25)
	out := run(m, 0.5)
	require.Less(t, amplitude(out, 300), 1e-5)
	require.InDelta(t, 0.1, amplitude(out, 900), 0.001)
}

func TestADroneLastsWhileItIsKept(t *testing.T) {
	m := newMixer()
	require.InDelta(t, 0.1, peak(run(m, 2, audio.Hum{Key: 1, Drone: &whistle{hz: 300}, Gain: 1})[90000:]), 0.001)
	out := run(m, 1, audio.Hum{Key: 1, Drone: &whistle{hz: 900}, Gain: 1})
	require.Less(t, amplitude(out[6000:18000], 300), 1e-5, "another drone has taken its key")
	require.InDelta(t, 0.1, peak(run(m, 0.65)[12000:]), 0.001, "a slow frame")
	require.Zero(t, peak(run(m, 0.1)))
	require.Equal(t, audio.Stats{Started: 2}, m.Stats())
}

func TestADroneFollowsItsGainDownToNothing(t *testing.T) {
	m, drone := newMixer(), &whistle{hz: 300}
	run(m, 0.2, audio.Hum{Drone: drone, Gain: 1})
	require.Less(t, peak(run(m, 0.3, audio.Hum{Drone: drone})[12000:]), 1e-4)
}

// band plays a tone on each bus, and gives their levels.
func band(m *audio.Mixer) (levels func() []float64) {
	m.Play(audio.Sound{Clip: tone(300, 9), Gain: 1})
	m.Play(audio.Sound{Clip: tone(500, 9), Gain: 1, Bus: audio.Menus})
	m.SetMusic(&tune{hz: 700})
	return func() []float64 {
		out := run(m, 1)[audio.Samples(0.8):]
		return []float64{10 * amplitude(out, 300), 10 * amplitude(out, 500), 10 * amplitude(out, 700), 10 * amplitude(out, 900)}
	}
}

func TestVolumesDuckingPauseAndClear(t *testing.T) {
	m := newMixer()
	levels := band(m)
	for i, step := range []struct {
		do   func()
		want []float64
	}{
		{func() { m.Say(tone(900, 5)) }, []float64{0.5, 1, 0.35, 1}},
		{func() { m.SetVolumes(audio.Volumes{Master: 0.5, Effects: 0.8, Music: 0.4}) }, []float64{0.4, 0.4, 0.2, 0}},
		{func() { m.SetVolumes(audio.Volumes{Master: 1, Effects: 1, Music: 1, Speech: 1}); m.Hush() }, []float64{1, 1, 1, 0}},
		{func() { m.Pause(true) }, []float64{0, 1, 1, 0}},
		{func() { m.Pause(false) }, []float64{1, 1, 1, 0}},
		{func() {
			m.Play(audio.Sound{Clip: tone(300, 2), Gain: 1})
			m.Clear()
			m.Play(audio.Sound{Clip: tone(900, 2), Gain: 1})
		}, []float64{0, 1, 1, 1}},
	} {
		step.do()
		require.InDeltaSlice(t, step.want, levels(), 0.01, "step %d", i)
	}
}

func TestAPauseHoldsSoundsWhereTheyAre(t *testing.T) {
	m := newMixer()
	m.Play(audio.Sound{Clip: tone(300, 0.5), Gain: 1})
	m.Play(audio.Sound{Clip: tone(900, 0.5), Gain: 1, Age: -0.8})
	run(m, 0.1)
	m.Pause(true)
	run(m, 3)
	m.Pause(false)
	require.Greater(t, amplitude(run(m, 0.3), 300), 0.09)
	require.Less(t, amplitude(run(m, 0.3), 900), 1e-4)
	require.Greater(t, amplitude(run(m, 0.5), 900), 0.09)
}

func TestALoudMomentTurnsTheRestDown(t *testing.T) {
	m := newMixer()
	levels := band(m)
	m.Play(audio.Sound{Clip: tone(900, 1), Gain: 10})
	during := levels()
	require.Less(t, during[0], 0.5)
	require.Less(t, during[2], 0.8)
	require.InDelta(t, 1, during[1], 0.01)
	require.InDelta(t, 1, levels()[0], 0.01)
}

// broken is a drone and a track of one value.
type (
	broken      struct{ value float32 }
	brokenTrack broken
)

func (b *broken) Render(out []float32, _ audio.Drive, _ float32) { clear(out); out[7] = b.value }
func (b *brokenTrack) Render(out []audio.Stereo)                 { clear(out); out[7][1] = b.value }

func TestNothingClipsOrPoisonsTheMix(t *testing.T) {
	inf, noise := float32(math.Inf(1)), hiss(0.1)
	number := rapid.OneOf(rapid.Float32Range(-2, 2), rapid.Float32Range(0, 9000), rapid.SampledFrom([]float32{0, 1, inf, -inf, inf - inf, 3e38, 1e-40}))
	rapid.Check(t, func(t *rapid.T) {
		n := func() float32 { return number.Draw(t, "n") }
		vec := func() audio.Vec { return audio.Vec{n(), n(), n()} }
		place := func() audio.Place { return audio.Place{At: vec(), Velocity: vec(), Size: n()} }
		m := newMixer()
		for range rapid.IntRange(1, 12).Draw(t, "steps") {
			m.Listen(audio.Listener{At: vec(), Velocity: vec(), Right: vec(), Forward: vec(), Enclosed: n()})
			m.SetMusic(&brokenTrack{n()})
			m.Play(audio.Sound{Clip: noise, Gain: n(), Pitch: n(), Bus: audio.Bus(rapid.Byte().Draw(t, "bus"))})
			m.Play(audio.Sound{Clip: audio.Clip{n(), n()}, Place: place(), Gain: n(), Pitch: n(), Age: n()})
			m.Keep(audio.Hum{Drone: &broken{n()}, Place: place(), Gain: n(), Pitch: n(), Priority: audio.Priority(rapid.Int8().Draw(t, "p"))})
			require.LessOrEqual(t, peak(run(m, 0.01)), audio.Ceiling)
		}
		m.Play(audio.Sound{Clip: noise, Gain: 1, Bus: audio.Menus})
		require.Positive(t, peak(run(m, 0.02)))
	})
}

func TestTheLimiterDoesNotDistort(t *testing.T) {
	m := newMixer()
	m.Play(audio.Sound{Clip: tone(60, 2), Gain: 40, Bus: audio.Menus})
	out := run(m, 1)[audio.Rate/2:]
	require.InDelta(t, audio.Ceiling, peak(out), 0.01)
	require.Less(t, dB(amplitude(out, 180)/amplitude(out, 60)), -45.0)
}

func TestTheSameCallsGiveTheSameSamplesHoweverTheyAreCut(t *testing.T) {
	render := func(cut int) []audio.Stereo {
		m, out := newMixer(), make([]audio.Stereo, 9000)
		m.Play(audio.Sound{Clip: hiss(1), Place: at(3, 4, 5), Gain: 30, Pitch: 0.8})
		for i := 0; i < len(out); i += cut {
			m.Render(out[i:min(i+cut, len(out))])
		}
		return out
	}
	require.Equal(t, render(9000), render(37))
	require.Positive(t, audiotest.RMS(left(render(1))))
}

func TestWriteWAV(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, audio.WriteWAV(&file, []audio.Stereo{{0.5, -2}, {float32(math.NaN()), 1}}))
	require.Equal(t, "RIFF,\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x02\x00\x80\xbb\x00\x00\x00\xee\x02\x00\x04\x00\x10\x00"+
		"data\x08\x00\x00\x00\x00\x40\x01\x80\x00\x00\xff\x7f", file.String())
}

func TestNothingOfAClearedFightIsHeardAfterAPause(t *testing.T) {
	m := newMixer()
	m.Play(audio.Sound{Clip: tone(300, 2), Place: at(0, 10, 10), Gain: 1})
	run(m, 0.3)
	m.Clear()
	m.Pause(true)
	run(m, 0.3)
	m.Pause(false)
	require.Zero(t, peak(run(m, 0.3)))
}
