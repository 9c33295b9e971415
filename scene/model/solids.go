package model

import "voxelstrike/scene"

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
		s[i] = scene.Box{Corners: rightSideOut(corners), Colour: p.colour, Gloss: p.gloss, Glow: p.glow}
	}
	return s
}

// box is a block square to the axes.
func box(p paint, centre, size vec) shape {
	half := axisZ.Mul(size.Z() / 2)
	return plank(p, centre.Sub(half), centre.Add(half), size.X(), size.Y())
}

// plank runs between two points, with its width level.
func plank(p paint, from, to vec, width, thickness float32) shape {
	along := to.Sub(from).Normalize()
	right := axisX
	if level := axisY.Cross(along); level.Len() > 1e-3 {
		right = level.Normalize()
	}
	right, up := right.Mul(width/2), along.Cross(right).Mul(thickness/2)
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
	for i, b := range sections[1:] {
		a := sections[i]
		s = join(s, beam(frame, bar, a[3], b[3]).paired())
		if i > 0 {
			s = join(s, beam(frame, bar, a[0], a[2], a[3], a[1]))
		}
	}
	return s
}
