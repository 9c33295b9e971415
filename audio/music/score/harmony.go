package score

// Mode is the semitones from the tonic to each degree of a scale.
type Mode [7]int

// The modes. MelodicMinor is borrowed for a bar at a time, to give Aeolian's dominant a leading note.
var (
	Ionian       = Mode{0, 2, 4, 5, 7, 9, 11}
	Dorian       = Mode{0, 2, 3, 5, 7, 9, 10}
	Aeolian      = Mode{0, 2, 3, 5, 7, 8, 10}
	Phrygian     = Mode{0, 1, 3, 5, 7, 8, 10}
	MelodicMinor = Mode{0, 2, 3, 5, 7, 9, 11}
)

// Key is a mode on a tonic, which is a pitch within half an octave of middle C.
type Key struct {
	Tonic int
	Mode  Mode
}

// pitch is that of a degree, counted from 0 at the tonic and on through the octaves both ways.
func (k Key) pitch(degree int) int {
	within := wrap(degree, 7)
	return k.Tonic + (degree-within)/7*12 + k.Mode[within]
}

// Chord is the triad on a degree of a key.
type Chord struct {
	Key
	Root int
}

// The degrees, as the roots of chords.
const (
	i = iota
	ii
	iii
	iv
	v
	vi
	vii
)

func (k Key) chord(root int) Chord {
	if root == v && k.Mode == Aeolian {
		k.Mode = MelodicMinor
	}
	return Chord{k, root}
}

func (c Chord) holds(degree int) bool {
	above := wrap(degree-c.Root, 7)
	return above == 0 || above == 2 || above == 4
}

// nearest is the degree of the chord that lies closest to another. Lean, 1 or -1, settles a tie.
func (c Chord) nearest(degree, lean int) int {
	switch {
	case c.holds(degree):
		return degree
	case c.holds(degree + lean):
		return degree + lean
	}
	return degree - lean
}

// lowestBass is the G at 49 Hz.
const lowestBass = 31

func (c Chord) bass() int { return octaveFrom(lowestBass, c.pitch(c.Root)) }

// A voicing is a triad's pitches in close position, from the lowest up.
type voicing [3]int

// The pitches that a voicing's lowest voice keeps between.
const lowestVoice, highestVoice = 50, 61

// lead gives the inversion of a chord that the voices reach by moving least.
func (from voicing) lead(c Chord) (best voicing) {
	least := 1 << 30
	for degree := -14; degree < 7; degree++ {
		if low := c.pitch(degree); !c.holds(degree) || low < lowestVoice || low > highestVoice {
			continue
		}
		to, moved := voicing{}, 0
		for voice, d := 0, degree; voice < len(to); d++ {
			if c.holds(d) {
				to[voice] = c.pitch(d)
				moved += abs(to[voice] - from[voice])
				voice++
			}
		}
		if moved < least {
			best, least = to, moved
		}
	}
	return best
}

// A progression is the root of each bar of a section.
type progression [8]int

// A harmony is the progressions that suit a mode. None uses its diminished triad. A verse ends on a half cadence, a chorus
// on a full one, and a bridge keeps off the tonic.
type harmony struct {
	mode                      Mode
	verses, choruses, bridges []progression
	// build is the four bars that lead to a chorus.
	build progression
}

var (
	minor = harmony{
		Aeolian,
		[]progression{{i, i, vi, vii, i, i, iv, v}, {i, vii, vi, vii, i, vii, vi, v}, {i, iii, vii, iv, i, iii, vi, vii}, {i, vi, iv, v, i, vi, iv, vii}},
		[]progression{{i, vi, iii, vii, i, vi, v, i}, {vi, vii, i, iii, vi, iv, v, i}, {vi, iii, vii, i, vi, iii, vii, i}, {iv, i, vi, vii, iv, vi, v, i}},
		[]progression{{iv, vii, iii, vi, iv, vi, v, v}, {iii, vii, iv, vi, iii, vii, vi, vii}},
		progression{iv, vi, vii, v},
	}
	heroic = harmony{
		Dorian,
		[]progression{{i, i, iii, iv, i, i, iii, vii}, {i, vii, iv, iv, i, vii, iii, v}, {i, iv, i, vii, i, iv, iii, vii}},
		[]progression{{iii, iv, i, vii, iii, iv, vii, i}, {i, iii, vii, iv, i, iii, vii, i}},
		[]progression{{v, iv, iii, iv, v, iv, vii, vii}, {iii, vii, iv, v, iii, vii, iv, v}},
		progression{iii, iv, v, vii},
	}
	menacing = harmony{
		Phrygian,
		[]progression{{i, i, ii, i, i, i, vii, ii}, {i, ii, i, vii, i, ii, iii, ii}},
		[]progression{{i, vi, iv, ii, i, vi, ii, i}, {iv, iii, ii, i, iv, vi, vii, i}},
		[]progression{{iv, ii, iv, vi, iv, ii, vii, ii}},
		progression{iv, vi, vii, ii},
	}
	major = harmony{
		Ionian,
		[]progression{{i, iv, i, v, i, iv, ii, v}, {i, iii, iv, v, i, vi, iv, v}},
		[]progression{{iv, v, iii, vi, iv, ii, v, i}, {i, v, vi, iv, i, iv, v, i}},
		[]progression{{vi, iii, iv, ii, vi, iv, ii, v}},
		progression{ii, iii, iv, v},
	}
)

// octaveFrom moves a pitch by octaves, into the octave that starts at lowest.
func octaveFrom(lowest, pitch int) int { return lowest + wrap(pitch-lowest, 12) }

func wrap(n, by int) int { return (n%by + by) % by }

func abs(n int) int { return max(n, -n) }
