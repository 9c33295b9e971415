package voxelspace

import (
	"math"
	"sync"
)

// A billow is the picture of a puff, worked out once by the formulae of puff_relief.comp and puff_look.glsl. Each has
// a fine copy, and a coarse and smooth one for puffs that are small.
const (
	billowVariants       = 4
	fineBits, coarseBits = 7, 5
)

// lump is a texel of a billow. Each byte runs from 0 to 1, or from -1 to 1 if it is signed.
type lump struct {
	crisp, wispy uint8 // its density, at each end of ParticleKind.Ragged
	x, y, z      int8  // its normal: right, down and toward the eye
	height       int8  // half of it
	soot         int8  // a quarter of how much cooler a fire is here
	inside       uint8
}

type billow struct{ fine, coarse []lump }

var billows = sync.OnceValue(func() *[billowVariants]billow {
	var all [billowVariants]billow
	for i := range all {
		all[i] = billow{newBillow(i, fineBits, 1), newBillow(i, coarseBits, 0.35)}
	}
	return &all
})

func newBillow(variant, bits int, relief float32) []lump {
	const span = 0.18 // of the tiling relief, that a radius covers
	side := 1 << bits
	lumps := make([]lump, side*side)
	unsigned := func(v float32) uint8 { return uint8(clamp(v, 0, 1)*255 + 0.5) }
	signed := func(v float32) int8 { return int8(clamp(v, -1, 1) * 127) }
	for i := range lumps {
		x, y := (2*float32(i%side)+1)/float32(side)-1, (2*float32(i/side)+1)/float32(side)-1
		inside := 1 - x*x - y*y
		if inside <= 0 {
			continue
		}
		u, v := 0.25+0.5*float32(variant%2)+span*x, 0.25+0.5*float32(variant/2)+span*y
		broad := balls(u, v, 8)
		middle := balls(u+0.008*broad.y, v+0.008*broad.z, 19)
		sum := broad.plus(middle.times(vec{0.5, 0.6, 0.6})).plus(balls(u+0.004*middle.y, v+0.004*middle.z, 43).times(vec{0.2, 0.2, 0.2}))
		height := mix(0.6*broad.x, sum.x, relief)
		body, rim := inside*(1+0.75*height)-0.22+0.14*height, min(6*inside, 1)
		normal := vec{x - 0.45*relief*sum.y, y - 0.45*relief*sum.z, sqrt(inside) + 0.1}.unit()
		lumps[i] = lump{
			unsigned(rim * smoothstep(0, 0.3, body)), unsigned(rim * smoothstep(-0.15, 1.25, body)),
			signed(normal.x), signed(normal.y), signed(normal.z), signed(height / 2), signed((2*height - 0.7*broad.x) / 4), unsigned(inside),
		}
	}
	return lumps
}

// balls gives a soft maximum of domes, one in each of some cells across, and then its slope each way.
func balls(u, v float32, cells int) vec {
	const sharpness, tallest = 9, 0.2
	u, v = u*float32(cells), v*float32(cells)
	var sum vec
	for i := range 9 {
		column, row := int(u)+i%3-1, int(v)+i/3-1
		seed := uint32(column + 64*row + 4096*cells)
		x, y := u-float32(column)-0.1-0.8*random(&seed), v-float32(row)-0.1-0.8*random(&seed)
		sum = sum.along(vec{1, -2 * x, -2 * y}, decay(sharpness*(tallest*random(&seed)+x*x+y*y))+1e-9)
	}
	return vec{2.5 * (float32(math.Log(float64(sum.x)))/sharpness + tallest + 0.04), sum.y / sum.x, sum.z / sum.x}
}
