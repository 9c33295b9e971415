package audio

import "math"

// SpeedOfSound is in metres a second, in air at 20 °C.
const SpeedOfSound = 343

// Vec is in metres, or metres a second, along any three square axes.
type Vec [3]float32

// farthest bounds every coordinate, so that no square overflows.
const farthest = 1e8

func (v Vec) dot(w Vec) float32 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

func (v Vec) plus(w Vec, times float32) Vec {
	return Vec{v[0] + w[0]*times, v[1] + w[1]*times, v[2] + w[2]*times}
}

func (v Vec) tame() Vec {
	return Vec{within(v[0], -farthest, farthest), within(v[1], -farthest, farthest), within(v[2], -farthest, farthest)}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Listener is who hears.
type Listener struct {
	At, Velocity Vec
	// Right and Forward have length 1.
	Right, Forward Vec
	// Enclosed muffles whatever has a place: 0 in the open, and 1 under armour.
	Enclosed float32
	// Slowed is the share of its speed that time has lost. The Effects bus falls in pitch with it, as a tape does.
	Slowed float32
}

// Place is where a sound is. The zero Place is none: the sound is heard as it is, in both ears.
type Place struct {
	At, Velocity Vec
	// Size is the metres within which the sound has nearly its whole gain. Beyond, it falls by 6 dB as the distance doubles.
	Size float32
}

// A blur is the inverse square of a low-pass corner in Hz. Those of filters in a row add up.
const (
	// airBlur is for each metre. ISO 9613-1 gives about 1.4 dB/km times the square of the kHz, from 2 to 8 kHz, at 20 °C and
	// 70% humidity. The corner is where that comes to 6 dB.
	airBlur = 1.4e-9 / 6
	// behindBlur is the shadow of the outer ear, and hullBlur what armour lets through.
	behindBlur = 1.0 / (6000 * 6000)
	hullBlur   = 1.0 / (1100 * 1100)
)

const (
	// behindLoss and hullLoss are the shares of the gain that are lost.
	behindLoss, hullLoss = 0.2, 0.45
	// headSize is the metres within which a sound moves to the middle of the head.
	headSize = 1
	// The echo's share of a sound grows from nearEcho to farEcho, and is half way at echoMetres.
	nearEcho, farEcho, echoMetres = 0.08, 0.9, 500
	// maxClosing is the speed that Doppler's formula is never given, as a share of sound's: the shift stays within an octave.
	maxClosing = 0.5
)

// hearing is what the way to the listener does to a sound.
type hearing struct {
	gain, blur, echo, doppler float32
	// pan is -1 at the left, and 1 at the right.
	pan float32
}

// reach is the share of a sound's gain that comes to the listener.
func (l *Listener) reach(p *Place) float32 {
	if p.Size == 0 {
		return 1
	}
	to := p.At.plus(l.At, -1)
	return p.Size / (sqrt(p.Size*p.Size+to.dot(to)) + hush)
}

// delay is the seconds that a sound takes to come.
func (l *Listener) delay(p *Place) float32 {
	if p.Size == 0 {
		return 0
	}
	to := p.At.plus(l.At, -1)
	return sqrt(to.dot(to)) * (1.0 / SpeedOfSound)
}

func (l *Listener) hear(p *Place) hearing {
	if p.Size == 0 {
		return hearing{gain: 1, doppler: 1}
	}
	to := p.At.plus(l.At, -1)
	square := to.dot(to)
	metres, unit := sqrt(square), 1/sqrt(square+headSize*headSize)
	behind := within(-to.dot(l.Forward)*unit, 0, 1)
	return hearing{
		gain:    l.reach(p) * (1 - behindLoss*behind) * (1 - hullLoss*l.Enclosed),
		blur:    airBlur*metres + behindBlur*behind*behind + hullBlur*l.Enclosed*l.Enclosed,
		echo:    nearEcho + (farEcho-nearEcho)*metres/(metres+echoMetres),
		doppler: within((1+mach(l.Velocity.dot(to)*unit))/(1+mach(p.Velocity.dot(to)*unit)), 0.5, 2),
		pan:     within(to.dot(l.Right)*unit, -1, 1),
	}
}

// mach is a speed as a share of sound's: true when it is slow, and bending over towards maxClosing.
func mach(speed float32) float32 {
	x := speed * (1 / (SpeedOfSound * maxClosing))
	return maxClosing * x / sqrt(sqrt(1+x*x*x*x))
}
