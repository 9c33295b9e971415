package panel

import "math"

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

// lens maps a point to a pixel's column and row, and to a nearness. Each picture is stretched to fit.
type lens [3]plane

type survey struct {
	lenses [len(viewpoints)]lens
	pixel  [len(viewpoints)]float32 // the area of one, in square metres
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
		s.pixel[view] = 1
		for i, axis := range []vec{right, from.Cross(right)} {
			pixelM := (abs(axis[0])*size[0] + abs(axis[1])*size[1] + abs(axis[2])*size[2]) / surveyPx
			axis = axis.Mul(1 / pixelM)
			s.lenses[view][i] = plane{axis[0], axis[1], axis[2], axis.Dot(middle) - (surveyPx-1)/2.0}
			s.pixel[view] *= pixelM
		}
		s.lenses[view][2] = plane{from[0], from[1], from[2], from.Dot(middle) - size.Len()}
	}
	return s
}

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

// draw adds a panel to a picture under a number, and gives the pixels that it covers, seen or not.
func (s *survey) draw(into *picture, p *Panel, number int32) (covered cover) {
	for view := range s.lenses {
		var seen [8]vec
		l := &s.lenses[view]
		for i := range seen {
			c := &p.Corners[i]
			seen[i] = vec{l[0].above(c), l[1].above(c), l[2].above(c)}
		}
		for _, f := range &faceCorners {
			fillFace(into[view*surveyPx:], covered[view*surveyPx:], [4]*vec{&seen[f[0]], &seen[f[1]], &seen[f[2]], &seen[f[3]]}, number)
		}
	}
	return covered
}

// fillFace draws a face, if it is turned to the eye, by testing each pixel of its bounds against its edges.
func fillFace(into [][surveyPx]pixel, covered []uint32, c [4]*vec, number int32) {
	ax, ay, bx, by := c[2][0]-c[0][0], c[2][1]-c[0][1], c[3][0]-c[1][0], c[3][1]-c[1][1]
	area := ax*by - ay*bx
	if area < 1e-6 {
		return
	}
	left, right := pixelsBetween(c[0][0], c[1][0], c[2][0], c[3][0])
	bottom, top := pixelsBetween(c[0][1], c[1][1], c[2][1], c[3][1])
	az, bz := c[2][2]-c[0][2], c[3][2]-c[1][2]
	perX, perY := (az*by-bz*ay)/area, (bz*ax-az*bx)/area
	for row := bottom; row <= top; row++ {
		for column := left; column <= right; column++ {
			x, y := float32(column), float32(row)
			within := func(a, b *vec) bool { return (b[0]-a[0])*(y-a[1]) >= (b[1]-a[1])*(x-a[0]) }
			if within(c[0], c[1]) && within(c[1], c[2]) && within(c[2], c[3]) && within(c[3], c[0]) {
				covered[row] |= 1 << column
				if at, nearness := &into[row][column], c[0][2]+perX*(x-c[0][0])+perY*(y-c[0][1]); nearness > at.nearness {
					at.panel, at.nearness = number, nearness
				}
			}
		}
	}
}

// pixelsBetween gives the first and last whole numbers of a picture between the least and greatest of four.
func pixelsBetween(a, b, c, d float32) (first, last int) {
	if a > b {
		a, b = b, a
	}
	if c > d {
		c, d = d, c
	}
	return max(min(int(a+surveyPx), int(c+surveyPx))-surveyPx+1, 0), min(max(int(b+surveyPx), int(d+surveyPx))-surveyPx, surveyPx-1)
}
