package audio_test

import (
	"math"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/synth"
)

// ahead is at the origin, with x to its right and y in front.
var ahead = audio.Listener{Right: audio.Vec{1, 0, 0}, Forward: audio.Vec{0, 1, 0}}

func newMixer() *audio.Mixer {
	m := audio.NewMixer()
	m.Listen(ahead)
	return m
}

func at(x, y, size float32) audio.Place { return audio.Place{At: audio.Vec{x, y, 0}, Size: size} }

// tone peaks at a tenth of full scale, as do hiss and whistle.
func tone(hz, seconds float64) audio.Clip {
	clip := make(audio.Clip, audio.Samples(seconds))
	for i := range clip {
		clip[i] = 0.1 * float32(math.Sin(2*math.Pi*hz*float64(i)/audio.Rate))
	}
	return clip
}

func hiss(seconds float64) audio.Clip {
	clip, noise := make(audio.Clip, audio.Samples(seconds)), synth.Noise(1)
	for i := range clip {
		clip[i] = 0.1 * noise.Next()
	}
	return clip
}

// whistle is a drone and a track of one frequency.
type whistle struct {
	hz    float32
	phase synth.Phase
}

func (w *whistle) Render(out []float32, _ audio.Drive, pitch float32) {
	for i := range out {
		w.phase += synth.Step(w.hz * pitch)
		out[i] = 0.1 * w.phase.Sine()
	}
}

type tune whistle

func (t *tune) Render(out []audio.Stereo) {
	for i := range out {
		t.phase += synth.Step(t.hz)
		out[i] = audio.Stereo{0.1 * t.phase.Sine(), 0.1 * t.phase.Sine()}
	}
}

// run renders in frames of 10 ms, and keeps some drones in each.
func run(m *audio.Mixer, seconds float64, hums ...audio.Hum) []audio.Stereo {
	const frame = audio.Rate / 100
	out := make([]audio.Stereo, audio.Samples(seconds))
	for i := 0; i < len(out); i += frame {
		for _, h := range hums {
			m.Keep(h)
		}
		m.Render(out[i:min(i+frame, len(out))])
	}
	return out
}

func left(sound []audio.Stereo) []float32 {
	l, _ := audiotest.Ears(sound)
	return l
}

func peak(sound []audio.Stereo) float64 {
	l, r := audiotest.Ears(sound)
	return max(audiotest.Peak(l), audiotest.Peak(r))
}

func dB(ratio float64) float64 { return 20 * math.Log10(ratio) }

// amplitude is that of one frequency in the left ear, through a Hann window.
func amplitude(sound []audio.Stereo, hz float64) float64 {
	var re, im float64
	for i, s := range sound {
		x := float64(s[0]) * (1 - math.Cos(2*math.Pi*float64(i)/float64(len(sound))))
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / audio.Rate)
		re, im = re+x*cos, im+x*sin
	}
	return 2 * math.Hypot(re, im) / float64(len(sound))
}
