package terrain

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

func float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }
func num(f float64) fixed.Num   { return fixed.Num(f * float64(fixed.One)) }

// stack is the surface that a renderer draws round a place.
type stack struct {
	heights [7][1024 * 1024]world.Height
	reachM  [7]float64
}

func (s *stack) fill(land *world.Land, x, z float64) {
	w := world.NewWindows(land.Source(), world.Stack(), 2)
	defer w.Close()
	settle(w, land, fixed.Vec3{X: num(x), Z: num(z)}, func(p *world.Patch) {
		for x, z := range p.Rect.Points {
			s.heights[p.Level][z&1023<<10|x&1023] = p.Heights[p.Rect.Index(x, z)]
		}
	})
	for level := range s.reachM {
		s.reachM[level] = float(w.Reach(level))
	}
}

func (s *stack) level(level int, x, z float64) float64 {
	x, z = x/float64(int(1)<<level), z/float64(int(1)<<level)
	column, row := int(math.Floor(x)), int(math.Floor(z))
	east, south := x-float64(column), z-float64(row)
	at := func(x, z int) float64 { return float(s.heights[level][z&1023<<10|x&1023].Metres()) }
	return (at(column, row)*(1-east)+at(column+1, row)*east)*(1-south) + (at(column, row+1)*(1-east)+at(column+1, row+1)*east)*south
}

// height blends each level into the next over the last quarter of its reach.
func (s *stack) height(x, z, distanceM float64) float64 {
	level := 0
	for distanceM > s.reachM[level] {
		level++
	}
	height := s.level(level, x, z)
	if blend := 4*distanceM/s.reachM[level] - 3; blend > 0 && level+1 < len(s.reachM) {
		height += blend * (s.level(level+1, x, z) - height)
	}
	return height
}

// skylines gives the steepest slope at which land is seen along a bearing, as it is drawn and as it is.
// The 1 m grid is asked only where the drawn land comes within a generous margin of the skyline.
func (s *stack) skylines(land *world.Land, x, y, z, bearing float64) (drawn, truth float64) {
	sin, cos := math.Sincos(bearing)
	drawn, truth = -1, -1
	for far := 5.0; far < s.reachM[6]; far += 1 + far/4000 {
		drawn = max(drawn, (s.height(x+sin*far, z+cos*far, far)-y)/far)
	}
	for far := 5.0; far < s.reachM[6]; far++ {
		if s.height(x+sin*far, z+cos*far, far)+1+far/300-y > drawn*far {
			truth = max(truth, (float(land.Height(num(x+sin*far), num(z+cos*far)))-y)/far)
		}
	}
	return drawn, truth
}

func TestTheSkylineIsWithinAThirdOfAPixelOfFullDetail(t *testing.T) {
	const focalPx, bearings = 1107, 90 // 1,080 pixels over the chase camera's 52 degrees
	drawn := new(stack)
	for seed, aboveM := range []float64{30, 3, 400, 30, 1200} {
		land := world.NewLand(NewEndless(uint64(seed + 1)))
		startX, startZ := land.Source().Start()
		x, z, y := float(startX), float(startZ), float(land.Height(startX, startZ))+aboveM
		drawn.fill(land, x, z)
		var meanPx float64
		for i := range bearings {
			seen, truth := drawn.skylines(land, x, y, z, 2*math.Pi*float64(i)/bearings)
			meanPx += math.Abs(seen-truth) * focalPx / bearings
		}
		t.Logf("seed %d from %v m up: %.3f pixels", seed+1, aboveM, meanPx)
		assert.Less(t, meanPx, 1.0/3)
	}
}
