package world

import (
	"voxelstrike/fixed"
	"voxelstrike/world/q16"
)

// Height is a height above the datum, which is the sea's level, in 1/4096 m.
type Height int32

const (
	heightBits = 12
	// Metre is one metre of Height.
	Metre Height = 1 << heightBits
	// Dry is the water's level where there is none.
	Dry = -100_000 * Metre
)

// HeightOf rounds metres down to a Height.
func HeightOf(metres fixed.Num) Height { return Height(metres >> (fixed.FracBits - heightBits)) }

// HeightOfQ16 is HeightOf for the generators' numbers.
func HeightOfQ16(metres int64) Height { return Height(metres >> (q16.Bits - heightBits)) }

// Metres widens h to the simulation's numbers.
func (h Height) Metres() fixed.Num { return fixed.Num(h) << (fixed.FracBits - heightBits) }

// Sample is the land at one point.
type Sample struct {
	Ground Height
	// Water is the level of the water here or hereabouts. It covers the ground where it is the higher.
	Water Height
	Paint
	Canopy  uint8   // the share of the ground that trees hide, out of 255
	Tree    Tree    // what grows here, if the grid's cell is TreeCell
	Surface Surface // of the ground, whether or not water covers it
}

// Top is the height of the ground or of the water over it.
func (s *Sample) Top() Height { return max(s.Ground, s.Water) }

// Surface is what the land is made of, for grip and for sound.
type Surface uint8

// The surfaces.
const (
	Grass Surface = iota
	Sand
	Rock
	Road
	Snow
	Water
)

func (s Surface) String() string {
	return [...]string{"grass", "sand", "rock", "road", "snow", "water"}[s]
}

// Tree is what stands at a point of the grid of trees. A renderer may move it by up to TreeStray.
type Tree uint8

// The kinds of tree. They fit in TreeBits.
const (
	NoTree Tree = iota
	Felled
	Conifer
	SnowyConifer
	Broadleaf
	Palm
	Shrub
)

// The grid of trees.
const (
	TreeBits  = 3
	TreeLevel = 3 // of the game's stack of windows
	TreeCell  = fixed.One << TreeLevel
	TreeStray = 3 * fixed.One
)

// Standing reports whether there is a tree to fell.
func (t Tree) Standing() bool { return t > Felled }
