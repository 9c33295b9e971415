// Package worldtest is land made to order, for tests.
package worldtest

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// Level is the height of a plot's ground, in metres.
const Level = 100

// Plot is a [world.Source] of level grass.
type Plot struct {
	// Shape, if set, changes the sample at so many metres east and north of the origin. It raises
	// nothing by more than Relief.
	Shape func(s *world.Sample, east, north int)
	Built []structure.Structure
}

// Relief is how far a plot may rise above its Level, or sink below it.
const Relief = 40 * world.Metre

// At is the point so many metres east and north of the origin, and above the Level.
func At(east, up, north int) fixed.Vec3 {
	return fixed.Vec3{X: fixed.Int(east), Y: fixed.Int(Level + up), Z: fixed.Int(-north)}
}

// Build returns a structure that faces north.
func Build(kind structure.Kind, at fixed.Vec3, width, height, length int) structure.Structure {
	return structure.Structure{Kind: kind, Style: 1, At: at, Width: fixed.Int(width), Height: fixed.Int(height), Length: fixed.Int(length)}
}

// Channel is a Shape: water that runs east and west between two northings, as far as a freeboard
// below the Level. Its banks fall by one in three, to a depth of water.
func Channel(from, to int, freeboard, depth world.Height) func(*world.Sample, int, int) {
	return func(s *world.Sample, _, north int) {
		s.Water = s.Ground - freeboard
		s.Ground -= min(world.Height(min(max(min(north-from, to-north), 0), 200))*world.Metre/3, freeboard+depth)
	}
}

// Wood is a Shape: a tree at every point of their grid, between two northings.
func Wood(from, to int) func(*world.Sample, int, int) {
	return func(s *world.Sample, _, north int) {
		if north >= from && north <= to {
			s.Tree, s.Canopy = world.Broadleaf, 255
		}
	}
}

// Survey gives the same land on every grid.
func (p Plot) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	grass := world.Sample{Ground: Level * world.Metre, Water: world.Dry, Paint: world.Paint{Colour: world.Colour{R: 90, G: 122, B: 48}, Grain: world.Turf}}
	for x, z := range r.Points {
		s := &dst[r.Index(x, z)]
		if *s = grass; p.Shape != nil {
			p.Shape(s, (fixed.Num(x) * cell).Floor(), -(fixed.Num(z) * cell).Floor())
		}
	}
}

// Structures appends those of Built whose middle is in an area.
func (p Plot) Structures(dst []structure.Structure, area world.Rect) []structure.Structure {
	for _, s := range p.Built {
		if area.Holds(s.At.X.Floor(), s.At.Z.Floor()) {
			dst = append(dst, s)
		}
	}
	return dst
}

// Peak is exact unless there is a Shape.
func (p Plot) Peak(_, _ fixed.Num) world.Height {
	if p.Shape == nil {
		return Level * world.Metre
	}
	return Level*world.Metre + Relief
}

// NewSurveyor needs no memory.
func (p Plot) NewSurveyor() world.Surveyor { return p }

// Floor is the Relief below the Level.
func (Plot) Floor() world.Height { return Level*world.Metre - Relief }

// Start is the origin.
func (Plot) Start() (x, z fixed.Num) { return 0, 0 }
