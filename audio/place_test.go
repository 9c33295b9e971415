package audio_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
)

// heardFrom is a clip from its arrival until before any echo.
func heardFrom(l audio.Listener, clip audio.Clip, p audio.Place) []audio.Stereo {
	m := audio.NewMixer()
	m.Listen(l)
	metres := math.Hypot(float64(p.At[0]), float64(p.At[1]))
	m.Play(audio.Sound{Clip: clip, Place: p, Gain: 1, Age: float32(metres/audio.SpeedOfSound) + 0.001})
	return run(m, 0.1)[500:]
}

func brightness(ear []float32) float64 { return audiotest.SpectrumOf(ear).CentroidHz() }

func onset(ear []float32) int {
	return slices.IndexFunc(ear, func(x float32) bool { return math.Abs(float64(x)) > 1e-4 })
}

func TestASoundWithNoPlaceIsHeardAsItIs(t *testing.T) {
	m, clip := newMixer(), hiss(0.2)
	m.Play(audio.Sound{Clip: clip, Gain: 1})
	l, r := audiotest.Ears(run(m, 1))
	start := onset(l)
	require.Less(t, start, audio.Samples(0.003))
	require.InDeltaSlice(t, []float32(clip[200:9000]), l[start+200:start+9000], 1e-5)
	require.InDeltaSlice(t, l, r, 1e-5)
	require.Zero(t, audiotest.Peak(l[audio.Samples(0.25):]))
}

func TestTheFarEarIsQuieterDullerAndLater(t *testing.T) {
	for _, x := range []float32{-20, 20} {
		m := newMixer()
		m.Play(audio.Sound{Clip: hiss(1), Place: at(x, 0, 20), Gain: 1})
		near, far := audiotest.Ears(run(m, 0.15))
		if x > 0 {
			near, far = far, near
		}
		require.Greater(t, dB(audiotest.RMS(near)/audiotest.RMS(far)), 10.0)
		require.Less(t, brightness(far), 0.6*brightness(near))
		require.InDelta(t, 24, onset(far)-onset(near), 4)
	}
}

func TestBehindIsDullerThanAheadAndACockpitDullerStill(t *testing.T) {
	inside := ahead
	inside.Enclosed = 1
	front := left(heardFrom(ahead, hiss(1), at(0, 10, 20)))
	back := left(heardFrom(ahead, hiss(1), at(0, -10, 20)))
	muffled := left(heardFrom(inside, hiss(1), at(0, 10, 20)))
	require.Less(t, brightness(back), 0.7*brightness(front))
	require.Less(t, brightness(muffled), 0.3*brightness(back))
	require.Equal(t, heardFrom(ahead, hiss(1), audio.Place{}), heardFrom(inside, hiss(1), audio.Place{}))
}

func TestDistanceCountsInSizesAndAirTakesTheHighs(t *testing.T) {
	level := func(hz float64, metres, size float32) float64 {
		return dB(amplitude(heardFrom(ahead, tone(hz, 1), at(0, metres, size)), hz))
	}
	require.InDelta(t, -6, level(200, 200, 10)-level(200, 100, 10), 0.2)
	require.InDelta(t, level(200, 100, 10), level(200, 200, 20), 0.2)
	// ISO 9613-1 has 9 dB/km at 2 kHz, 23 at 4 kHz, and 77 at 8 kHz.
	require.InDelta(t, -9*0.5, level(2000, 500, 100)-level(200, 500, 100), 2)
	require.InDelta(t, -23*0.25, level(4000, 250, 100)-level(200, 250, 100), 2)
	require.InDelta(t, -77*0.1, level(8000, 100, 100)-level(200, 100, 100), 2)
}

func TestDopplerIsTrueAndBounded(t *testing.T) {
	for _, c := range []struct{ source, listener, hz float32 }{
		{-34.3, 0, 1000 / 0.9}, {34.3, 0, 1000 / 1.1}, {0, 34.3, 1100}, {300, 300, 1000}, {-900, 0, 2000}, {900, 0, 667}, {0, -900, 500},
	} {
		m, l := audio.NewMixer(), ahead
		l.Velocity[1] = c.listener
		m.Listen(l)
		place := audio.Place{At: audio.Vec{0, 100, 0}, Velocity: audio.Vec{0, c.source, 0}, Size: 100}
		out := run(m, 0.5, audio.Hum{Drone: &whistle{hz: 1000}, Place: place, Gain: 1})
		require.InEpsilon(t, c.hz, brightness(left(out)), 0.005, "%+v", c)
	}
}

func TestSlowMotionLowersThePitchAsATapeDoes(t *testing.T) {
	m, l := audio.NewMixer(), ahead
	l.Slowed = 0.75
	m.Listen(l)
	require.InEpsilon(t, 250, brightness(left(run(m, 0.5, audio.Hum{Drone: &whistle{hz: 1000}, Gain: 1}))), 0.005)
}

func TestAFarBlastComesLateAndTakesNoVoiceUntilThen(t *testing.T) {
	for _, age := range []float32{0, 0.5, -0.5} {
		m := newMixer()
		m.Play(audio.Sound{Clip: tone(200, 1), Place: at(0, 2*audio.SpeedOfSound, 300), Gain: 1, Age: age})
		out := run(m, 1)
		require.Equal(t, audio.Stats{Waiting: 1}, m.Stats())
		out = append(out, run(m, 2)...)
		require.InDelta(t, 2-age, float64(onset(left(out)))/audio.Rate, 0.008)
	}
}

func TestASoundLearntOfLateStartsWhereItTrulyIs(t *testing.T) {
	m := newMixer()
	m.Play(audio.Sound{Clip: slices.Concat(tone(300, 0.5), tone(900, 0.5)), Gain: 1, Age: 0.6})
	m.Play(audio.Sound{Clip: tone(300, 0.5), Gain: 1, Age: 0.6})
	out := run(m, 0.39)
	require.Less(t, amplitude(out, 300), 1e-4)
	require.InDelta(t, 0.1, amplitude(out, 900), 0.005)
	require.Zero(t, peak(run(m, 0.1)[1000:]))
}

func TestEchoGrowsWithDistanceAndDies(t *testing.T) {
	share := func(metres float32) float64 {
		m := newMixer()
		m.Play(audio.Sound{Clip: tone(300, 0.05), Place: at(0, metres, metres), Gain: 1, Age: metres / audio.SpeedOfSound})
		direct, echo := peak(run(m, 0.09)), peak(run(m, 4))
		require.Less(t, peak(run(m, 0.5)), direct/10000)
		return echo / direct
	}
	near, far := share(10), share(1500)
	require.Greater(t, far, 4*near)
	require.Less(t, far, 0.5)
}

func TestResamplingLeavesLittleButTheTone(t *testing.T) {
	for _, pitch := range []float64{0.125, 0.5, 0.93, 1.07, 1.29, 1.59, 1.99, 2.5} {
		for _, hz := range []float64{1000, 5000, 10000, 15000} {
			m := newMixer()
			m.Play(audio.Sound{Clip: tone(hz, 1.3), Gain: 1, Pitch: float32(pitch)})
			out := left(run(m, 0.5))
			for i := range out {
				out[i] *= float32(1 - math.Cos(2*math.Pi*float64(i)/float64(len(out))))
			}
			s := audiotest.SpectrumOf(out)
			stray := s.Share(0, min(hz*pitch-200, 16000)) + s.Share(hz*pitch+200, 16000)
			level := dB(audiotest.RMS(out) * math.Sqrt(stray/1.5) / (0.1 / math.Sqrt2))
			require.Less(t, level, -45.0, "%v Hz at a pitch of %v", hz, pitch)
		}
	}
}
