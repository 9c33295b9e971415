package model

import "voxelstrike/scene"

// paint is the surface of a box.
type paint struct {
	colour      scene.Colour
	gloss, glow float32
}

func rgb(r, g, b uint8) scene.Colour { return scene.Colour{R: r, G: g, B: b, A: 255} }

// The player's colours are cool, with a hot accent: neither occurs on the land.
var (
	slate     = paint{colour: rgb(104, 126, 152), gloss: 0.3}
	darkSlate = paint{colour: rgb(60, 74, 96), gloss: 0.3}
	paleSlate = paint{colour: rgb(186, 198, 210), gloss: 0.3}
	orange    = paint{colour: rgb(250, 122, 24), gloss: 0.35}
)

// The enemy's colours are light and warm, to show against grass from far off.
var (
	sand     = paint{colour: rgb(224, 194, 138), gloss: 0.1}
	khaki    = paint{colour: rgb(196, 160, 104), gloss: 0.1}
	darkSand = paint{colour: rgb(164, 130, 84), gloss: 0.1}
	rust     = paint{colour: rgb(146, 80, 46), gloss: 0.05}
	red      = paint{colour: rgb(208, 36, 28), gloss: 0.2}
)

// Bare materials.
var (
	glass    = paint{colour: rgb(18, 44, 66), gloss: 1}
	gunmetal = paint{colour: rgb(52, 55, 62), gloss: 0.45}
	steel    = paint{colour: rgb(156, 162, 168), gloss: 0.4}
	soot     = paint{colour: rgb(22, 22, 25)}
	trackPad = paint{colour: rgb(62, 56, 52), gloss: 0.1}
	concrete = paint{colour: rgb(176, 172, 160)}
	ceramic  = paint{colour: rgb(70, 120, 116), gloss: 0.8}
)

// Things that glow.
var (
	redLamp   = paint{colour: rgb(255, 40, 28), glow: 4}
	greenLamp = paint{colour: rgb(40, 255, 110), glow: 3}
	whiteLamp = paint{colour: rgb(255, 244, 220), glow: 3}
	ember     = paint{colour: rgb(255, 104, 28), glow: 2}
	flame     = paint{colour: rgb(255, 176, 84), glow: 6}
)

// navigationLights is the green lamp at a point on the right, and the red one opposite it.
func navigationLights(right vec) shape {
	size := vec{0.11, 0.11, 0.24}
	return join(box(greenLamp, right, size), box(redLamp, mirror(right), size))
}
