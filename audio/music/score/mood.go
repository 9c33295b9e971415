// Package score composes: it turns a seed and the state of the fight into bars of notes, and makes no sound.
package score

// Mood is what the music is about.
type Mood uint8

// The moods. Victory and Defeat open with a stinger, and go on quietly.
const (
	Title Mood = iota
	Calm
	Fight
	Boss
	Victory
	Defeat
)

var moodNames = [...]string{"title", "calm", "fight", "boss", "victory", "defeat"}

func (m Mood) String() string { return moodNames[min(m, Defeat)] }
