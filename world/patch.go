package world

import "voxelstrike/fixed"

const (
	patchCells   = 4
	patchPoints  = patchCells + 1 // a patch repeats its neighbours' edge
	patchesASide = tileCells / patchCells
)

// patch is the working of a part of a tile, which is kept for a while. Craters add up, so one can be put in or taken
// out without surveying the land or reading the others again. Each rollback does both, to every recent crater.
type patch struct {
	bare  [patchPoints * patchPoints]Sample
	scars [patchPoints * patchPoints]scar
}

// patchBit is a patch's own in its tile.
func patchBit(column, row int) uint16 {
	return 1 << (row&(patchesASide-1)*patchesASide + column&(patchesASide-1))
}

func patchArea(column, row int) Rect {
	return Rect{column * patchCells, row * patchCells, column*patchCells + patchPoints, row*patchCells + patchPoints}
}

// patchesOf gives the patches that hold any of some points.
func patchesOf(r Rect) Rect { return Rect{r.X0 - 1, r.Z0 - 1, r.X1, r.Z1}.Squares(patchCells) }

func (l *Land) patch(column, row int) *patch {
	p, known := l.patches.At(column, row)
	if !known {
		area := patchArea(column, row)
		l.surveyor.Survey(p.bare[:], area, fixed.One)
		clear(p.scars[:])
		for _, e := range l.log.near(area, fixed.One) {
			p.scar(area, &e.Crater, made)
		}
	}
	return p
}

// A change is what has become of an edit, as the number of times that it is to be added.
type change int64

const (
	made   change = 1
	undone change = -1
)

// scar leaves out which trees are felled, which no tile holds.
func (p *patch) scar(area Rect, c *Crater, times change) {
	for x, z := range area.Intersect(c.footprint(fixed.One)).Points {
		var one scar
		c.mark(&one, x, z, fixed.One)
		s, n := &p.scars[area.Index(x, z)], int64(times)
		s.lift, s.cleared, s.thrown = s.lift+n*one.lift, s.cleared+n*one.cleared, s.thrown+n*one.thrown
	}
}

// fill works out a patch of a tile.
func (l *Land) fill(t *tile, column, row int) {
	p, first := l.patch(column, row), (row&(patchesASide-1)*tilePoints+column&(patchesASide-1))*patchCells
	for i, s := range &p.bare {
		p.scars[i].apply(&s)
		at := first + i/patchPoints*tilePoints + i%patchPoints
		t.tops[at], t.depths[at], t.surfaces[at], t.canopies[at] = s.Top(), s.Top()-s.Ground, s.Surface, s.Canopy
	}
}

// rescar brings the patches that are kept up to date with an edit, and has their tiles read them again.
func (l *Land) rescar(e *edit, how change) {
	patches := patchesOf(e.footprint(fixed.One))
	for column, row := range patches.Points {
		if p := l.patches.Find(column, row); p != nil {
			p.scar(patchArea(column, row), &e.Crater, how)
		}
	}
	for column, row := range patches.Squares(patchesASide).Points {
		if t := l.tiles.Find(column, row); t != nil {
			for x, z := range patches.Intersect(Square(column, row, patchesASide)).Points {
				t.known &^= patchBit(x, z)
			}
		}
	}
}
