package voxelspace

import "math"

// A column is the part of the scene that lies in one upright plane through the eye. With a level camera it is a
// column of pixels. Under any pitch and roll it is still a straight line, and all such lines meet where the
// vertical vanishes: at the nadir, or at the zenith if the camera looks up. The diagonals through that point cut
// the scene into as many as four fans.

// fan is the columns on one side of the vanishing point. They cross its ranks, which are rows of pixels if the fan
// lies above or below the point, and upright lines of pixels if it lies beside it. A file is a place along a rank.
type fan struct {
	beside             bool
	apexRank, apexFile float64 // the vanishing point
	files              int
	// The ranks go from the foot of the columns to their head, and pace is 1 or -1.
	foot, pace, ranks int
	// Each column moves so many files aside for each rank away from the apex.
	firstSlant, slantPerColumn float64
	gaps, bundles              int
}

// appendFans cuts up a view so that neighbouring columns are nowhere more than some pixels apart. A bundle has
// so many gaps between its columns.
func appendFans(fans []fan, v *view, apartPx float64, gaps int) []fan {
	const flattest, grid = 1e-6, 64
	down := v.seen(vec{0, -1, 0})
	perAhead := float64(v.focalPx) / math.Copysign(max(math.Abs(float64(down.z)), flattest), float64(down.z))
	// So placed, the point has no pixel's centre on its diagonals, and each pixel is in just one fan.
	x := (math.Round((float64(v.middleX)+float64(down.x)*perAhead)*grid) + 0.25) / grid
	y := math.Round((float64(v.middleY)-float64(down.y)*perAhead)*grid) / grid
	for _, away := range [...]int{-1, 1} {
		for _, f := range [...]fan{
			{apexRank: y, apexFile: x, ranks: v.height, files: v.width},
			{apexRank: x, apexFile: y, ranks: v.width, files: v.height, beside: true},
		} {
			if f.gaps = gaps; f.open(away, perAhead > 0, apartPx) {
				fans = append(fans, f)
			}
		}
	}
	return fans
}

// open keeps the ranks on one side of the apex, and reports whether the fan has any pixels.
func (f *fan) open(away int, fromNadir bool, apartPx float64) bool {
	apex := min(max(f.apexRank-0.5, -1), float64(f.ranks))
	near, far := max(int(math.Floor(apex))+1, 0), f.ranks-1
	if away < 0 {
		near, far = min(int(math.Ceil(apex))-1, f.ranks-1), 0
	}
	if f.ranks = (far-near)*away + 1; f.ranks <= 0 {
		return false
	}
	f.foot, f.pace = near, away
	if !fromNadir {
		f.foot, f.pace = far, -away
	}
	nearPx, farPx := f.fromApex(near), f.fromApex(far)
	left, right := -f.apexFile, float64(f.files)-f.apexFile
	least, most := max(min(left/nearPx, left/farPx), -1), min(max(right/nearPx, right/farPx), 1)
	// In the far rank, the columns go through the centres of pixels.
	f.firstSlant, f.slantPerColumn = (math.Floor(f.apexFile+least*farPx)-0.5-f.apexFile)/farPx, apartPx/farPx
	f.bundles = int((most-f.firstSlant)/f.slantPerColumn/float64(f.gaps)) + 1
	return least <= most
}

func (f *fan) fromApex(rank int) float64 { return math.Abs(float64(rank) + 0.5 - f.apexRank) }

func (f *fan) slant(column int) float64 { return f.firstSlant + float64(column)*f.slantPerColumn }

// ray goes through the place where a column crosses a rank.
func (f *fan) ray(v *view, column, rank int) vec {
	file := float32(f.apexFile + f.slant(column)*f.fromApex(rank))
	if f.beside {
		return v.ray(float32(rank)+0.5, file)
	}
	return v.ray(file, float32(rank)+0.5)
}

// firstFile is the first pixel of a rank that lies beyond a slant, which is from -1 to 1.
func (f *fan) firstFile(slant, fromApex float64) int {
	return min(max(int(f.apexFile+slant*fromApex+0.5), 0), f.files)
}
