package audio

// Bus is a group of sounds with one volume.
type Bus uint8

// The buses. Menus has the volume of Effects, but is never paused, cleared or ducked.
const (
	Effects Bus = iota
	Menus
	Music
	Speech
	buses
)

// Volumes multiply samples, and run from 0 to 1.
type Volumes struct{ Master, Effects, Music, Speech float32 }

// Priority weighs a sound's loudness when it competes for a voice.
type Priority int8

// The priorities. Low counts as 12 dB quieter than it is, and High as 18 dB louder. Vital beats all else that is audible.
const (
	Low Priority = iota - 1
	Normal
	High
	Vital
)

func (p Priority) weight() float32 {
	return [...]float32{0.25, 1, 8, 1e6}[min(max(p, Low), Vital)-Low]
}

// Key names sounds, so that they can be revoked. Many may share one, and 0 names none.
type Key uint64

// Sound is one playing of a clip.
type Sound struct {
	Clip  Clip
	Place Place
	// Gain multiplies the clip, so 0 is silence. It may pass 1: the mix makes room.
	Gain float32
	// Pitch multiplies the clip's speed, from 1/8 to 2.5. 0 means 1.
	Pitch    float32
	Priority Priority
	Bus      Bus
	Key      Key
	// Age is the seconds since the sound was made. One that has already reached the listener starts part of the way through,
	// and one with a negative age is yet to be made.
	Age float32
	// Kind is shared by clips that are variants of one sound, of which only a few play at once. With 0, a clip is like only
	// itself.
	Kind uint32
}

// Hum is a drone as it is just now. It plays on the Effects bus.
type Hum struct {
	// Key is its id. Another drone under the same key takes over from it.
	Key Key
	// Drone must be a pointer, and from now on only the mixer may render it.
	Drone Drone
	Drive Drive
	Place Place
	// Gain and Pitch are as for a [Sound].
	Gain, Pitch float32
	Priority    Priority
}

const (
	maxGain            = 1000
	minPitch, maxPitch = 0.125, 2.5
	// maxWait is the seconds that a sound may wait to be heard: 10 km of air.
	maxWait = 30
)

// within clamps a number, and gives low for NaN.
func within(x, low, high float32) float32 {
	if x > high {
		return high
	} else if x > low {
		return x
	}
	return low
}

// tame brings a sound's numbers within their limits.
func (s *Sound) tame() {
	if s.Pitch == 0 {
		s.Pitch = 1
	}
	s.Gain, s.Pitch = within(s.Gain, 0, maxGain), within(s.Pitch, minPitch, maxPitch)
	s.Age, s.Bus = -within(-s.Age, -3600, maxWait), min(s.Bus, buses-1)
	s.Place = Place{s.Place.At.tame(), s.Place.Velocity.tame(), within(s.Place.Size, 0, farthest)}
}

// like is whether two sounds, which both have clips, are of one kind.
func (s *Sound) like(other *Sound) bool {
	return s.Kind == other.Kind && (s.Kind != 0 || &s.Clip[0] == &other.Clip[0])
}
