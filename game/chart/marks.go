package chart

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	pen "golang.org/x/image/math/fixed"

	"voxelstrike/game/stage"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

var (
	buildingInk = color.RGBA{196, 84, 62, 255}
	bridgeInk   = color.RGBA{240, 236, 222, 255}
	pylonInk    = color.RGBA{24, 24, 28, 255}
	gridInk     = color.NRGBA{255, 255, 255, 40}
	startInk    = color.RGBA{255, 214, 40, 255}
)

func (c Chart) markStructures(picture *image.RGBA) {
	const squareM = 4096 // at a time, which suits a surveyor's caches
	surveyor, area, found := c.Source.NewSurveyor(), c.covered(1), []structure.Structure(nil)
	for column, row := range area.Squares(squareM).Points {
		found = surveyor.Structures(found[:0], world.Square(column, row, squareM))
		for i := range found {
			c.markStructure(picture, &found[i])
		}
	}
}

// markStructure inks the pixels whose middles a footprint holds, and at least one.
func (c Chart) markStructure(picture *image.RGBA, s *structure.Structure) {
	ink := buildingInk
	switch s.Kind {
	case structure.Span:
		ink = bridgeInk
	case structure.Pylon:
		ink = pylonInk
	default:
	}
	middle, inward := c.pixelOf(mgl64.Vec2{stage.Float(s.At.X), stage.Float(s.At.Z)}), mgl64.Rotate2D(-stage.Float(s.Yaw))
	half := mgl64.Vec2{stage.Float(s.Width), stage.Float(s.Length)}.Mul(0.5 / c.pixelM())
	own := dot(middle, 0)
	picture.SetRGBA(own.Min.X, own.Min.Y, ink)
	box := own.Inset(-int(half.Len()) - 1).Intersect(picture.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if off := inward.Mul2x1(mgl64.Vec2{float64(x) + 0.5, float64(y) + 0.5}.Sub(middle)); math.Abs(off.X()) <= half.X() && math.Abs(off.Y()) <= half.Y() {
				picture.SetRGBA(x, y, ink)
			}
		}
	}
}

// dot is the square of pixels that reaches some way round a point.
func dot(at mgl64.Vec2, reach int) image.Rectangle {
	x, y := int(math.Floor(at.X())), int(math.Floor(at.Y()))
	return image.Rect(x, y, x+1, y+1).Inset(-reach)
}

// markGrid rules lines a round number of metres apart, labels them, and marks the start.
func (c Chart) markGrid(picture *image.RGBA) {
	const closestPx = 110
	stepM := math.Pow(10, math.Floor(math.Log10(closestPx*c.pixelM())))
	for _, times := range []float64{2, 2.5, 2} {
		if stepM < closestPx*c.pixelM() {
			stepM *= times
		}
	}
	fill := func(r image.Rectangle, ink color.Color) {
		draw.Draw(picture, r, image.NewUniform(ink), image.Point{}, draw.Over)
	}
	lines := c.covered(stepM)
	for i := range max(lines.Width(), lines.Depth()) + 1 {
		crossing := mgl64.Vec2{float64(lines.X0 + i), float64(lines.Z0 + i)}.Mul(stepM)
		at := dot(c.pixelOf(crossing), 0).Min
		fill(image.Rect(at.X, 0, at.X+1, c.Height), gridInk)
		fill(image.Rect(0, at.Y, c.Width, at.Y+1), gridInk)
		label(picture, at.X+4, 14, fmt.Sprintf("X %.10g", crossing.X()))
		label(picture, 4, at.Y+14, fmt.Sprintf("Z %.10g", crossing.Y()))
	}
	x, z := c.Source.Start()
	start := c.pixelOf(mgl64.Vec2{stage.Float(x), stage.Float(z)})
	fill(dot(start, 4), pylonInk)
	fill(dot(start, 3), startInk)
}

func label(picture *image.RGBA, x, y int, text string) {
	for shadow, ink := range []image.Image{image.Black, image.White} {
		(&font.Drawer{Dst: picture, Src: ink, Face: basicfont.Face7x13, Dot: pen.P(x+1-shadow, y+1-shadow)}).DrawString(text)
	}
}
