// Package panel holds the passes that every model goes through: they join and clean up the panels
// that a recipe lays out, cover them in plates, and simplify them for distance.
package panel

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

type vec = mgl32.Vec3

// Panel is a convex box that a recipe laid out.
type Panel struct {
	scene.Box
	Skin Skin
	Part int // panels of different parts move apart, so no pass joins them
}

// Skin is what the plating pass does to a panel.
type Skin uint8

// The skins.
const (
	Bare   Skin = iota // left as it is
	Sheet              // thin, close-fitting plates
	Armour             // thick, bevelled plates, some of them bolted
)

// A face is numbered twice its axis, plus one on that axis's high side.
const faces = 6

// faceCorners lists each face's corners, anticlockwise from outside.
var faceCorners = scene.Faces

// RightSideOut swaps the two ends of a box whose corners are in left-handed order, as they are
// after a mirroring. Left so, back-face culling would draw the inside of the box.
func (p *Panel) RightSideOut() {
	if c := p.Corners; p.Volume() < 0 {
		p.Corners = [8]vec{c[4], c[5], c[6], c[7], c[0], c[1], c[2], c[3]}
	}
}

// Volume is exact for a box with parallel sides, and negative for one that is inside out.
func (p *Panel) Volume() float32 {
	x, y, z := p.edges()
	return x.cross(y).dot(z)
}

// edges is the edge along each axis, worked out from the four long diagonals.
func (p *Panel) edges() (x, y, z run) {
	diagonal := func(from int) run { return runOf(&p.Corners[7-from]).minus(runOf(&p.Corners[from])).times(0.25) }
	a, b, c, d := diagonal(0), diagonal(1), diagonal(2), diagonal(3)
	return a.minus(b).plus(c.minus(d)), a.plus(b).minus(c.plus(d)), a.plus(b).plus(c.plus(d))
}

// edge is the mean of the four edges along one of the panel's own axes.
func (p *Panel) edge(axis int) vec { return p.middleOf(2*axis + 1).Sub(p.middleOf(2 * axis)) }

func (p *Panel) middleOf(face int) vec {
	f := &faceCorners[face]
	a, b, c, d := &p.Corners[f[0]], &p.Corners[f[1]], &p.Corners[f[2]], &p.Corners[f[3]]
	return vec{(a[0] + b[0] + c[0] + d[0]) / 4, (a[1] + b[1] + c[1] + d[1]) / 4, (a[2] + b[2] + c[2] + d[2]) / 4}
}

// outward is a face's normal times its area.
func (p *Panel) outward(face int) vec {
	c, f := &p.Corners, &faceCorners[face]
	return runOf(&c[f[2]]).minus(runOf(&c[f[0]])).cross(runOf(&c[f[3]]).minus(runOf(&c[f[1]]))).times(0.5).vec()
}

// twist is how far a face's corners stand from its mean plane.
func (p *Panel) twist(face int) float32 {
	f, out := &faceCorners[face], p.outward(face)
	return abs(p.Corners[f[0]].Sub(p.Corners[f[1]]).Dot(out)) / max(2*out.Len(), exactM*exactM)
}

// broadside is the area of the panel's largest section.
func (p *Panel) broadside() float32 {
	x, y, z := p.edges()
	a, b, c := x.cross(y), y.cross(z), z.cross(x)
	return float32(math.Sqrt(float64(max(a.dot(a), b.dot(b), c.dot(c)))))
}

// at is the point at a share of the way along each of the panel's axes, by trilinear interpolation.
func (p *Panel) at(share vec) vec {
	across := func(from int) run { return runOf(&p.Corners[from]).towards(runOf(&p.Corners[from+1]), share[0]) }
	return across(0).towards(across(2), share[1]).towards(across(4).towards(across(6), share[1]), share[2]).vec()
}

// cut is the piece of the panel between two shares of each of its axes, which may reach outside it.
func (p *Panel) cut(low, high vec) Panel {
	piece := *p
	for corner := range piece.Corners {
		piece.Corners[corner] = p.at(cornerOf(low, high, corner))
	}
	return piece
}

func cornerOf(low, high vec, corner int) vec {
	for axis := range low {
		if corner>>axis&1 != 0 {
			low[axis] = high[axis]
		}
	}
	return low
}

// stretch scales the panel about its middle, along each of its own axes.
func (p *Panel) stretch(by vec) {
	half := vec{0.5, 0.5, 0.5}
	*p = p.cut(half.Sub(by.Mul(0.5)), half.Add(by.Mul(0.5)))
}

func (p *Panel) shade(tone float32) { p.Colour = p.Colour.Toned(tone) }

func (p *Panel) paintedLike(q *Panel) bool {
	return p.Colour == q.Colour && p.Role == q.Role && p.Gloss == q.Gloss && p.Glow == q.Glow && p.Skin == q.Skin
}

// Bounds gives the corners of the least block, square to the axes, that holds some panels.
func Bounds(panels ...Panel) (low, high mgl32.Vec3) {
	if len(panels) == 0 {
		return low, high
	}
	low, high = panels[0].Corners[0], panels[0].Corners[0]
	for i := range panels {
		for c := range panels[i].Corners {
			for axis, v := range &panels[i].Corners[c] {
				if v < low[axis] {
					low[axis] = v
				} else if v > high[axis] {
					high[axis] = v
				}
			}
		}
	}
	return low, high
}
