package world

import (
	"voxelstrike/fixed"
	"voxelstrike/world/q16"
)

// Palette says what covers the land, by height and slope.
type Palette struct {
	Meadow  Colour `toml:"meadow"` // the wettest grass
	Steppe  Colour `toml:"steppe"` // the driest
	Sand    Colour `toml:"sand"`
	Rock    Colour `toml:"rock"`
	DryRock Colour `toml:"dry_rock"` // in deserts
	Snow    Colour `toml:"snow"`
	Forest  Colour `toml:"forest"`

	Beach     fixed.Num `toml:"beach_m"` // how far sand reaches above the water
	TreeLine  fixed.Num `toml:"tree_line_m"`
	SnowLine  fixed.Num `toml:"snow_line_m"`
	RockSlope fixed.Num `toml:"rock_slope"` // the rise over run from which rock is bare
}

// Temperate is the palette that recipes start from.
func Temperate() Palette {
	return Palette{
		Meadow: Colour{72, 95, 50}, Steppe: Colour{122, 116, 72}, Sand: Colour{184, 160, 116},
		Rock: Colour{112, 108, 104}, DryRock: Colour{166, 108, 74}, Snow: Colour{206, 210, 218}, Forest: Colour{42, 64, 36},
		Beach: fixed.Int(2), TreeLine: fixed.Int(880), SnowLine: fixed.Int(1150), RockSlope: fixed.Ratio(85, 100),
	}
}

// Conditions is what decides the cover at a point. All but Dice is Q16.
type Conditions struct {
	Altitude int64 // metres, with more added in a cold region
	Ashore   int64 // metres above the water hereabouts
	Slope    int64
	Wet      int64 // 0 is desert and 1 is deep green
	Woods    int64 // forest begins at 0, and is closed at 0.1
	Hollow   int64 // 1 in a gully and -1 on a rib
	Mottle   int64 // noise, which frays every border
	Dice     uint32
}

// Painter is a Palette made ready for use.
type Painter struct {
	meadow, steppe, sand, rock, dryRock, snow, forest wetPaint
	beach, treeLine, snowLine, rockSlope              int64
}

// NewPainter readies a palette.
func NewPainter(p Palette) *Painter {
	return &Painter{
		meadow: p.Meadow.wet(), steppe: p.Steppe.wet(), sand: p.Sand.wet(), rock: p.Rock.wet(), dryRock: p.DryRock.wet(),
		snow: p.Snow.wet(), forest: p.Forest.wet(),
		beach: q16.Of(p.Beach), treeLine: q16.Of(p.TreeLine), snowLine: q16.Of(p.SnowLine), rockSlope: q16.Of(p.RockSlope),
	}
}

const percent = q16.One / 100

// Cover sets a sample's paint, surface, canopy and tree. Snow and trees reach farther along gullies,
// and rock shows first on ribs.
func (p *Painter) Cover(s *Sample, c *Conditions) {
	wet, overTrees := c.Wet+c.Mottle/8+c.Hollow/8, c.Altitude-p.treeLine+200*c.Mottle-90*c.Hollow
	alpine := q16.Ramp(-100*q16.One, 400*q16.One, overTrees)
	desert := q16.Ramp(24*percent, 12*percent, wet)
	sandy := max(desert, q16.Ramp(q16.One, -q16.One, c.Ashore-p.beach+2*c.Mottle))
	rocky := q16.Ramp(-7*percent, 7*percent, c.Slope-p.rockSlope+c.Mottle/3-c.Hollow/7+alpine/2+desert/4)
	wooded := q16.Ramp(0, 10*percent, c.Woods+c.Mottle/8+c.Hollow/12)
	if wooded > 0 {
		wooded = min(wooded, q16.One-max(sandy, rocky, q16.Ramp(-90*q16.One, 30*q16.One, overTrees)))
	}

	paint := coat{p.steppe.mix(p.meadow, q16.Ramp(25*percent, 85*percent, wet-alpine/2)), Turf}
	if sandy > 0 { // in a desert, the rock's dust stains it
		sand := p.sand.mix(p.dryRock, q16.Mul(desert, q16.Unit(18*percent+c.Mottle/3+c.Hollow/3+c.Slope/4)))
		paint.colour = paint.colour.mix(sand, desert)
		paint = paint.spread(sand, Sandy, c.frayed(sandy))
	}
	if rocky > 0 { // less of the sky lights a gully
		rock := p.rock.mix(p.dryRock, q16.Ramp(45*percent, 15*percent, c.Wet))
		paint = paint.spread(rock.mix(0, q16.Unit(14*percent+c.Hollow/4+c.Mottle/8)), Stony, c.frayed(rocky))
	}
	snowy := q16.Ramp(0, 40*q16.One, c.Altitude-p.snowLine+260*c.Mottle+170*c.Hollow)
	if snowy > 0 { // it is painted on steeper ground than it covers, where a renderer leaves it on the ledges
		steepness := c.Slope + c.Mottle/2 - c.Hollow/4
		paint = paint.spread(p.snow, Snowy, c.frayed(q16.Mul(snowy, q16.Ramp(150*percent, 110*percent, steepness))))
		snowy = q16.Mul(snowy, q16.Ramp(115*percent, 95*percent, steepness))
	}
	s.Paint = Paint{paint.colour.mix(p.forest, wooded-snowy*wooded>>(q16.Bits+2)).dry(), paint.grain}
	s.Canopy = uint8(wooded * 255 >> q16.Bits)

	switch {
	case snowy > q16.Half:
		s.Surface = Snow
	case rocky > q16.Half:
		s.Surface = Rock
	case sandy > q16.Half:
		s.Surface = Sand
	default:
		s.Surface = Grass
	}
	s.Tree = NoTree
	if chance := int64(uint16(c.Dice)); chance < wooded*15/16+percent && rocky < q16.Half && overTrees < 0 && c.Ashore > q16.Half {
		s.Tree = p.species(s.Surface, c)
	}
}

// frayed scatters a Q16 share that is near a half, so that islands of each side lie along a border.
func (c *Conditions) frayed(share int64) int64 {
	return share + min(share, q16.One-share)*int64(int8(c.Dice>>4))>>8
}

// tropicsM is how far below 0 the warmth of a region must take the altitude for its woods to be of palms.
const tropicsM = 500

func (p *Painter) species(on Surface, c *Conditions) Tree {
	switch {
	case on == Snow:
		return SnowyConifer
	case on == Sand && c.Ashore < 6*q16.One && c.Altitude < 0:
		return Palm
	case c.Altitude+200*c.Mottle+200*int64(c.Dice>>16) < -tropicsM*q16.One:
		return Palm
	case on == Sand || c.Wet < 30*percent:
		return Shrub
	case c.Altitude+600*c.Mottle+400*int64(c.Dice>>16) > p.treeLine*6/10:
		return Conifer
	}
	return Broadleaf
}
