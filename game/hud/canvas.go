package hud

import (
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
)

// canvas draws quads in units that make the picture at least 1280 wide and 720 high, with the origin
// at its centre and Y down. It allocates nothing.
type canvas struct {
	frame         *scene.Frame
	width, height int     // in pixels
	scale         float32 // pixels in a unit
	right, bottom float32 // the picture's edges
	pending       []byte  // the text being put together
}

// align is the share of a line that lies left of its place.
type align float32

const (
	left    align = 0
	centred align = 0.5
	right   align = 1
)

const advance = float32(advancePx) / emPx // of a character, in ems

func (c *canvas) begin(f *scene.Frame, width, height int) {
	c.frame, c.width, c.height = f, width, height
	c.scale = min(float32(width)/1280, float32(height)/720)
	c.right, c.bottom = float32(width)/2/c.scale, float32(height)/2/c.scale
}

func (c *canvas) add(x, y, halfWidth, halfHeight float32, q scene.Quad) {
	q.Centre = mgl32.Vec2{x + c.right, y + c.bottom}.Mul(c.scale)
	q.Half, q.StrokePx = mgl32.Vec2{halfWidth, halfHeight}.Mul(c.scale), q.StrokePx*c.scale
	c.frame.HUD = append(c.frame.HUD, q)
}

func (c *canvas) panel(x, y, width, height float32, colour scene.Colour) {
	c.add(x+width/2, y+height/2, width/2, height/2, scene.Quad{Shape: scene.Panel, Colour: colour})
}

func (c *canvas) ring(x, y, radius, stroke float32, colour scene.Colour) {
	c.add(x, y, radius, radius, scene.Quad{Shape: scene.Ring, StrokePx: c.visible(stroke), Colour: colour})
}

func (c *canvas) stroke(x0, y0, x1, y1 float32, colour scene.Colour) {
	const thickness = 1.8
	run := mgl32.Vec2{x1 - x0, y1 - y0}
	turn := float32(math.Atan2(float64(run.Y()), float64(run.X())))
	c.add((x0+x1)/2, (y0+y1)/2, run.Len()/2, c.visible(thickness)/2, scene.Quad{Shape: scene.Bar, TurnRad: turn, Colour: colour})
}

func (c *canvas) line(from, to mgl32.Vec2, colour scene.Colour) {
	c.stroke(from.X(), from.Y(), to.X(), to.Y(), colour)
}

// bar is filled to a share from the left.
func (c *canvas) bar(x, y, width, height, share float32, colour scene.Colour) {
	c.panel(x, y, width, height, faded(shade, 0.7))
	c.panel(x, y, width*mgl32.Clamp(share, 0, 1), height, colour)
}

// locate finds a point of the world on the canvas, and reports whether it is in the picture.
func (c *canvas) locate(point mgl64.Vec3) (at mgl32.Vec2, seen bool) {
	pixel, inFront := c.frame.Camera.Project(point, c.width, c.height)
	at = pixel.Mul(1 / c.scale).Sub(mgl32.Vec2{c.right, c.bottom})
	return at, inFront && mgl32.Abs(at.X()) < c.right && mgl32.Abs(at.Y()) < c.bottom
}

// needle points from the middle toward a place as a compass would: down is behind.
func (c *canvas) needle(point mgl64.Vec3) mgl32.Vec2 {
	camera := &c.frame.Camera
	to := mgl64.Rotate2D(-camera.YawRad).Mul2x1(mgl64.Vec2{point.X() - camera.Position.X(), point.Z() - camera.Position.Z()})
	return mgl32.Vec2{float32(to.X()), float32(to.Y()) + 1e-3}.Normalize()
}

// visible widens a line that a small picture would wash out.
func (c *canvas) visible(thickness float32) float32 { return max(thickness, 1.4/c.scale) }

// text and number add to the line that print draws.
func (c *canvas) text(s string) *canvas {
	c.pending = append(c.pending, s...)
	return c
}

func (c *canvas) number(n float64) *canvas {
	c.pending = strconv.AppendInt(c.pending, int64(math.Round(n)), 10)
	return c
}

// print draws the line with its capitals centred on y, and starts a new one.
func (c *canvas) print(x, y, size float32, side align, colour scene.Colour) {
	perPx := size / emPx
	x -= advance * size * (float32(side)*float32(utf8.RuneCount(c.pending)) - 0.5)
	for _, r := range string(c.pending) {
		if column, row := cellOf(r); r != ' ' {
			u, v := float32(column)/atlasColumns, float32(row)/atlasRows
			c.add(x, y, cellWidth/2*perPx, cellHeight/2*perPx, scene.Quad{
				Shape: scene.Glyph, Colour: colour, StrokePx: 2 * spreadPx * perPx,
				Atlas: mgl32.Vec4{u, v, u + 1.0/atlasColumns, v + 1.0/atlasRows},
			})
		}
		x += advance * size
	}
	c.pending = c.pending[:0]
}

// faded is a colour at a share of its opacity.
func faded(colour scene.Colour, share float32) scene.Colour {
	colour.A = uint8(float32(colour.A) * mgl32.Clamp(share, 0, 1))
	return colour
}
