package overlay

import (
	"math"

	"voxelstrike/scene"
)

// shape measures the signed distance from a quad's outline, in pixels and in its own axes. It is the twin of hud.frag.
type shape struct {
	*scene.Quad
	boxy       bool
	endX, endY float32 // the direction of an arc's end
}

func (m *mark) shape() shape {
	s := shape{Quad: m.Quad, boxy: m.Shape != scene.Arc && m.Shape != scene.Triangle}
	if m.Shape == scene.Arc {
		sin, cos := math.Sincos(float64(m.SweepRad))
		s.endX, s.endY = float32(sin), float32(cos)
	}
	return s
}

func (s *shape) outside(x, y float32) (px float32) {
	switch {
	case s.boxy:
		px = s.outsideSlab(abs(x), abs(y))
	case s.Shape == scene.Arc:
		px = s.fromArc(abs(x), -y)
	default:
		px = s.outsideTriangle(abs(x), y+s.Half[1])
	}
	if s.StrokePx > 0 {
		return abs(px) - s.StrokePx/2
	}
	return px
}

func (s *shape) outsideSlab(x, y float32) float32 {
	x, y = x-s.Half[0]+s.CornerPx, y-s.Half[1]+s.CornerPx
	switch {
	case x > 0 && y > 0:
		return length(x, y) - s.CornerPx
	case x > y:
		return x - s.CornerPx
	}
	return y - s.CornerPx
}

// straightFor is how far to the right a slab's distance stays the same, because its top or its bottom is nearest.
func (s *shape) straightFor(x, y float32) float32 {
	if end := s.Half[0] - s.CornerPx + min(abs(y)-s.Half[1]+s.CornerPx, 0); x >= -end {
		return end - x
	}
	return 0
}

// fromArc is the distance to its centre line.
func (s *shape) fromArc(x, up float32) float32 {
	if x*s.endY > up*s.endX {
		return length(x-s.endX*s.Half[0], up-s.endY*s.Half[0])
	}
	return abs(length(x, up) - s.Half[0])
}

// outsideTriangle takes a point that is measured from the tip.
func (s *shape) outsideTriangle(x, y float32) float32 {
	sideX, sideY := s.Half[0], 2*s.Half[1]
	share := min(max((x*sideX+y*sideY)/(sideX*sideX+sideY*sideY), 0), 1)
	px := min(length(x-sideX*share, y-sideY*share), length(x-min(x, sideX), y-sideY))
	if y < sideY && x*sideY < y*sideX {
		return -px
	}
	return px
}

func abs(v float32) float32       { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }
func length(x, y float32) float32 { return float32(math.Sqrt(float64(x*x + y*y))) }
