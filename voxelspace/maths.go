package voxelspace

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// vec is a point, a direction or a linear colour. Go keeps a small struct in registers, which it never
// does with an array such as mgl32.Vec3.
type vec struct{ x, y, z float32 }

func vecOf(v mgl32.Vec3) vec { return vec{v[0], v[1], v[2]} }
func grey(v float32) vec     { return vec{v, v, v} }

func (a vec) plus(b vec) vec       { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) minus(b vec) vec      { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) times(b vec) vec      { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }
func (a vec) scaled(s float32) vec { return vec{a.x * s, a.y * s, a.z * s} }
func (a vec) dot(b vec) float32    { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) length() float32      { return sqrt(a.dot(a)) }
func (a vec) unit() vec            { return a.scaled(1 / a.length()) }
func (a vec) cross(b vec) vec      { return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x} }

// along goes some way in a direction.
func (a vec) along(b vec, s float32) vec { return vec{a.x + b.x*s, a.y + b.y*s, a.z + b.z*s} }

// towards goes a share of the way to b.
func (a vec) towards(b vec, s float32) vec {
	return vec{a.x + (b.x-a.x)*s, a.y + (b.y-a.y)*s, a.z + (b.z-a.z)*s}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
func abs(x float32) float32  { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func mix(from, to, share float32) float32 { return from + (to-from)*share }

// clamp turns a NaN into low. It is quicker than the built-in min and max, which must pass one on.
func clamp(x, low, high float32) float32 {
	if x > high {
		return high
	}
	if x > low {
		return x
	}
	return low
}

// lesser and greater are quicker than min and max, which must pass on a NaN.
func lesser(a, b float32) float32 {
	if b < a {
		return b
	}
	return a
}

func greater(a, b float32) float32 {
	if b > a {
		return b
	}
	return a
}

func smoothstep(from, to, x float32) float32 {
	t := clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// fall is smoothstep from 1 down to 0.
func fall(from, to, x float32) float32 { return 1 - smoothstep(from, to, x) }

const (
	decaySteps = 64 // for each unit
	decayReach = 16
)

var decays = func() (table [decayReach*decaySteps + 2]float32) {
	for i := range table {
		table[i] = float32(math.Exp(-float64(i) / decaySteps))
	}
	return table
}()

// decay is e to the power of -x, within 0.00004, for an x that is not negative.
func decay(x float32) float32 {
	x *= decaySteps
	i := uint(int(x))
	if i > decayReach*decaySteps {
		return 0
	}
	return decays[i] + (decays[i+1]-decays[i])*(x-float32(int(i)))
}

// scramble is the twin of the hash in maths.glsl.
func scramble(x uint32) uint32 {
	x = (x ^ x>>16) * 0x9E3779B1
	x = (x ^ x>>15) * 0x85EBCA77
	return x ^ x>>16
}

// random steps a state, and gives a number from 0 to 1.
func random(state *uint32) float32 {
	*state = scramble(*state + 0x632BE5AB)
	return float32(*state>>8) / (1 << 24)
}

// partsOf counts the parts of a size that it takes to cover a whole.
func partsOf(whole, size int) int { return (whole + size - 1) / size }

func pow(x, power float32) float32 { return float32(math.Pow(float64(x), float64(power))) }

func sincos(rad float32) (sin, cos float32) {
	s, c := math.Sincos(float64(rad))
	return float32(s), float32(c)
}
