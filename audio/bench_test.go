package audio_test

import (
	"math"
	"os"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/audio/effect"
	"voxelstrike/audio/engine"
	"voxelstrike/audio/music"
)

// As many of each as the game plays at once.
const battleEngines, battleMotors = 7, 3

var battleWeather = []effect.Ambience{effect.Wind, effect.Wind, effect.Rain, effect.Rain, effect.Sea, effect.Fire, effect.Fire, effect.Fire}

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
	voices, before := 0, cpuSeconds(b)
	for b.Loop() {
		c.frame()
		voices += c.Stats().Voices
	}
	b.ReportMetric(float64(voices)/float64(b.N), "voices")
	b.ReportMetric(100*(cpuSeconds(b)-before)/(float64(b.N*len(c.out))/audio.Rate), "%core")
}

// cpuSeconds is this process's, which a busy machine does not stretch.
func cpuSeconds(b *testing.B) float64 {
	times, err := (&process.Process{Pid: int32(os.Getpid())}).Times()
	require.NoError(b, err)
	return times.User + times.System
}

func BenchmarkClips(b *testing.B) { newCrowd().measure(b) }

// BenchmarkBattle has engines and music, and then every other drone that the game can have as well.
func BenchmarkBattle(b *testing.B) {
	machines := [][]engine.Part{
		{
			engine.Rotor{TurnsHz: 4.8, Blades: 4, ThumpSec: 0.0035, Slap: 0.8, SwishHz: 750},
			engine.Propeller{TurnsHz: 23.4, Blades: 4, Gain: 0.22}, engine.Turbine{WhineHz: 5200, Fan: 0.37, Gain: 0.4},
		},
		{engine.Jet{RoarHz: 480, Dry: 1, Reheat: 1}, engine.Turbine{WhineHz: 3300, Fan: 0.41, Gain: 0.7}},
		{
			engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 1500, PipeHz: 52, Knock: 0.7, TurboHz: 3900, Gears: 4},
			engine.Tracks{LinksHz: 90, RingHz: 1250},
		},
	}
	var drones []audio.Drone
	for i := range battleEngines {
		drones = append(drones, engine.New(uint64(i), machines[i%len(machines)]...))
	}
	battle := func(b *testing.B) {
		c, band := newCrowd(drones...), music.New(1)
		band.Follow(music.Boss, 1)
		c.SetMusic(band)
		c.measure(b)
	}
	b.Run("Engines", battle)
	for i := range battleMotors {
		drones = append(drones, engine.New(uint64(i), engine.Rocket{RoarHz: 1700}))
	}
	for i, ambience := range battleWeather {
		drones = append(drones, ambience.Drone(i))
	}
	b.Run("Everything", battle)
}

func TestAFullMixAllocatesNothing(t *testing.T) {
	c := newCrowd(&whistle{hz: 200}, &whistle{hz: 300})
	c.SetMusic(&tune{hz: 400})
	require.Zero(t, testing.AllocsPerRun(4, func() { // the count is of the whole process, whose runtime may add a stray one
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
