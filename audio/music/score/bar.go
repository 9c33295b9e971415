package score

// Steps is the sixteenth notes in a bar, and StepsPerBeat those in each of its four beats.
const (
	Steps        = 16
	StepsPerBeat = 4
)

// Part is a player in the band.
type Part uint8

// The parts. Those from Kick on are drums, of which only the Tom heeds a pitch.
const (
	Bass Part = iota
	Pad
	Arpeggio
	Bell
	Lead
	Brass
	Kick
	Snare
	Tom
	Hat
	OpenHat
	Cymbal
	Parts
)

// Note starts on a step of its bar, and ends within that bar.
type Note struct {
	Part Part
	// Step and Length are in sixteenths. Pitch is MIDI's: 60 is middle C.
	Step, Length, Pitch int
	// Force is from 0 to 1.
	Force float32
}

// MaxNotes is more than any bar holds.
const MaxNotes = 128

// Bar is four beats for the whole band.
type Bar struct {
	Mood Mood
	// Piece counts the pieces begun.
	Piece int
	// Tempo is in beats a minute.
	Tempo   int
	Chord   Chord
	Section Section
	// Place counts bars from the section's start.
	Place int
	Level Level

	notes [MaxNotes]Note
	count int
}

// Notes are in no order.
func (b *Bar) Notes() []Note { return b.notes[:b.count] }

func (b *Bar) add(part Part, step, length, pitch int, force float32) {
	if b.count < MaxNotes {
		b.notes[b.count] = Note{part, step, length, pitch, force}
		b.count++
	}
}

// A rhythm has a character for each step: X is an accent, x a plain note, o a ghost, - holds the note and . rests.
type rhythm string

// at gives the note that starts on a step. Its length is 0 if none does.
func (r rhythm) at(step int) (length int, force float32) {
	switch r[step] {
	case 'X':
		force = 1
	case 'x':
		force = 0.72
	case 'o':
		force = 0.36
	default:
		return 0, 0
	}
	for length = 1; step+length < len(r) && r[step+length] == '-'; {
		length++
	}
	return length, force
}

// play adds a rhythm, whose notes take the pitches in turn.
func (b *Bar) play(part Part, r rhythm, loudness float32, pitches ...int) {
	turn := 0
	for step := range len(r) {
		if length, force := r.at(step); length > 0 {
			pitch := 0
			if len(pitches) > 0 {
				pitch = pitches[turn%len(pitches)]
			}
			b.add(part, step, length, pitch, force*loudness)
			turn++
		}
	}
}
