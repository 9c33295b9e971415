package panel

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"voxelstrike/scene"
)

// Thin returns the panels that show at some distance: neighbours of one paint are merged where that moves
// nothing by more than a tolerance, and no more than so many of the broadest are kept, with every lamp.
func Thin(panels []Panel, toleranceM float32, most int) []Panel {
	kept := weld(slices.Clone(panels), toleranceM, (*Panel).paintedLike)
	areas := make([]float32, len(kept))
	for i := range kept {
		if areas[i] = kept[i].broadside(); kept[i].Glow > 0 {
			areas[i] = math.MaxFloat32
		}
	}
	least := 4 * toleranceM * toleranceM
	if len(kept) > most {
		least = max(least, slices.Sorted(slices.Values(areas))[len(kept)-most-1])
	}
	gone := make([]bool, len(kept))
	for i, area := range areas {
		gone[i] = area <= least
	}
	return without(kept, gone)
}

// Likeness is how a model looks from several sides, for simpler ones to match.
type Likeness struct {
	panels []Panel
	survey survey
	seen   picture
}

// LikenessOf surveys some panels, which it keeps.
func LikenessOf(panels []Panel) *Likeness {
	l := &Likeness{panels: panels, survey: surveyOf(panels)}
	for i := range panels {
		l.survey.draw(&l.seen, &panels[i], int32(i+1))
	}
	return l
}

// Simplify returns at most so many panels that look like the whole. It merges neighbours of any paint within a
// tolerance, picks by greedy set cover those that fill most of the outline, swells them to make up the
// rest, and gives each the mean colour of what it stands for.
func (l *Likeness) Simplify(toleranceM float32, most int) []Panel {
	welded := weld(slices.Clone(l.panels), toleranceM, func(a, b *Panel) bool { return a.Glow == b.Glow })
	lamps := brightest(welded, most/6)
	chosen := l.choose(slices.DeleteFunc(welded, func(p Panel) bool { return p.Glow > 0 }), most-len(lamps))
	l.swell(chosen)
	l.repaint(chosen)
	return append(chosen, lamps...)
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

func (l *Likeness) choose(panels []Panel, most int) (chosen []Panel) {
	const shortlist = 6 // times as many as are wanted
	panels = Thin(panels, 0, shortlist*most+32)
	var scratch picture
	var filled cover
	covers, gains := make([]cover, len(panels)), make([]float32, len(panels))
	for i := range panels {
		covers[i], gains[i] = l.survey.draw(&scratch, &panels[i], 1), math.MaxFloat32
	}
	for len(chosen) < most {
		// A gain only falls, so most need not be worked out again.
		best, bestGain := -1, float32(0)
		for i := range panels {
			if gains[i] > bestGain {
				if gains[i] = l.survey.gain(&covers[i], &filled); gains[i] > bestGain {
					best, bestGain = i, gains[i]
				}
			}
		}
		if best < 0 {
			break
		}
		chosen = append(chosen, panels[best])
		for row, pixels := range covers[best] {
			filled[row] |= pixels
		}
	}
	return chosen
}

// gain is the area of a cover that is not yet filled.
func (s *survey) gain(c, filled *cover) (area float32) {
	for view, pixelArea := range s.pixel {
		count := 0
		for row := view * surveyPx; row < (view+1)*surveyPx; row++ {
			count += bits.OnesCount32(c[row] &^ filled[row])
		}
		area += float32(count) * pixelArea
	}
	return area
}

func (l *Likeness) picture(panels []Panel) *picture {
	var p picture
	for i := range panels {
		l.survey.draw(&p, &panels[i], int32(i+1))
	}
	return &p
}

func (s *survey) area(p *picture) (area float32) {
	for row := range p {
		for _, at := range &p[row] {
			if at.panel > 0 {
				area += s.pixel[row/surveyPx]
			}
		}
	}
	return area
}

// swell thickens panels until their outline has about the area of the whole's.
func (l *Likeness) swell(panels []Panel) {
	const most = 1.5
	short := l.survey.area(&l.seen) / max(l.survey.area(l.picture(panels)), exactM)
	wider := min(max(short, 1), most)
	for i := range panels {
		panels[i].fill(panels[i].Volume() * wider * wider)
	}
}

// repaint gives each panel the mean colour of the whole in the pixels where it shows, in the role that is
// nearest to that on every side.
func (l *Likeness) repaint(panels []Panel) {
	sums := make([]mix, len(panels))
	own := l.picture(panels)
	for row := range own {
		for column, at := range &own[row] {
			if whole := l.seen[row][column].panel; at.panel > 0 && whole > 0 {
				sums[at.panel-1].add(&l.panels[whole-1].Box, l.survey.pixel[row/surveyPx])
			}
		}
	}
	for i := range panels {
		if sums[i].area > 0 {
			sums[i].paint(&panels[i].Box)
		}
	}
}

// mix is a sum of colours by area, as each side would wear them. Colours are squared, which is near enough to linear light.
type mix struct {
	light       [len(scene.Liveries)]vec
	gloss, area float32
}

func (m *mix) add(b *scene.Box, area float32) {
	for side := range m.light {
		c := b.ColourOn(scene.Side(side))
		m.light[side] = m.light[side].Add(vec{c[0] * c[0], c[1] * c[1], c[2] * c[2]}.Mul(area))
	}
	m.gloss, m.area = m.gloss+b.Gloss*area, m.area+area
}

// paint finds the role and colour that come nearest to the mix, by least squares.
func (m *mix) paint(b *scene.Box) {
	least := float32(math.MaxFloat32)
	for role := scene.Own; role <= scene.Accent; role++ {
		var colour [3]uint8
		var miss float32
		unit := scene.Box{Colour: scene.Colour{R: 64, G: 64, B: 64}, Role: role}
		for i := range colour {
			var have, want [len(scene.Liveries)]float32
			var product, square float32
			for side := range have {
				have[side], want[side] = unit.ColourOn(scene.Side(side))[i]/64, float32(math.Sqrt(float64(m.light[side][i]/m.area)))
				product, square = product+have[side]*want[side], square+have[side]*have[side]
			}
			colour[i] = uint8(min(product/square+0.5, 255))
			for side := range have {
				off := have[side]*float32(colour[i]) - want[side]
				miss += off * off
			}
		}
		if miss < least {
			least, b.Role, b.Colour = miss, role, scene.Colour{R: colour[0], G: colour[1], B: colour[2], A: 255}
		}
	}
	b.Gloss = m.gloss / m.area
}
