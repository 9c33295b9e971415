package canvas

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

// The palette.
var (
	Ink      = scene.Colour{R: 244, G: 249, B: 255, A: 255} // what is to be read
	Dim      = scene.Colour{R: 196, G: 208, B: 220, A: 255} // captions
	Faint    = scene.Colour{R: 244, G: 249, B: 255, A: 56}  // rules, and the empty part of a bar
	Amber    = scene.Colour{R: 255, G: 196, B: 64, A: 255}  // what is chosen, or wants attention
	Hostile  = scene.Colour{R: 255, G: 84, B: 64, A: 255}
	Friendly = scene.Colour{R: 104, G: 200, B: 255, A: 255}
	Good     = scene.Colour{R: 128, G: 232, B: 150, A: 255} // what is done
	Shade    = scene.Colour{R: 9, G: 14, B: 22, A: 170}     // panels over the picture
	Night    = scene.Colour{R: 9, G: 14, B: 22, A: 255}     // text on a bright panel
)

// Faded is a colour at a share of its opacity.
func Faded(colour scene.Colour, share float32) scene.Colour {
	colour.A = uint8(float32(colour.A) * mgl32.Clamp(share, 0, 1))
	return colour
}

// Blend goes a share of the way from one colour to another.
func Blend(from, to scene.Colour, share float32) scene.Colour {
	share = mgl32.Clamp(share, 0, 1)
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return scene.Colour{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}
