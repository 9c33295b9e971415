package effect

import (
	"math"

	"voxelstrike/audio"
	"voxelstrike/audio/synth"
)

// Ambience is a drone of the weather, or a fire. Each follows only the Load of its drive, and is silent at none.
type Ambience uint8

// The ambiences.
const (
	// Wind runs from a breath to a gale, which howls.
	Wind Ambience = iota
	// Rain runs from single drops to a downpour.
	Rain
	// Sea runs from lapping to breakers.
	Sea
	// Fire runs from embers to a wreck ablaze.
	Fire
	// Ambiences is how many there are.
	Ambiences
)

func (a Ambience) String() string { return [...]string{"wind", "rain", "sea", "fire"}[a] }

// Drone makes one, which never repeats. Drones with different seeds are unrelated, so two make a wide stereo pair.
func (a Ambience) Drone(seed int) audio.Drone {
	w := &weather{steer: [...]func(*weather, float32){steerWind, steerRain, steerSea, steerFire}[a]}
	w.noise = newTake(0, 1, seed+int(a)<<16).luck
	return w
}

// weatherBlock is the samples between one steering and the next.
const weatherBlock = 96

// weather is three bands of noise that are steered slowly, and drops or sparks that ring two more.
type weather struct {
	steer func(w *weather, load float32)
	noise synth.Noise
	// left is the samples until it is next steered.
	left        int
	load, pitch float32
	slow, quick wander
	bands       [3]weatherBand
	sparks      [2]spark
}

type weatherBand struct {
	band        synth.Filter
	top         synth.Smoother
	gain, slope float32
}

type spark struct {
	band        synth.Filter
	level, fall float32
}

// wander moves smoothly from one random height, from 0 to 1, to the next.
type wander struct{ from, to, along, pace float32 }

func (w *wander) next(noise *synth.Noise, seconds float32) float32 {
	if w.along += w.pace; w.along >= 1 || w.pace == 0 {
		*w = wander{w.to, noise.Between(0, 1), 0, weatherBlock / (audio.Rate * seconds * noise.Between(0.6, 1.4))}
	}
	return w.from + (w.to-w.from)*w.along*w.along*(3-2*w.along)
}

func (w *weather) Render(out []float32, drive audio.Drive, pitch float32) {
	const follow = weatherBlock / (0.1 * audio.Rate)
	w.pitch = pitch
	for len(out) > 0 {
		if w.left == 0 {
			w.load += follow * (min(max(drive.Load, 0), 1) - w.load + 1e-9)
			w.steer(w, w.load)
			w.left = weatherBlock
		}
		part := out[:min(w.left, len(out))]
		w.fill(part)
		out, w.left = out[len(part):], w.left-len(part)
	}
}

func (w *weather) fill(out []float32) {
	for i := range out {
		var sum float32
		for j := range w.bands {
			b := &w.bands[j]
			b.gain += b.slope
			sum += b.gain * b.top.Next(b.band.Band(w.noise.Next()))
		}
		for j := range w.sparks {
			if s := &w.sparks[j]; s.level > 1e-5 {
				s.level *= s.fall
				sum += s.band.Band(s.level * w.noise.Next())
			}
		}
		out[i] = Peak * synth.Saturate(sum)
	}
}

// band steers one to a pitch and a width, and to about a root mean square whatever those are.
func (w *weather) band(i int, hz, q, level float32) {
	b := &w.bands[i]
	hz *= w.pitch
	b.band.Tune(hz, q)
	b.top.Tune(2 * hz)
	b.slope = (level*float32(math.Sqrt(float64(1.5*audio.Rate*q/hz))) - b.gain) / weatherBlock
}

// spark strikes one at random, so many times a second. Most strikes are faint.
func (w *weather) spark(i int, perSec, hz, q, seconds, level float32) {
	if s := &w.sparks[i]; w.noise.Between(0, audio.Rate) < perSec*weatherBlock {
		size := w.noise.Between(0.3, 1)
		s.band.Tune(hz*w.pitch*w.noise.Between(0.5, 1.6), q)
		s.level, s.fall = level*size*size*size, synth.Decay(seconds)
	}
}

// steerWind gusts. What stands in a wind sings at a pitch that goes as its speed, by Strouhal's law.
func steerWind(w *weather, load float32) {
	gust, flutter := w.slow.next(&w.noise, 2.2), w.quick.next(&w.noise, 0.22)
	speed := load * (0.55 + 0.35*gust + 0.1*flutter)
	w.band(0, 60+70*speed, 0.7, 0.17*speed*(0.6+0.8*flutter))
	w.band(1, 220+700*speed, 0.9, 0.13*speed)
	w.band(2, 260+800*speed, 22, 0.11*speed*speed)
}

// steerRain is a wash of far drops, under near ones that tick on leaves and plop in puddles.
func steerRain(w *weather, load float32) {
	sheet := load * (0.75 + 0.35*w.slow.next(&w.noise, 2.5))
	w.band(0, 180, 0.7, 0.04*sheet*sheet)
	w.band(1, 1100, 0.7, 0.036*sheet)
	w.band(2, 3000, 1.1, 0.022*sheet*(0.7+0.6*w.quick.next(&w.noise, 0.03)))
	near := min(5*load, 1)
	w.spark(0, 25+150*load, 2800, 4, 0.0015, 2.2*near)
	w.spark(1, 6+45*load, 1200, 12, 0.004, 5*near)
}

// steerSea has each wave gather, break with a thud and draw back as a hiss of foam.
func steerSea(w *weather, load float32) {
	const periodSec, breaks = 6.5, 0.3
	height := w.slow.next(&w.noise, periodSec)
	along, lap := w.slow.along, w.quick.next(&w.noise, 0.3)
	surge := along * along / (breaks * breaks)
	if along > breaks {
		surge = (1 - along) * (1 - along) / ((1 - breaks) * (1 - breaks))
	}
	surge *= 0.55 + 0.45*height
	foam := 6.75 * along * along * (1 - along)
	w.band(0, 70+50*surge, 0.7, load*load*(0.04+0.15*surge))
	w.band(1, 330+650*surge, 0.6, load*(0.02+0.025*lap+0.13*surge))
	w.band(2, 3400-1300*along, 0.8, load*(0.004+0.035*foam*(0.7+0.3*lap)))
	w.spark(0, 14, 600, 12, 0.012, 1.2*load)
}

// steerFire is the flames' flapping roar, the hiss of escaping gas, and what cracks and pops in the heat.
func steerFire(w *weather, load float32) {
	flare, flap := w.slow.next(&w.noise, 0.9), w.quick.next(&w.noise, 0.07)
	w.band(0, 75+40*flap, 0.8, load*(0.05+0.1*flap))
	w.band(1, 300+300*flare, 0.7, load*(0.03+0.08*flare*flap))
	w.band(2, 3800, 0.8, 0.014*load*flare*flare)
	near := min(3*load, 1)
	w.spark(0, (10+60*flare)*load, 2900, 1.2, 0.001, 2.2*near)
	w.spark(1, 7*load, 900, 2, 0.005, 3*near)
}
