// Package fixed is the arithmetic of the simulation: Q32.32 numbers, vectors,
// quaternions, trigonometry and seeded random streams, all in integers, so that
// every machine computes the same bits.
//
// A product, quotient or length that does not fit panics with [ErrOverflow], as
// an index out of range would: a wrapped value would go unnoticed.
package fixed

import (
	"errors"
	"math/bits"
)

// Num is a signed Q32.32 number: about ±2.1e9 in steps of 2.3e-10. Add,
// subtract and compare Nums, and scale them by integers, with Go's operators.
type Num int64

const (
	// FracBits is the number of bits after the binary point.
	FracBits = 32
	// One is 1.0.
	One Num = 1 << FracBits
	// Half is 0.5.
	Half = One / 2
	// Max is the largest Num.
	Max Num = 1<<63 - 1
)

// ErrOverflow is the panic value of an operation whose result is not a Num.
var ErrOverflow = errors.New("fixed: result out of range")

// Int returns n as a Num.
func Int(n int) Num {
	if n != int(int32(n)) {
		panic(ErrOverflow)
	}
	return Num(n) << FracBits
}

// Ratio returns a/b, rounded towards zero.
func Ratio(a, b int) Num { return Num(a).Div(Num(b)) }

// Mul returns n*m, rounded down.
func (n Num) Mul(m Num) Num {
	hi, lo := bits.Mul64(uint64(n), uint64(m))
	top := Num(hi) - n>>63&m - m>>63&n
	if top != Num(int32(top)) {
		panic(ErrOverflow)
	}
	return top<<FracBits | Num(lo>>FracBits)
}

// Div returns n/m, rounded towards zero. Dividing by zero is an overflow.
func (n Num) Div(m Num) Num {
	top, bottom := uint64(n.Abs()), uint64(m.Abs())
	if top>>(FracBits-1) >= bottom {
		panic(ErrOverflow)
	}
	quotient, _ := bits.Div64(top>>FracBits, top<<FracBits, bottom)
	if n^m < 0 {
		return -Num(quotient)
	}
	return Num(quotient)
}

// Abs returns n without its sign.
func (n Num) Abs() Num { return max(n, -n) }

// Floor returns the largest integer that is not above n.
func (n Num) Floor() int { return int(n >> FracBits) }

// Round returns the nearest integer; halves round up.
func (n Num) Round() int { return (n + Half).Floor() }

// Frac returns n less its floor, in [0, 1).
func (n Num) Frac() Num { return n & (One - 1) }

// Clamp returns the value in [low, high] that is nearest to n.
func (n Num) Clamp(low, high Num) Num { return min(max(n, low), high) }

// Sqrt returns the square root of n, rounded down. It panics if n is negative.
func (n Num) Sqrt() Num {
	if n < 0 {
		panic(ErrOverflow)
	}
	return product(n, One).sqrt()
}

// Hypot returns the length of (x, y). The squares cannot overflow.
func Hypot(x, y Num) Num { return product(x, x).add(product(y, y)).sqrt() }

// Lerp returns a at t = 0, b at t = 1, and the line through them elsewhere.
func Lerp(a, b, t Num) Num { return a + (b - a).Mul(t) }
