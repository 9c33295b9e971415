package heightmap

import (
	"voxelstrike/world"
	"voxelstrike/world/q16"
)

func readColours(path string) (*plane[quad], error) {
	file, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer file.close()
	if file.format != formatPNG && file.format != formatJPEG {
		return nil, file.refuse("a PNG or JPEG picture")
	}
	picture, err := file.decodePicture(1)
	if err != nil {
		return nil, err
	}
	colours := newPlane[quad](picture.Bounds().Dx(), picture.Bounds().Dy(), 0, 0)
	for row, from := range rowsOf(picture) {
		to := colours.row(row)
		for i, c := range from {
			p := pixel{r: int64(c.r >> 8), g: int64(c.g >> 8), b: int64(c.b >> 8)}
			to[i] = quad{uint8(p.r), uint8(p.g), uint8(p.b)}
			if !p.green() && !p.earthy() {
				to[i][3] = 0xFF
			}
		}
	}
	return &colours, nil
}

// pixel is a point of a colour map, with channels from 0 to 255.
type pixel struct {
	r, g, b int64
	barren  int64 // how much of it is water, rock or snow
}

func pixelOf(q fineQuad) pixel {
	return pixel{(q.a + 128) >> 8, (q.b + 128) >> 8, (q.c + 128) >> 8, q.d >> 8}
}

func (p pixel) brightness() int64 { return (2*p.r + 5*p.g + p.b) / 8 }

// green takes in olive, but not turquoise.
func (p pixel) green() bool { return 16*p.g >= 15*p.r && 6*p.g > 7*p.b+12 }

func (p pixel) earthy() bool { return 5*p.r > 6*p.b+20 }

func (p pixel) blue() bool { return 4*p.b > 5*p.r+20 }

// surface is what a colour is likely to stand for on a Q16 slope.
func (p pixel) surface(slope int64) world.Surface {
	switch {
	case p.green():
		return world.Grass
	case p.blue() && slope < q16.Percent(25):
		return world.Water
	case p.earthy() && slope < q16.Percent(60):
		return world.Sand
	case !p.earthy() && p.brightness() > 185:
		return world.Snow
	}
	return world.Rock
}

// cover keeps the colour as it is. Trees grow on green alone, and the closer the darker it is.
func (p pixel) cover(s *world.Sample, c *world.Conditions) {
	s.Colour, s.Surface = world.Colour{R: uint8(p.r), G: uint8(p.g), B: uint8(p.b)}, p.surface(c.Slope)
	s.Canopy, s.Tree = 0, world.NoTree
	switch s.Surface {
	case world.Grass:
		s.Grain = world.Turf
		p.plant(s, c)
	case world.Snow:
		s.Grain = world.Snowy
	case world.Rock:
		s.Grain = world.Stony
	default:
		s.Grain = world.Sandy
	}
}

func (p pixel) plant(s *world.Sample, c *world.Conditions) {
	const openBrightness, closedBrightness, mostBarren = 88, 52, 40
	if c.Ashore <= q16.Half {
		return
	}
	wooded := min(
		q16.Ramp(openBrightness, closedBrightness, p.brightness()-40*c.Mottle>>q16.Bits),
		q16.Ramp(q16.Percent(100), q16.Percent(75), c.Slope),
		q16.Ramp(mostBarren, 0, p.barren))
	s.Canopy = uint8(wooded * 0xFF >> q16.Bits)
	if int64(uint16(c.Dice)) < wooded*15/16 {
		const conifersFromM = 570
		s.Tree = world.Broadleaf
		if c.Altitude+600*c.Mottle+400*int64(c.Dice>>16) > conifersFromM*q16.One {
			s.Tree = world.Conifer
		}
	}
}

// greenShare is the Q16 share of a colour map's land that is green, from a few thousand of its pixels.
func greenShare(colours *plane[quad]) int64 {
	green, land := int64(0), int64(1)
	for row := 0; row < colours.rows; row += colours.rows/64 + 1 {
		for column := 0; column < colours.columns; column += colours.columns/64 + 1 {
			switch pixelOf(colours.row(row)[column].fine()).surface(0) {
			case world.Water:
			case world.Grass:
				green, land = green+1, land+1
			default:
				land++
			}
		}
	}
	return green * q16.One / land
}
