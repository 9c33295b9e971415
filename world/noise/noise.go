// Package noise is gradient noise in integers, over a plane without an edge.
package noise

import (
	"voxelstrike/fixed"
	"voxelstrike/world/q16"
)

// Place is a position, or a step between two, in 1/256 m.
type Place struct{ X, Z int64 }

// The format of a Place.
const (
	PlaceBits = 8
	Metre     = 1 << PlaceBits
)

// LengthOf gives a length in the format of a Place.
func LengthOf(metres fixed.Num) int64 { return int64(metres >> (fixed.FracBits - PlaceBits)) }

// Metres is the reverse of LengthOf.
func Metres(length int64) fixed.Num { return fixed.Num(length << (fixed.FracBits - PlaceBits)) }

// PlaceOf narrows a position of the simulation's.
func PlaceOf(x, z fixed.Num) Place { return Place{LengthOf(x), LengthOf(z)} }

// Add takes a step.
func (p Place) Add(step Place) Place { return Place{p.X + step.X, p.Z + step.Z} }

// Sub is the step from another place.
func (p Place) Sub(from Place) Place { return Place{p.X - from.X, p.Z - from.Z} }

// Scale multiplies a step by a Q16 number.
func (p Place) Scale(by int64) Place { return Place{q16.Mul(p.X, by), q16.Mul(p.Z, by)} }

// Dot is the product of two steps, which must be shorter than 8,000 km.
func (p Place) Dot(o Place) int64 { return p.X*o.X + p.Z*o.Z }

// Length is that of a step shorter than 8,000 km.
func (p Place) Length() int64 { return q16.Hypot(p.X, p.Z) }

// Octave is one layer of gradient noise on a lattice that is turned and shifted by its seed, so that
// no two layers line up.
type Octave struct {
	SpacingM int64

	seed             uint64
	cosPerM, sinPerM int64 // the lattice's turn over its spacing, Q24
}

// NewOctave returns a layer of a seed's noise.
func NewOctave(seed, layer uint64, spacingM int64) Octave {
	o := Octave{seed: fixed.Mix(fixed.Mix(seed) + layer), SpacingM: spacingM}
	// The half-angle tangent t gives a point on the unit circle with no trigonometry.
	t := int64(o.seed >> (64 - q16.Bits))
	tt := q16.Mul(t, t)
	cos, sin := (q16.One-tt)<<q16.Bits/(q16.One+tt), 2*t<<q16.Bits/(q16.One+tt)
	o.cosPerM, o.sinPerM = cos<<PlaceBits/spacingM, sin<<PlaceBits/spacingM
	return o
}

// Fill sets dst to layers from spacingM down, each a little under half the one before.
func Fill(dst []Octave, seed, firstLayer uint64, spacingM int64) {
	for i := range dst {
		dst[i] = NewOctave(seed, firstLayer+uint64(i), spacingM)
		spacingM = spacingM * 49 / 100
	}
}

// Fits reports whether a grid of this cell size can hold the layer without aliasing.
func (o *Octave) Fits(cell fixed.Num) bool { return fixed.Num(o.SpacingM)*fixed.One >= cell+cell/2 }

// From one lattice point's input to the hash to the next's.
const stepU, stepV = 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F

// At gives the noise in Q16. It is within ±1, and nine tenths of it within ±0.4.
func (o *Octave) At(p Place) int64 {
	u := (p.X*o.cosPerM+p.Z*o.sinPerM)>>q16.Bits + int64(uint16(o.seed))
	v := (p.Z*o.cosPerM-p.X*o.sinPerM)>>q16.Bits + int64(uint16(o.seed>>16))
	first := o.seed + uint64(u>>q16.Bits)*stepU + uint64(v>>q16.Bits)*stepV
	u, v = u&(q16.One-1), v&(q16.One-1)
	east := q16.Ease(u)
	north := q16.Mix(slant(first, u, v), slant(first+stepU, u-q16.One, v), east)
	south := q16.Mix(slant(first+stepV, u, v-q16.One), slant(first+stepU+stepV, u-q16.One, v-q16.One), east)
	return q16.Mix(north, south, q16.Ease(v))
}

// slant is the height at (u, v) of a plane through a lattice point, whose slopes are its hash, within ±1.
func slant(corner uint64, u, v int64) int64 {
	corner = scramble(corner)
	return (int64(corner)>>47*u + int64(corner<<17)>>47*v) >> q16.Bits
}

func scramble(x uint64) uint64 { return (x ^ x>>32) * 0xD6E8FEB86659FD93 }

// Dice gives 32 random bits for a point of a lattice.
func Dice(seed uint64, column, row int64) uint32 {
	return uint32(scramble(scramble(seed+uint64(column)*stepU+uint64(row)*stepV)) >> 32)
}
