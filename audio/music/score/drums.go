package score

// A groove is what the rhythm section repeats.
type groove struct {
	kick, snare, bass, stabs rhythm
	// bassAbove is the semitones above the root that the bass's notes take in turn.
	bassAbove []int
}

var (
	march    = groove{"X.......X.x.....", "o.ooX.o.o.ooX.oo", "X-.xx-x-X-.xx-x-", "........X-.xX-..", []int{0, 0, 0, 0, 0, 0, 7, 12}}
	gallop   = groove{"X...x...X...x...", "....X.......X...", "X-xxX-xxX-xxX-xx", "......X-..X-....", []int{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 7}}
	broken   = groove{"X.....x...X.....", "....X..o.o..X..o", "X-xX-xX-x-X-x-xx", "..........X-.X--", []int{0, 0, 12, 0, 0, 0, 12, 0, 7, 12}}
	drive    = groove{"X...X...X...X...", "....X.......X...", "x-X-x-X-x-X-x-X-", "......X-..X-X-..", []int{0, 12}}
	charge   = groove{"X...X...X...X...", "....X..o....X.oo", "xxXxxxXxxxXxxxXx", "........X-.X-.X-", []int{0, 0, 12, 0}}
	halfTime = groove{"X.....x...x.....", "........X......o", "X-----x-X-x---x-", "X-----..........", []int{0, 0, 0, 7, 12}}
)

// A fill takes over the drums from a step to the end of the bar.
type fill struct {
	from       int
	snare, tom rhythm
}

var (
	pickup = fill{12, "............xx..", "..............XX"}
	fills  = [...]fill{
		{8, "........Xoxx....", "............XxXX"},
		{8, "........X..X..XX", ".........xx.xx.."},
		{10, "..........xx...X", "............XxX."},
	}
	// rolls swell through the last two bars of a build.
	rolls = [...]fill{{0, "o.o.o.o.x.x.x.x.", "................"}, {0, "ooooooxxxxxxXXXX", "X...X...x...x..."}}
)

// drum writes the kit's part. A crash marks the start of a section, or a level that has just risen.
func (c *Composer) drum(b *Bar, risen bool) {
	weight, left := b.weight(), b.Section.Bars()-1-b.Place
	switch weight {
	case Still:
		return
	case Wary:
		b.play(Kick, "X.........x.....", 0.6)
		b.play(Snare, "........x.......", 0.45)
		b.play(Hat, "x.o.x.o.x.o.x.oo", 0.7)
	default:
		b.beat(c.groove(b.Section), weight)
	}
	if weight >= Driving && (risen || b.Place == 0 || b.Section == Chorus && b.Place == 4) {
		b.add(Cymbal, 0, 1, 0, 1)
	}
	switch {
	case b.Level < Driving:
	case b.Section == Build && left < len(rolls):
		b.fill(&rolls[len(rolls)-1-left], 0.9)
	case left == 0:
		b.fill(&fills[(c.piece.run+c.section)%len(fills)], 0.9)
	case b.Place == 3 && weight >= Fierce:
		b.fill(&pickup, 0.7)
	}
}

func (b *Bar) beat(g *groove, weight Level) {
	loudness := 1 - float32(Furious-weight)/10
	b.play(Kick, g.kick, loudness)
	b.play(Snare, g.snare, loudness)
	switch {
	case b.Section == Chorus:
		b.play(OpenHat, "..x...x...x...x.", 1)
		if weight >= Fierce {
			b.play(Hat, "xo.oxo.oxo.oxo.o", 1)
		}
	case weight >= Fierce && b.Section != Bridge:
		b.play(Hat, "xoXoxoXoxoXoxoXo", 0.9)
	default:
		b.play(Hat, "x.X.x.X.x.X.x.X.", 0.8)
	}
	if weight == Furious {
		b.play(Tom, "...x..x....x..x.", 0.7, b.lowTom(), b.lowTom(), b.lowTom()+7)
	}
}

// lowTom tunes the toms to the key.
func (b *Bar) lowTom() int { return octaveFrom(38, b.Chord.Tonic) }

func (b *Bar) fill(f *fill, loudness float32) {
	kept := 0
	for _, n := range b.Notes() {
		if n.Part <= Kick || n.Part == Cymbal || n.Step < f.from {
			b.notes[kept] = n
			kept++
		}
	}
	b.count = kept
	low := b.lowTom()
	b.play(Snare, f.snare, loudness)
	b.play(Tom, f.tom, loudness, low+12, low+7, low+5, low)
}
