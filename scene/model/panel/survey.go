package panel

import (
	"math"
	"math/bits"
)

// surveyPx is the side of each of a survey's pictures. A row of one is a uint32.
const surveyPx = 32

// viewpoints are the directions from which a survey looks: mostly level or from above, as players do.
var viewpoints = [...]vec{{1, 0.03, 0.02}, {0.02, 0.03, -1}, {0.03, 1, 0.02}, {-0.7, 0.45, -0.6}, {0.6, 0.4, 0.75}, {-0.6, -0.35, 0.6}}

const surveyRows = len(viewpoints) * surveyPx

// cover is a set of a survey's pixels.
type cover [surveyRows]uint32

// picture says which panel is nearest in each of a survey's pixels, counting from 1.
type picture [surveyRows][surveyPx]pixel

type pixel struct {
	panel    int32
	nearness float32
}

// lens maps a point to its place in a picture, which is stretched to fit the model.
type lens struct{ column, row, nearness plane }

// spot is a place in a picture. The middles of pixels are at whole numbers.
type spot struct{ x, y, nearness float32 }

// survey looks at a model from each of the viewpoints, from far away.
type survey struct {
	lenses  [len(viewpoints)]lens
	pixelM2 [len(viewpoints)]float32
}

func surveyOf(panels []Panel) (s survey) {
	low, high := Bounds(panels...)
	middle, size := low.Add(high).Mul(0.5), high.Sub(low)
	for view, from := range viewpoints {
		from = from.Normalize()
		right := vec{0, 1, 0}.Cross(from).Normalize()
		if from[1] > 0.9 {
			right = vec{0, 0, 1}.Cross(from).Normalize()
		}
		s.pixelM2[view] = 1
		fitted := func(axis vec) plane {
			pixelM := (abs(axis[0])*size[0] + abs(axis[1])*size[1] + abs(axis[2])*size[2]) / surveyPx
			axis = axis.Mul(1 / pixelM)
			s.pixelM2[view] *= pixelM
			return plane{axis[0], axis[1], axis[2], axis.Dot(middle) - (surveyPx-1)/2.0}
		}
		s.lenses[view] = lens{fitted(right), fitted(from.Cross(right)), plane{from[0], from[1], from[2], from.Dot(middle) - size.Len()}}
	}
	return s
}

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// area is that of the pixels that are in one cover and not in another.
func (s *survey) area(in, notIn *cover) (m2 float32) {
	for view, pixelM2 := range s.pixelM2 {
		count := 0
		for row := view * surveyPx; row < (view+1)*surveyPx; row++ {
			count += bits.OnesCount32(in[row] &^ notIn[row])
		}
		m2 += float32(count) * pixelM2
	}
	return m2
}

// draw adds a panel's pixels to a cover. Given a picture, it puts a number in those where the panel is nearest.
func (s *survey) draw(p *Panel, covered *cover, into *picture, number int32) {
	for view := range s.lenses {
		var seen [8]spot
		l := &s.lenses[view]
		columns, rows := uint64(0), uint64(0) // a bit for each gap between pixels that a corner is in
		for i := range seen {
			c := &p.Corners[i]
			seen[i] = spot{l.column.above(c), l.row.above(c), l.nearness.above(c)}
			columns, rows = columns|1<<gapOf(seen[i].x), rows|1<<gapOf(seen[i].y)
		}
		if columns&(columns-1) == 0 || rows&(rows-1) == 0 {
			continue
		}
		for i := range faceCorners {
			f := &faceCorners[i]
			face := [4]spot{seen[f[0]], seen[f[1]], seen[f[2]], seen[f[3]]}
			fill(&face, view*surveyPx, covered, into, number)
		}
	}
}

// gapOf is the first pixel beyond a coordinate, from 0 to surveyPx.
func gapOf(v float32) int { return min(max(int(v+1), 0), surveyPx) }

// fill draws a face, if it is turned to the eye, by scan lines. Its picture begins at some row of the survey.
func fill(c *[4]spot, firstRow int, covered *cover, into *picture, number int32) {
	ax, ay, bx, by := c[2].x-c[0].x, c[2].y-c[0].y, c[3].x-c[1].x, c[3].y-c[1].y
	area := ax*by - ay*bx
	if area < 1e-6 {
		return
	}
	// The face is anticlockwise, so its rising edges end the rows and its falling edges begin them.
	var begin, end [surveyPx]uint8
	bottom, top := surveyPx, 0
	for i := range c {
		from, to, side := &c[i], &c[(i+1)%4], &end
		if from.y > to.y {
			from, to, side = to, from, &begin
		}
		low, high := gapOf(from.y), gapOf(to.y)
		bottom, top = min(bottom, low), max(top, high)
		for row, slope := low, (to.x-from.x)/(to.y-from.y); row < high; row++ {
			side[row] = uint8(gapOf(from.x + slope*(float32(row)-from.y)))
		}
	}
	az, bz := c[2].nearness-c[0].nearness, c[3].nearness-c[1].nearness
	perX, perY := (az*by-bz*ay)/area, (bz*ax-az*bx)/area
	for row := bottom; row < top; row++ {
		covered[firstRow+row] |= uint32((1<<end[row] - uint64(1)) &^ (1<<begin[row] - 1))
		for column := begin[row]; into != nil && column < end[row]; column++ {
			nearness := c[0].nearness + perX*(float32(column)-c[0].x) + perY*(float32(row)-c[0].y)
			if at := &into[firstRow+row][column]; nearness > at.nearness {
				*at = pixel{number, nearness}
			}
		}
	}
}
