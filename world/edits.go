package world

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

// Mark names a state of the edit log: its length and a hash of all that it holds. The order of edits makes no
// difference to the land, and none to the hash.
type Mark struct {
	Count uint32
	Hash  uint64
}

// edit is a crater, or else harm to the structure whose middle is at exactly that place.
type edit struct {
	Crater
	damage int32
	tick   uint32 // of the harm
	fatal  bool   // the harm brought the structure down
}

// editLog is the append-only list of edits, indexed by place.
type editLog struct {
	entries []entry
	index   editIndex
	nearby  []edit // scratch
}

type entry struct {
	edit
	hash uint64 // of the log up to and including this entry
}

func newEditLog() editLog {
	const room = 1 << 14
	return editLog{entries: make([]entry, 0, room), index: newEditIndex(room), nearby: make([]edit, 0, 256)}
}

func (l *editLog) markAt(count int) Mark {
	if count == 0 {
		return Mark{}
	}
	return Mark{uint32(count), l.entries[count-1].hash}
}

// digest is what an edit adds to the hash of a log.
func (e edit) digest() (hash uint64) {
	if e.fatal {
		hash = fixed.Mix(1)
	}
	for _, field := range [...]fixed.Num{e.X, e.Z, e.Radius, e.Depth, fixed.Num(e.damage)<<32 | fixed.Num(e.tick)} {
		hash = fixed.Mix(hash + uint64(field) + 1)
	}
	return hash
}

func (l *editLog) add(e edit) {
	hash := l.markAt(len(l.entries)).Hash + e.digest()
	l.entries = append(l.entries, entry{e, hash})
	l.index.push(e.Crater)
}

// truncate drops all but the first count edits, and hands each one to touched.
func (l *editLog) truncate(count int, touched func(edit)) {
	for len(l.entries) > count {
		last := l.entries[len(l.entries)-1]
		l.index.pop(last.Crater)
		l.entries = l.entries[:len(l.entries)-1]
		touched(last.edit)
	}
}

// shared counts the edits with which both logs begin.
func (l *editLog) shared(leader *editLog) int {
	shared := min(len(l.entries), len(leader.entries))
	for l.markAt(shared) != leader.markAt(shared) {
		shared--
	}
	return shared
}

// follow makes l equal to leader, and hands each edit that it drops or gains to touched.
func (l *editLog) follow(leader *editLog, touched func(edit)) {
	shared := l.shared(leader)
	l.truncate(shared, touched)
	l.entries = slices.Grow(l.entries, len(leader.entries)-shared)
	for _, e := range leader.entries[shared:] {
		l.add(e.edit)
		touched(e.edit)
	}
}

// touching appends the edits that mark any point of a rectangle of a grid.
func (l *editLog) touching(dst []edit, r Rect, cell fixed.Num) []edit {
	for i := range l.index.around(r, cell) {
		if e := &l.entries[i].edit; e.footprint(cell).Overlaps(r) {
			dst = append(dst, *e)
		}
	}
	return dst
}

// marks reports whether any edit marks a rectangle of a grid.
func (l *editLog) marks(r Rect, cell fixed.Num) bool {
	for i := range l.index.around(r, cell) {
		if l.entries[i].footprint(cell).Overlaps(r) {
			return true
		}
	}
	return false
}

// near gives the edits that mark a rectangle of a grid. They are good until it is next called.
func (l *editLog) near(r Rect, cell fixed.Num) []edit {
	l.nearby = l.touching(l.nearby[:0], r, cell)
	return l.nearby
}

// settled gives a structure as the edits have left it: fallen if they have done it enough harm, and
// sunk as far as the ground under its middle. A bridge or a pier stands on piles, and a ship floats.
func (l *editLog) settled(s structure.Structure) structure.Structure {
	middle := pointAt(s.At.X, s.At.Z)
	edits, damage, fatal := l.near(middle, fixed.One), int32(0), false
	for i := range edits {
		if e := &edits[i]; e.damage > 0 && e.X == s.At.X && e.Z == s.At.Z {
			damage, fatal, s.FellAt = damage+e.damage, fatal || e.fatal, max(s.FellAt, e.tick)
		}
	}
	if s.Fallen = fatal || damage > 0 && damage >= s.Strength(); !s.Fallen {
		s.FellAt = 0
	}
	if s.Kind != structure.Span && s.Kind != structure.Pier && s.Kind != structure.Ship {
		ground := scarAt(edits, middle.X0, middle.Z0, fixed.One)
		s.At.Y += min(ground.rise(), 0).Metres()
	}
	return s
}
