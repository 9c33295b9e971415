package score

// A tune is a bar of melody in degrees of its chord's key.
type tune struct {
	rhythm  rhythm
	degrees [Steps]int
	count   int
}

func (t tune) last() int { return t.degrees[t.count-1] }

// compass is the degrees that a bar's notes are chosen from, and forbidden a cost that no tune pays.
const compass, forbidden = 11, 1 << 20

// over fits a figure to a chord, near a centre and following on from a degree. It is the line most like the figure, by
// Viterbi's algorithm, in which notes that are long, stressed or last belong to the chord, and any other either belongs or
// moves on by step.
func (f figure) over(c Chord, centre, after int) tune {
	t, lowest := tune{rhythm: f.rhythm}, centre-compass/2
	var costs [compass]int
	var from [Steps][compass]int
	for step := range Steps {
		length, force := f.rhythm.at(step)
		if length == 0 {
			continue
		}
		before := costs
		for k := range costs {
			degree := lowest + k
			if costs[k] = 2 * abs(degree-after); t.count > 0 {
				costs[k], from[t.count][k] = c.approach(&before, lowest, degree, f.shape[t.count]-f.shape[t.count-1])
			}
			if costs[k] += abs(degree - centre); !c.holds(degree) && (force == 1 || length >= StepsPerBeat) {
				costs[k] += forbidden
			}
		}
		t.count++
	}
	k := c.nearest(centre, 1) - lowest
	for other := range costs {
		if c.holds(lowest+other) && costs[other] < costs[k] {
			k = other
		}
	}
	for n := t.count - 1; n >= 0; n-- {
		t.degrees[n], k = lowest+k, from[n][k]
	}
	return t
}

// approach finds the note to reach a degree from, given what each has cost so far and the move that the figure wants.
func (c Chord) approach(costs *[compass]int, lowest, degree, wanted int) (least, from int) {
	const perDegreeAmiss, wrongWay, tritone, widestLeap = 4, 9, 6, 5
	least = Steps * Steps * forbidden
	for k, cost := range costs {
		move := degree - lowest - k
		if cost += perDegreeAmiss * abs(move-wanted); move*wanted <= 0 && move != wanted {
			cost += wrongWay
		}
		if !c.holds(lowest+k) && abs(move) != 1 || abs(move) > widestLeap || abs(c.pitch(degree)-c.pitch(lowest+k)) == tritone {
			cost += forbidden
		}
		if cost < least {
			least, from = cost, k
		}
	}
	return least, from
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
