// Package device plays a mix on the machine's sound device, whenever it has one. Nothing here keeps the game waiting, fails
// or prints: with no device there is silence, and another try.
package device

import (
	"fmt"
	"os"
	"testing"
	"time"

	"voxelstrike/audio"
)

// Source is what is played: an [audio.Mixer]. Its methods are never called at the same time.
type Source interface {
	Render(out []audio.Stereo)
	// Discard forgets what nobody could hear. It is called before the first Render on each device, and after a long gap.
	Discard()
}

// Backend opens the default device of some sound system, which then calls fill for its samples. It may take for ever.
type Backend func(fill func(out []audio.Stereo)) (Stream, error)

// Stream is an open device. Its methods are called on the thread that opened it, and may take for ever.
type Stream interface {
	// Lost is whether the device has stopped, or is no longer the default.
	Lost() bool
	Close()
}

// Variable names the environment variable that chooses a backend: "system", or "null" for [Null].
const Variable = "VOXELSTRIKE_SOUND"

// Chosen is the backend that [Variable] names. With none named it is [System], but [Null] in a test's own process. A test that
// starts the game must set the variable.
func Chosen() (Backend, error) {
	switch name := os.Getenv(Variable); {
	case name == "null", name == "" && testing.Testing():
		return Null, nil
	case name == "system", name == "":
		return System, nil
	default:
		return nil, fmt.Errorf("%s is %q: set it to system or null, or unset it", Variable, name)
	}
}

// A device is asked to hold periods of samples, each of periodLength.
const (
	periods, periodLength = 4, 640
	// Latency is how far ahead of the ear the mix is made.
	Latency = periods * periodLength * time.Second / audio.Rate
)

// Stats is how playing has gone.
type Stats struct {
	// Playing is whether a device is open now. Trouble is why the last one failed to open or was given up, until then.
	Playing bool
	Trouble error
	// Opens counts devices opened, and Underruns the times that samples came too late for one.
	Opens, Underruns int
	// Played is the length of all that devices have taken.
	Played time.Duration
}
