package hud

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

type point = canvas.Point

// The HUD's kinds of text.
var (
	caption = canvas.Style{Size: 12, Colour: canvas.Dim, Bold: true, Tracking: 0.06}
	tag     = canvas.Style{Size: 12, Colour: canvas.Ink, Bold: true, Align: canvas.Centred, Tracking: 0.02}
	body    = canvas.Style{Size: 15, Colour: canvas.Ink}
	figure  = canvas.Style{Size: 26, Colour: canvas.Ink, Bold: true}
	alarm   = canvas.Style{Size: 18, Colour: canvas.Amber, Bold: true, Align: canvas.Centred, Tracking: 0.08}
)

const (
	panelWidth   = 228 // of those in the bottom corners
	padding      = 10  // inside a panel, and between two
	labelOpacity = 0.72
	hairline     = 1.5
)

// sheet is a canvas that knows the camera, and what room has been claimed.
type sheet struct {
	canvas.Canvas
	frame   *scene.Frame
	lens    scene.Lens
	claimed []canvas.Rect
	gauges  []canvas.Rect // which words keep off, but marks may cross
}

func newSheet() sheet {
	return sheet{claimed: make([]canvas.Rect, 0, 256), gauges: make([]canvas.Rect, 0, 2)}
}

func (s *sheet) begin(f *scene.Frame, width, height int, scale float32) {
	s.Scale = scale
	s.Begin(f, width, height)
	s.frame, s.lens, s.claimed, s.gauges = f, f.Camera.Lens(width, height), s.claimed[:0], s.gauges[:0]
}

func (s *sheet) claim(r canvas.Rect) { s.claimed = append(s.claimed, r) }

// tryClaim claims a rectangle if it is all in the picture and free.
func (s *sheet) tryClaim(r canvas.Rect) bool { return !s.onGauge(r) && s.take(r) }

// tryMark is tryClaim for a mark on something in the world. It may cross a gauge, since those stand level with the
// horizon, where most things are.
func (s *sheet) tryMark(at point, side float32) bool { return s.take(canvas.Around(at, side, side)) }

func (s *sheet) onGauge(r canvas.Rect) bool { return slices.ContainsFunc(s.gauges, r.Overlaps) }

func (s *sheet) take(r canvas.Rect) bool {
	if !s.Whole.Holds(point{r.Left, r.Top}) || !s.Whole.Holds(point{r.Right, r.Bottom}) || slices.ContainsFunc(s.claimed, r.Overlaps) {
		return false
	}
	s.claim(r)
	return true
}

// plate claims a rectangle and shades it.
func (s *sheet) plate(r canvas.Rect) {
	s.claim(r)
	s.Panel(r, 6, canvas.Shade)
}

// label prints the line that has been put together, centred on a point, if there is room for it.
func (s *sheet) label(at point, style canvas.Style) bool {
	return s.labelOnEither(at, at, style)
}

// labelOnEither is label with a second choice of place.
func (s *sheet) labelOnEither(first, second point, style canvas.Style) bool {
	width := s.Measure(style) + 10
	for _, at := range [...]point{first, second} {
		if r := canvas.Around(at, width, style.Size+4); s.tryClaim(r) {
			s.Panel(r, 4, canvas.Faded(canvas.Night, labelOpacity*float32(style.Colour.A)/math.MaxUint8))
			style.Flat, style.Colour = true, legible(style.Colour)
			s.Print(at[0], at[1], style)
			return true
		}
	}
	s.Discard()
	return false
}

// legible lightens the enemy's red, which is too dark for small letters.
func legible(colour scene.Colour) scene.Colour {
	if colour == canvas.Hostile {
		return canvas.Blend(colour, canvas.Ink, 0.45)
	}
	return colour
}

// addRange adds a distance to the line, no more exactly than can be read while it changes.
func (s *sheet) addRange(metres float64) *canvas.Canvas {
	if rounded := math.Round(metres/10) * 10; rounded < 1000 {
		return s.Number(rounded).Add(" m")
	}
	return s.Decimal(metres/1000, 1).Add(" km")
}

// relative takes a point of the world to the camera's space.
func (s *sheet) relative(place mgl64.Vec3) mgl64.Vec3 { return place.Sub(s.frame.Camera.Position) }

// locate finds a point of the world on the canvas, and reports whether it is in the picture.
func (s *sheet) locate(place mgl64.Vec3) (at point, seen bool) {
	pixel, inFront := s.lens.Project(s.relative(place))
	at = s.FromPixel(pixel)
	return at, inFront && s.Whole.Holds(at)
}

// spanOf is the size on the canvas of so many metres at a place.
func (s *sheet) spanOf(metres float64, place mgl64.Vec3) float32 {
	return float32(metres*s.lens.FocalPx/max(s.relative(place).Len(), 1)) / s.UnitPx()
}

// turnToward is the bearing on the canvas in which to turn to see a place. Down is also behind.
func (s *sheet) turnToward(place mgl64.Vec3) float32 {
	to := s.relative(place)
	return canvas.Bearing(point{float32(to.Dot(s.lens.Right)), float32(max(-to.Dot(s.lens.Forward), 0) - to.Dot(s.lens.Up))})
}

// needle is the bearing of a place as the radar has it: up is ahead, and down is behind.
func (s *sheet) needle(from, place mgl64.Vec3) float32 {
	to := place.Sub(from)
	return float32(math.Atan2(to.X(), -to.Z()) - s.frame.Camera.YawRad)
}

func (s *sheet) spokes(middle point, inner, outer, thickness float32, colour scene.Colour, ways ...point) {
	for _, way := range ways {
		s.Line(middle.Add(way.Mul(inner)), middle.Add(way.Mul(outer)), thickness, colour)
	}
}

var diagonals = [...]point{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// edgeArrow points to a place that is out of sight, from a ring as near the edges as the panels allow. It reports false,
// and draws nothing, if there is no room. Otherwise there is room for a symbol at inward.
func (s *sheet) edgeArrow(place mgl64.Vec3, colour scene.Colour) (inward, way point, drawn bool) {
	const side, steps, step = 30, 5, 0.1
	bearing := s.turnToward(place)
	way = canvas.Along(bearing)
	reach := 1 / point{way[0] / (s.Safe.Right - 150), way[1] / (s.Safe.Bottom - 50)}.Len()
	for n := range steps {
		if at := way.Mul(reach * (1 - step*float32(n))); s.tryClaim(canvas.Around(at, side, side)) {
			s.Triangle(at.Add(way.Mul(9)), 12, 8, bearing, canvas.Filled, colour)
			return at.Sub(way.Mul(4)), way, true
		}
	}
	return point{}, way, false
}

// labelArrow prints the line that has been put together on the inner side of an arrow's symbol.
func (s *sheet) labelArrow(inward, way point, style canvas.Style) {
	clearOf := point{s.Measure(style)/2 + 26, 29}
	s.label(inward.Sub(way.Mul(1/max(abs(way[0])/clearOf[0], abs(way[1])/clearOf[1]))), style)
}

func abs(n float32) float32 { return max(n, -n) }
