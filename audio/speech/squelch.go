package speech

import (
	"voxelstrike/audio"
	"voxelstrike/audio/synth"
)

const (
	// The squelch opens for openingSec before a voice, and takes closingSec to shut after it.
	openingSec, closingSec = 0.07, 0.13
	// SquelchSec is how much longer a line's clip is than its recording.
	SquelchSec = openingSec + closingSec
)

// transmit puts a voice on a carrier. A receiver roars with static while its squelch is open and no carrier quiets it, which is
// for a moment at each end.
func transmit(voice audio.Clip) audio.Clip {
	const (
		roar, hiss      = 0.3, 0.008
		lowHz, highHz   = 500, 2800
		quietingSec     = 0.015
		edgeSec, fallen = 0.004, 0.5 // fallen is what is left of the closing roar when it is cut off
	)
	opening, closing, edge := audio.Samples(openingSec), audio.Samples(closingSec), float32(audio.Samples(edgeSec))
	clip := make(audio.Clip, opening+len(voice)+closing)
	copy(clip[opening:], voice)
	var low, high, higher synth.Filter
	low.Tune(lowHz, 0.7)
	high.Tune(highHz, 1.3)
	higher.Tune(highHz, 0.6)
	noise, static, quieting := synth.Noise(len(clip)), float32(roar), synth.Decay(quietingSec)
	for i := range clip {
		left := len(clip) - 1 - i
		if static *= quieting; left < closing*2/3 {
			static = roar * (fallen + (1-fallen)*float32(left)/float32(closing))
		}
		clip[i] += higher.Low(high.Low(low.High((static + hiss) * noise.Next())))
		clip[i] *= min(float32(min(i, left))/edge, 1)
	}
	return clip
}

// chirp is three rising pips, which call attention to words that are only written.
func chirp() (clip audio.Clip) {
	const pipSec, level, drive = 0.06, 0.2, 1.5
	length := audio.Samples(pipSec)
	for _, hz := range [...]float32{1050, 1400, 1750} {
		var tone, swell synth.Phase
		for range length {
			clip = append(clip, level*swell.Sine()*synth.Saturate(drive*tone.Sine()))
			tone, swell = tone+synth.Step(hz), swell+synth.Step(0.5/pipSec)
		}
	}
	return clip
}
