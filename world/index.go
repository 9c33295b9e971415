package world

import (
	"iter"

	"voxelstrike/fixed"
)

// editIndex finds edits by place, without reading them. It is a torus of buckets, each a chain from its newest edit to
// its oldest. Pushing and popping both touch only the head of one chain.
type editIndex struct {
	buckets []bucket
	links   []link // one for each edit of the log
}

// A bucket's head and a link's older are one more than an index into links; 0 ends a chain.
type bucket struct {
	head uint32
	// reachM is no less than that of any of its links, which spares most searches the chain.
	reachM int32
}

// link has an edit's place in whole metres, and more than how far from there it marks the 1 m grid.
type link struct {
	xM, zM, reachM int32
	older          uint32
}

const (
	bucketBits   = 5
	bucketM      = 1 << bucketBits
	bucketsASide = 256
)

func newEditIndex(room int) editIndex {
	return editIndex{make([]bucket, bucketsASide*bucketsASide), make([]link, 0, room)}
}

func (x *editIndex) bucket(column, row int) *bucket {
	return &x.buckets[row&(bucketsASide-1)*bucketsASide+column&(bucketsASide-1)]
}

func (x *editIndex) bucketOf(c Crater) *bucket {
	return x.bucket(c.X.Floor()>>bucketBits, c.Z.Floor()>>bucketBits)
}

func wholeSpread(radius, cell fixed.Num) int { return spread(radius, cell).Floor() + 2 }

func (x *editIndex) push(c Crater) {
	b, reach := x.bucketOf(c), int32(wholeSpread(c.Radius, fixed.One))
	x.links = append(x.links, link{int32(c.X.Floor()), int32(c.Z.Floor()), reach, b.head})
	*b = bucket{uint32(len(x.links)), max(b.reachM, reach)}
}

// pop takes back the latest push.
func (x *editIndex) pop(c Crater) {
	last := len(x.links) - 1
	x.bucketOf(c).head, x.links = x.links[last].older, x.links[:last]
}

// around yields the index of every edit that marks a rectangle of a grid, and of a few that just miss it.
func (x *editIndex) around(r Rect, cell fixed.Num) iter.Seq[int] {
	return func(yield func(int) bool) {
		metres := func(point int) int { return (fixed.Num(point) * cell).Floor() }
		area, least := Rect{metres(r.X0), metres(r.Z0), metres(r.X1-1) + 1, metres(r.Z1-1) + 1}, wholeSpread(0, cell)
		reached := func(from Rect, reachM int32) bool { return from.Grow(max(int(reachM), least)).Overlaps(area) }
		all := area.Grow(wholeSpread(MaxCraterRadius, cell)).Squares(bucketM)
		once := all.Intersect(Rect{all.X0, all.Z0, all.X0 + bucketsASide, all.Z0 + bucketsASide})
		for row := once.Z0; row < once.Z1 && len(x.links) > 0; row++ {
			for column := once.X0; column < once.X1; column++ {
				// In a search that goes right round the torus, a bucket stands for more than one square.
				b := x.bucket(column, row)
				if b.head == 0 || once == all && !reached(Square(column, row, bucketM), b.reachM) {
					continue
				}
				for i := b.head; i != 0; i = x.links[i-1].older {
					if l := &x.links[i-1]; reached(Square(int(l.xM), int(l.zM), 1), l.reachM) && !yield(int(i-1)) {
						return
					}
				}
			}
		}
	}
}
