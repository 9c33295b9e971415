package chart

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/world"
	"voxelstrike/world/recipe"
	"voxelstrike/world/terrain"
)

// island lies to the north-east of the origin, with a city, a village to its east and a start to its south.
func island(t *testing.T) world.Source {
	t.Helper()
	r, err := recipe.Read(strings.NewReader(`start_m = [5000, -6500]
		town = [{kind = "city", at_m = [5000, -8000]}, {kind = "village", at_m = [7500, -8000]}]
		regions = {elevation_m = -60, relief_m = 0, forest = 0, farms = 0}
		erosion = {rivers = 0, lakes = 0}
		area = [{at_m = [6000, -8000], radius_m = 4500, elevation_m = 40}]`))
	require.NoError(t, err)
	source, err := terrain.New(r, 1)
	require.NoError(t, err)
	return source
}

func drawn(c Chart) *image.RGBA { return c.Draw(func(string, int, int) {}) }

func blue(c color.RGBA) bool { return int(c.B) > int(c.R)+40 }

// inked is the smallest rectangle that holds every pixel of an ink.
func inked(picture *image.RGBA, ink color.RGBA) (all image.Rectangle) {
	for x, y := range (world.Rect{X1: picture.Rect.Dx(), Z1: picture.Rect.Dy()}).Points {
		if picture.RGBAAt(x, y) == ink {
			all = all.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return all
}

func TestThingsAreWhereTheyAreInTheWorldWithNorthUp(t *testing.T) {
	picture := drawn(Chart{island(t), mgl64.Vec2{2000, -4000}, 20_000, 400, 500}) // 50 m a pixel, from -8000, -16500
	assert.False(t, blue(picture.RGBAAt(285, 140)), "the island")
	for _, sea := range []image.Point{{115, 140}, {285, 360}, {115, 360}} {
		assert.True(t, blue(picture.RGBAAt(sea.X, sea.Y)), sea)
	}
	assert.Equal(t, image.Rect(257, 197, 264, 204), inked(picture, startInk))
	towns, road := inked(picture, buildingInk), inked(picture, roadInk)
	assert.InDeltaSlice(t, []int{251, 161, 313, 179}, []int{towns.Min.X, towns.Min.Y, towns.Max.X, towns.Max.Y}, 4)
	assert.InDeltaSlice(t, []int{264, 308}, []int{road.Min.X, road.Max.X}, 6)
}

func TestAFixedMapIsFramedWholeInAnyShape(t *testing.T) {
	for _, size := range []image.Point{{300, 150}, {150, 300}} {
		picture := drawn(Of(island(t), size.X, size.Y))
		land := 0
		for x, y := range (world.Rect{X1: size.X, Z1: size.Y}).Points {
			if c := picture.RGBAAt(x, y); int(c.G) > int(c.B)+20 {
				land++
				require.True(t, image.Pt(x, y).In(picture.Rect.Inset(3)), "land at the edge")
			}
		}
		assert.Greater(t, land, 150*150/5)
	}
}

func TestEveryPixelIsDrawnAtAnySize(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {1, 8192}, {8192, 1}, {3, 2}} {
		for _, source := range []world.Source{island(t), world.NewHills(1)} {
			c := Of(source, size.X, size.Y)
			assert.LessOrEqual(t, c.pixelM()*float64(max(size.X, size.Y)), float64(WidestM))
			assert.True(t, drawn(c).Opaque(), size)
		}
	}
}
