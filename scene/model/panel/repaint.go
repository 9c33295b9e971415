package panel

import "voxelstrike/scene"

// hue is what a simpler model needs to know of a box's paint.
type hue struct {
	role         scene.Role
	colour       scene.Colour
	gloss, light float32
}

func hueOf(b *scene.Box) hue {
	h := hue{role: b.Role, colour: b.Colour, gloss: b.Gloss}
	for side := range scene.Liveries {
		// The weights of Rec. 601 luma.
		h.light += b.ColourOn(scene.Side(side)).Dot(vec{0.299, 0.587, 0.114}) / float32(len(scene.Liveries))
	}
	return h
}

// blend is a sum of hues by area.
type blend struct {
	roles            [scene.Accent + 1]struct{ m2, r, g, b float32 }
	m2, gloss, light float32
}

func (m *blend) add(h *hue, m2 float32) {
	r := &m.roles[h.role]
	r.m2, r.r, r.g, r.b = r.m2+m2, r.r+m2*float32(h.colour.R), r.g+m2*float32(h.colour.G), r.b+m2*float32(h.colour.B)
	m.m2, m.gloss, m.light = m.m2+m2, m.gloss+m2*h.gloss, m.light+m2*h.light
}

// paint gives a box the mean colour of the blend's commonest role, at the mean lightness of them all. The coat counts
// for more, since it tells the sides apart. A true mean of one side's coat and accent could be the other side's coat.
func (m *blend) paint(b *scene.Box) {
	var most float32
	for role, weight := range [...]float32{scene.Own: 1, scene.Coat: 1.4, scene.Trim: 1, scene.Accent: 1} {
		if claim := weight * m.roles[role].m2; claim > most {
			most = claim
			b.Role = scene.Role(role)
		}
	}
	r := m.roles[b.Role]
	b.Colour, b.Gloss = scene.Colour{R: uint8(r.r/r.m2 + 0.5), G: uint8(r.g/r.m2 + 0.5), B: uint8(r.b/r.m2 + 0.5), A: 255}, m.gloss/m.m2
	want, have := m.light/m.m2, hueOf(b).light
	switch b.Role {
	case scene.Own:
		// Grey is added, since glass that was multiplied would be a strong blue.
		greyed := func(c uint8) uint8 { return uint8(min(max(float32(c)+255*(want-have), 0), 255)) }
		b.Colour = scene.Colour{R: greyed(b.Colour.R), G: greyed(b.Colour.G), B: greyed(b.Colour.B), A: 255}
	case scene.Coat, scene.Trim:
		b.Colour = b.Colour.Toned(want / max(have, 0.01))
	case scene.Accent: // darkened, it would be another colour
	}
}

// repaint paints each panel like the whole, in the pixels where that panel shows.
func (l *Likeness) repaint(panels []Panel) {
	var own picture
	var covered cover
	for i := range panels {
		l.survey.draw(&panels[i], &covered, &own, int32(i+1))
	}
	blends := make([]blend, len(panels))
	for row := range own {
		for column, at := range &own[row] {
			if whole := l.seen[row][column].panel; at.panel > 0 && whole > 0 {
				blends[at.panel-1].add(&l.hues[whole-1], l.survey.pixelM2[row/surveyPx])
			}
		}
	}
	for i := range panels {
		if blends[i].m2 > 0 {
			blends[i].paint(&panels[i].Box)
		}
	}
}
