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
type spot struct {
	x, y, nearness float32
	row            int32 // the first beyond it
}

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
		count, a, b := 0, (*[surveyPx]uint32)(in[view*surveyPx:]), (*[surveyPx]uint32)(notIn[view*surveyPx:])
		for row := 0; row < surveyPx-1; row += 2 {
			count += bits.OnesCount64(uint64(a[row]&^b[row]) | uint64(a[row+1]&^b[row+1])<<32)
		}
		m2 += float32(count) * pixelM2
	}
	return m2
}

// draw adds a panel's pixels to a cover. Given a picture, it puts a number in those where the panel is nearest.
func (s *survey) draw(p *Panel, covered *cover, into *picture, number int32) {
	var seen [8]spot
	for view := range s.lenses {
		if !s.lenses[view].project(p, &seen) {
			continue
		}
		for i := range faceCorners {
			f := &faceCorners[i]
			a, b, c, d := &seen[f[0]], &seen[f[1]], &seen[f[2]], &seen[f[3]]
			if bottom, top := min(a.row, b.row, c.row, d.row), max(a.row, b.row, c.row, d.row); bottom < top && area(a, b, c, d) >= 1e-6 {
				fill(a, b, c, d, int(bottom), int(top), view*surveyPx, covered, into, number)
			}
		}
	}
}

// project finds a panel's corners in a picture, and reports whether the middle of any pixel lies among them.
func (l *lens) project(p *Panel, seen *[8]spot) bool {
	columns, rows := uint64(0), uint64(0) // a bit for each gap between pixels that a corner is in
	for i := range seen {
		c, at := &p.Corners[i], &seen[i]
		at.x, at.y, at.nearness = l.column.above(c), l.row.above(c), l.nearness.above(c)
		at.row = int32(gapOf(at.y))
		columns, rows = columns|1<<(gapOf(at.x)&63), rows|1<<(at.row&63)
	}
	return columns&(columns-1) != 0 && rows&(rows-1) != 0
}

// gapOf is the first pixel beyond a coordinate, from 0 to surveyPx.
func gapOf(v float32) int { return min(max(int(v+1), 0), surveyPx) }

// area is twice that of a face, and negative if it is turned from the eye.
func area(a, b, c, d *spot) float32 { return (c.x-a.x)*(d.y-b.y) - (c.y-a.y)*(d.x-b.x) }

// fill draws some rows of a face, by scan lines. Its picture begins at some row of the survey.
func fill(a, b, c, d *spot, bottom, top, firstRow int, covered *cover, into *picture, number int32) {
	var ends [2][surveyPx]uint8
	scan(a, b, &ends)
	scan(b, c, &ends)
	scan(c, d, &ends)
	scan(d, a, &ends)
	begin, end := &ends[0], &ends[1]
	for row := bottom; row < top; row++ {
		covered[firstRow+row] |= uint32((1<<(end[row]&63) - uint64(1)) &^ (1<<(begin[row]&63) - 1))
	}
	if into == nil {
		return
	}
	az, bz, whole := c.nearness-a.nearness, d.nearness-b.nearness, area(a, b, c, d)
	perX, perY := (az*(d.y-b.y)-bz*(c.y-a.y))/whole, (bz*(c.x-a.x)-az*(d.x-b.x))/whole
	for row := bottom; row < top; row++ {
		for column := begin[row]; column < end[row]; column++ {
			nearness := a.nearness + perX*(float32(column)-a.x) + perY*(float32(row)-a.y)
			if at := &into[firstRow+row][column]; nearness > at.nearness {
				*at = pixel{number, nearness}
			}
		}
	}
}

// scan notes where an edge crosses each row. A face is anticlockwise, so its falling edges begin the rows and its rising edges end them.
func scan(from, to *spot, ends *[2][surveyPx]uint8) {
	side := 1
	if from.row > to.row {
		from, to, side = to, from, 0
	}
	for row, slope := from.row, (to.x-from.x)/(to.y-from.y); row < to.row; row++ {
		ends[side][row] = uint8(gapOf(from.x + slope*(float32(row)-from.y)))
	}
}
