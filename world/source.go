// Package world turns a source of land and a log of edits into the land as it now is.
//
// Land answers the simulation's questions about any point, and Windows builds the same land in
// strips for a renderer. Both are functions of the Source and the log alone, in integers, so every
// machine gets the same bytes in any order of asking.
package world

import (
	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

// Source is land before any edit. It never changes, and is safe to share between goroutines.
type Source interface {
	NewSurveyor() Surveyor
	// Floor is no higher than any ground.
	Floor() Height
	// Start is a good place to begin.
	Start() (x, z fixed.Num)
}

// Surveyor reads a Source. It belongs to one goroutine, and what it caches never changes an answer.
type Surveyor interface {
	// Survey fills dst, row by row, with a rectangle of the grid whose points are cell metres apart.
	// It may leave out detail that such a grid cannot hold.
	Survey(dst []Sample, r Rect, cell fixed.Num)
	// Peak is no lower than the ground or the water at any point of the 1 m grid in the square of
	// side BlockM whose north-west corner is (x, z).
	Peak(x, z fixed.Num) Height
	// Structures appends those whose middle lies in a rectangle of whole metres.
	Structures(dst []structure.Structure, area Rect) []structure.Structure
}

// Roadmap is a Surveyor that knows where its roads run.
type Roadmap interface {
	// Roads appends the ends of each straight leg near a rectangle of metres, at no particular height.
	Roads(legs [][2]fixed.Vec3, area Rect) [][2]fixed.Vec3
}

// BlockM is the side of the squares that share one upper bound.
const BlockM = 32

// Field is land with no structures, whose points are as cheap one by one as together.
type Field interface {
	Sample(x, z, cell fixed.Num) Sample
	Peak(x, z fixed.Num) Height
}

// Pointwise surveys a Field.
func Pointwise(f Field) Surveyor { return pointwise{f} }

type pointwise struct{ Field }

func (p pointwise) Survey(dst []Sample, r Rect, cell fixed.Num) {
	for z := r.Z0; z < r.Z1; z++ {
		for x := r.X0; x < r.X1; x++ {
			dst[0], dst = p.Sample(fixed.Num(x)*cell, fixed.Num(z)*cell, cell), dst[1:]
		}
	}
}

func (pointwise) Structures(dst []structure.Structure, _ Rect) []structure.Structure { return dst }
