package audio_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
)

// crowd keeps every voice busy, placed and moving, round a listener who turns.
type crowd struct {
	*audio.Mixer
	clip   audio.Clip
	drones []audio.Drone
	frames int
	out    [audio.Rate / 100]audio.Stereo
}

func newCrowd(drones ...audio.Drone) *crowd {
	return &crowd{Mixer: newMixer(), clip: hiss(4), drones: drones}
}

func (c *crowd) place(i int) audio.Place {
	sin, cos := math.Sincos(float64(i) + float64(c.frames)/300)
	x, y := float32(sin), float32(cos)
	return audio.Place{At: audio.Vec{6 * x, 6 * y, 2}, Velocity: audio.Vec{30 * y, 20 * x, 0}, Size: 20}
}

func (c *crowd) frame() {
	sin, cos := math.Sincos(float64(c.frames) / 100)
	x, y := float32(sin), float32(cos)
	c.Listen(audio.Listener{Right: audio.Vec{y, -x, 0}, Forward: audio.Vec{x, y, 0}, Velocity: audio.Vec{10, 0, 0}})
	for i, d := range c.drones {
		drive := audio.Drive{Revs: 0.8 + 0.1*x, Load: 0.7, Speed: 0.6, Surface: audio.Grass}
		c.Keep(audio.Hum{Key: audio.Key(i + 1), Drone: d, Drive: drive, Place: c.place(i), Gain: 1, Priority: audio.High})
	}
	stats := c.Stats()
	for i := stats.Voices + stats.Waiting; i < audio.Voices; i++ {
		c.Play(audio.Sound{Clip: c.clip[(i+c.frames)%97*1000:], Place: c.place(i + c.frames), Gain: 1, Pitch: 0.9 + float32(i)/320, Age: 0.03})
	}
	c.Render(c.out[:])
	c.frames++
}

func (c *crowd) measure(b *testing.B) {
	b.ReportAllocs()
	voices := 0
	for b.Loop() {
		c.frame()
		voices += c.Stats().Voices
	}
	b.ReportMetric(float64(voices)/float64(b.N), "voices")
	b.ReportMetric(100*b.Elapsed().Seconds()/(float64(b.N*len(c.out))/audio.Rate), "%core")
}

func BenchmarkClips(b *testing.B) { newCrowd().measure(b) }

func TestAFullMixAllocatesNothing(t *testing.T) {
	c := newCrowd(&whistle{hz: 200}, &whistle{hz: 300})
	c.SetMusic(&tune{hz: 400})
	require.Zero(t, testing.AllocsPerRun(1, func() {
		c.Clear()
		c.Revoke(1)
		c.Say(c.clip)
		for range 50 {
			c.frame()
		}
	}))
	require.Equal(t, audio.Voices, c.Stats().Voices)
	require.Greater(t, peak(c.out[:]), 0.1)
}
