package score

import "math/rand/v2"

// Section is a stretch of a piece.
type Section uint8

// The sections.
const (
	Intro Section = iota
	Verse
	Build
	Chorus
	Break
	Bridge
	Outro
	Stinger
)

var sectionNames = [...]string{"intro", "verse", "build", "chorus", "break", "bridge", "outro", "stinger"}

func (s Section) String() string { return sectionNames[min(s, Stinger)] }

// Bars is its length.
func (s Section) Bars() int {
	switch s {
	case Verse, Chorus, Bridge:
		return 8
	case Stinger:
		return 2
	}
	return 4
}

// The orders that sections come in.
var (
	songForms = [][]Section{
		{Intro, Verse, Verse, Build, Chorus, Chorus, Break, Verse, Bridge, Build, Chorus, Chorus, Outro},
		{Intro, Verse, Build, Chorus, Break, Verse, Verse, Chorus, Bridge, Break, Build, Chorus, Chorus, Outro},
	}
	titleForm     = []Section{Intro, Chorus, Verse, Build, Chorus, Break, Bridge, Build, Chorus, Chorus, Outro}
	aftermathForm = []Section{Stinger, Break, Chorus, Verse, Bridge, Chorus, Outro}
)

// A piece is all that stays the same for a few minutes.
type piece struct {
	key                                Key
	tempo                              int
	form                               []Section
	verse, chorus, bridge, build       progression
	verseMotif, chorusMotif            motif
	verseGroove, chorusGroove          *groove
	verseArpeggio, chorusArpeggio, run int
}

// dice are the music's own random stream.
type dice struct{ rand.PCG }

func (d *dice) roll(sides int) int { return int(d.Uint64() % uint64(sides)) }

func pick[T any](d *dice, from ...T) T { return from[d.roll(len(from))] }

// compose invents a piece for a mood.
func compose(d *dice, mood Mood, tonic int) piece {
	h, tempo, form := pick(d, &minor, &minor, &heroic), 124+d.roll(21), pick(d, songForms...)
	switch mood {
	case Title:
		return theme
	case Boss:
		h, tempo = &menacing, 148+d.roll(13)
	case Victory:
		h, tempo, form = &major, 116, aftermathForm
	case Defeat:
		h, tempo, form = &minor, 80, aftermathForm
	}
	arpeggio := d.roll(len(arpeggios))
	return piece{
		key: Key{tonic, h.mode}, tempo: tempo, form: form,
		verse: pick(d, h.verses...), chorus: pick(d, h.choruses...), bridge: pick(d, h.bridges...), build: h.build,
		verseMotif:  motif{invent(d, pick(d, verseCalls...)), invent(d, pick(d, answers...))},
		chorusMotif: motif{invent(d, pick(d, chorusCalls...)), invent(d, pick(d, answers...))},
		verseGroove: pick(d, &march, &gallop, &broken), chorusGroove: pick(d, &drive, &charge),
		verseArpeggio: arpeggio, chorusArpeggio: (arpeggio + 1) % len(arpeggios), run: d.roll(len(fills)),
	}
}

// theme is the title's: a march in D minor.
var theme = piece{
	key: Key{62, Aeolian}, tempo: 125, form: titleForm,
	verse: minor.verses[1], chorus: minor.choruses[0], bridge: minor.bridges[0], build: minor.build,
	verseMotif: motif{
		figure{"X-.xX-x-X--xx-x-", [Steps]int{0, 0, 0, 1, 2, 1, 0, 2}},
		figure{"X-----x-X-----..", [Steps]int{0, -1, -2}},
	},
	chorusMotif: motif{
		figure{"X--xX-----x-X-x-", [Steps]int{0, 0, 3, 4, 5, 3}},
		figure{"X-----xxX-----..", [Steps]int{0, -1, -2, -4}},
	},
	verseGroove: &march, chorusGroove: &charge, chorusArpeggio: 1,
}

// chord is the harmony of a bar of a section.
func (p *piece) chord(s Section, place int) Chord {
	root := i
	switch s {
	case Intro, Verse:
		root = p.verse[place]
	case Build:
		root = p.build[place]
	case Chorus, Break:
		root = p.chorus[place]
	case Bridge:
		root = p.bridge[place]
	case Outro:
		root = p.chorus[place+4]
	}
	return p.key.chord(root)
}

// tune is the melody of a bar of a section. A bridge turns the verse's motif upside down, and the break and outro recall the
// halves of the chorus.
func (p *piece) tune(s Section, place int, c Chord, after int) tune {
	// Melodies lie round the G above middle C, whatever the key, and a chorus a fourth higher.
	low := (67 - p.key.Tonic) * 7 / 12
	switch s {
	case Chorus, Break:
		return p.chorusMotif.bar(place, c, low+3, after)
	case Outro:
		return p.chorusMotif.bar(place+4, c, low+3, after)
	case Bridge:
		return motif{p.chorusMotif.answer.inverted(), p.verseMotif.call.inverted()}.bar(place, c, low+1, after)
	case Build:
		return figure{"X-----x-X-------", [Steps]int{0, 1, 2}}.over(c, low+place, low+place-1)
	}
	return p.verseMotif.bar(place, c, low, after)
}
