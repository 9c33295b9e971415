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

	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

var (
	buildingInk = color.RGBA{196, 84, 62, 255}
	bridgeInk   = color.RGBA{255, 140, 30, 255}
	roadInk     = color.RGBA{255, 244, 200, 255}
	kerbInk     = color.RGBA{60, 50, 44, 255}
	pylonInk    = color.RGBA{24, 24, 28, 255}
	gridInk     = color.NRGBA{255, 255, 255, 40}
	startInk    = color.RGBA{255, 214, 40, 255}
)

func (c Chart) markStructures(picture *image.RGBA) {
	const squareM = 4096 // at a time, which suits a surveyor's caches
	const roadsShowM = 4 // a pixel, by their own paint
	surveyor, area, found := c.Source.NewSurveyor(), c.covered(1), []structure.Structure(nil)
	for column, row := range area.Squares(squareM).Points {
		square := world.Square(column, row, squareM)
		if roads, ok := surveyor.(world.Roadmap); ok && c.pixelM() > roadsShowM {
			for _, leg := range roads.Roads(nil, square) {
				c.markRoad(picture, c.pixelAt(leg[0]), c.pixelAt(leg[1]))
			}
		}
		found = surveyor.Structures(found[:0], square)
		for i := range found {
			c.markStructure(picture, &found[i])
		}
	}
}

// markRoad inks a pale stretch with a dark edge, which shows on any ground, but not over what is built.
func (c Chart) markRoad(picture *image.RGBA, from, to mgl64.Vec2) {
	mark := func(x, y int, ink color.RGBA) {
		if under := picture.RGBAAt(x, y); under != roadInk && under != bridgeInk && under != buildingInk {
			picture.SetRGBA(x, y, ink)
		}
	}
	steps := math.Ceil(2 * to.Sub(from).Len())
	for i := range int(steps) {
		at := dot(from.Add(to.Sub(from).Mul(float64(i)/steps)), 0).Min
		mark(at.X, at.Y, roadInk)
		mark(at.X+1, at.Y, kerbInk)
		mark(at.X, at.Y+1, kerbInk)
	}
}

// markStructure inks the pixels whose middles a footprint holds, and at least one.
func (c Chart) markStructure(picture *image.RGBA, s *structure.Structure) {
	const pylonsShowM = 12 // a pixel
	ink := buildingInk
	switch s.Kind {
	case structure.Span:
		ink = bridgeInk
	case structure.Pylon:
		if ink = pylonInk; c.pixelM() > pylonsShowM {
			return
		}
	default:
	}
	middle, inward := c.pixelAt(s.At), mgl64.Rotate2D(-stage.Float(s.Yaw))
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

func (c Chart) pixelAt(place fixed.Vec3) mgl64.Vec2 {
	return c.pixelOf(mgl64.Vec2{stage.Float(place.X), stage.Float(place.Z)})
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
		if at.Y > 14 { // clear of the labels along the top
			label(picture, 4, at.Y+14, fmt.Sprintf("Z %.10g", crossing.Y()))
		}
	}
	x, z := c.Source.Start()
	start := c.pixelAt(fixed.Vec3{X: x, Z: z})
	fill(dot(start, 4), pylonInk)
	fill(dot(start, 3), startInk)
}

func label(picture *image.RGBA, x, y int, text string) {
	for shadow, ink := range []image.Image{image.Black, image.White} {
		(&font.Drawer{Dst: picture, Src: ink, Face: basicfont.Face7x13, Dot: pen.P(x+1-shadow, y+1-shadow)}).DrawString(text)
	}
}
