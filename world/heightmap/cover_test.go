package heightmap

import (
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

var forest = color.RGBA{30, 60, 25, 255}

// painted is level ground 800 m square under a colour map.
func painted(t *testing.T, name string, file []byte) *Map {
	return open(t, Files{Heights: save(t, "a.r16", make([]byte, 2*9*9)), Cell: new(fixed.Int(100)), Colours: save(t, name, file)})
}

func paint(picture draw.Image, r image.Rectangle, c color.Color) {
	draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func TestAColourMapOfAnySizeIsStretchedOverTheMap(t *testing.T) {
	quarters := func(picture draw.Image) image.Image {
		size := picture.Bounds().Max
		for i, c := range []color.RGBA{{204, 0, 0, 255}, {0, 204, 0, 255}, {0, 0, 204, 255}, {204, 204, 204, 255}} {
			paint(picture, image.Rectangle{Max: size.Div(2)}.Add(image.Pt(i%2*size.X/2, i/2*size.Y/2)), c)
		}
		return picture
	}
	for name, file := range map[string][]byte{
		"small.png":   encode(t, quarters(image.NewRGBA(image.Rect(0, 0, 6, 8)))),
		"wide.png":    encode(t, quarters(image.NewRGBA64(image.Rect(0, 0, 3000, 10)))),
		"palette.png": encode(t, quarters(image.NewPaletted(image.Rect(0, 0, 100, 100), palette.WebSafe))),
		"photo.JPG":   jpegFile(t, quarters(image.NewRGBA(image.Rect(0, 0, 128, 64)))),
	} {
		m := painted(t, name, file)
		for corner, want := range map[image.Point][]uint8{{0, 0}: {204, 0, 0}, {500, 300}: {0, 204, 0}, {300, 500}: {0, 0, 204}, {800, 800}: {204, 204, 204}} {
			s := at(m, corner.X, corner.Y)
			assert.InDeltaSlice(t, want, []uint8{s.R, s.G, s.B}, 2, "%s at %v", name, corner)
		}
	}
}

func TestColoursStandForSurfaces(t *testing.T) {
	for c, want := range map[color.RGBA]struct {
		surface world.Surface
		grain   world.Grain
		trees   float64
	}{
		forest:               {world.Grass, world.Turf, 0.9},
		{110, 140, 60, 255}:  {world.Grass, world.Turf, 0},
		{190, 160, 110, 255}: {world.Sand, world.Sandy, 0},
		{70, 68, 66, 255}:    {world.Rock, world.Stony, 0},
		{230, 235, 240, 255}: {world.Snow, world.Snowy, 0},
		{20, 60, 110, 255}:   {world.Water, world.Sandy, 0},
	} {
		picture := image.NewRGBA(image.Rect(0, 0, 1, 1))
		picture.Set(0, 0, c)
		m := painted(t, "c.png", encode(t, picture))
		all := survey(m, world.Square(0, 0, 100), world.TreeCell)
		assert.Equal(t, 1.0, shareOf(all, isOf(want.surface)), c)
		assert.Equal(t, want.grain, all[0].Grain, c)
		assert.InDelta(t, want.trees, shareOf(all, hasTree), want.trees/10, c)
		assert.Contains(t, []world.Surface{world.Grass, world.Sand}, at(m, -500, 0).Surface, "the plain is land")
	}
}

func TestNoTreeStandsOnAPaintedStream(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 801, 801))
	paint(picture, picture.Rect, forest)
	paint(picture, image.Rect(400, 0, 401, 801), color.RGBA{20, 60, 110, 255})
	paint(picture, image.Rect(201, 0, 204, 801), color.RGBA{20, 60, 110, 255})
	m := painted(t, "c.png", encode(t, picture))
	trees := func(x int) float64 {
		return shareOf(survey(m, world.Rect{X0: x / 8, X1: x/8 + 1, Z1: 100}, world.TreeCell), hasTree)
	}
	assert.Zero(t, trees(400))
	assert.Zero(t, trees(200), "where it could stray into one")
	assert.Greater(t, trees(416), 0.8)
}

func TestCoverFollowsHeightAndSlopeAtAnyRelief(t *testing.T) {
	for _, reliefM := range []int{1500, 4000, 12000} {
		// A long slope, and then a cliff back down.
		cell := reliefM / 25
		m := shaped(111, 200, fixed.Int(cell), nil, func(column, _ int) int { return min(column, 10*(110-column)) * reliefM / 100 })
		band := func(column int) []world.Sample {
			return survey(m, world.Rect{X0: column * cell / 8, X1: column*cell/8 + 1, Z1: 1200}, world.TreeCell)
		}
		assert.Greater(t, shareOf(band(25), hasTree), 0.6, reliefM)
		assert.Zero(t, shareOf(band(75), hasTree), reliefM)
		assert.Greater(t, shareOf(band(96), isOf(world.Snow)), 0.8, reliefM)
		assert.Equal(t, 1.0, shareOf(band(107), isOf(world.Rock)), reliefM)

		plain := survey(m, world.Square(-20, -20, 400), world.TreeCell)
		assert.Equal(t, 1.0, shareOf(plain, isOf(world.Grass)), reliefM)
		assert.InDelta(t, 0.3, shareOf(plain, hasTree), 0.25, reliefM)
	}
}

func TestLowHillsHaveNoSnow(t *testing.T) {
	m := shaped(101, 101, 10*fixed.One, nil, func(column, _ int) int { return column })
	assert.Equal(t, 1.0, shareOf(survey(m, world.Square(0, 0, 125), world.TreeCell), isOf(world.Grass)))
}
