package simtest

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// Profile is a [world.Source] whose height in metres depends only on how far north it is.
type Profile func(north int) int

// Sample implements [world.Field].
func (p Profile) Sample(_, z, _ fixed.Num) world.Sample {
	return world.Sample{Ground: world.Height(p(-z.Floor())) * world.Metre, Water: world.Dry}
}

// Peak implements [world.Field].
func (p Profile) Peak(x, z fixed.Num) (top world.Height) {
	for step := range world.BlockM + 1 {
		top = max(top, p.Sample(x, z+fixed.Int(step), fixed.One).Ground)
	}
	return top
}

// NewSurveyor implements [world.Source].
func (p Profile) NewSurveyor() world.Surveyor { return world.Pointwise(p) }

// Floor implements [world.Source].
func (Profile) Floor() world.Height { return 0 }

// Start implements [world.Source].
func (Profile) Start() (x, z fixed.Num) { return 0, 0 }

// PlainHeight is that of the Plain, in metres.
const PlainHeight = worldtest.Level

// Plain is level everywhere.
var Plain = Profile(func(int) int { return PlainHeight })

// Wall is the plain with a wall across it, from and to so many metres north.
func Wall(from, to, height int) Profile {
	return func(north int) int {
		if north >= from && north <= to {
			return PlainHeight + height
		}
		return PlainHeight
	}
}

// Ocean is deep sea everywhere.
type Ocean struct{ Profile }

// Sample implements [world.Field].
func (Ocean) Sample(_, _, _ fixed.Num) world.Sample { return world.Sample{Ground: -40 * world.Metre} }

// Peak implements [world.Field].
func (Ocean) Peak(_, _ fixed.Num) world.Height { return 0 }

// NewSurveyor implements [world.Source].
func (o Ocean) NewSurveyor() world.Surveyor { return world.Pointwise(o) }

// Town is a level plot with structures on it.
func Town(built ...structure.Structure) worldtest.Plot { return worldtest.Plot{Built: built} }

// Turned returns a structure that faces another way.
func Turned(s structure.Structure, degrees int) structure.Structure {
	s.Yaw = fixed.Radians(fixed.Int(degrees))
	return s
}

// Crossing is a river from 40 m to 140 m north, 8 m below its banks and 5 m deep. Two spans cross it, with their
// decks a step above the banks.
func Crossing(step fixed.Metres) worldtest.Plot {
	plot := worldtest.Plot{Shape: worldtest.Channel(40, 140, 8*world.Metre, 5*world.Metre)}
	for _, north := range []int{65, 115} {
		plot.Built = append(plot.Built, worldtest.Build(structure.Span, worldtest.At(0, 0, north).Add(motion.Up(step)), 12, 13, 50))
	}
	return plot
}

// Flyover is a span across the way north, with its deck at a height. Its pier is 25 m to one side.
func Flyover(north, height int) structure.Structure {
	return Turned(worldtest.Build(structure.Span, worldtest.At(0, height, north), 12, height, 50), 90)
}
