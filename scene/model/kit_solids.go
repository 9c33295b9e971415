package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

// section is a four-cornered slice through a solid, indexed as a box's corners are: bit 1 is the
// right side and bit 2 the top.
type section [4]vec

// rectangle is the section that reaches a vector's length to each side of its centre.
func rectangle(centre, right, up vec) section {
	low, high := centre.Sub(up), centre.Add(up)
	return section{low.Sub(right), low.Add(right), high.Sub(right), high.Add(right)}
}

// trapezium is a section across the body at z, with its own half width at the bottom and the top.
func trapezium(z, bottom, top, bottomHalfWidth, topHalfWidth float32) section {
	return section{
		{-bottomHalfWidth, bottom, z}, {bottomHalfWidth, bottom, z},
		{-topHalfWidth, top, z}, {topHalfWidth, top, z},
	}
}

// deck is a level section at height y, from z = front to z = back.
func deck(y, front, back, frontHalfWidth, backHalfWidth float32) section {
	return section{
		{-frontHalfWidth, y, front}, {frontHalfWidth, y, front},
		{-backHalfWidth, y, back}, {backHalfWidth, y, back},
	}
}

// loft joins each section to the next with one box.
func loft(p paint, sections ...section) shape {
	s := make(shape, len(sections)-1)
	for i := range s {
		a, b := sections[i], sections[i+1]
		corners := [8]vec{a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3]}
		s[i].Box = scene.Box{Corners: corners, Colour: p.colour, Gloss: p.gloss, Glow: p.glow, Role: p.role}
		s[i].Skin = p.skin
		s[i].RightSideOut()
	}
	return s
}

// box is a block square to the axes.
func box(p paint, centre, size vec) shape {
	half := axisZ.Mul(size.Z() / 2)
	return plank(p, centre.Sub(half), centre.Add(half), size.X(), size.Y())
}

// block is a box by two opposite corners.
func block(p paint, low, high vec) shape { return box(p, lerp(low, high, 0.5), high.Sub(low)) }

// tapered stands on the middle of its foot, and is narrower at the top by an inset on every side.
func tapered(p paint, foot, size vec, inset float32) shape {
	level := func(y, in float32) section {
		return rectangle(foot.Add(axisY.Mul(y)), axisX.Mul(size.X()/2-in), axisZ.Mul(size.Z()/2-in))
	}
	return loft(p, level(0, 0), level(size.Y(), inset))
}

// bevelled is a box whose top and bottom edges are cut off.
func bevelled(p paint, centre, size vec, cut float32) shape {
	level := func(y, in float32) section {
		return rectangle(centre.Add(axisY.Mul(y)), axisX.Mul(size.X()/2-in), axisZ.Mul(size.Z()/2-in))
	}
	top := size.Y() / 2
	return loft(p, level(-top, cut), level(cut-top, 0), level(top-cut, 0), level(top, cut))
}

// rib is where a slab's outline passes: how far back, and how far from the centre line.
type rib struct{ z, halfWidth float32 }

// slab lies between two heights, with an outline from front to back. Its top is a smaller copy, in by an
// inset at the widest, or its bottom is if that is negative: a turret, a deckhouse or a hull.
func slab(p paint, bottom, top, inset float32, outline ...rib) shape {
	front, back := outline[0].z, outline[len(outline)-1].z
	var widest float32
	for _, r := range outline {
		widest = max(widest, r.halfWidth)
	}
	// Each stretch of wall keeps its direction, and so stays flat, if the outline shrinks evenly.
	shrink := 1 - mgl32.Abs(inset)/widest
	small := func(r rib) rib { return rib{(front+back)/2 + (r.z-(front+back)/2)*shrink, r.halfWidth * shrink} }
	var sections []section
	for _, r := range outline {
		low, high := r, small(r)
		if inset < 0 {
			low, high = high, low
		}
		sections = append(sections, section{
			{-low.halfWidth, bottom, low.z}, {low.halfWidth, bottom, low.z}, {-high.halfWidth, top, high.z}, {high.halfWidth, top, high.z},
		})
	}
	return loft(p, sections...)
}

// plank runs between two points, with its width level.
func plank(p paint, from, to vec, width, thickness float32) shape {
	right, up, _ := axesAlong(to.Sub(from))
	right, up = right.Mul(width/2), up.Mul(thickness/2)
	return loft(p, rectangle(from, right, up), rectangle(to, right, up))
}

// beam is a square bar from each point to the next.
func beam(p paint, thickness float32, points ...vec) shape {
	var s shape
	for i, to := range points[1:] {
		s = append(s, plank(p, points[i], to, thickness, thickness)...)
	}
	return s
}

// canopy is glass lofted through the sections, with a hoop over each inner one and a rail along
// each top edge.
func canopy(frame paint, sections ...section) shape {
	const bar = 0.07
	s := loft(glass, sections...)
	frame = frame.bare()
	for i, b := range sections[1:] {
		a := sections[i]
		s = join(s, beam(frame, bar, a[3], b[3]).paired())
		if i > 0 {
			s = join(s, beam(frame, bar, a[0], a[2], a[3], a[1]))
		}
	}
	return s
}
