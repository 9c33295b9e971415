// Package q16 is the arithmetic that land is generated in: int64 with 16 bits of fraction, where a
// product of two values fits with room to spare and needs no overflow check.
package q16

import (
	"math/bits"

	"voxelstrike/fixed"
)

// The format.
const (
	Bits = 16
	One  = 1 << Bits
	Half = One / 2
)

// Of narrows one of the simulation's numbers.
func Of(n fixed.Num) int64 { return int64(n >> (fixed.FracBits - Bits)) }

// Num is the reverse of Of.
func Num(v int64) fixed.Num { return fixed.Num(v << (fixed.FracBits - Bits)) }

// Percent is n/100.
func Percent(n int64) int64 { return n * One / 100 }

// Mul multiplies.
func Mul(a, b int64) int64 { return a * b >> Bits }

// Abs drops the sign.
func Abs(v int64) int64 { return max(v, -v) }

// Unit clamps to the range from 0 to 1.
func Unit(v int64) int64 { return min(max(v, 0), One) }

// Mix goes from a to b as t goes from 0 to 1.
func Mix(a, b, t int64) int64 { return a + (b-a)*t>>Bits }

// Ease is the smoothstep polynomial on 0 to 1.
func Ease(t int64) int64 { return t * t * (3*One - 2*t) >> (2 * Bits) }

// Ramp rises smoothly from 0 at from to 1 at to, which may be the lower of the two. With constant
// ends it costs no division.
func Ramp(from, to, v int64) int64 { return Ease(Unit((v - from) << Bits / (to - from))) }

// roots holds the square roots of 0 to 1,024.
var roots = func() (table [1025]int32) {
	for i := range table {
		table[i] = int32(Of(fixed.Int(i).Sqrt()))
	}
	return table
}()

// Root is the square root of a whole number, to a few parts in a million. So the root of a sum of
// squares is in the format of their sides.
func Root(n int64) int64 {
	const kept = 10 + Bits // bits: an index into roots, and the way to the next
	half := uint(bits.Len64(uint64(n))+1) / 2
	n = int64(uint64(n) << ((64 - 2*half) & 63) >> (64 - kept))
	i := n >> Bits & 1023
	return Mix(int64(roots[i]), int64(roots[i+1]), n&(One-1)) << (half & 63) >> (Bits + 5)
}

// Hypot is the length of a vector, in the format of its parts.
func Hypot(x, z int64) int64 { return Root(x*x + z*z) }
