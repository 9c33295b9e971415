package world

import (
	"encoding/hex"
	"fmt"
	"strings"

	"voxelstrike/world/q16"
)

// Colour is an albedo in sRGB.
type Colour struct{ R, G, B uint8 }

// UnmarshalText reads a colour such as "#5a7a30".
func (c *Colour) UnmarshalText(text []byte) error {
	rgb, err := hex.DecodeString(strings.TrimPrefix(string(text), "#"))
	if err != nil || len(rgb) != 3 {
		return fmt.Errorf("%q is not a colour such as \"#5a7a30\"", text)
	}
	*c = Colour{rgb[0], rgb[1], rgb[2]}
	return nil
}

// Paint is how the ground looks from far enough off that its detail is lost.
type Paint struct {
	Colour
	Grain uint8 // which detail a renderer adds
}

// The grains. Those between two look like a mixture of both.
const (
	Smooth = 0   // asphalt and concrete
	Fine   = 64  // sand and snow
	Tufted = 128 // grass
	Broken = 255 // rock and rubble
)

// Mix goes toward another paint by a Q16 share.
func (p Paint) Mix(to Paint, share int64) Paint { return p.wet().mix(to.wet(), share).dry() }

// wetPaint has a Paint's four bytes 16 bits apart, so that one product mixes them all.
type wetPaint uint64

func (p Paint) wet() wetPaint {
	return wetPaint(p.R) | wetPaint(p.G)<<16 | wetPaint(p.B)<<32 | wetPaint(p.Grain)<<48
}

func (w wetPaint) dry() Paint {
	return Paint{Colour{uint8(w), uint8(w >> 16), uint8(w >> 32)}, uint8(w >> 48)}
}

func (w wetPaint) mix(to wetPaint, share int64) wetPaint {
	t := wetPaint(share >> (q16.Bits - 8))
	return (w*(256-t) + to*t + 0x0080_0080_0080_0080) >> 8 & 0x00FF_00FF_00FF_00FF
}
