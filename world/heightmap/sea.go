package heightmap

import (
	"math"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/q16"
)

// seaDepth is how far the bed lies under the sea, for which SRTM gives only the surface.
const seaDepth = 24 * world.Metre

// sea is the water of a real place: every cell whose four corners are at exactly 0 m. Land that only
// crosses that height, or lies below it, is dry.
type sea struct {
	present bool
	// around is 1 in Q16 if most of the map's edge is sea, so that there is sea beyond it, and otherwise 0.
	around int64
	// The sample of land that is nearest to the middle, or the middle if there is no land.
	landColumn, landRow int
}

// findSea also marks the sea in the forms.
func findSea(s *samples, forms *plane[quad]) sea {
	wet := newPlane[bool](s.columns, s.rows, s.cellX, s.cellZ)
	var found sea
	for row := range s.rows - 1 {
		north, south := s.row(row), s.row(row+1)
		for i := range s.columns - 1 {
			if north[i] == seaValue && north[i+1] == seaValue && south[i] == seaValue && south[i+1] == seaValue {
				wet.row(row)[i], wet.row(row)[i+1], wet.row(row + 1)[i], wet.row(row + 1)[i+1] = true, true, true, true
				found.present = true
			}
		}
	}
	if found.present {
		markSea(forms, &wet)
		found.around = seaAround(&wet)
		found.landColumn, found.landRow = nearestLand(&wet)
	}
	return found
}

func markSea(forms *plane[quad], wet *plane[bool]) {
	across, down := int(forms.cellX/wet.cellX), int(forms.cellZ/wet.cellZ)
	for row := range forms.rows {
		from, to := wet.row(row*down), forms.row(row)
		for column := range to {
			if from[nearest(column*across, len(from))] {
				to[column][seaByte] = 0xFF
			}
		}
	}
}

// seaAround takes a square plane.
func seaAround(wet *plane[bool]) int64 {
	count, last := 0, wet.rows-1
	for i := range wet.rows {
		for _, isSea := range [...]bool{wet.row(0)[i], wet.row(last)[i], wet.row(i)[0], wet.row(i)[last]} {
			if isSea {
				count++
			}
		}
	}
	if count > 2*wet.rows {
		return q16.One
	}
	return 0
}

func nearestLand(wet *plane[bool]) (column, row int) {
	column, row = wet.columns/2, wet.rows/2
	least := math.MaxInt
	for z := range wet.rows {
		for x, isSea := range wet.row(z) {
			if east, south := x-wet.columns/2, z-wet.rows/2; !isSea && east*east+south*south < least {
				column, row, least = x, z, east*east+south*south
			}
		}
	}
	return column, row
}

// flood digs the bed and adds the water, given the Q16 share of sea and two scales of noise. It never
// raises the top of a sample, and leaves it as it is at the map's own points.
func (s *sea) flood(at *world.Sample, share int64, beyond fixed.Num, broad, fine int64) {
	if beyond > 0 {
		const shelfM = 3000
		out := q16.Of(min(beyond, shelfM*fixed.One)) / shelfM
		share = q16.Mix(share, s.around, fray(out, 2*broad))
	}
	if share == 0 {
		return
	}
	offshore := 2*fray(share, 2*fine) - q16.One
	bed := world.Height(q16.Mul(int64(seaDepth), q16.Mul(offshore, (q16.One+3*q16.Abs(offshore))/4)))
	at.Ground, at.Water = at.Ground-max(bed, 0), min(at.Ground, 0)+min(bed, 0)
}

// fray moves a Q16 share by noise, but not if it is 0 or 1.
func fray(share, by int64) int64 { return q16.Unit(share + q16.Mul(q16.Mul(share, q16.One-share), by)) }
