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

// Waves is the trains and then the meanders.
type Waves [2 * Trains]Wave

// Waves works out the sea's waves. [Land.Waves] remembers them.
func (s Sea) Waves() (waves Waves) {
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

// WaveShare is how much of the deep sea's waves there is on water of a mean level and a depth. They die away in the shallows.
func WaveShare(level, depth fixed.Metres) fixed.Num {
	if depth <= 0 {
		return 0
	}
	return depth.Div(depth + ShallowsM*fixed.One).Mul(fixed.Lerp(fixed.One, InlandWaves, min(level.Abs().Div(InlandM), fixed.One)))
}

// sine takes an angle in turns. It is a minimax polynomial, good to 1e-6 and several times as quick as [fixed.SinCos].
func sine(turns fixed.Num) fixed.Num {
	const bits, first, third, fifth, seventh = 30, 1686624004, -693522167, 85291973, -4652631 // in 2^-30
	quarters := int64(int32(turns))
	if quarters > 1<<bits || quarters < -1<<bits {
		quarters = int64(int32(1<<(bits+1) - quarters))
	}
	square := quarters * quarters >> bits
	return fixed.Num(quarters * (first + square*(third+square*(fifth+square*seventh>>bits)>>bits)>>bits) >> (2*bits - fixed.FracBits))
}

const bendTurns = WaveBend << (fixed.FracBits - 2) / (fixed.Turn >> 2)

// stokes is the profile of a train whose phase has a sine.
func stokes(sin fixed.Num) fixed.Num { return sin + WavePeak.Mul(2*sin.Mul(sin)-fixed.One) }

// Height is that of the deep sea over its mean level. wavesAt in waves.glsl draws it.
func (waves *Waves) Height(x, z fixed.Metres, tick int64) (sum fixed.Metres) {
	var meanders [Trains]fixed.Num
	for i := range meanders {
		meanders[i] = sine(waves[Trains+i].Turns(x, z, tick))
	}
	for i := range Trains {
		left, right, group := meanders[i], meanders[(i+1)%Trains], meanders[(i+2)%Trains]
		sin := sine(waves[i].Turns(x, z, tick) + bendTurns.Mul(left-right))
		sum += waves[i].Amplitude.Mul(fixed.One + WaveGrouping.Mul(group)).Mul(stokes(sin))
	}
	return sum
}

// Grouping is how much higher than their average the crests of the deep sea are, hereabouts.
func (waves *Waves) Grouping(x, z fixed.Metres, tick int64) (sum fixed.Metres) {
	for i := range Trains {
		sum += waves[i].Amplitude.Mul(sine(waves[Trains+(i+2)%Trains].Turns(x, z, tick)))
	}
	return sum.Mul(WaveGrouping)
}

// At gives the surface of water of a mean level and a depth.
func (s Sea) At(x, z fixed.Metres, tick int64, level, depth fixed.Metres) Swell {
	waves := s.Waves()
	return waves.swell(x, z, tick, WaveShare(level, depth))
}

// swell finds the slope by a forward difference.
func (waves *Waves) swell(x, z fixed.Metres, tick int64, share fixed.Num) Swell {
	const steps = 2048 // to a metre
	if share == 0 {
		return Swell{}
	}
	height := waves.Height(x, z, tick)
	rise := fixed.Vec3{X: waves.Height(x+fixed.One/steps, z, tick) - height, Z: waves.Height(x, z+fixed.One/steps, tick) - height}
	return Swell{height.Mul(share), rise.Scale(share * steps)}
}

// Waves gives a sea's waves, which are good until it is asked for another's.
func (l *Land) Waves(sea Sea) *Waves {
	if sea != l.sea {
		l.sea, l.waves = sea, sea.Waves()
	}
	return &l.waves
}

// Swell gives the surface of whatever water is at a place, over Height.
func (l *Land) Swell(sea Sea, x, z fixed.Metres, tick int64) Swell {
	return l.Waves(sea).swell(x, z, tick, WaveShare(l.Height(x, z), l.Depth(x, z)))
}
