package effect

import (
	"cmp"
	"math"
	"sync"

	"voxelstrike/audio"
	"voxelstrike/audio/synth"
)

const (
	grainBits = 17
	// grainCycle is the samples of a grain in one cycle of its middle frequency.
	grainCycle = 16
)

// grain is a loop of noise round one frequency, with a root mean square of 1. Read faster or slower it is the same band
// at any pitch, for a third of the cost of filtering.
type grain [1<<grainBits + 1]float32

var (
	broad  = sync.OnceValue(func() *grain { return newGrain(0.6) })
	narrow = sync.OnceValue(func() *grain { return newGrain(14) })
)

func newGrain(q float32) *grain {
	const middleHz = audio.Rate / grainCycle
	var band, top synth.Filter
	band.Tune(middleHz, q)
	top.Tune(2.5*middleHz, 0.6)
	g, noise, energy := new(grain), synth.Noise(1), 0.0
	for i := range g {
		g[i] = top.Low(band.Band(noise.Next()))
		energy += float64(g[i] * g[i])
	}
	gain := float32(math.Sqrt(float64(len(g)) / energy))
	for i := range g {
		g[i] *= gain
	}
	g[len(g)-1] = g[0]
	return g
}

func (g *grain) at(place synth.Phase) float32 {
	const rest = 32 - grainBits
	i := place >> rest
	return g[i] + (g[i+1]-g[i])*float32(place&(1<<rest-1))*(1.0/(1<<rest))
}

// layer is one part of a sound. It starts at a time, swells for rise, stays for hold, and then falls by a factor of e in
// each decay. Its pitch goes from hz to any toHz, most of the way in glide, or else in its own time.
type layer struct {
	at, rise, hold, decay float32
	hz, toHz, glide       float32
	gain                  float32
	// rough is how deeply its loudness wanders, at about roughHz.
	rough, roughHz float32
}

// block is the samples for which a layer's pitch holds and its loudness runs straight.
const block = 16

// shape calls play for each block of a layer, with its pitch, its gain, and what that gains in each sample.
func (t *take) shape(l layer, play func(out []float32, hz, gain, slope float32)) {
	const leastRise = 0.0003
	if l.gain == 0 {
		return
	}
	l.rise = max(l.rise, leastRise)
	out, tick := t.span(l.at, l.rise+l.hold+lifetimes*l.decay), block/(audio.Rate*t.scale)
	fall, settle := exp(-tick/l.decay), exp(-tick/cmp.Or(l.glide, l.rise+l.hold+l.decay))
	hz, toHz := l.hz/t.scale, cmp.Or(l.toHz, l.hz)/t.scale
	wander, place, pace := broad(), t.anywhere(), grainStep(l.roughHz/t.scale*block)
	var age, level, gain float32
	for ; len(out) > 0; out = out[min(block, len(out)):] {
		if age += tick; age < l.rise {
			level = age / l.rise
			level *= level * (3 - 2*level)
		} else if age < l.rise+l.hold+tick {
			level = 1
		} else {
			level *= fall
		}
		place += pace
		swell := 1 + l.rough*wander.at(place)/2
		next := l.gain * level * swell * swell
		play(out[:min(block, len(out))], hz, gain, (next-gain)/block)
		hz, gain = toHz+(hz-toHz)*settle, next
	}
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

func grainStep(hz float32) synth.Phase {
	return synth.Phase(hz * (grainCycle << (32 - grainBits)) / audio.Rate)
}

func (t *take) anywhere() synth.Phase {
	t.luck.Next()
	return synth.Phase(t.luck >> 32)
}

// roar adds noise some three octaves wide, and whistle noise that has a pitch.
func (t *take) roar(l layer)    { t.read(broad(), l) }
func (t *take) whistle(l layer) { t.read(narrow(), l) }

func (t *take) read(g *grain, l layer) {
	const highestHz = 7000
	from := t.anywhere()
	t.shape(l, func(out []float32, hz, gain, slope float32) {
		place, step := from, grainStep(min(hz, highestHz))
		for i := range out {
			out[i] += gain * g.at(place)
			place, gain = place+step, gain+slope
		}
		from = place
	})
}
