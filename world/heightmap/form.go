package heightmap

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/q16"
)

// form is the lie of the land about a point, in Q16. It is measured once, at one scale, so that the
// cover is the same from any distance.
type form struct {
	slope  int64 // rise over run, up to 2
	hollow int64 // 1 in a gully and -1 on a rib
	valley int64 // the same, for land several times as broad
	sea    int64 // the share of the samples hereabouts
}

// The bytes of a form's quad.
const slopeByte, seaByte = 0, 3

func formOf(q fineQuad) form {
	return form{2 * q.a, 2*q.b - q16.One, 2*q.c - q16.One, q.d * q16.One / fineFull}
}

// onSkirt turns the form at an edge into the skirt's, by a Q16 share.
func (f form) onSkirt(abovePlain world.Height, share int64) form {
	skirt := q16.Ramp(0, int64(10*world.Metre), q16.Abs(int64(abovePlain))) / 3
	return form{q16.Mix(f.slope, skirt, share), q16.Mix(f.hollow, 0, share), q16.Mix(f.valley, 0, share), f.sea}
}

// formsPlane is coarse enough that the steps of an 8-bit file do not read as cliffs, and that its
// forms take at most 70 MB.
func (m *Map) formsPlane() *plane[uint16] {
	const finest, mostValues = 3 * fixed.One, 4097 * 4097
	level := 0
	for p := m.heights; level+1 < len(p) && (max(p[level].cellX, p[level].cellZ) < finest || len(p[level].values) > mostValues); {
		level++
	}
	return &m.heights[level]
}

func (m *Map) measureForms() plane[quad] {
	const gullyM, valleyReaches = 12, 5
	p := m.formsPlane()
	cell := (p.cellX + p.cellZ) / 2
	gully := max(int(gullyM*fixed.One/cell), 1)
	valley := valleyReaches * gully
	// gain turns a difference of values over a run into 128ths of a slope, with 16 bits of fraction.
	gain := func(run fixed.Num) int64 { return int64(m.perStep>>9) / q16.Of(run) }
	eastGain, southGain := gain(2*p.cellX), gain(2*p.cellZ)
	gullyGain, valleyGain := 2*gain(fixed.Num(gully)*cell), 3*gain(fixed.Num(valley)*cell)/2

	forms := newPlane[quad](p.columns, p.rows, p.cellX, p.cellZ)
	for row := range p.rows {
		near, middle, far := newCross(p, row, 1), newCross(p, row, gully), newCross(p, row, valley)
		for column, dst := 0, forms.row(row); column < len(dst); column++ {
			east, south := near.rises(column)
			slope := q16.Hypot(min(east*eastGain>>8, q16.One), min(south*southGain>>8, q16.One)) >> 8
			dst[column] = quad{clampByte(slope), clampByte(128 + middle.dip(column)*gullyGain>>16), clampByte(128 + far.dip(column)*valleyGain>>16)}
		}
	}
	return forms
}

func clampByte(v int64) uint8 { return uint8(min(max(v, 0), 0xFF)) }

// cross compares the values of a row with those some way off on four sides.
type cross struct {
	north, middle, south []uint16
	reach                int
}

func newCross(p *plane[uint16], row, reach int) cross {
	return cross{p.row(row - reach), p.row(row), p.row(row + reach), reach}
}

func (c *cross) sides(column int) (west, east int64) {
	return int64(c.middle[max(column-c.reach, 0)]), int64(c.middle[min(column+c.reach, len(c.middle)-1)])
}

// rises gives the differences between opposite sides, with no sign.
func (c *cross) rises(column int) (across, down int64) {
	west, east := c.sides(column)
	return q16.Abs(east - west), q16.Abs(int64(c.south[column]) - int64(c.north[column]))
}

// dip is the sum of the four sides' heights above the middle.
func (c *cross) dip(column int) int64 {
	west, east := c.sides(column)
	return west + east + int64(c.north[column]) + int64(c.south[column]) - 4*int64(c.middle[column])
}
