package world

import "voxelstrike/fixed"

// Sea is the state of all water. Its zero value is a flat calm.
type Sea struct {
	// Height is the longest train's, from trough to crest, on average over deep sea.
	Height fixed.Metres
	// Heading is the way that the waves run: 0 is north, and a quarter turn east.
	Heading fixed.Angle
}

// GentleSea is a low swell from the west.
func GentleSea() Sea { return Sea{Height: 35 * fixed.One / 100, Heading: fixed.HalfPi} }

// SeaUnder is what a wind raises. As in Pierson and Moskowitz's spectrum, the height grows with the square
// of the wind's speed. No trough of the highest sea reaches the bed.
func SeaUnder(wind fixed.Vec3) Sea {
	const calm, perSquare, highest = 3 * fixed.One / 10, 9 * fixed.One / 1000, 12 * fixed.One / 5
	return Sea{Height: min(calm+wind.Flat().Dot(wind.Flat()).Mul(perSquare), highest), Heading: wind.Yaw()}
}

// Trains is the number of wave trains. As many long, slow waves, the meanders, have no height of their own:
// train i is bent by meanders i and i+1 and gathered into groups by meander i+2, so the sea never repeats.
const Trains = 3

// The shape of the waves.
const (
	WaveBend     fixed.Angle = 13 * fixed.One / 10 // of a train's phase, by one meander
	WaveGrouping             = 45 * fixed.One / 100
	WavePeak                 = fixed.One / 5 // Stokes's second harmonic, which sharpens crests and flattens troughs
	// Water that lies InlandM or more from the sea's level has InlandWaves of the sea's height.
	InlandM     fixed.Metres = fixed.One
	InlandWaves              = fixed.One / 10
)

// The trains and then the meanders. A train's period is that of deep water, by Airy's theory.
var waveTable = [2 * Trains]struct{ lengthCm, periodTicks, offDegrees, heightPercent int }{
	{4130, 309, 0, 100}, {2270, 229, 33, 52}, {1190, 166, -41, 26},
	{23300, 2819, 62, 0}, {14900, 2203, -71, 0}, {8900, 1459, 104, 0},
}

// Wave is a plane wave. Its rates are in 2^-32 turns, so whole turns wrap away, and its phase is exact at
// any distance and after any time.
type Wave struct {
	EastPerM, SouthPerM, PerTick int64
	Amplitude                    fixed.Metres
}

// Turns gives the wave's phase, from 0 to 1.
func (w Wave) Turns(x, z fixed.Metres, tick int64) fixed.Num {
	place := (uint64(w.EastPerM)*uint64(x) + uint64(w.SouthPerM)*uint64(z)) >> fixed.FracBits
	return fixed.Num(uint32(place) - uint32(w.PerTick*tick))
}

// Number is the gradient of the wave's phase, in radians a metre.
func (w Wave) Number() fixed.Vec3 {
	return fixed.Vec3{X: fixed.Num(w.EastPerM), Z: fixed.Num(w.SouthPerM)}.Scale(fixed.Turn)
}

// Waves gives the trains and then the meanders.
func (s Sea) Waves() (waves [2 * Trains]Wave) {
	for i, w := range waveTable {
		sin, cos := fixed.SinCos(s.Heading + fixed.Pi*fixed.Num(w.offDegrees)/180)
		waves[i] = Wave{
			EastPerM: int64(sin) * 100 / int64(w.lengthCm), SouthPerM: -int64(cos) * 100 / int64(w.lengthCm),
			PerTick: int64(fixed.One) / int64(w.periodTicks), Amplitude: s.Height * fixed.Num(w.heightPercent) / 200,
		}
	}
	return waves
}

// Swell is the surface of water at one place and moment.
type Swell struct {
	Height fixed.Metres // over the mean level
	Slope  fixed.Vec3   // the rise for each metre east and south, as if the bed were level
}

// At gives the surface of water of a mean level and a depth. The waves die away in the shallows.
func (s Sea) At(x, z fixed.Metres, tick int64, level, depth fixed.Metres) Swell {
	if depth <= 0 {
		return Swell{}
	}
	share := depth.Div(depth + ShallowsM*fixed.One).Mul(fixed.Lerp(fixed.One, InlandWaves, min(level.Abs().Div(InlandM), fixed.One)))
	open := s.open(x, z, tick)
	return Swell{open.Height.Mul(share), open.Slope.Scale(share)}
}

// open is the surface of the deep sea. wavesAt in waves.glsl draws it.
func (s Sea) open(x, z fixed.Metres, tick int64) (sum Swell) {
	waves := s.Waves()
	var meanders [Trains]Swell
	for i, w := range waves[Trains:] {
		sin, cos := fixed.SinCos(w.Turns(x, z, tick).Mul(fixed.Turn))
		meanders[i] = Swell{sin, w.Number().Scale(cos)}
	}
	for i, w := range waves[:Trains] {
		left, right, group := meanders[i], meanders[(i+1)%Trains], meanders[(i+2)%Trains]
		sin, cos := fixed.SinCos(w.Turns(x, z, tick).Mul(fixed.Turn) + WaveBend.Mul(left.Height-right.Height))
		number := w.Number().Add(left.Slope.Sub(right.Slope).Scale(WaveBend))
		profile, rise := sin+WavePeak.Mul(2*sin.Mul(sin)-fixed.One), cos.Mul(fixed.One+4*WavePeak.Mul(sin))
		amplitude := w.Amplitude.Mul(fixed.One + WaveGrouping.Mul(group.Height))
		sum.Height += amplitude.Mul(profile)
		sum.Slope = sum.Slope.Add(number.Scale(amplitude.Mul(rise))).Add(group.Slope.Scale(w.Amplitude.Mul(WaveGrouping).Mul(profile)))
	}
	return sum
}

// Swell gives the surface of whatever water is at a place, over Height.
func (l *Land) Swell(sea Sea, x, z fixed.Metres, tick int64) Swell {
	return sea.At(x, z, tick, l.Height(x, z), l.Depth(x, z))
}
