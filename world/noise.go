package world

import "voxelstrike/fixed"

// The generators work in Q16, where a product of two values fits an int64 with room to spare.
const (
	qBits = 16
	qOne  = 1 << qBits
)

// place is a position in 1/256 m.
type place struct{ x, z int64 }

const placeBits = 8

func placeOf(x, z fixed.Num) place {
	return place{int64(x >> (fixed.FracBits - placeBits)), int64(z >> (fixed.FracBits - placeBits))}
}

// octave is one layer of gradient noise on a lattice that is turned and shifted by its seed, so
// that no two layers line up.
type octave struct {
	seed     uint64
	spacingM int64
	cos, sin int64 // the lattice's turn, Q16
	cosPerM  int64 // the same over the spacing, Q24
	sinPerM  int64
}

func newOctave(seed, layer uint64, spacingM int64) octave {
	o := octave{seed: fixed.Mix(fixed.Mix(seed) + layer), spacingM: spacingM}
	// The half-angle tangent t gives a point on the unit circle with no trigonometry.
	t := int64(o.seed >> (64 - qBits))
	tt := t * t >> qBits
	o.cos, o.sin = (qOne-tt)<<qBits/(qOne+tt), 2*t<<qBits/(qOne+tt)
	o.cosPerM, o.sinPerM = o.cos<<placeBits/spacingM, o.sin<<placeBits/spacingM
	return o
}

// newOctaves fills dst with layers from spacingM down, each a little under half the one before.
func newOctaves(dst []octave, seed, firstLayer uint64, spacingM int64) {
	for i := range dst {
		dst[i] = newOctave(seed, firstLayer+uint64(i), spacingM)
		spacingM = spacingM * 49 / 100
	}
}

// fits reports whether a grid of this cell size can hold the layer without aliasing.
func (o *octave) fits(cell fixed.Num) bool { return fixed.Num(o.spacingM)*fixed.One >= cell+cell/2 }

// corners gives the heights at a place of the planes through the four lattice points round it, and
// where in their cell it lies.
func (o *octave) corners(p place) (a, b, c, d, u, v int64) {
	const stepU, stepV = 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F // from one point's hash input to the next's
	u = (p.x*o.cosPerM+p.z*o.sinPerM)>>qBits + int64(uint16(o.seed))
	v = (p.z*o.cosPerM-p.x*o.sinPerM)>>qBits + int64(uint16(o.seed>>16))
	first := o.seed + uint64(u>>qBits)*stepU + uint64(v>>qBits)*stepV
	u, v = u&(qOne-1), v&(qOne-1)
	return slant(first, u, v), slant(first+stepU, u-qOne, v),
		slant(first+stepV, u, v-qOne), slant(first+stepU+stepV, u-qOne, v-qOne), u, v
}

// value gives the noise, within ±1, in Q16.
func (o *octave) value(p place) int64 {
	a, b, c, d, u, v := o.corners(p)
	su := ease(u)
	return mix(mix(a, b, su), mix(c, d, su), ease(v))
}

// at gives the value, and its slope east and south for each lattice spacing. The slope leaves out the
// corners' own tilt, which is smooth enough for what it steers and half the work.
func (o *octave) at(p place) (value, east, south int64) {
	a, b, c, d, u, v := o.corners(p)
	su, sv := ease(u), ease(v)
	north, southern := mix(a, b, su), mix(c, d, su)
	alongU, alongV := easeSlope(u)*mix(b-a, d-c, sv)>>qBits, easeSlope(v)*(southern-north)>>qBits
	return mix(north, southern, sv), (alongU*o.cos - alongV*o.sin) >> qBits, (alongU*o.sin + alongV*o.cos) >> qBits
}

// slant is the height at (u, v) of a plane through a lattice point, whose slopes are its hash, within ±1.
func slant(corner uint64, u, v int64) int64 {
	corner = (corner ^ corner>>32) * 0xD6E8FEB86659FD93
	return (int64(corner)>>47*u + int64(corner<<17)>>47*v) >> qBits
}

func mix(a, b, t int64) int64 { return a + (b-a)*t>>qBits }

// ease is the smoothstep polynomial on 0..1, and easeSlope is its derivative.
func ease(t int64) int64      { return t * t * (3*qOne - 2*t) >> (2 * qBits) }
func easeSlope(t int64) int64 { return 6 * t * (qOne - t) >> qBits }

// ramp rises smoothly from 0 at from to 1 at to.
func ramp(from, to, v int64) int64 { return ease(min(max((v-from)<<qBits/(to-from), 0), qOne)) }

// percent is n/100 in Q16.
func percent(n int64) int64 { return n * qOne / 100 }

// sampleOf packs a Q16 height in metres and a Q16 lushness about zero.
func sampleOf(heightM, lush int64) Sample {
	return Sample{
		Height: Height(heightM >> (qBits - heightBits)),
		Lush:   uint8(min(max(128+lush>>(qBits-8), 0), 255)),
	}
}
