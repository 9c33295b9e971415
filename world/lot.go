package world

import (
	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

const (
	lotM = 2 * BlockM
	// farthestReachM is the most by which the extent of a structure passes its middle.
	farthestReachM = int(structure.MaxReach/fixed.One) + 1
)

// extent gives grid points that surround all of a structure, with a metre to spare.
func extent(s *structure.Structure) Rect {
	return pointAt(s.At.X, s.At.Z).Grow(min(s.Reach().Floor()+2, farthestReachM))
}

// lot holds the structures that reach into a square.
type lot struct {
	settled    bool // they are as the log has left them
	structures []structure.Structure
	roof       fixed.Num // nothing of theirs passes it
	room       [20]structure.Structure
}

func (l *Land) lot(column, row int) *lot {
	found, known := l.lots.At(column, row)
	if known && found.settled {
		return found
	}
	if found.structures == nil {
		found.structures = found.room[:]
	}
	found.structures, found.roof, found.settled = found.structures[:0], Dry.Metres(), true
	square := Square(column, row, lotM)
	l.found = l.surveyor.Structures(l.found[:0], square.Grow(farthestReachM))
	for i := range l.found {
		if s := &l.found[i]; extent(s).Overlaps(square) {
			found.structures, found.roof = append(found.structures, l.log.settled(*s)), max(found.roof, s.Top())
		}
	}
	return found
}

func (lot *lot) hasMiddleIn(r Rect) bool {
	for i := range lot.structures {
		if at := &lot.structures[i].At; r.Holds(at.X.Floor(), at.Z.Floor()) {
			return true
		}
	}
	return false
}

func (l *Land) lotAt(x, z fixed.Num) *lot {
	return l.lot(FloorDiv(x.Floor(), lotM), FloorDiv(z.Floor(), lotM))
}

// Footing is the height of what a body at a point would stand on: the land, or a roof or a deck. What
// is wholly above the point does not count.
func (l *Land) Footing(at fixed.Vec3) fixed.Num {
	height := l.Height(at.X, at.Z)
	if l.blockAt(at.X, at.Z).roof.Metres() < height {
		return height
	}
	near := l.lotAt(at.X, at.Z).structures
	for i := range near {
		if top, found := near[i].Footing(at); found {
			height = max(height, top)
		}
	}
	return height
}

// Within appends, once each, the structures and ruins that may reach into a rectangle of whole metres
// at or above a height.
func (l *Land) Within(dst []structure.Structure, area Rect, height fixed.Num) []structure.Structure {
	for column, row := range area.Squares(lotM).Points {
		lot := l.lot(column, row)
		for i := 0; i < len(lot.structures) && lot.roof >= height; i++ {
			// Of the lots that hold it, only one has the first point that it shares with the area.
			s := &lot.structures[i]
			if shared := extent(s).Intersect(area); !shared.Empty() && Square(column, row, lotM).Holds(shared.X0, shared.Z0) && s.Top() >= height {
				dst = append(dst, *s)
			}
		}
	}
	return dst
}

// Around gives the grid points that surround everything within a flat distance of a segment.
func Around(from, to fixed.Vec3, distance fixed.Num) Rect {
	return pointAt(from.X, from.Z).Union(pointAt(to.X, to.Z)).Grow(distance.Floor() + 1)
}

// Standing appends the structures within a distance of a point that have not fallen.
func (l *Land) Standing(dst []structure.Structure, at fixed.Vec3, distance fixed.Num) []structure.Structure {
	near := l.Within(dst, Around(at, at, distance), at.Y-distance-fixed.One) // a metre to spare for rounding
	kept := near[:len(dst)]
	for i := len(dst); i < len(near); i++ {
		if s := &near[i]; !s.Fallen && s.Distance(at) <= distance {
			kept = append(kept, *s)
		}
	}
	return kept
}

// Harm damages a structure at a tick, and reports whether that brought it down. Nothing falls twice.
func (l *Land) Harm(s structure.Structure, damage int32, tick uint32) (fell bool) {
	if damage <= 0 || l.log.settled(s).Fallen {
		return false
	}
	before, harm := l.Mark(), edit{Crater: Crater{X: s.At.X, Z: s.At.Z}, damage: damage, tick: tick}
	l.add(harm)
	if harm.fatal = l.log.settled(s).Fallen; harm.fatal {
		l.Rewind(before)
		l.add(harm)
	}
	return harm.fatal
}
