package terrain

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// straightened finds the place that meandered takes to another.
func (t *Terrain) straightened(target place) place {
	p := target
	for range 60 {
		p = p.Add(target.Sub(t.meandered(p)).Scale(one / 2))
	}
	return p
}

func TestRiversRunDownhillToALakeOrTheSea(t *testing.T) {
	source := endless(3)
	s, land, rivers := newSurveyor(source), world.NewLand(source), 0
	for column, row := range world.Square(0, 0, 14).Points {
		n := s.node(key{column, row})
		if n.width == 0 || n.outlet == (key{column, row}) {
			assert.True(t, n.width == 0 || n.lake > 0 || n.level < 4*one, "a river ends on dry land at %v", n.at)
			continue
		}
		rivers++
		course, lowest := newLine(n.at, s.node(n.outlet).at), math.Inf(1)
		for along := int64(0); along < course.length; along += 150 * metre {
			at := position(source.straightened(course.at(along)), 0)
			require.Equal(t, world.Water, land.Surface(at.X, at.Z), "the river is dry at %v", at)
			level := float(land.Height(at.X, at.Z))
			require.Less(t, level, lowest+0.5, "the river climbs at %v", at)
			lowest = min(lowest, level)
		}
	}
	assert.Greater(t, rivers, 30)
}

func TestWaterIsHeldByItsBanks(t *testing.T) {
	surveyor, shores, spills := endless(4).NewSurveyor(), 0, 0
	for column := range 12 {
		area := world.Square(column, column, 1000)
		samples := survey(surveyor, area, 4)
		for i, s := range samples[1:] {
			if west := samples[i]; s.Water > s.Ground && west.Water <= west.Ground && (i+1)%area.Width() != 0 {
				if shores++; s.Water > west.Ground+world.Metre {
					spills++
				}
			}
		}
	}
	assert.Greater(t, shores, 1000)
	assert.Zero(t, spills)
}

func TestGulliesRunDownTheSlope(t *testing.T) {
	s, area := newSurveyor(endless(1)), world.Square(-1, -2, 400)
	// What the 32 m grid adds to the 64 m one should change quickly across the slope, and slowly down it.
	cut := s.erode(area, sketchGrid)
	apron := area.Grow(1)
	var down, across, weight float64
	for x, z := range area.Grow(-1).Points {
		rise := func(points []point, r world.Rect, east, south int) float64 {
			return float64(points[r.Index(x+east, z+south)].height-points[r.Index(x-east, z-south)].height) / one / 64
		}
		east, south := rise(s.smooth, apron, 1, 0), rise(s.smooth, apron, 0, 1)
		addedEast, addedSouth := rise(cut, area, 1, 0)-east, rise(cut, area, 0, 1)-south
		if slope := math.Hypot(east, south); slope > 0.3 {
			down, across = down+math.Abs(addedEast*east+addedSouth*south)/slope, across+math.Abs(addedSouth*east-addedEast*south)/slope
			weight++
		}
	}
	t.Logf("%.2f across and %.2f down, over %v points", across/weight, down/weight, weight)
	assert.Greater(t, across/weight, 0.08)
	assert.Greater(t, across, 1.8*down)
}

func TestTheOutlineHasNoSeams(t *testing.T) {
	s, dice := newSurveyor(endless(5)), fixed.NewStream(5)
	for range 30_000 {
		// A step of a quarter of a metre, which is made to cross the edge of a basin.
		p := anywhere(&dice)
		bent := s.meandered(p)
		bent.X &^= basinGrid.cell() - 1
		p = s.straightened(bent)
		west, east := s.outline(p.Sub(place{X: metre / 8})), s.outline(p.Add(place{X: metre / 8}))
		require.InDelta(t, west.height, east.height, 2*one, "at %v", position(p, 0))
	}
}

func anywhere(dice *fixed.Stream) place {
	const far = 300_000 * fixed.One
	return place{X: int64(dice.Between(-far, far) >> 24), Z: int64(dice.Between(-far, far) >> 24)}
}
