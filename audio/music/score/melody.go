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

// climbing is the figure's opening three notes, drawn close, twice, and higher the second time. Notes that stand still rise.
func (f figure) climbing() figure {
	a, b := min(max(f.shape[1], -1), 1), min(max(f.shape[2], -2), 2)
	if a == 0 || a == b {
		a, b = 1, 2
	}
	return figure{"X--x--x-X--x--x-", [Steps]int{0, a, b, 2, a + 2, b + 2}}
}

// bar gives one of the eight of a period: the motif is stated, moved to a new height and left open, then stated again, driven
// to a peak and closed. It follows on from the degree that the bar before ended on.
func (m motif) bar(place int, c Chord, centre, after int) tune {
	switch place {
	case 0, 4:
		return m.call.over(c, centre, centre)
	case 1, 5:
		return m.answer.over(c, centre+1, after)
	case 2:
		return m.call.over(c, centre+2, after)
	case 3:
		return figure{"X--xX-------....", [Steps]int{0, -1, -2}}.over(c, centre+1, after)
	case 6:
		return m.call.climbing().over(c, centre+2, after)
	}
	if c.Root == i {
		home := (after + 1) / 7 * 7
		return tune{"X-x-X---------..", [Steps]int{home + 2, home + 1, home}, 3}
	}
	return figure{rhythm: "X-----------...."}.over(c, centre+2, after)
}
