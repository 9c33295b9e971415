package testsuite

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// grid is a height map as the command line lays it out. Its walk is the tests' own truth, in double
// precision, and shares nothing with the renderer.
type grid struct {
	columns, rows int
	cellM         float64
	heightM       func(column, row int) float64
	rowM          float64 // how far apart the rows are, if not cellM
}

// eye is a camera as the command line gives it, in degrees.
type eye struct {
	at                    mgl64.Vec3
	yaw, pitch, roll, fov float64
}

// ray goes through the middle of a pixel.
func (e eye) ray(x, y, width, height int) mgl64.Vec3 {
	focal := float64(height) / 2 / math.Tan(mgl64.DegToRad(e.fov/2))
	d := mgl64.Vec3{float64(x) + 0.5 - float64(width)/2, float64(height)/2 - float64(y) - 0.5, -focal}
	turn := mgl64.Rotate3DY(mgl64.DegToRad(-e.yaw)).Mul3(mgl64.Rotate3DX(mgl64.DegToRad(e.pitch))).Mul3(mgl64.Rotate3DZ(mgl64.DegToRad(-e.roll)))
	return turn.Mul3x1(d).Normalize()
}

func (g grid) distances(e eye, width, height int) []float32 {
	heights := make([]float64, g.columns*g.rows) // since many rays cross each cell
	for i := range heights {
		heights[i] = g.heightM(i%g.columns, i/g.columns)
	}
	g.heightM = func(column, row int) float64 { return heights[min(row, g.rows-1)*g.columns+min(column, g.columns-1)] }
	all := make([]float32, width*height)
	for i := range all {
		all[i] = float32(g.walk(e.at, e.ray(i%width, i/width, width, height)))
	}
	return all
}

// walk gives the distance to the first bilinear patch along a ray, or 0.
func (g grid) walk(from, along mgl64.Vec3) float64 {
	rowM := cmp.Or(g.rowM, g.cellM)
	x, z, dx, dz := from.X()/g.cellM, from.Z()/rowM, along.X()/g.cellM+1e-15, along.Z()/rowM+1e-15
	slab := func(at, pace, low, high float64) (enter, leave float64) {
		return min((low-at)/pace, (high-at)/pace), max((low-at)/pace, (high-at)/pace)
	}
	enterX, leaveX := slab(x, dx, 0, float64(g.columns-1))
	enterZ, leaveZ := slab(z, dz, 0, float64(g.rows-1))
	const wallFootM = -11 // from outside, a map is a slab with walls
	_, leaveY := slab(from.Y(), along.Y()+1e-15, wallFootM, 1e6)
	for t := max(enterX, enterZ, 0) + 1e-7; t < min(leaveX, leaveY, leaveZ); {
		column, row := math.Floor(x+dx*t), math.Floor(z+dz*t)
		_, outX := slab(x, dx, column, column+1)
		_, outZ := slab(z, dz, row, row+1)
		c, r := int(column), int(row)
		h00, h10, h01, h11 := g.heightM(c, r), g.heightM(c+1, r), g.heightM(c, r+1), g.heightM(c+1, r+1)
		gap := func(t float64) float64 {
			u, v := x+dx*t-column, z+dz*t-row
			return from.Y() + along.Y()*t - (h00*(1-u)*(1-v) + h10*u*(1-v) + h01*(1-u)*v + h11*u*v)
		}
		out := min(outX, outZ, 1e6)
		if min(from.Y()+along.Y()*t, from.Y()+along.Y()*out) <= max(h00, h10, h01, h11) {
			if hit, found := firstZero(gap, t, out); found {
				return hit
			}
		}
		t = out + 1e-7
	}
	return 0
}

// firstZero bisects a parabola between a start and either its lowest point or an end.
func firstZero(gap func(float64) float64, start, end float64) (float64, bool) {
	g0, g1, g2 := gap(start), gap((start+end)/2), gap(end)
	if bend := g0 - 2*g1 + g2; bend > 0 {
		if lowest := 0.5 - (g2-g0)/(4*bend); lowest > 0 && lowest < 1 {
			end = start + lowest*(end-start)
		}
	}
	if g0 <= 0 || gap(end) > 0 {
		return start, g0 <= 0
	}
	for range 50 {
		if middle := (start + end) / 2; gap(middle) > 0 {
			start = middle
		} else {
			end = middle
		}
	}
	return end, true
}
