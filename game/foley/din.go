package foley

import "math"

const (
	// dinSec is how long the ear stays dulled by a sound.
	dinSec = 0.5
	// A sound that is maskingShare of the din loses 3 dB to it, and one under leastShare is not heard. So about 30 sounds of one
	// loudness are heard in a second.
	maskingShare, leastShare = 0.12, 0.065
	// fullDin turns the world down by 3 dB.
	fullDin = 1.1
)

// din is the sum of the loudness of the events that were lately heard. It keeps a great battle from becoming a wall of noise.
type din float32

// room is the gain that is left to all but the player's own sounds.
func (d din) room() float32 { return reach(fullDin, float32(d*d)) }

// admit adds a sound to the din and gives its gain, unless that is zero.
func (d *din) admit(loudness float32) (gain float32) {
	const mostFromOne = 0.4
	sum := float32(*d)
	if loudness < leastShare*sum {
		return 0
	}
	gain = d.room() * loudness / float32(math.Hypot(float64(loudness), float64(maskingShare*sum)))
	*d += din(min(loudness, mostFromOne))
	return gain
}

// worldGain is that of other machines' drones.
func (f *Foley) worldGain() float32 { return f.ear.gain * f.din.room() }
