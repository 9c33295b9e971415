package world

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

const lotM = 2 * BlockM

// lot holds the structures that reach into a square.
type lot struct {
	settled    bool // they are as the log has left them
	structures []structure.Structure
	roof       fixed.Num // nothing of theirs passes it
	room       [16]structure.Structure
}

func (l *Land) lot(column, row int) *lot {
	found, known := l.lots.At(column, row)
	if known && (found.settled || len(found.structures) == 0) {
		return found
	}
	if found.structures == nil {
		found.structures = found.room[:]
	}
	found.structures, found.roof, found.settled = found.structures[:0], Dry.Metres(), true
	square := Square(column, row, lotM)
	l.found = l.surveyor.Structures(l.found[:0], square.Grow(structure.MaxReach.Floor()))
	for i := range l.found {
		if s := &l.found[i]; pointAt(s.At.X, s.At.Z).Grow(s.Reach().Floor() + 1).Overlaps(square) {
			found.structures, found.roof = append(found.structures, l.log.settled(*s)), max(found.roof, s.Top())
		}
	}
	return found
}

func (l *Land) lotAt(x, z fixed.Num) *lot {
	return l.lot(floorDiv(x.Floor(), lotM), floorDiv(z.Floor(), lotM))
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

// Standing appends the structures within a distance of a point that have not fallen.
func (l *Land) Standing(dst []structure.Structure, at fixed.Vec3, distance fixed.Num) []structure.Structure {
	before := len(dst)
	for column, row := range pointAt(at.X, at.Z).Grow(distance.Floor() + 1).Squares(lotM).Points {
		near := l.lot(column, row).structures
		for i := range near {
			if s := &near[i]; !s.Fallen && s.Distance(at) <= distance && !slices.Contains(dst[before:], *s) {
				dst = append(dst, *s)
			}
		}
	}
	return dst
}

// Harm damages a structure at a tick, and reports whether that brought it down. Nothing falls twice.
func (l *Land) Harm(s structure.Structure, damage int32, tick uint32) (fell bool) {
	if damage <= 0 || l.log.settled(s).Fallen {
		return false
	}
	l.add(edit{Crater{X: s.At.X, Z: s.At.Z}, damage, tick})
	return l.log.settled(s).Fallen
}
