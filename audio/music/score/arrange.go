package score

const wholeBar rhythm = "X---------------"

// arpeggios index a voicing, and go on into the octave above it.
var arpeggios = [...][8]int{{0, 1, 2, 3, 4, 3, 2, 1}, {3, 2, 0, 3, 2, 0, 4, 2}, {0, 2, 1, 3, 2, 4, 3, 2}, {0, 3, 2, 3, 1, 3, 2, 3}}

// weight is the level that the rhythm section plays at, which a break and the ends of a piece hold down.
func (b *Bar) weight() Level {
	if b.Section == Break || b.Section == Intro && b.Place < 2 || b.Section == Outro && b.Place >= 2 {
		return min(b.Level/2, Wary)
	}
	return b.Level
}

func (c *Composer) groove(s Section) *groove {
	switch s {
	case Chorus, Build, Outro:
		return c.piece.chorusGroove
	case Bridge:
		return &halfTime
	}
	return c.piece.verseGroove
}

// arrange writes the parts that have pitches.
func (c *Composer) arrange(b *Bar) {
	swell := 0.4 + 0.08*float32(b.Level)
	if b.Section == Chorus || b.Section == Break {
		swell += 0.2
	}
	for _, pitch := range c.voices {
		b.play(Pad, wholeBar, swell, pitch)
	}
	c.bassLine(b)
	c.arpeggio(b)
	c.melody(b)
	if stabs := c.groove(b.Section).stabs; b.weight() >= Fierce && b.Place%2 == 1 {
		for _, pitch := range c.voices {
			b.play(Brass, stabs, 0.7, pitch)
		}
	}
}

func (c *Composer) bassLine(b *Bar) {
	root := b.Chord.bass()
	switch g := c.groove(b.Section); b.weight() {
	case Still:
		b.play(Bass, wholeBar, 0.3, root)
	case Wary:
		b.play(Bass, "X-----x-X-----x-", 0.5, root)
	default:
		var pitches [Steps]int
		for n, above := range g.bassAbove {
			pitches[n] = root + above
		}
		b.play(Bass, g.bass, 0.6+0.1*float32(b.Level), pitches[:len(g.bassAbove)]...)
	}
}

func (c *Composer) arpeggio(b *Bar) {
	shape := arpeggios[c.piece.verseArpeggio]
	if b.Section == Chorus || b.Section == Break || b.Section == Build {
		shape = arpeggios[c.piece.chorusArpeggio]
	}
	for n, voice := range shape {
		shape[n] = c.voices[voice%3] + voice/3*12
	}
	switch {
	case b.Mood == Defeat:
		b.play(Arpeggio, "x---x---x---x---", 0.5, shape[:]...)
	case b.Level < Driving || b.Section == Bridge:
		b.play(Arpeggio, "X-x-x-X-x-x-X-x-", 0.65, shape[:]...)
	default:
		b.play(Arpeggio, "XxxXxxXxXxxXxxXx", 0.9, shape[:]...)
	}
}

func (c *Composer) melody(b *Bar) {
	if b.Section == Intro {
		return
	}
	t := c.piece.tune(b.Section, b.Place, b.Chord, c.sung)
	c.sung = t.last()
	again := c.section > 0 && c.piece.form[c.section-1] == b.Section
	switch weight := b.weight(); {
	case weight >= Fierce || weight == Driving && (b.Section == Chorus || again):
		b.sing(Lead, t, 1)
		if b.Section == Chorus && again || weight == Furious && (b.Section == Chorus || again) {
			b.sing(Brass, t.below(b.Chord), 0.9)
		}
	// At rest a first verse has only half its tune, so that the ear has room.
	case weight > Still || b.Section != Verse || again || b.Place%4 < 2:
		b.sing(Bell, t, 0.6+0.1*float32(b.Level))
	}
}
