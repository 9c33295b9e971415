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
	Grain Grain
}

// Grain says which material a renderer draws at a grid point, in its high four bits, and in the rest how
// far the point is from that material's border. Two neighbours' margins place the border between them.
type Grain uint8

// The materials, far from any border. shaders/src/ground_coat.glsl has them in the same order.
const (
	Turf Grain = iota<<4 | widestMargin
	Sandy
	Snowy
	Stony
	Earthy
	RowsAlong // crops, whose rows follow one axis of the fields' grid or the other
	RowsAcross
	Paved

	widestMargin = 15
)

// SharpPavingM is the widest cell that holds the edges of paving. A coarser grid holds its mean colour.
const SharpPavingM = 2

// Lamplit is the grain of a coarser grid's point with any paving near it: a Q16 share of the cell is lit
// at night.
func Lamplit(share int64) Grain { return Paved.Within(share) }

// Highway is the grain of a country road on a sharp grid, some Q16 metres to one side of its middle. It
// takes the top half of the codes, a tenth of a metre apart, so that lines can be drawn along the road.
func Highway(aside int64) Grain { return Grain(192 + min(max(aside*10>>q16.Bits, -64), 63)) }

// Aside undoes Highway, and reports false for any other grain.
func (g Grain) Aside() (metres int64, ok bool) {
	return ((int64(g)-192)<<q16.Bits + q16.Half) / 10, g > Paved
}

// Material is the grain with no border near.
func (g Grain) Material() Grain { return g | widestMargin }

// Within brings the border at least as near as a Q16 share of the widest margin. A highway has none.
func (g Grain) Within(margin int64) Grain {
	if g > Paved {
		return g
	}
	return g&^widestMargin | Grain(min(int64(g&widestMargin), margin>>(q16.Bits-4)))
}

// Tint goes toward a colour by a Q16 share, and keeps the grain.
func (p Paint) Tint(to Colour, share int64) Paint {
	return Paint{p.wet().mix(to.wet(), share).dry(), p.Grain}
}

// Lay puts down another paint where a Q16 share passes a half, with a sharp border.
func (p Paint) Lay(over Paint, share int64) Paint {
	if share > q16.Half {
		p = over
	}
	p.Grain = p.Grain.Within(2 * q16.Abs(share-q16.Half))
	return p
}

// wetPaint has a Colour's bytes 16 bits apart, so that one product mixes them all.
type wetPaint uint64

func (c Colour) wet() wetPaint { return wetPaint(c.R) | wetPaint(c.G)<<16 | wetPaint(c.B)<<32 }

func (w wetPaint) dry() Colour { return Colour{uint8(w), uint8(w >> 16), uint8(w >> 32)} }

func (w wetPaint) mix(to wetPaint, share int64) wetPaint {
	t := wetPaint(share >> (q16.Bits - 8))
	return (w*(256-t) + to*t + 0x0080_0080_0080) >> 8 & 0x00FF_00FF_00FF
}

// coat is a Paint in the making.
type coat struct {
	colour wetPaint
	grain  Grain
}

// spread is Lay for nature's borders, across which each side stains the other a little.
func (c coat) spread(over wetPaint, grain Grain, share int64) coat {
	stain := share / 4
	if share > q16.Half {
		c.grain, stain = grain, stain+q16.One*3/4
	}
	return coat{c.colour.mix(over, stain), c.grain.Within(2 * q16.Abs(share-q16.Half))}
}
