package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

// sheet is a canvas that knows the camera.
type sheet struct {
	canvas.Canvas
	frame                *scene.Frame
	width, height        int // in pixels
	scale, right, bottom float32
}

type align = canvas.Align

const (
	left, centred, right = canvas.Left, canvas.Centred, canvas.Right
	advance              = 0.6
)

var faded = canvas.Faded

func (c *sheet) begin(f *scene.Frame, width, height int) {
	c.Begin(f, width, height)
	c.frame, c.width, c.height = f, width, height
	c.scale, c.right, c.bottom = c.UnitPx(), c.Whole.Right, c.Whole.Bottom
}

func (c *sheet) panel(x, y, width, height float32, colour scene.Colour) {
	c.Panel(canvas.Box(x, y, width, height), 0, colour)
}
func (c *sheet) ring(x, y, radius, stroke float32, colour scene.Colour) {
	c.Circle(canvas.Point{x, y}, radius, stroke, colour)
}
func (c *sheet) stroke(x0, y0, x1, y1 float32, colour scene.Colour) {
	c.line(canvas.Point{x0, y0}, canvas.Point{x1, y1}, colour)
}
func (c *sheet) line(from, to mgl32.Vec2, colour scene.Colour) { c.Line(from, to, 1.8, colour) }
func (c *sheet) bar(x, y, width, height, share float32, colour scene.Colour) {
	c.Bar(canvas.Box(x, y, width, height), share, colour)
}
func (c *sheet) text(s string) *sheet    { c.Add(s); return c }
func (c *sheet) number(n float64) *sheet { c.Number(n); return c }
func (c *sheet) print(x, y, size float32, side align, colour scene.Colour) {
	c.Print(x, y, canvas.Style{Size: size, Align: side, Colour: colour, Bold: true})
}

// locate finds a point of the world on the canvas, and reports whether it is in the picture.
func (c *sheet) locate(point mgl64.Vec3) (at mgl32.Vec2, seen bool) {
	pixel, inFront := c.frame.Camera.Project(point, c.width, c.height)
	at = c.FromPixel(pixel)
	return at, inFront && c.Whole.Holds(at)
}

// needle points from the middle toward a place as a compass would: down is behind.
func (c *sheet) needle(point mgl64.Vec3) mgl32.Vec2 {
	camera := &c.frame.Camera
	to := mgl64.Rotate2D(-camera.YawRad).Mul2x1(mgl64.Vec2{point.X() - camera.Position.X(), point.Z() - camera.Position.Z()})
	return mgl32.Vec2{float32(to.X()), float32(to.Y()) + 1e-3}.Normalize()
}
