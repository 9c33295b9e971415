package world

import "voxelstrike/fixed"

// Mark names a state of the edit log: its length and a hash of all that it holds.
type Mark struct {
	Count uint32
	Hash  uint64
}

// editLog is the append-only list of craters, indexed by place.
//
// The index is a torus of buckets, each a chain through the log from its newest crater to its
// oldest. Appending and truncating both touch only the head of one chain, and allocate nothing.
type editLog struct {
	entries []edit
	heads   []uint32 // one more than an index into entries; 0 ends a chain
}

type edit struct {
	Crater
	hash  uint64 // of the log up to and including this entry
	older uint32
}

const (
	bucketSide   = 32 * fixed.One
	bucketsASide = 256
)

func newEditLog() editLog {
	return editLog{entries: make([]edit, 0, 1<<14), heads: make([]uint32, bucketsASide*bucketsASide)}
}

func (l *editLog) head(column, row int) *uint32 {
	return &l.heads[row&(bucketsASide-1)*bucketsASide+column&(bucketsASide-1)]
}

func (l *editLog) headOf(c Crater) *uint32 {
	return l.head(floorDiv(c.X, bucketSide), floorDiv(c.Z, bucketSide))
}

func (l *editLog) markAt(count int) Mark {
	if count == 0 {
		return Mark{}
	}
	return Mark{uint32(count), l.entries[count-1].hash}
}

func (l *editLog) add(c Crater) {
	hash := l.markAt(len(l.entries)).Hash
	for _, field := range [...]fixed.Num{c.X, c.Z, c.Radius, c.Depth} {
		hash = fixed.Mix(hash + uint64(field) + 1)
	}
	head := l.headOf(c)
	l.entries = append(l.entries, edit{c, hash, *head})
	*head = uint32(len(l.entries))
}

// truncate drops all but the first count craters, and hands each one to touched.
func (l *editLog) truncate(count int, touched func(Crater)) {
	for len(l.entries) > count {
		last := l.entries[len(l.entries)-1]
		*l.headOf(last.Crater) = last.older
		l.entries = l.entries[:len(l.entries)-1]
		touched(last.Crater)
	}
}

// follow makes l equal to leader, and hands each crater that it drops or gains to touched.
func (l *editLog) follow(leader *editLog, touched func(Crater)) {
	shared := min(len(l.entries), len(leader.entries))
	for l.markAt(shared) != leader.markAt(shared) {
		shared--
	}
	l.truncate(shared, touched)
	for _, e := range leader.entries[shared:] {
		l.add(e.Crater)
		touched(e.Crater)
	}
}

// touching appends the craters that mark any point of a rectangle of a grid.
func (l *editLog) touching(dst []Crater, r Rect, cell fixed.Num) []Crater {
	if len(l.entries) == 0 {
		return dst
	}
	reach := spread(MaxCraterRadius, cell)
	buckets := func(from, to int) (first, last int) {
		first = floorDiv(fixed.Num(from)*cell-reach, bucketSide)
		return first, min(floorDiv(fixed.Num(to)*cell+reach, bucketSide), first+bucketsASide-1)
	}
	firstColumn, lastColumn := buckets(r.X0, r.X1)
	firstRow, lastRow := buckets(r.Z0, r.Z1)
	for row := firstRow; row <= lastRow; row++ {
		for column := firstColumn; column <= lastColumn; column++ {
			for i := *l.head(column, row); i != 0; i = l.entries[i-1].older {
				if c := l.entries[i-1].Crater; c.footprint(cell).overlaps(r) {
					dst = append(dst, c)
				}
			}
		}
	}
	return dst
}
