package device

import (
	"sync/atomic"
	"time"

	"voxelstrike/audio"
)

// staleAfter is the gap between callbacks after which what was to be played is forgotten.
const staleAfter = time.Second / 2

// feed is one device's callback.
type feed struct {
	player *Player
	// fading asks for a last fade, and over for silence.
	fading, over atomic.Bool
	// The device had lead left to play when the last callback returned, at filled.
	filled time.Time
	lead   time.Duration
}

func lengthOf(samples int64) time.Duration {
	return time.Duration(float64(samples) * float64(time.Second) / audio.Rate)
}

// fill neither allocates, locks nor blocks.
func (f *feed) fill(out []audio.Stereo) {
	p := f.player
	if f.over.Load() || !p.rendering.CompareAndSwap(false, true) {
		clear(out)
		return
	}
	if time.Since(f.filled) > staleAfter {
		p.source.Discard()
	}
	p.source.Render(out)
	if f.fading.Load() {
		for i := range out {
			gain := 1 - float32(i+1)/float32(len(out))
			out[i] = audio.Stereo{out[i][0] * gain, out[i][1] * gain}
		}
		f.over.Store(true)
	}
	f.account(len(out))
	p.rendering.Store(false)
}

// account counts an underrun when the device must have played all that it held, since miniaudio reports none. It allows for a
// device whose clock is one part in drift slow.
func (f *feed) account(samples int) {
	const drift = 500
	now, length := time.Now(), lengthOf(int64(samples))
	if f.filled.IsZero() {
		f.lead = Latency
	} else if f.lead -= now.Sub(f.filled); f.lead < 0 {
		f.player.underruns.Add(1)
		f.lead = Latency
	}
	f.filled, f.lead = now, min(f.lead+length+length/drift, Latency)
	f.player.samples.Add(int64(samples))
}
