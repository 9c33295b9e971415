// Package chart draws any world from above, north up.
package chart

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"sync"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"voxelstrike/game"
	"voxelstrike/game/stage"
	"voxelstrike/world"
)

// Chart is a map of a source.
type Chart struct {
	Source        world.Source
	Centre        mgl64.Vec2 // east and south
	SpanM         float64    // from the west edge to the east
	Width, Height int
}

// Bounded is a source with a part that a chart should show whole.
type Bounded interface {
	// Bounds is that part in metres. It is empty if there is none.
	Bounds() world.Rect
}

// WidestM is the most that a chart may show, either way.
const WidestM = 2_000_000

// Of charts all of a fixed map, or the land round an endless world's start.
func Of(source world.Source, width, height int) Chart {
	const endlessSpanM = 40_000
	x, z := source.Start()
	c := Chart{source, mgl64.Vec2{stage.Float(x), stage.Float(z)}, endlessSpanM, width, height}
	if b, ok := source.(Bounded); ok && !b.Bounds().Empty() {
		r := b.Bounds()
		c.Centre = mgl64.Vec2{float64(r.X0+r.X1) / 2, float64(r.Z0+r.Z1) / 2}
		c.SpanM = max(float64(r.Width()), float64(r.Depth()*width)/float64(height))
	}
	c.SpanM = min(c.SpanM, WidestM*min(float64(width)/float64(height), 1))
	return c
}

func (c Chart) pixelM() float64 { return c.SpanM / float64(c.Width) }

// corner is the north-west one.
func (c Chart) corner() mgl64.Vec2 {
	return c.Centre.Sub(mgl64.Vec2{float64(c.Width), float64(c.Height)}.Mul(c.pixelM() / 2))
}

func (c Chart) pixelOf(place mgl64.Vec2) mgl64.Vec2 { return place.Sub(c.corner()).Mul(1 / c.pixelM()) }

// Draw shades the land, and marks the structures, the start and a grid of coordinates.
func (c Chart) Draw(progress game.Progress) *image.RGBA {
	const townsShowM = 100_000 // the longer side
	cellM := math.Exp2(max(math.Round(math.Log2(c.pixelM())), 0))
	corner := c.corner().Mul(1 / cellM)
	land := c.survey(c.covered(cellM).Grow(2), cellM, progress)
	picture, scale := image.NewRGBA(image.Rect(0, 0, c.Width, c.Height)), cellM/c.pixelM()
	draw.BiLinear.Transform(picture, f64.Aff3{scale, 0, -(corner.X() + 0.5) * scale, 0, scale, -(corner.Y() + 0.5) * scale}, land, land.Rect, draw.Src, nil)
	if c.pixelM()*float64(max(c.Width, c.Height)) <= townsShowM {
		c.markStructures(picture)
	}
	c.markGrid(picture)
	return picture
}

// covered gives the points of a grid that the chart shows.
func (c Chart) covered(cellM float64) world.Rect {
	from, to := c.corner().Mul(1/cellM), c.Centre.Mul(2).Sub(c.corner()).Mul(1/cellM)
	return world.Rect{X0: int(math.Floor(from.X())), Z0: int(math.Floor(from.Y())), X1: int(math.Ceil(to.X())), Z1: int(math.Ceil(to.Y()))}
}

// survey shades a rectangle of a grid, in tiles, on every core.
func (c Chart) survey(area world.Rect, cellM float64, progress game.Progress) *image.RGBA {
	const tileSide = 256
	land, tiles := image.NewRGBA(image.Rect(area.X0, area.Z0, area.X1, area.Z1)), make(chan world.Rect)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			surveyor, samples := c.Source.NewSurveyor(), []world.Sample(nil)
			for tile := range tiles {
				apron := tile.Grow(1)
				samples = world.Resized(samples, apron.Area())
				surveyor.Survey(samples, apron, stage.Fixed(cellM))
				for x, z := range tile.Points {
					land.SetRGBA(x, z, shade(samples, apron.Index(x, z), apron.Width(), cellM))
				}
			}
		})
	}
	squares := area.Squares(tileSide)
	for column, row := range squares.Points {
		progress("surveying", squares.Index(column, row), squares.Area())
		tiles <- world.Square(column, row, tileSide).Intersect(area)
	}
	close(tiles)
	workers.Wait()
	return land
}

// shade lights one of some rows of samples from the north-west, as maps do.
func shade(samples []world.Sample, at, pitch int, cellM float64) color.RGBA {
	metres := func(h world.Height) float64 { return stage.Float(h.Metres()) }
	s := &samples[at]
	normal := mgl64.Vec3{
		metres(samples[at-1].Ground - samples[at+1].Ground), 1.4 * cellM, metres(samples[at-pitch].Ground - samples[at+pitch].Ground),
	}.Normalize()
	colour := mgl64.Vec3{float64(s.R), float64(s.G), float64(s.B)}.Mul(0.54 + 0.8*max(normal.Dot(mgl64.Vec3{-0.5, 0.707, -0.5}), 0))
	if depthM := metres(s.Water - s.Ground); depthM > 0 {
		shallow, deep := mgl64.Vec3{84, 152, 178}, mgl64.Vec3{30, 68, 118}
		colour = shallow.Add(deep.Sub(shallow).Mul(depthM / (depthM + 35)))
	}
	return color.RGBA{uint8(min(colour[0], 255)), uint8(min(colour[1], 255)), uint8(min(colour[2], 255)), 255}
}
