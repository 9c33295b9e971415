package panel

import (
	"cmp"
	"math"
	"slices"

	"voxelstrike/scene"
)

// Thin returns the panels that show at some distance: neighbours of one paint are merged where that moves
// nothing by more than a tolerance, and no more than so many of the broadest are kept, lamps first.
func Thin(panels []Panel, toleranceM float32, most int) []Panel {
	w := weldingOf(slices.Clone(panels))
	w.weld(toleranceM, (*Panel).paintedLike)
	return broadest(w.filled(), 4*toleranceM*toleranceM, most)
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
	return l
}

// Simplify returns at most so many panels that look like the whole. It merges neighbours within a tolerance, which
// must be no less than in any earlier call; picks by greedy set cover those that fill most of the outline; swells
// them to make up the rest; and paints each like what it stands for.
func (l *Likeness) Simplify(toleranceM float32, most int) []Panel {
	const shortlist, lampShare, accentShare, mostSwollen = 3, 6, 14, 1.5
	l.welding.weld(toleranceM, func(a, b *Panel) bool {
		// An accent that is large enough to see keeps its own box.
		return a.Glow == b.Glow && ((a.Role == scene.Accent) == (b.Role == scene.Accent) || min(a.broadside(), b.broadside()) < toleranceM*toleranceM/4)
	})
	welded := l.welding.filled()
	lamps := brightest(welded, most/lampShare)
	welded = slices.DeleteFunc(welded, func(p Panel) bool { return p.Glow > 0 })
	accents := l.accents(welded, most/accentShare*2)
	chosen, filled := l.choose(broadest(welded, 0, shortlist*most+16), most-len(lamps)-len(accents), cover{})
	short := min(max(l.survey.area(&l.outline, &cover{})/max(l.survey.area(&filled, &cover{}), exactM), 1), mostSwollen)
	for i := range chosen {
		chosen[i].widen(short)
	}
	l.repaint(chosen)
	return slices.Concat(chosen, accents, lamps)
}

// accents picks so many of the panels that wear the accent, which tells the sides apart but adds little to an outline.
func (l *Likeness) accents(panels []Panel, most int) []Panel {
	var others cover
	for row := range l.seen {
		for column, at := range &l.seen[row] {
			if at.panel == 0 || l.hues[at.panel-1].role != scene.Accent {
				others[row] |= 1 << column
			}
		}
	}
	var bright []Panel
	for i := 0; i < len(panels) && most > 0; i++ {
		if panels[i].Role == scene.Accent {
			bright = append(bright, panels[i])
		}
	}
	chosen, _ := l.choose(bright, most, others)
	for i := range chosen {
		chosen[i].stretch(vec{1.1, 1.1, 1.1}) // clear of itself, if it is chosen for the outline too
	}
	return chosen
}

// brightest returns so many of the lamps, which show at night from much further off than their size would say.
func brightest(panels []Panel, most int) (lamps []Panel) {
	for i := range panels {
		if panels[i].Glow > 0 {
			lamps = append(lamps, panels[i])
		}
	}
	slices.SortStableFunc(lamps, func(a, b Panel) int { return cmp.Compare(b.Glow*b.broadside(), a.Glow*a.broadside()) })
	return lamps[:min(most, len(lamps))]
}

// choose picks so many panels that add most to a cover, and gives what is then covered.
func (l *Likeness) choose(panels []Panel, most int, filled cover) (chosen []Panel, _ cover) {
	covers, gains := make([]cover, len(panels)), make([]float32, len(panels))
	for i := range panels {
		l.survey.draw(&panels[i], &covers[i], nil, 0)
		gains[i] = math.MaxFloat32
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
		if gains[best] = l.survey.area(&covers[best], &filled); was == 0 {
			break
		} else if gains[best] == was {
			chosen, gains[best] = append(chosen, panels[best]), 0
			for row, pixels := range &covers[best] {
				filled[row] |= pixels
			}
		}
	}
	return chosen, filled
}
