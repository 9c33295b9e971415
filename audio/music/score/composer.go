package score

// Level is how much of the band is playing.
type Level uint8

// The levels, each of which adds layers to the one before.
const (
	// Still is pad, bell, long bass notes and a slow arpeggio.
	Still Level = iota
	// Wary adds a pulse: hats and drums at half time.
	Wary
	// Driving has the whole kit, a running bass, and the lead in choruses.
	Driving
	// Fierce has the lead throughout, brass stabs and faster hats.
	Fierce
	// Furious adds a second voice and toms.
	Furious
)

// barsToFall is how long a level outlasts the intensity that called for it.
const barsToFall = 4

// Composer writes bar after bar, without allocating. The same seed and cues give the same notes.
type Composer struct {
	dice   dice
	piece  piece
	pieces int
	mood   Mood
	// The next bar is at place in the piece's form[section].
	section, place int
	level          Level
	// slack counts the bars for which a lower level would have done.
	slack  int
	voices voicing
	// sung is the degree that the melody last reached.
	sung int
}

// NewComposer has written nothing yet.
func NewComposer(seed uint64) *Composer {
	c := &Composer{}
	c.dice.Seed(seed, seed^0x9e3779b97f4a7c15)
	c.piece.key.Tonic = octaveFrom(lowestTonic, c.dice.roll(12))
	return c
}

const lowestTonic = 55

// Next writes the next bar over b, for a mood and an intensity from 0 to 1.
func (c *Composer) Next(b *Bar, mood Mood, intensity float32) {
	c.turnTo(mood)
	section, before := c.piece.form[c.section], c.level
	c.settle(levelFor(mood, intensity, section))
	b.Mood, b.Piece, b.Tempo, b.count = mood, c.pieces, c.piece.tempo, 0
	b.Section, b.Place, b.Level, b.Chord = section, c.place, c.level, c.piece.chord(section, c.place)
	c.voices = c.voices.lead(b.Chord)
	if section == Stinger {
		b.sting()
	} else {
		c.arrange(b)
		c.drum(b, c.level > before)
	}
	if c.place++; c.place == section.Bars() {
		c.section, c.place = c.section+1, 0
	}
}

// Herald puts a drum fill in the last beat of b, the bar being played, if the next is to bring a change of mood or a leap in
// level.
func (c *Composer) Herald(b *Bar, mood Mood, intensity float32) {
	if mood != c.mood && mood >= Fight || levelFor(mood, intensity, b.Section) > c.level+1 {
		b.fill(&pickup, 0.8)
	}
}

// turnTo begins a new piece where the last has ended or the mood needs one. Calm and Fight share theirs, so that a skirmish
// does not interrupt the tune.
func (c *Composer) turnTo(mood Mood) {
	was := c.mood
	c.mood = mood
	shared := (was == Calm || was == Fight) && (mood == Calm || mood == Fight)
	switch {
	case c.pieces == 0 || mood != was && !shared:
		c.begin(c.piece.key.Tonic)
		// The heat of a boss's fight lingers. Any other change starts afresh.
		if was != Boss || mood != Calm && mood != Fight {
			c.level = Still
		}
	case c.section == len(c.piece.form):
		c.begin(c.piece.key.Tonic + pick(&c.dice, 5, 7, 2, -2))
		if c.piece.form[0] == Stinger {
			c.section++
		}
	}
	// A fight that breaks out does not wait for a quiet section to end.
	if mood != was && (mood == Fight || mood == Boss) {
		if c.piece.form[c.section] == Outro {
			c.begin(c.piece.key.Tonic + 5)
		}
		for s := c.piece.form[c.section]; s == Intro || s == Break; s = c.piece.form[c.section] {
			c.section, c.place = c.section+1, 0
		}
	}
}

func (c *Composer) begin(tonic int) {
	c.piece = compose(&c.dice, c.mood, octaveFrom(lowestTonic, tonic))
	c.pieces, c.section, c.place, c.voices = c.pieces+1, 0, 0, voicing{55, 59, 62}
}

// settle rises to a level at once, and falls towards it a level at a time, on an even bar. The title follows its own plan.
func (c *Composer) settle(wanted Level) {
	if wanted >= c.level || c.mood == Title {
		c.level, c.slack = wanted, 0
	} else if c.slack++; c.slack >= barsToFall && c.place%2 == 0 {
		c.level, c.slack = c.level-1, 0
	}
}

func levelFor(mood Mood, intensity float32, s Section) Level {
	switch {
	case mood == Title && s == Chorus, mood == Boss && intensity < 0.5, mood == Fight && intensity >= 0.35 && intensity < 0.7:
		return Fierce
	case mood == Boss, mood == Fight && intensity >= 0.7:
		return Furious
	case mood == Title, mood == Fight:
		return Driving
	case mood == Victory, mood == Calm && intensity >= 0.25:
		return Wary
	}
	return Still
}
