package model

import (
	"slices"

	"voxelstrike/scene/model/panel"
)

// Levels is the number of levels of detail.
const Levels = 4

// The sizes in a picture, in pixels along its diagonal, below which a model of the usual budget takes each
// simpler level, and that level's boxes. A richer model changes sooner, and keeps more but at the last.
const (
	plainPx, plainBoxes   = 200, 360
	coarsePx, coarseBoxes = 60, 48
	speckPx, speckBoxes   = 20, 12
)

// plan is one level of a model.
type plan struct {
	leastPx float32
	owner   []int   // for each piece, the one that it moves with: itself, or one that carries it
	shapes  []shape // for each piece that is its own owner, in body space as drawn
	films   bool
}

func (b *draft) plans(sizeM float32) [Levels]plan {
	richer := max(float32(b.grade.boxes)/float32(usual.boxes), 1)
	sooner := sqrt(richer)
	fine := b.finest()
	plain := b.plain(sizeM/(plainPx*sooner), int(plainBoxes*richer))
	// The two simplest are modelled on the same likeness, with every panel where it stands at rest.
	likeness := panel.LikenessOf(b.atRest())
	coarse := b.simplified(likeness, b.owners(sizeM/(coarsePx*sooner), false), sizeM/(coarsePx*sooner), int(coarseBoxes*sooner))
	speck := b.simplified(likeness, make([]int, len(b.pieces)), sizeM/speckPx, speckBoxes, b.blocks()...)
	fine.leastPx, plain.leastPx, coarse.leastPx = plainPx*sooner, coarsePx*sooner, speckPx
	return [Levels]plan{fine, plain, coarse, speck}
}

// finest has every part, plated.
func (b *draft) finest() plan {
	p, panels, budget := plan{owner: make([]int, len(b.pieces)), films: true}, b.panels, b.grade.boxes
	for i := range b.pieces {
		if p.owner[i] = i; b.pieces[i].film.frames != nil {
			budget -= len(b.pieces[i].film.frames[0])
		}
	}
	if b.plateM > 0 {
		panels = panel.Plate(panels, b.plateM, budget)
	}
	p.shapes = b.byPiece(panels)
	return p
}

// plain has no plates, and nothing that is smaller than a pixel of some size.
func (b *draft) plain(pixelM float32, most int) plan {
	p := plan{owner: b.owners(pixelM, true), shapes: make([]shape, len(b.pieces))}
	for _, thinned := range panel.Thin(b.panels, pixelM/2, pixelM*pixelM, most) {
		if own := &b.pieces[thinned.Part]; p.owner[thinned.Part] == thinned.Part {
			p.shapes[thinned.Part] = append(p.shapes[thinned.Part], thinned)
		} else if own.rest.scale > 0 {
			b.hand(&p, own.rested(thinned))
		} else if owner := p.owner[thinned.Part]; b.pieces[owner].rest.scale == 0 {
			p.shapes[owner] = append(p.shapes[owner], thinned)
		}
	}
	return p
}

func (b *draft) simplified(likeness *panel.Likeness, owner []int, pixelM float32, most int, blocks ...panel.Panel) plan {
	const mostOfHidden = 6
	p := plan{owner: owner, shapes: make([]shape, len(b.pieces))}
	for _, simple := range likeness.Simplify(1.5*pixelM, most, blocks...) {
		b.hand(&p, simple)
	}
	for i := range b.pieces {
		if owner[i] == i && b.pieces[i].rest.scale == 0 {
			p.shapes[i] = panel.Thin(b.pieces[i].own, b.pieces[i].sizeM()/8, pixelM*pixelM/2, mostOfHidden)
		}
	}
	return p
}

// blocks are boxes that might each stand for a stretch of the body, a whole piece, or a limb and all that it carries.
func (b *draft) blocks() (blocks shape) {
	const bodyDepth = 2
	for i := range b.pieces {
		if p := &b.pieces[i]; p.restsAsDrawn() && len(p.own) > 0 {
			depth := 0
			if i == 0 {
				depth = bodyDepth
			}
			blocks = panel.Clumps(append(blocks, filling(p.low, p.high)...), p.own, depth)
		}
	}
	return blocks
}

// filling is a block that fills some bounds as far as a machine's part usually does.
func filling(low, high vec) shape {
	size := high.Sub(low)
	longest := max(size[0], size[1], size[2])
	for axis, side := range size {
		if side < longest {
			size[axis] *= 0.72
		}
	}
	return box(coat, lerp(low, high, 0.5), size)
}

// owners merges each piece whose movement would not show, in pixels of some size, into its carrier.
func (b *draft) owners(pixelM float32, slightToo bool) []int {
	const leastPx, leastSlightPx = 5, 32
	kept := make([]bool, len(b.pieces))
	for i, p := range slices.Backward(b.pieces) {
		sizePx := p.sizeM() / pixelM
		kept[i] = kept[i] || p.limb != 0 || slices.ContainsFunc(p.joints, func(j joint) bool {
			if j.channel.slight() {
				return slightToo && sizePx > leastSlightPx
			}
			return sizePx > leastPx
		})
		kept[p.carrier] = kept[p.carrier] || kept[i]
	}
	owner := make([]int, len(b.pieces))
	for i := range b.pieces {
		if owner[i] = owner[b.pieces[i].carrier]; kept[i] {
			owner[i] = i
		}
	}
	return owner
}

// atRest returns the panels that show with every channel at zero, where they then stand.
func (b *draft) atRest() []panel.Panel {
	panels := make([]panel.Panel, 0, len(b.panels))
	for _, p := range b.panels {
		if own := &b.pieces[p.Part]; own.rest.scale > 0 {
			panels = append(panels, own.rested(p))
		}
	}
	return panels
}

// restsAsDrawn holds for all but a part with a joint that is not drawn at zero.
func (p *piece) restsAsDrawn() bool {
	return p.rest.scale == 1 && p.rest.rotation == unmoved.rotation && p.rest.position.Sub(p.pivot).Len() < 1e-4
}

// rested moves a panel of the piece from where it was drawn to where it stands at rest.
func (p *piece) rested(drawn panel.Panel) panel.Panel {
	if !p.restsAsDrawn() {
		for c, corner := range drawn.Corners {
			drawn.Corners[c] = p.rest.carry(corner.Sub(p.pivot))
		}
	}
	return drawn
}

// hand gives a panel that stands at rest to the owner of its piece.
func (b *draft) hand(p *plan, rested panel.Panel) {
	index := p.owner[rested.Part]
	if owner := &b.pieces[index]; !owner.restsAsDrawn() {
		for c, corner := range rested.Corners {
			rested.Corners[c] = owner.pivot.Add(owner.rest.rotation.Conjugate().Rotate(corner.Sub(owner.rest.position)).Mul(1 / owner.rest.scale))
		}
	}
	p.shapes[index] = append(p.shapes[index], rested)
}
