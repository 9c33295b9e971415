package game

import (
	"voxelstrike/gpu"
)

// Choice is one of the renderers, or leaves it to the machine.
type Choice int

// The choices of renderer.
const (
	Vulkan    Choice = iota // or an error
	CPU                     // package voxelspace
	Automatic               // Vulkan, or the CPU if that cannot be had
)

func (c Choice) String() string { return [...]string{"vulkan", "cpu", "auto"}[c] }

// Output says what draws the frames, and where.
type Output struct {
	gpu.Options
	Renderer Choice
	// FellBack, which may be nil, is told why when the CPU takes over by itself.
	FellBack func(why error)
}
