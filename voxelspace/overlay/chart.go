package overlay

import (
	"math"

	"voxelstrike/scene"
)

// Land gives the colour on the map of a place so far east and south of the camera, seen in pixels of some width. It is
// called from all cores at once.
type Land func(eastM, southM, pixelM float32) uint32

const (
	chartSide    = 1024 // texels; a power of two
	widestChart  = 720  // texels in use each way, before rounding. A larger panel is charted more coarsely
	zoomSteps    = 4    // sizes of texel in each doubling
	renewFrames  = 64   // every row is charted again this often, which shows new craters
	rowsPerJob   = 8
	farthestCell = 1 << 40
)

// stretch is the cells of a row that have been charted.
type stretch struct{ z, x0, x1 int64 }

// chart keeps the land under a panel, on a grid that is fixed to the world and wraps. As the panel moves, only the land that
// comes into it is charted.
type chart struct {
	land   Land
	texels []uint32
	rows   [chartSide]stretch
	texelM float64
	frame  uint64 // when it was last surveyed
	begun  uint64 // and when it was last begun afresh

	eyeX, eyeZ     float64    // in cells
	x0, x1, z0, z1 int64      // the cells in use
	middle         [2]float32 // the panel's, from the first of them
	perPx          float32
	slack          float64 // how many cells the land may move before it is drawn again
	job            func(int)
}

func (c *chart) init(land Land) { c.land, c.job = land, c.chartRows }

// survey charts what a panel lacks.
func (c *chart) survey(m *mark, f *scene.Frame, frame uint64, spread Spread) {
	if c.texels == nil {
		c.texels = make([]uint32, chartSide*chartSide)
	}
	pixelM := float64(m.Atlas[2])
	coarser := max(2*float64(max(m.reach[0], m.reach[1]))/widestChart, 1)
	texelM := math.Exp2(math.Round(math.Log2(pixelM*coarser)*zoomSteps) / zoomSteps)
	if texelM != c.texelM || frame != c.frame+1 || !f.Screen.Follows {
		clear(c.rows[:])
		c.begun = frame
	}
	c.texelM, c.frame, c.perPx = texelM, frame, float32(pixelM/texelM)
	c.eyeX, c.eyeZ = f.Camera.Position.X()/texelM, f.Camera.Position.Z()/texelM
	c.x0, c.x1, c.middle[0] = cellsRound(c.eyeX+float64(m.Atlas[0])/texelM, m.reach[0]*c.perPx)
	c.z0, c.z1, c.middle[1] = cellsRound(c.eyeZ+float64(m.Atlas[1])/texelM, m.reach[1]*c.perPx)
	c.slack = float64(c.perPx * min(max(m.reach[0], m.reach[1])/1000, 0.5))
	spread(int(c.z1-c.z0+rowsPerJob-1)/rowsPerJob, c.job)
}

// signature changes when a band of the panel is due to be drawn again: once the land has moved by a part of a pixel, and now
// and then for craters. The bands fall due in turn, so a large map costs about the same in each frame.
func (c *chart) signature(band int) uint64 {
	turn := float64(band%renewFrames) / renewFrames
	place := func(first int64, past float32) uint64 {
		return math.Float64bits(math.Floor((float64(first)+float64(past))/c.slack + turn))
	}
	return stir(stir(stir(c.begun, (c.frame+uint64(band))/renewFrames), place(c.x0, c.middle[0])), place(c.z0, c.middle[1]))
}

// cellsRound gives the cells within reach of a place, no more than a chart holds, and how far that is from the first.
func cellsRound(middle float64, reach float32) (first, end int64, fromFirst float32) {
	if !(math.Abs(middle) < farthestCell) {
		middle = 0
	}
	each := int64(whole(reach+2, chartSide/2-1))
	first = int64(math.Floor(middle)) - each
	return first, first + 2*each + 1, float32(middle - float64(first))
}

func (c *chart) chartRows(job int) {
	first := c.z0 + int64(job)*rowsPerJob
	for z := first; z < min(first+rowsPerJob, c.z1); z++ {
		had, texels := &c.rows[z&(chartSide-1)], c.texels[z&(chartSide-1)*chartSide:][:chartSide]
		if had.z != z || (uint64(z)+c.frame)%renewFrames == 0 {
			*had = stretch{}
		}
		southM := float32((float64(z) - c.eyeZ) * c.texelM)
		for x := c.x0; x < c.x1; x++ {
			if x >= had.x0 && x < had.x1 {
				x = had.x1 - 1
				continue
			}
			texels[x&(chartSide-1)] = c.land(float32((float64(x)-c.eyeX)*c.texelM), southM, float32(c.texelM))
		}
		*had = stretch{z, c.x0, c.x1}
	}
}

// at filters the chart at a point of its panel.
func (c *chart) at(x, y float32) uint32 {
	const steps, wrap = 256, chartSide - 1
	u, v := whole((c.middle[0]+x*c.perPx)*steps, steps*chartSide), whole((c.middle[1]+y*c.perPx)*steps, steps*chartSide)
	west, north := int(c.x0&wrap)+u>>8, int(c.z0&wrap)+v>>8
	top, bottom := c.texels[north&wrap*chartSide:][:chartSide], c.texels[(north+1)&wrap*chartSide:][:chartSide]
	east := uint32(u & (steps - 1))
	upper := widen(top[west&wrap]).towards(widen(top[(west+1)&wrap]), east)
	lower := widen(bottom[west&wrap]).towards(widen(bottom[(west+1)&wrap]), east)
	return upper.towards(lower, uint32(v&(steps-1))).pixel()
}
