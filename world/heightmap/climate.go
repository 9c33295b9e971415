package heightmap

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

// climate turns the height and form of the land into the conditions that a Painter covers it by.
type climate struct {
	painter *world.Painter
	// A height's altitude is its distance above base, times the Q16 gain.
	base world.Height
	gain int64
	wet  int64

	woods  [3]noise.Octave
	mottle [3]noise.Octave
}

func (m *Map) chooseClimate() climate {
	c := climate{gain: q16.One, wet: q16.Percent(62)}
	palette := world.Temperate()
	if m.latitude != nil {
		const snowAboveTreesM, rockSlopePercent = 480, 78 // so coarse a grid understates every slope
		palette.TreeLine = treeLine(m.latitude.Abs(), m.meanHeight())
		palette.SnowLine, palette.RockSlope = palette.TreeLine+fixed.Int(snowAboveTreesM), fixed.Ratio(rockSlopePercent, 100)
	} else {
		// Hills of 250 m reach the tree line, and mountains of 600 m the snow; no range is mostly snow.
		const loftiestM, halfwayM = 1700, 200
		c.base, c.gain = m.lowest, q16.Of(fixed.Int(loftiestM).Div((m.highest-m.lowest).Metres()+fixed.Int(halfwayM)))
	}
	if m.colours != nil {
		c.wet = q16.Mix(q16.Percent(14), c.wet, q16.Unit(3*greenShare(&m.colours[0])))
	}
	c.painter = world.NewPainter(palette)
	for i, spacingM := range [...]int64{2600, 900, 330} {
		c.woods[i] = noise.NewOctave(seed, uint64(10+i), spacingM)
	}
	noise.Fill(c.mottle[:], seed, 20, 110)
	return c
}

func (m *Map) meanHeight() fixed.Num {
	var sum int64
	for _, value := range m.values {
		sum += int64(value)
	}
	return m.height(uint16(sum / int64(len(m.values)))).Metres()
}

// treeLine falls toward the poles, and rises by half the mean height of the land around it, since a
// massif warms its own air.
func treeLine(latitude, meanHeight fixed.Num) fixed.Num {
	const stepDegrees, highestM = 5, 4200
	lowlandM := [...]int{3400, 3400, 3400, 3400, 3400, 3300, 3000, 2500, 1800, 1050, 900, 750, 550, 300, 0, -400, -700, -900, -1000}
	steps := latitude / stepDegrees
	lowland := fixed.Lerp(fixed.Int(lowlandM[steps.Floor()]), fixed.Int(lowlandM[steps.Floor()+1]), steps.Frac())
	return min(lowland+max(meanHeight, 0)/2, fixed.Int(highestM))
}

// noiseAt gives the noise that lays out the woods, and the finer noise that frays their borders.
func (c *climate) noiseAt(place noise.Place, cell fixed.Num) (woods, mottle int64) {
	return sumOf(c.woods[:], place, cell) / 2, sumOf(c.mottle[:], place, cell) / 2
}

func sumOf(layers []noise.Octave, place noise.Place, cell fixed.Num) (sum int64) {
	for i := 0; i < len(layers) && layers[i].Fits(cell); i++ {
		sum += layers[i].At(place)
	}
	return sum
}

// conditions puts forest on the hillsides, and leaves more of the level ground open.
func (c *climate) conditions(s *world.Sample, f form, woods, mottle int64) world.Conditions {
	hillside := q16.Ramp(0, q16.Percent(22), f.slope)
	return world.Conditions{
		Altitude: q16.Mul(q16.Of((s.Ground - c.base).Metres()), c.gain),
		Ashore:   q16.Of((s.Ground - s.Water).Metres()),
		Slope:    f.slope,
		Wet:      c.wet + f.valley/6,
		Woods:    woods + hillside*45/100 + f.valley/12 + min(c.wet-q16.Percent(68), 0),
		Hollow:   f.hollow,
		Mottle:   mottle,
	}
}
