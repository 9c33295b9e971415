package model

import "voxelstrike/scene"

// The sizes of a base's flag, in metres. It is a row of strips, which ripple.
const (
	MastHeightM = 42
	FlagHeightM = 10
	FlagStripM  = 2.5
)

// flagMast has its origin on the ground, and its foot below so that it stands on any slope.
func flagMast() recipe {
	return body(
		beam(white, 0.7, vec{0, -3, 0}, vec{0, MastHeightM, 0}),
		block(iron, vec{-0.7, -3.2, -0.7}, vec{0.7, 2, 0.7}),
		box(whiteLamp, vec{0, MastHeightM + 0.3, 0}, vec{1, 1, 1}),
	)
}

// flagCloth is one strip, which hangs from its origin and runs forward. It glows a little, to be seen by night.
func flagCloth(colour scene.Colour) func() recipe {
	return func() recipe {
		return body(block(paint{colour: colour, glow: 0.35}, vec{-0.15, -FlagHeightM, -FlagStripM}, vec{0.15, 0, 0}))
	}
}
