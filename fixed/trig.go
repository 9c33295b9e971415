package fixed

// Angles are in radians.
const (
	Pi     Num = 13493037705
	HalfPi Num = 6746518852
	Turn   Num = 26986075409
)

const (
	quarterPi   Num = 3373259426
	tanEighthPi Num = 1779033704
	ln2         Num = 2977044472
)

// Taylor series, highest power first, each cut off below the last bit over the
// range to which its function reduces the argument.
var (
	sinSeries = [...]Num{-One / 39916800, One / 362880, -One / 5040, One / 120, -One / 6, One}
	cosSeries = [...]Num{-One / 3628800, One / 40320, -One / 720, One / 24, -One / 2, One}
	expSeries = [...]Num{
		One / 362880, One / 40320, One / 5040, One / 720, One / 120, One / 24, One / 6, One / 2, One, One,
	}
	atanSeries = [...]Num{
		One / 21, -One / 19, One / 17, -One / 15, One / 13, -One / 11, One / 9, -One / 7, One / 5, -One / 3, One,
	}
)

// horner evaluates one of the series above. Their partial sums are small enough
// that each product fits in 64 bits once x has given up its last two.
func horner(series []Num, x Num) Num {
	sum := series[0]
	for _, term := range series[1:] {
		sum = term + (sum*(x>>2))>>(FracBits-2)
	}
	return sum
}

// Radians converts an angle from degrees.
func Radians(degrees Num) Num { return degrees.Mul(Pi) / 180 }

// WrapAngle returns the same angle in [-Pi, Pi).
func WrapAngle(angle Num) Num {
	angle = (angle + Pi) % Turn
	if angle < 0 {
		angle += Turn
	}
	return angle - Pi
}

// SinCos returns the sine and cosine of angle, within 1e-8 over the first few
// turns.
func SinCos(angle Num) (sin, cos Num) {
	quadrant := (angle.Abs() + quarterPi) / HalfPi
	if angle < 0 {
		quadrant = -quadrant
	}
	rest := angle - quadrant*HalfPi
	square := rest.Mul(rest)
	sin, cos = rest.Mul(horner(sinSeries[:], square)), horner(cosSeries[:], square)
	if quadrant&1 != 0 {
		sin, cos = cos, -sin
	}
	if quadrant&2 != 0 {
		sin, cos = -sin, -cos
	}
	return sin, cos
}

// Atan2 returns the angle of (x, y) in [-Pi, Pi], within 1e-8; (0, 0) gives 0.
func Atan2(y, x Num) Num {
	var angle Num
	switch across, along := y.Abs(), x.Abs(); {
	case across > along:
		angle = HalfPi - atan(along.Div(across))
	case along > 0:
		angle = atan(across.Div(along))
	}
	if x < 0 {
		angle = Pi - angle
	}
	if y < 0 {
		return -angle
	}
	return angle
}

// atan takes a tangent in [0, 1].
func atan(tan Num) Num {
	var base Num
	if tan > tanEighthPi {
		base, tan = quarterPi, (tan - One).Div(tan+One)
	}
	return base + tan.Mul(horner(atanSeries[:], tan.Mul(tan)))
}

// Exp returns e to the power x, within 1e-8 of the larger of it and one. It
// overflows above 21.4.
func Exp(x Num) Num {
	doublings := x / ln2
	rest := x - doublings*ln2
	switch {
	case rest > ln2/2:
		doublings, rest = doublings+1, rest-ln2
	case rest < -ln2/2:
		doublings, rest = doublings-1, rest+ln2
	}
	power := horner(expSeries[:], rest)
	if doublings < 0 {
		return power >> -doublings
	}
	if power > Max>>doublings {
		panic(ErrOverflow)
	}
	return power << doublings
}
