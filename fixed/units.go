package fixed

// These names say what a Num measures. They are aliases, so physics needs no
// conversions.
type (
	// Metres is a length or a height.
	Metres = Num
	// Seconds is a span of time.
	Seconds = Num
	// MetresPerSecond is a speed.
	MetresPerSecond = Num
	// MetresPerSecond2 is an acceleration.
	MetresPerSecond2 = Num
	// PerSecond is the rate of an exponential decay.
	PerSecond = Num
	// Angle is in radians.
	Angle = Num
)
