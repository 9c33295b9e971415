package scene

import "github.com/go-gl/mathgl/mgl32"

// Role says whose colour a box wears.
type Role uint32

// A box in a side's colour takes it times its own Colour over MidTone, so that plates can differ in tone.
const (
	Own    Role = iota // its Colour, whatever the side
	Coat               // most of a machine
	Trim               // darker: undersides, skirts and frames
	Accent             // bright: stripes and tips
)

// MidTone is the Colour that leaves a side's colour as it is.
var MidTone = Colour{R: 128, G: 128, B: 128, A: 255}

// Side picks a livery. It is numbered as the simulation's teams are.
type Side uint8

// Livery is a side's colours, in the order of their roles, and that of its force shields.
type Livery struct{ Coat, Trim, Accent, Shield Colour }

// Liveries is indexed by Side. No coat is a colour of grass, sand or snow.
var Liveries = [...]Livery{
	{Coat: Colour{104, 126, 152, 255}, Trim: Colour{60, 74, 96, 255}, Accent: Colour{250, 122, 24, 255}, Shield: Colour{40, 170, 255, 255}},
	{Coat: Colour{182, 38, 44, 255}, Trim: Colour{62, 46, 52, 255}, Accent: Colour{250, 226, 160, 255}, Shield: Colour{255, 50, 150, 255}},
}

// ColourOn is the sRGB colour that a box wears on a side, from 0 to 1. It is the twin of colourOf in box_paint.glsl.
func (b *Box) ColourOn(side Side) mgl32.Vec3 {
	l := &Liveries[side]
	by := [...]Colour{Own: MidTone, Coat: l.Coat, Trim: l.Trim, Accent: l.Accent}[b.Role]
	times := func(own, by uint8) float32 { return min(float32(own)*float32(by)/(255*float32(MidTone.R)), 1) }
	return mgl32.Vec3{times(b.Colour.R, by.R), times(b.Colour.G, by.G), times(b.Colour.B, by.B)}
}
