package world

import (
	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

// Land is a Source with its edits, on the 1 m grid that the simulation lives on. Its caches never
// change an answer. It belongs to one goroutine.
type Land struct {
	source   Source
	surveyor Surveyor
	lidder   Lidder // the surveyor, if it is one
	log      editLog
	tiles    Cache[tile]
	latest   *tile // the one that was last read
	latestAt [2]int
	patches  Cache[patch]
	blocks   []block
	lids     Cache[lid]
	lots     Cache[lot]
	groves   Cache[grove]
	reserved int // the units that the caches were last sized for
	sea      Sea
	waves    Waves // of sea

	// Scratch.
	samples []Sample
	found   []structure.Structure
}

const (
	tileBits   = 3
	tileCells  = 1 << tileBits
	tilePoints = tileCells + 1 // a tile repeats its neighbours' edge, so a cell is in one tile
)

// tile holds grid points. They are worked out a patch at a time, when one is first asked for.
type tile struct {
	known    uint16 // a bit for each patch
	tops     [tilePoints * tilePoints]Height
	depths   [tilePoints * tilePoints]Height // of the water
	surfaces [tilePoints * tilePoints]Surface
	canopies [tilePoints * tilePoints]uint8
}

// NewLand returns a source's land with no edits.
func NewLand(source Source) *Land {
	surveyor := source.NewSurveyor()
	lidder, _ := surveyor.(Lidder)
	return &Land{
		source: source, surveyor: surveyor, lidder: lidder, log: newEditLog(),
		tiles: NewCache[tile](1 << 14), patches: NewCache[patch](1 << 11), blocks: newBlocks(), lids: NewCache[lid](1 << 14),
		lots: NewCache[lot](1 << 12), groves: NewCache[grove](1 << 12),
		samples: make([]Sample, 0, 256), found: make([]structure.Structure, 0, 256),
	}
}

// Roomy is a Surveyor whose caches can grow with the number of units on its land.
type Roomy interface{ Reserve(units int) }

// Reserve sizes the caches for a number of units. Each tick reads the land under all of them in the same order, so a
// cache that is only a little too small would miss nearly every time.
func (l *Land) Reserve(units int) {
	const step = 2048 // so that a growing army seldom empties them
	if units < l.reserved+step {
		return
	}
	l.reserved, l.latest = units-units%step, nil
	units = l.reserved + step
	l.tiles.Reserve(16 * units)
	l.lids.Reserve(16 * units)
	l.lots.Reserve(4 * units)
	l.groves.Reserve(4 * units)
	if roomy, is := l.surveyor.(Roomy); is {
		roomy.Reserve(units)
	}
}

// Source is the land before any edit.
func (l *Land) Source() Source { return l.source }

// Surveyor reads the source. It may know more than the interface says.
func (l *Land) Surveyor() Surveyor { return l.surveyor }

// Height is that of the ground, or of the water over it. It is bilinear between grid points.
func (l *Land) Height(x, z fixed.Num) fixed.Num {
	t, corner := l.cellAt(x, z)
	return bilinear(t.tops[corner:], x, z)
}

// Depth is how far below Height the ground lies, under water.
func (l *Land) Depth(x, z fixed.Num) fixed.Num {
	t, corner := l.cellAt(x, z)
	return bilinear(t.depths[corner:], x, z)
}

// Surface is what the nearest grid point is made of.
func (l *Land) Surface(x, z fixed.Num) Surface {
	t, corner := l.cellAt(x+fixed.Half, z+fixed.Half)
	if t.depths[corner] > 0 {
		return Water
	}
	return t.surfaces[corner]
}

// Canopy is the share of the ground that trees hide, at the grid point just north-west of a place.
func (l *Land) Canopy(x, z fixed.Num) fixed.Num {
	t, corner := l.cellAt(x, z)
	return fixed.Num(t.canopies[corner]) * fixed.One / 255
}

func bilinear(h []Height, x, z fixed.Num) fixed.Num {
	north := fixed.Lerp(h[0].Metres(), h[1].Metres(), x.Frac())
	south := fixed.Lerp(h[tilePoints].Metres(), h[tilePoints+1].Metres(), x.Frac())
	return fixed.Lerp(north, south, z.Frac())
}

// cellAt works out the corners of the cell round a point, and gives the index of the north-west one.
func (l *Land) cellAt(x, z fixed.Num) (t *tile, corner int) {
	if square := [2]int{x.Floor() >> tileBits, z.Floor() >> tileBits}; square != l.latestAt || l.latest == nil {
		var known bool
		if l.latest, known = l.tiles.At(square[0], square[1]); !known {
			l.latest.known = 0
		}
		l.latestAt = square
	}
	t = l.latest
	column, row := x.Floor()&(tileCells-1), z.Floor()&(tileCells-1)
	if patch := patchBit(column/patchCells, row/patchCells); t.known&patch == 0 {
		t.known |= patch
		l.fill(t, FloorDiv(x.Floor(), patchCells), FloorDiv(z.Floor(), patchCells))
	}
	return t, row*tilePoints + column
}

// Survey gives a small rectangle of a grid as it now is. The samples are good until Land is next used.
func (l *Land) Survey(r Rect, cell fixed.Num) []Sample {
	l.samples = Resized(l.samples, r.Area())
	l.surveyor.Survey(l.samples, r, cell)
	if edits := l.log.near(r, cell); len(edits) > 0 {
		for x, z := range r.Points {
			s := scarAt(edits, x, z, cell)
			s.apply(&l.samples[r.Index(x, z)])
		}
	}
	return l.samples
}

// Dig appends a crater to the log.
func (l *Land) Dig(c Crater) {
	c.Radius = min(c.Radius, MaxCraterRadius)
	l.add(edit{Crater: c})
}

func (l *Land) add(e edit) {
	l.log.add(e)
	l.amend(e, made)
}

// Mark names the log as it stands.
func (l *Land) Mark() Mark { return l.log.markAt(len(l.log.entries)) }

// Rewind takes back every edit since the mark was made.
func (l *Land) Rewind(to Mark) { l.log.truncate(int(to.Count), l.takeBack) }

// Follow makes l's edits the same as leader's, at a cost that grows with their difference.
func (l *Land) Follow(leader *Land) {
	l.log.truncate(l.log.shared(&leader.log), l.takeBack)
	l.log.follow(&leader.log, func(e edit) { l.amend(e, made) })
}

func (l *Land) takeBack(e edit) { l.amend(e, undone) }

// amend mends or drops what the caches hold of all that an edit may have changed.
func (l *Land) amend(e edit, how change) {
	l.rescar(&e, how)
	marked := e.footprint(fixed.One)
	for column, row := range marked.Grow(1).Squares(BlockM).Points {
		if lid := l.lids.Find(column, row); lid != nil {
			lid.rim = highestRim
		}
	}
	for column, row := range marked.Grow(farthestReachM).Squares(lotM).Points {
		if lot := l.lots.Find(column, row); lot != nil && lot.hasMiddleIn(marked) {
			lot.settled = false
		}
	}
}
