package fixed

import "math/bits"

// wide is a signed Q64.64 number: the exact product of two Nums, or a sum of a
// few.
type wide struct{ hi, lo uint64 }

func product(a, b Num) wide {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	return wide{hi - uint64(a>>63&b+b>>63&a), lo}
}

func (w wide) add(v wide) wide {
	lo, carry := bits.Add64(w.lo, v.lo, 0)
	return wide{w.hi + v.hi + carry, lo}
}

// narrow rounds w down to a Num.
func (w wide) narrow() Num {
	if int64(w.hi) != int64(int32(w.hi)) {
		panic(ErrOverflow)
	}
	return Num(w.hi<<FracBits | w.lo>>FracBits)
}

// sqrt returns the root of w, rounded down, by Newton's method. Two steps from a rough root leave it exact or just
// too high, with no branch to mispredict.
func (w wide) sqrt() Num {
	if w.hi>>62 != 0 {
		panic(ErrOverflow)
	}
	if w.hi|w.lo == 0 {
		return 0
	}
	root := w.roughRoot()
	for range 2 {
		quotient, _ := bits.Div64(w.hi, w.lo, root)
		root = root>>1 + quotient>>1 + root&quotient&1
	}
	for {
		if hi, lo := bits.Mul64(root, root); hi < w.hi || hi == w.hi && lo <= w.lo {
			return Num(root)
		}
		root--
	}
}

// roughRoot interpolates in a table by the leading 31 or 32 bits of w, and is never zero.
func (w wide) roughRoot() uint64 {
	top, half := w.hi, 0
	if w.hi == 0 {
		top, w.lo, half = w.lo, 0, 32
	}
	zeros := bits.LeadingZeros64(top) &^ 1
	leading := (top<<zeros | w.lo>>(64-zeros)) >> 32
	below, above := uint64(roots[leading>>23]), uint64(roots[leading>>23+1])
	root := below<<23 + (above-below)*(leading&(1<<23-1))
	return root<<10>>(half+zeros/2) | 1
}

// roots[i] is 2^31 sqrt(i/512), rounded down.
var roots = func() (roots [513]uint32) {
	for i := range roots {
		for bit := uint32(1) << 31; bit > 0; bit >>= 1 {
			if tried := uint64(roots[i] | bit); tried*tried <= uint64(i)<<53 {
				roots[i] |= bit
			}
		}
	}
	return roots
}()
