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

// sqrt returns the root of w, rounded down, by Newton's method from above.
func (w wide) sqrt() Num {
	if w.hi>>62 != 0 {
		panic(ErrOverflow)
	}
	if w.hi|w.lo == 0 {
		return 0
	}
	root := w.rootAbove()
	for {
		if hi, lo := bits.Mul64(root, root); hi < w.hi || hi == w.hi && lo <= w.lo {
			return Num(root)
		}
		quotient, _ := bits.Div64(w.hi, w.lo, root)
		root -= (root - quotient + 1) / 2
	}
}

// rootAbove returns a bound on the root of w from its leading byte.
func (w wide) rootAbove() uint64 {
	length := bits.Len64(w.lo)
	if w.hi != 0 {
		length = 64 + bits.Len64(w.hi)
	}
	shift := uint(max(length-7, 0)) &^ 1
	leading := w.lo>>shift | w.hi<<(64-shift) | w.hi>>(shift-64)
	root := uint64(byteRoots[uint8(leading)])
	if shift < 8 {
		return root
	}
	return root << (shift/2 - 4)
}

// byteRoots[i] is 16 sqrt(i+1), rounded up.
var byteRoots = func() (roots [256]uint16) {
	root := 0
	for i := range roots {
		for root*root < (i+1)*16*16 {
			root++
		}
		roots[i] = uint16(root)
	}
	return roots
}()
