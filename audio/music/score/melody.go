package score

// A figure is a bar of melody with no harmony yet: a rhythm, and each note's height in degrees above the first.
type figure struct {
	rhythm rhythm
	shape  [Steps]int
}

// A motif is a busy bar that calls, and a slower one that answers.
type motif struct{ call, answer figure }

var (
	verseCalls  = []rhythm{"X-.xX-x-X--xx-x-", "X--x--x-X-x-x---", "..x-x-x-X--x--x-", "X-xxX-x-X---x-x-", "X--xX---x-x-X-x-", "X-x-.xx-X-x-x---"}
	chorusCalls = []rhythm{"X-----x-X---x-x-", "X--x--x-X---x---", "X---x--xX---x---", "X-----x-----X-x-", "X--x--X---x-x-x-"}
	answers     = []rhythm{"X-----x-X-----..", "X--x--X-------..", "X-------..x-x-x-", "X---x-x-X-----..", "X-x-X-------..x-"}
)

// invent gives a rhythm a singable shape: mostly steps that keep their direction, and a leap always followed by a step back.
func invent(d *dice, r rhythm) figure {
	const reach = 4
	f, way, leapt := figure{rhythm: r}, pick(d, 1, -1), false
	for n := 1; n < Steps; n++ {
		move := pick(d, 1, 1, 1, 1, 2, 2, 3, 0)
		if leapt {
			move, way = 1, -way
		} else if abs(f.shape[n-1]+way*move) > reach || d.roll(5) == 0 {
			way = -way
		}
		f.shape[n], leapt = min(max(f.shape[n-1]+way*move, -reach), reach), move > 2
	}
	return f
}

// inverted goes down where the figure goes up.
func (f figure) inverted() figure {
	for n := range f.shape {
		f.shape[n] = -f.shape[n]
	}
	return f
}

// climbing is the figure's opening three notes, twice, and higher the second time.
func (f figure) climbing() figure {
	a, b := f.shape[1], f.shape[2]
	return figure{"X--x--x-X--x--x-", [Steps]int{0, a, b, 2, a + 2, b + 2}}
}

// A tune is a bar of melody in degrees of its chord's key.
type tune struct {
	rhythm  rhythm
	degrees [Steps]int
	count   int
}

// over fits a figure to a chord, centred near a degree. Notes that are long, stressed or last belong to the chord, and any
// other either belongs or passes by step to one that does.
func (f figure) over(c Chord, centre int) tune {
	t, stressed, sum := tune{rhythm: f.rhythm}, [Steps]bool{}, 0
	for step := range Steps {
		if length, force := f.rhythm.at(step); length > 0 {
			stressed[t.count] = force == 1 || length >= StepsPerBeat
			sum += f.shape[t.count]
			t.count++
		}
	}
	first := c.nearest(centre-sum/t.count, 1)
	for n := t.count - 1; n >= 0; n-- {
		degree, last := first+f.shape[n], n == t.count-1
		if last || stressed[n] || abs(degree-t.degrees[n+1]) != 1 {
			lean := 1
			if !last && degree+1 == t.degrees[n+1] || last && f.shape[n] < 0 {
				lean = -1
			}
			degree = c.nearest(degree, lean)
		}
		t.degrees[n] = degree
	}
	return t
}

// bar gives one of the eight of a period: the motif is stated, moved to a new height and left open, then stated again, driven
// to a peak and closed.
func (m motif) bar(place int, c Chord, centre int) tune {
	switch place {
	case 0, 4:
		return m.call.over(c, centre)
	case 1, 5:
		return m.answer.over(c, centre+1)
	case 2:
		return m.call.over(c, centre+2)
	case 3:
		return figure{"X--xX-------....", [Steps]int{0, -1, -2}}.over(c, centre+1)
	case 6:
		return m.call.climbing().over(c, centre+2)
	}
	if c.Root == i {
		home := (centre + 4) / 7 * 7
		return tune{"X-x-X---------..", [Steps]int{home + 2, home + 1, home}, 3}
	}
	return figure{"X-----------....", [Steps]int{}}.over(c, centre+1)
}

// sing adds a tune.
func (b *Bar) sing(part Part, t tune, loudness float32) {
	for n, degree := range t.degrees[:t.count] {
		t.degrees[n] = b.Chord.pitch(degree)
	}
	b.play(part, t.rhythm, loudness, t.degrees[:t.count]...)
}

// below is a second voice, a third or a fourth under a tune.
func (t tune) below(c Chord) tune {
	for n, degree := range t.degrees[:t.count] {
		if t.degrees[n] = degree - 2; c.holds(degree) {
			t.degrees[n] = c.nearest(degree-2, -1)
		}
	}
	return t
}
