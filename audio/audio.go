// Package audio mixes sounds into stereo, and plays that. It knows nothing of the game: its subpackages make sounds from
// numbers, and package foley decides which are heard.
package audio

// Rate is the samples in a second, of every sound and of the mix.
const Rate = 48000

// Stereo is one sample for the left ear and one for the right. Full scale is 1.
type Stereo [2]float32

// Clip is a whole sound in mono. It never changes once it is made.
type Clip []float32

// Samples is the length of some seconds.
func Samples(seconds float64) int { return int(seconds * Rate) }

// Drone is a sound that goes on for as long as it is driven, such as an engine or the wind.
type Drone interface {
	// Render fills out with what comes next, in mono, gliding from the drive before to this one. Every frequency is
	// multiplied by pitch, for Doppler's shift. It neither allocates nor blocks.
	Render(out []float32, drive Drive, pitch float32)
}

// Drive is how hard a drone is working. Each kind of drone says what it makes of the fields.
type Drive struct {
	// Revs is 1 at full speed, and 0 at rest.
	Revs float32
	// The rest run from 0 to 1: the effort, any afterburner, the speed through the air or over the ground, and damage.
	Load, Boost, Speed, Harm float32
	// Surface is what wheels or tracks run on.
	Surface Surface
}

// Surface is a kind of ground, as it sounds.
type Surface uint8

// The surfaces.
const (
	Air Surface = iota
	Grass
	Sand
	Rock
	Road
	Snow
	Water
)

// Track is an endless sound in stereo that has no place, such as music.
type Track interface {
	// Render fills out with what comes next. It neither allocates nor blocks.
	Render(out []Stereo)
}
