package model

import (
	"slices"

	"voxelstrike/scene"
	"voxelstrike/scene/model/panel"
)

// draft is a model being built from its recipe.
type draft struct {
	grade
	pieces []piece       // each before those that it carries
	panels []panel.Panel // joined, in body space as drawn; a panel's Part is an index into pieces
	boxes  []scene.Box   // of every level so far
}

// piece is a part of a recipe, and what is known of it.
type piece struct {
	*recipe
	carrier   int
	own       shape // its joined panels
	rest      frame // where it stands with every channel at zero
	low, high vec   // bounds it and all that it carries
}

// build returns a model, and the boxes that it counts from the first of.
func (d design) build() (*Model, []scene.Box) {
	root, b := d.recipe(), draft{grade: d.grade}
	b.panels = make([]panel.Panel, 0, root.count())
	b.gather(&root, 0, unmoved, vec{})
	b.panels = panel.Join(b.panels)
	m := &Model{Budget: d.grade.boxes, SizeM: b.measure(), Blades: root.largestRotor().blades, named: map[string]*Part{}}
	plans := b.plans(m.SizeM)
	b.boxes = make([]scene.Box, 0, b.count(plans[:]))
	for level, plan := range plans {
		m.levels[level], m.leastPx[level] = b.assemble(0, vec{}, &plan), plan.leastPx
		b.name(m, level, 0, &m.levels[level], nil, &plan)
	}
	return m, b.boxes
}

// gather lists a part and all that it carries. A part with no joints or name of its own is only more of its carrier.
func (b *draft) gather(r *recipe, carrier int, f frame, carrierPivot vec) {
	if len(b.pieces) == 0 || len(r.joints) > 0 || r.name != "" || r.limb != 0 || r.film.frames != nil {
		(&part{offset: r.pivot.Sub(carrierPivot), joints: r.joints}).stand(&f, &Joints{})
		b.pieces = append(b.pieces, piece{recipe: r, carrier: carrier, rest: f})
		carrier, carrierPivot = len(b.pieces)-1, r.pivot
	}
	b.panels = append(b.panels, r.shape...)
	for i := len(b.panels) - len(r.shape); i < len(b.panels); i++ {
		b.panels[i].Part = carrier
	}
	for i := range r.carries {
		b.gather(&r.carries[i], carrier, f, carrierPivot)
	}
}

// measure bounds every piece, and gives the size of the whole.
func (b *draft) measure() float32 {
	for i, own := range b.byPiece(b.panels) {
		p := &b.pieces[i]
		if p.own, p.low, p.high = own, p.pivot, p.pivot; len(own) > 0 {
			p.low, p.high = panel.Bounds(own...)
		}
	}
	for _, p := range slices.Backward(b.pieces) {
		c := &b.pieces[p.carrier]
		if p.rest.scale == 0 && c.rest.scale != 0 {
			continue // a flame that is out adds nothing
		}
		for axis := range c.low {
			c.low[axis], c.high[axis] = min(c.low[axis], p.low[axis]), max(c.high[axis], p.high[axis])
		}
	}
	return b.pieces[0].sizeM()
}

func (p *piece) sizeM() float32 { return p.high.Sub(p.low).Len() }

func (b *draft) byPiece(panels []panel.Panel) []shape {
	own, counts := make([]shape, len(b.pieces)), make([]int, len(b.pieces))
	for i := range panels {
		counts[panels[i].Part]++
	}
	for i, count := range counts {
		own[i] = make(shape, 0, count)
	}
	for i := range panels {
		own[panels[i].Part] = append(own[panels[i].Part], panels[i])
	}
	return own
}

// count is the number of boxes in some plans.
func (b *draft) count(plans []plan) (boxes int) {
	for i, p := range b.pieces {
		for _, plan := range plans {
			boxes += len(plan.shapes[i])
		}
		for _, s := range p.film.frames {
			boxes += len(s)
		}
	}
	return boxes
}

// assemble stores the boxes of a piece that a plan keeps, and returns the part that draws them.
func (b *draft) assemble(index int, carrierPivot vec, plan *plan) part {
	r := b.pieces[index].recipe
	p := part{pivot: r.pivot, offset: r.pivot.Sub(carrierPivot), joints: r.joints, limb: r.limb, boxes: b.store(plan.shapes[index], r.pivot)}
	if frames := r.film.frames; frames != nil && plan.films {
		p.film = &reel{channel: r.film.channel, period: r.film.period, first: b.store(frames[0], r.pivot), frames: uint32(len(frames))}
		for _, s := range frames[1:] {
			b.store(s, r.pivot)
		}
	}
	for _, carried := range b.carried(index, plan) {
		p.carries = append(p.carries, b.assemble(carried, r.pivot, plan))
	}
	return p
}

// carried lists the pieces that ride on one, and that a plan keeps.
func (b *draft) carried(index int, plan *plan) (list []int) {
	for i := index + 1; i < len(b.pieces); i++ {
		if b.pieces[i].carrier == index && plan.owner[i] == i {
			list = append(list, i)
		}
	}
	return list
}

func (b *draft) store(s shape, pivot vec) scene.Span {
	span := scene.Span{First: uint32(len(b.boxes)), Count: uint32(len(s))}
	for i := range s {
		box := s[i].Box
		for c := range box.Corners {
			box.Corners[c] = box.Corners[c].Sub(pivot)
		}
		b.boxes = append(b.boxes, box)
	}
	return span
}

// name notes where a level has each named part.
func (b *draft) name(m *Model, level, index int, p *part, chain []*part, plan *plan) {
	chain = append(slices.Clip(chain), p)
	if name := b.pieces[index].name; name != "" {
		if level == 0 {
			m.named[name] = &Part{model: m, chain: chain}
		}
		m.named[name].at[level] = p
	}
	for n, carried := range b.carried(index, plan) {
		b.name(m, level, carried, &p.carries[n], chain, plan)
	}
}

// shift moves the part's spans, and those of all that it carries, along the library.
func (p *part) shift(by uint32) {
	if p.boxes.First += by; p.film != nil {
		p.film.first.First += by
	}
	for i := range p.carries {
		p.carries[i].shift(by)
	}
}
