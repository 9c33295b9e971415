package world

import (
	"math"

	"voxelstrike/fixed"
)

// Land is a Source with its craters, on the 1 m grid that the simulation lives on. Its caches never
// change an answer. It belongs to one goroutine.
type Land struct {
	source Source
	log    editLog
	tiles  []tile
	blocks []block
	nearby []Crater // scratch
}

const (
	tileCells  = 16
	tilePoints = tileCells + 1 // a tile repeats its neighbours' edge, so a cell is in one tile
	tileSlots  = 1 << 13
	blockSlots = 1 << 16

	unknown Height = math.MinInt32
)

// square names a tile or a block. Its zero value names none.
type square struct {
	column, row int32
	used        bool
}

func squareAt(x, z, side fixed.Num) square {
	return square{int32(floorDiv(x, side)), int32(floorDiv(z, side)), true}
}

func (s square) slot(slots uint32) uint32 {
	return (uint32(s.column)*0x9E3779B1 + uint32(s.row)*0x85EBCA77) >> 12 % slots
}

// tile holds grid points, each worked out when it is first asked for.
type tile struct {
	square
	heights [tilePoints * tilePoints]Height
}

type block struct {
	square
	top Height
}

// NewLand returns a source's land with no craters.
func NewLand(source Source) *Land {
	return &Land{
		source: source,
		log:    newEditLog(),
		tiles:  make([]tile, tileSlots),
		blocks: make([]block, blockSlots),
		nearby: make([]Crater, 0, 256),
	}
}

// Source is the land before any edit.
func (l *Land) Source() Source { return l.source }

// Height is the ground's height, bilinear between grid points.
func (l *Land) Height(x, z fixed.Num) fixed.Num {
	t := l.tileAt(x, z)
	column, row := x.Floor()&(tileCells-1), z.Floor()&(tileCells-1)
	h := t.heights[row*tilePoints+column:]
	if min(h[0], h[1], h[tilePoints], h[tilePoints+1]) == unknown {
		l.fill(t, Rect{x.Floor(), z.Floor(), x.Floor() + 2, z.Floor() + 2})
	}
	north := fixed.Lerp(h[0].Metres(), h[1].Metres(), x.Frac())
	south := fixed.Lerp(h[tilePoints].Metres(), h[tilePoints+1].Metres(), x.Frac())
	return fixed.Lerp(north, south, z.Frac())
}

func (l *Land) tileAt(x, z fixed.Num) *tile {
	at := squareAt(x, z, tileCells*fixed.One)
	t := &l.tiles[at.slot(tileSlots)]
	if t.square != at {
		t.square = at
		for i := range t.heights {
			t.heights[i] = unknown
		}
	}
	return t
}

// fill works out a tile's unknown points in an area.
func (l *Land) fill(t *tile, area Rect) {
	x0, z0 := int(t.column)*tileCells, int(t.row)*tileCells
	l.nearby = l.log.touching(l.nearby[:0], area, fixed.One)
	for z := area.Z0; z < area.Z1; z++ {
		for x := area.X0; x < area.X1; x++ {
			h := &t.heights[(z-z0)*tilePoints+x-x0]
			if *h != unknown {
				continue
			}
			var s scar
			for _, c := range l.nearby {
				c.mark(&s, x, z, fixed.One)
			}
			*h = s.apply(l.source.Sample(fixed.Int(x), fixed.Int(z), fixed.One).Height)
		}
	}
}

// Ceiling is a cheap bound that the ground stays under, in all of the block around a point and
// whatever is dug there.
func (l *Land) Ceiling(x, z fixed.Num) fixed.Num {
	const side = BlockM * fixed.One
	at := squareAt(x, z, side)
	b := &l.blocks[at.slot(blockSlots)]
	if b.square != at {
		*b = block{at, l.source.Peak(fixed.Num(at.column)*side, fixed.Num(at.row)*side) + highestRim}
	}
	return b.top.Metres()
}

// Dig appends a crater to the log.
func (l *Land) Dig(c Crater) {
	c.Radius = min(c.Radius, MaxCraterRadius)
	l.log.add(c)
	l.forget(c)
}

// Mark names the log as it stands.
func (l *Land) Mark() Mark { return l.log.markAt(len(l.log.entries)) }

// Rewind takes back every crater dug since the mark was made.
func (l *Land) Rewind(to Mark) { l.log.truncate(int(to.Count), l.forget) }

// Follow makes l's craters the same as leader's, at a cost that grows with their difference.
func (l *Land) Follow(leader *Land) { l.log.follow(&leader.log, l.forget) }

// forget drops the cached points that a crater marks.
func (l *Land) forget(c Crater) {
	marked := c.footprint(fixed.One)
	for row := floorDiv(marked.Z0-1, tileCells); row*tileCells < marked.Z1; row++ {
		for column := floorDiv(marked.X0-1, tileCells); column*tileCells < marked.X1; column++ {
			at := square{int32(column), int32(row), true}
			t := &l.tiles[at.slot(tileSlots)]
			if t.square != at {
				continue
			}
			x0, z0 := column*tileCells, row*tileCells
			part := marked.Intersect(Rect{x0, z0, x0 + tilePoints, z0 + tilePoints})
			for i := range part.area() {
				t.heights[(part.Z0-z0+i/part.Width())*tilePoints+part.X0-x0+i%part.Width()] = unknown
			}
		}
	}
}
