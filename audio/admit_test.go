package audio_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
)

// full has every voice playing a different clip.
func full() *audio.Mixer {
	m, clip := newMixer(), tone(200, 2)
	for i := range audio.Voices {
		m.Play(audio.Sound{Clip: clip[i*15:], Gain: 0.1})
	}
	run(m, 0.1)
	return m
}

func TestVoicesAreStolenByPriorityAndLoudnessAsHeard(t *testing.T) {
	for name, c := range map[string]struct {
		sound  audio.Sound
		stolen int
	}{
		"louder":          {audio.Sound{Gain: 0.3}, 1},
		"quieter":         {audio.Sound{Gain: 0.05}, 0},
		"louder but far":  {audio.Sound{Gain: 1, Place: at(0, 100, 5), Age: 0.3}, 0},
		"louder but low":  {audio.Sound{Gain: 0.3, Priority: audio.Low}, 0},
		"quieter, high":   {audio.Sound{Gain: 0.05, Priority: audio.High}, 1},
		"faint but vital": {audio.Sound{Gain: 0.01, Priority: audio.Vital}, 1},
	} {
		m := full()
		c.sound.Clip = tone(900, 1)
		m.Play(c.sound)
		heard := amplitude(run(m, 0.2), 900) > 1e-4
		require.Equal(t, audio.Stats{Voices: audio.Voices, Started: audio.Voices + c.stolen, Stolen: c.stolen}, m.Stats(), name)
		require.Equal(t, c.stolen > 0, heard, name)
	}
}

func TestWhatIsInaudibleOrMaskedIsNeverStarted(t *testing.T) {
	m := newMixer()
	m.Play(audio.Sound{Clip: tone(300, 1), Gain: 1, Place: at(0, 3000, 1)})
	m.Play(audio.Sound{Clip: tone(300, 1), Gain: 20})
	run(m, 0.1)
	faint := audio.Sound{Clip: tone(300, 1), Gain: 0.05}
	m.Play(faint)
	run(m, 1)
	require.Equal(t, audio.Stats{Started: 1}, m.Stats())
	m.Play(faint)
	run(m, 0.1)
	require.Equal(t, 2, m.Stats().Started)
}

func TestAHundredLikeShotsTakeFewVoices(t *testing.T) {
	m, shot := newMixer(), tone(300, 3)
	for i := range 100 {
		m.Play(audio.Sound{Clip: shot, Gain: 0.5 + float32(i)/200})
	}
	require.InDelta(t, 0.25, peak(run(m, 0.1)), 0.1)
	require.Equal(t, 3, m.Stats().Voices)
	m = newMixer()
	for i := range 100 {
		m.Play(audio.Sound{Clip: shot[i:], Kind: 1, Gain: 1})
		run(m, 0.01)
	}
	require.Equal(t, 8, m.Stats().Voices)
}

func TestEveryShotOfABurstIsHeard(t *testing.T) {
	m, shot := newMixer(), tone(300, 3)
	for range 30 {
		m.Play(audio.Sound{Clip: shot, Gain: 1})
		run(m, 0.05)
	}
	require.Equal(t, 30, m.Stats().Started)
}

func TestAFloodLosesTheLeastImportant(t *testing.T) {
	for _, age := range []float32{0, -0.1} {
		m, chaff := newMixer(), tone(200, 1)
		m.Play(audio.Sound{Clip: tone(500, 1), Gain: 1, Key: 1})
		run(m, 0.01)
		for i := range 10000 {
			m.Play(audio.Sound{Clip: chaff[i:], Gain: 0.1, Age: age})
		}
		m.Play(audio.Sound{Clip: tone(700, 1), Gain: 1, Age: age})
		m.Play(audio.Sound{Clip: tone(900, 1), Gain: 0.05, Age: age, Priority: audio.Vital})
		m.Revoke(1)
		out := run(m, 0.5)[audio.Rate/4:]
		require.Positive(t, m.Stats().Dropped)
		require.Less(t, amplitude(out, 500), 1e-4)
		require.Greater(t, amplitude(out, 700), 0.02)
		require.Greater(t, amplitude(out, 900), 0.001)
	}
}

func TestOneGoroutineTellsWhileAnotherRenders(t *testing.T) {
	m, clip, done := newMixer(), hiss(0.01), make(chan struct{})
	go func() {
		defer close(done)
		drone := &whistle{hz: 300}
		for i := range 5000 {
			m.Listen(ahead)
			m.Play(audio.Sound{Clip: clip, Gain: 1, Key: audio.Key(i)})
			m.Keep(audio.Hum{Drone: drone, Gain: 1})
			m.Revoke(audio.Key(i - 1))
		}
		m.Clear()
		m.SetMusic(&tune{hz: 700})
	}()
	for {
		select {
		case <-done:
			require.InDelta(t, 0.1, peak(run(m, 2)[90000:]), 0.001)
			return
		default:
			require.LessOrEqual(t, peak(run(m, 0.003)), audio.Ceiling)
		}
	}
}
