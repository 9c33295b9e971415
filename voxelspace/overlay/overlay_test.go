package overlay

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/scene"
)

var size = image.Pt(100, 50)

func inTurn(count int, job func(int)) {
	for i := range count {
		job(i)
	}
}

func plain(_, _, _ float32) uint32 { return 0xFF336699 }

func newOverlay(land Land) *Overlay {
	glyphs := image.NewGray(image.Rect(0, 0, 16, 16))
	for i := range glyphs.Pix {
		glyphs.Pix[i] = uint8(i * 37)
	}
	return New(glyphs, land, inTurn)
}

// drawn has no capacity beyond its pixels, so a write past them panics.
func drawn(o *Overlay, f *scene.Frame) []uint32 {
	picture := slices.Clip(slices.Repeat([]uint32{0xFF808080}, size.X*size.Y))
	o.Draw(picture, size, f)
	return picture
}

func quads(number *rapid.Generator[float32]) *rapid.Generator[scene.Quad] {
	return rapid.Custom(func(t *rapid.T) scene.Quad {
		n := func() float32 { return number.Draw(t, "number") }
		colour := func() scene.Colour {
			c := rapid.Uint32().Draw(t, "colour")
			return scene.Colour{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: ^uint8(c >> 24)}
		}
		return scene.Quad{
			Centre: mgl32.Vec2{n(), n()}, Half: mgl32.Vec2{n(), n()}, Atlas: mgl32.Vec4{n(), n(), n(), n()}, Colour: colour(), Foot: colour(),
			Shape:   scene.Shape(rapid.IntRange(0, int(scene.Land)+1).Draw(t, "shape")),
			TurnRad: n(), StrokePx: n(), CornerPx: n(), SweepRad: n(), HaloPx: n(),
		}
	})
}

var tame = rapid.Map(rapid.IntRange(0, 400), func(n int) float32 { return float32(n) / 4 })

func TestNoQuadWritesOutOfBoundsOrLeavesAHole(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	wild := rapid.OneOf(tame, tame, tame, tame, rapid.Float32(), rapid.SampledFrom([]float32{nan, inf, -inf, -3, 1e-30}))
	o := newOverlay(plain)
	rapid.Check(t, func(t *rapid.T) {
		picture := drawn(o, &scene.Frame{HUD: rapid.SliceOfN(quads(wild), 4, 8).Draw(t, "quads")})
		require.GreaterOrEqual(t, slices.Min(picture), uint32(opaque))
	})
}

func TestKeptTilesLookAsFreshOnesDo(t *testing.T) {
	small := rapid.Custom(func(t *rapid.T) scene.Quad {
		q := quads(tame).Draw(t, "quad")
		q.Half, q.StrokePx, q.HaloPx, q.Shape = q.Half.Mul(0.25), q.StrokePx/20, q.HaloPx/20, q.Shape%scene.Land
		return q
	})
	rapid.Check(t, func(t *rapid.T) {
		stock, kept := rapid.SliceOfN(small, 4, 4).Draw(t, "stock"), newOverlay(plain)
		for range 4 {
			f := &scene.Frame{HUD: rapid.SliceOfN(rapid.SampledFrom(stock), 0, 4).Draw(t, "quads")}
			want := drawn(newOverlay(plain), f)
			for i, got := range drawn(kept, f) {
				for shift := 0; shift < 32; shift += 8 {
					if off := int(uint8(got>>shift)) - int(uint8(want[i]>>shift)); max(off, -off) > 1 {
						t.Fatalf("pixel %d is %08x, not %08x", i, got, want[i])
					}
				}
			}
		}
	})
}

func TestAMovingChartSurveysOnlyNewLandAndSoonShowsACrater(t *testing.T) {
	f := &scene.Frame{Screen: scene.Screen{Follows: true}}
	white := scene.Colour{R: 255, G: 255, B: 255, A: 255}
	f.HUD = []scene.Quad{{Shape: scene.Land, Centre: mgl32.Vec2{50, 25}, Half: mgl32.Vec2{60, 30}, Atlas: mgl32.Vec4{0, 0, 4}, Colour: white, Foot: white}}
	asked, crater := 0, uint32(0)
	land := func(eastM, southM, _ float32) uint32 {
		asked++
		x, z := math.Round(float64(eastM)+f.Camera.Position.X()), math.Round(float64(southM)+f.Camera.Position.Z())
		return opaque | uint32(uint8(int(x))) | uint32(uint8(int(z)))<<8 | crater
	}
	o := newOverlay(land)
	drawn(o, f)
	first := asked
	for range renewFrames {
		f.Camera.Position[0] -= 7
		f.Camera.Position[2] += 3
		asked, crater = 0, 0xFF<<16
		drawn(o, f)
		require.Less(t, asked, first/8)
	}
	assert.Equal(t, drawn(newOverlay(land), f), drawn(o, f))

	crater = 0
	for range 2 * renewFrames {
		drawn(o, f)
	}
	assert.Equal(t, drawn(newOverlay(land), f), drawn(o, f), "standing still")
}
