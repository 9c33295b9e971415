package foley

import (
	"math"
	"sync/atomic"

	"voxelstrike/audio"
)

// Effect is a sound that has an end, in one take or a few.
type Effect struct {
	// Key names it for good, such as "hit-rock-small".
	Key string
	Carry

	make        func(seed int) audio.Clip
	kind, count uint32
	takes       [mostTakes]atomic.Pointer[audio.Clip]
}

const mostTakes = 3

// Carry is how an effect is heard.
type Carry struct {
	// Gain is what to play its clip at. It is heard so from within NearM, and fades beyond. A signal has no NearM: it has no place.
	Gain, NearM float32
	Priority    audio.Priority
}

// Sound is the take that any number picks, played at a point. Takes are also played a little sharp or flat, so that no two
// shots of a burst are the same; a signal is always in tune. Its Clip is nil as that of [Effect.Clip] is.
func (e *Effect) Sound(pick uint32, at audio.Vec) audio.Sound {
	const detune = 0.03
	if e == nil {
		return audio.Sound{}
	}
	sound := audio.Sound{Clip: e.Clip(pick), Gain: e.Gain, Priority: e.Priority, Kind: e.kind}
	if e.NearM > 0 {
		sound.Place, sound.Pitch = audio.Place{At: at, Size: e.NearM}, 1+detune*float32(int8(shuffled(pick)>>8))/math.MaxInt8
	}
	return sound
}

// shuffled keeps a burst from going round its takes in order, which would be heard as a tune.
func shuffled(pick uint32) uint32 {
	pick *= 0x9e3779b1
	return (pick ^ pick>>15) * 0x85ebca6b
}

// Clip is the take that any number picks, such as an event's Ordinal. It neither blocks nor allocates, and is nil for a nil
// effect or until that take is made.
func (e *Effect) Clip(pick uint32) audio.Clip {
	if e == nil {
		return nil
	}
	if clip := e.takes[shuffled(pick)>>16%e.count].Load(); clip != nil {
		return *clip
	}
	return nil
}

// Takes makes whichever are not yet made, and returns them all. It takes some milliseconds.
func (e *Effect) Takes() []audio.Clip {
	clips := make([]audio.Clip, e.count)
	for seed := range clips {
		if e.takes[seed].Load() == nil {
			e.takes[seed].Store(new(e.make(seed)))
		}
		clips[seed] = *e.takes[seed].Load()
	}
	return clips
}
