package panel

import (
	"cmp"
	"math"
	"slices"

	"voxelstrike/scene"
)

// Thin returns the panels that show at some distance: neighbours of one paint are merged where that moves
// nothing by more than a tolerance, and no more than so many of those over an area are kept, lamps and then the broadest.
func Thin(panels []Panel, toleranceM, leastM2 float32, most int) []Panel {
	w := weldingOf(slices.Clone(panels))
	w.weld(toleranceM, (*Panel).paintedLike)
	return broadest(w.filled(), leastM2, most)
}

// broadest keeps, in place, no more than so many panels, of those that are lamps or have more than an area.
func broadest(panels []Panel, leastM2 float32, most int) []Panel {
	const lampM2 = 1e4
	areas := make([]float32, len(panels))
	for i := range panels {
		if areas[i] = panels[i].broadside(); panels[i].Glow > 0 {
			areas[i] += lampM2
		}
	}
	if len(panels) > most {
		// Those that tie go together, which keeps a model symmetrical.
		leastM2 = max(leastM2, 1.0001*slices.Sorted(slices.Values(areas))[len(panels)-most-1])
	}
	gone := make([]bool, len(panels))
	for i, area := range areas {
		gone[i] = area <= leastM2
	}
	return without(panels, gone)
}

// Likeness is how a model looks from several sides, for simpler ones to match.
type Likeness struct {
	survey  survey
	seen    picture
	outline cover
	accent  cover // the pixels in which it shows
	hues    []hue // of the panels in the picture
	welding welding
}

// LikenessOf surveys some panels, and takes over their memory.
func LikenessOf(panels []Panel) *Likeness {
	l := &Likeness{survey: surveyOf(panels), hues: make([]hue, len(panels)), welding: weldingOf(panels)}
	for i := range panels {
		l.hues[i] = hueOf(&panels[i].Box)
		l.survey.draw(&panels[i], &l.outline, &l.seen, int32(i+1))
	}
	for row := range l.seen {
		for column, at := range &l.seen[row] {
			if at.panel > 0 && panels[at.panel-1].accented() {
				l.accent[row] |= 1 << column
			}
		}
	}
	return l
}

// Simplify returns at most so many panels that look like the whole. It merges neighbours within a tolerance, which
// must be no less than in any earlier call; picks by greedy set cover those, and any blocks that it is offered, that fill most of the
// outline; swells them to make up the rest; and paints each like what it stands for.
func (l *Likeness) Simplify(toleranceM float32, most int, blocks ...Panel) []Panel {
	const shortlist, lampShare = 3, 6
	l.welding.weld(toleranceM, func(a, b *Panel) bool {
		// A patch of another colour that is large enough to see keeps its own box, and an accent shows sooner.
		visibleM2 := 2 * toleranceM * toleranceM
		if a.accented() || b.accented() {
			visibleM2 /= 8
		}
		return a.Glow == b.Glow && (a.akin(b) || min(a.broadside(), b.broadside()) < visibleM2)
	})
	var lamps, bright []Panel
	welded := l.welding.filled()
	plain := welded[:0]
	for _, p := range welded {
		switch {
		case p.Glow > 0:
			lamps = append(lamps, p)
		case p.accented():
			bright = append(bright, p)
		default:
			plain = append(plain, p)
		}
	}
	lamps = brightest(lamps, most/lampShare)
	// The accent adds little to an outline, but tells the sides apart. It gets its share of the boxes, in pairs.
	share := l.survey.area(&l.accent, &cover{}) / l.survey.area(&l.outline, &cover{})
	accents := 2 * min(int(share*float32(most)*0.75+0.5), most/7)
	bright, filled := l.choose(broadest(bright, 0, shortlist*accents+8), accents, &l.accent, cover{})
	plain, filled = l.choose(append(broadest(plain, 0, shortlist*most+16), broadest(blocks, 0, shortlist*most)...), most-len(lamps)-len(bright), &l.outline, filled)
	chosen := slices.Concat(plain, bright)
	l.swell(chosen, &filled)
	l.repaint(chosen)
	return append(chosen, lamps...)
}

func (p *Panel) accented() bool { return p.Role == scene.Accent }

// akin reports whether two panels differ in little more than tone.
func (p *Panel) akin(q *Panel) bool {
	const near = 0.25
	return p.Role == q.Role && (p.Role != scene.Own || p.ColourOn(0).Sub(q.ColourOn(0)).Len() < near)
}

// swell widens or narrows panels that fill some pixels, towards the area of the whole.
func (l *Likeness) swell(panels []Panel, filled *cover) {
	const least, most = 0.8, 1.5
	short := l.survey.area(&l.outline, &cover{}) / max(l.survey.area(filled, &cover{}), exactM)
	for i := range panels {
		panels[i].widen(min(max(short, least), most))
	}
}

// brightest keeps so many lamps, which show at night from much further off than their size would say.
func brightest(lamps []Panel, most int) []Panel {
	slices.SortStableFunc(lamps, func(a, b Panel) int { return cmp.Compare(b.Glow*b.broadside(), a.Glow*a.broadside()) })
	return lamps[:min(most, len(lamps))]
}

// choose picks so many panels that fill most of what is wanted and not yet filled, less what they spill over
// the outline. It gives what is then filled.
func (l *Likeness) choose(panels []Panel, most int, wanted *cover, filled cover) (chosen []Panel, _ cover) {
	const spillCost = 3 // more than 1, or one block would win over all the limbs inside it
	covers, gains, spills := make([]cover, len(panels)), make([]float32, len(panels)), make([]float32, len(panels))
	for i := range panels {
		l.survey.draw(&panels[i], &covers[i], nil, 0)
		gains[i], spills[i] = math.MaxFloat32, spillCost*l.survey.area(&covers[i], &l.outline)
	}
	var useless cover
	for row := range useless {
		useless[row] = filled[row] | ^wanted[row]
	}
	for len(chosen) < most && len(panels) > 0 {
		// A gain only falls, so the greatest is the best if it has not fallen since it was worked out.
		best := 0
		for i, gain := range gains {
			if gain > gains[best] {
				best = i
			}
		}
		was := gains[best]
		if gains[best] = l.survey.area(&covers[best], &useless) - spills[best]; was <= 0 {
			break
		} else if gains[best] == was {
			chosen, gains[best] = append(chosen, panels[best]), 0
			for row, pixels := range &covers[best] {
				filled[row], useless[row] = filled[row]|pixels, useless[row]|pixels
			}
		}
	}
	return chosen, filled
}
