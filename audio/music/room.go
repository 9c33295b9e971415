package music

import (
	"voxelstrike/audio"
	"voxelstrike/audio/synth"
)

// No sample is greater than the ceiling, and none under the knee is changed.
const knee, ceiling = 0.6, 0.95

// A room finishes the band's sound: echo, reverberation, a dip that leaves speech clear, and a soft ceiling.
type room struct {
	echo   echo
	reverb reverb
	rumble [2]synth.Smoother
	speech [2]synth.Filter
}

func (r *room) tune() {
	const rumbleHz, speechHz, echoHz, reverbHz = 30, 1900, 2800, 220
	for ear := range 2 {
		r.rumble[ear].Tune(rumbleHz)
		r.speech[ear].Tune(speechHz, 0.8)
	}
	r.echo.dull.Tune(echoHz)
	r.reverb.boom.Tune(reverbHz)
}

func (r *room) render(b *bus, out *[chunk]audio.Stereo) {
	const speechDip, gain = 0.25, 1.2
	r.echo.render(b)
	r.reverb.render(b)
	for n := range out {
		for ear, x := range [2]float32{b.left[n], b.right[n]} {
			x -= r.rumble[ear].Next(x)
			x -= speechDip * r.speech[ear].Band(x)
			out[n][ear] = limit(gain * x)
		}
	}
}

// limit leaves a sample alone up to a knee, and bends what is above that under the ceiling.
func limit(x float32) float32 {
	const rest = ceiling - knee
	if x > knee {
		return knee + rest*synth.Saturate((x-knee)/rest)
	} else if x < -knee {
		return -limit(-x)
	}
	return x
}

// An echo bounces from ear to ear, a dotted quaver apart.
type echo struct {
	// line outlasts a dotted quaver at 66 beats a minute.
	line [1 << 15]audio.Stereo
	dull synth.Smoother
	at   uint
	// When the tempo changes, the old delay fades out as stale falls from 1.
	delay, old uint
	stale      float32
}

func (e *echo) follow(stepSamples int) {
	if delay := uint(3 * stepSamples); delay != e.delay {
		e.delay, e.old, e.stale = delay, e.delay, 1
	}
}

func (e *echo) render(b *bus) {
	const size, feedback, fadeSamples = uint(len(e.line)), 0.55, audio.Rate / 10
	for n, x := range &b.echo {
		heard := e.line[(e.at-e.delay)%size]
		left, right := heard[0], heard[1]
		if e.stale > 0 {
			old := e.line[(e.at-e.old)%size]
			left, right, e.stale = left+e.stale*(old[0]-left), right+e.stale*(old[1]-right), e.stale-1.0/fadeSamples
		}
		e.line[e.at%size] = audio.Stereo{e.dull.Next(x + feedback*right), feedback * left}
		e.at++
		b.left[n] += 0.7 * left
		b.right[n] += right
	}
}

// A reverb is Jot's feedback delay network, of eight lines mixed by a Householder matrix. It dies away in about 1.7 seconds,
// and its highs sooner.
type reverb struct {
	// Each line has a chunk to spare at its end, which repeats its start, so that any chunk of it lies in one piece.
	lines [8][reverbSize + chunk]float32
	last  [8]float32
	boom  synth.Smoother
	at    uint
}

const reverbSize = 4096

// reverbDelays are primes, in samples.
var reverbDelays = [8]uint{1153, 1499, 1787, 2129, 2467, 2851, 3301, 3779}

func (r *reverb) render(b *bus) {
	const feedback, damping, wet = 0.82, 0.3, 0.2
	var heard [8]mono
	var sum mono
	for i, delay := range reverbDelays {
		from, last, ear := (*mono)(r.lines[i][(r.at-delay)%reverbSize:]), r.last[i], &b.left
		if i%2 == 1 {
			ear = &b.right
		}
		gain := wet * float32(1-i&2)
		for n, x := range from {
			y := feedback * (x + damping*(last-x))
			heard[i][n], last = y, x
			sum[n] += y
			ear[n] += gain * y
		}
		r.last[i] = last
	}
	// The tiny offset keeps silent lines out of the denormal numbers.
	for n, x := range &b.reverb {
		sum[n] = x - r.boom.Next(x) - sum[n]*2/float32(len(r.lines)) + 1e-18
	}
	for i := range r.lines {
		to, from := (*mono)(r.lines[i][r.at:]), &heard[(i+1)%len(heard)]
		for n := range to {
			to[n] = from[n] + sum[n]
		}
		if r.at == 0 {
			copy(r.lines[i][reverbSize:], to[:])
		}
	}
	r.at = (r.at + chunk) % reverbSize
}
