package sim

import (
	"math"
	"math/bits"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// cellBits turns whole metres into the index of a 64 m cell.
const cellBits = 6

// extent is a box of whole metres, with both of its ends.
type extent struct{ west, low, north, east, high, south int32 }

func extentOf(a, b fixed.Vec3, margin fixed.Metres) extent {
	whole := func(n fixed.Num) int32 { return int32(n >> fixed.FracBits) }
	return extent{
		whole(min(a.X, b.X) - margin), whole(min(a.Y, b.Y) - margin), whole(min(a.Z, b.Z) - margin),
		whole(max(a.X, b.X) + margin), whole(max(a.Y, b.Y) + margin), whole(max(a.Z, b.Z) + margin),
	}
}

func (e *extent) meets(o *extent) bool {
	return (o.east-e.west)|(e.east-o.west)|(o.south-e.north)|(e.south-o.north)|(o.high-e.low)|(e.high-o.low) >= 0
}

// layers has a bit for each 16 m of height that an extent reaches into. They repeat every 512 m.
func (e *extent) layers() uint32 {
	const layerBits = 4
	low, high := e.low>>layerBits, e.high>>layerBits
	return bits.RotateLeft32(2<<min(high-low, 31)-1, int(low))
}

// grid finds the units near a place without touching the units themselves. It is a hash table of the cells of an
// endless level grid, with each unit filed under every cell that it has reached into during this tick.
type grid struct {
	buckets []bucket
	links   []link
	// filings is indexed as the units are.
	filings []filing
	found   []int32
	// current says that it was built in this tick, and that no unit has come or gone since.
	current bool
}

// bucket begins a chain of links. head and next are an index into links, plus one; zero ends a chain.
type bucket struct {
	head int32
	// layers is the union of its units', which spares most bullets the chain.
	layers uint32
}

type link struct{ unit, next int32 }

// filing is what a search needs of a unit.
type filing struct {
	extent
	team    Team
	alive   bool
	vehicle catalogue.VehicleID
}

func (g *grid) bucket(column, row int32) *bucket {
	const spreadX, spreadZ = 0x9e3779b1, 0x85ebca77
	hash := uint32(column)*spreadX + uint32(row)*spreadZ
	return &g.buckets[uint64(hash)*uint64(len(g.buckets))>>32]
}

func (g *grid) rebuild(units []Unit, definitions *catalogue.Catalogue) {
	size := 8 << bits.Len(uint(len(units)))
	g.buckets = slices.Grow(g.buckets[:0], size)[:size]
	clear(g.buckets)
	g.current = true
	g.links, g.filings, g.found = slices.Grow(g.links[:0], size), g.filings[:0], slices.Grow(g.found[:0], size)
	for i := range units {
		u := &units[i]
		e := extentOf(u.Position, u.Position.Sub(motion.Travel(u.Velocity)), definitions.Vehicles[u.Vehicle].Radius)
		g.filings = append(g.filings, filing{e, u.Team, u.Alive(), u.Vehicle})
		for row := e.north >> cellBits; row <= e.south>>cellBits; row++ {
			for column := e.west >> cellBits; column <= e.east>>cellBits; column++ {
				b := g.bucket(column, row)
				g.links = append(g.links, link{int32(i), b.head})
				b.head, b.layers = int32(len(g.links)), b.layers|e.layers()
			}
		}
	}
}

// within returns the indices, in order, of the units that may have come into an extent. The slice is good until the
// next search.
func (g *grid) within(e *extent) []int32 {
	found := g.found[:0]
	west, east, north, south := e.west>>cellBits, e.east>>cellBits, e.north>>cellBits, e.south>>cellBits
	if cells := int(east-west+1) * int(south-north+1); 4*cells > len(g.filings) {
		for i := range g.filings {
			if e.meets(&g.filings[i].extent) {
				found = append(found, int32(i))
			}
		}
		return found
	}
	layers := e.layers()
	for row := north; row <= south; row++ {
		for column := west; column <= east; column++ {
			b := g.bucket(column, row)
			for at := b.head; b.layers&layers != 0 && at != 0; at = g.links[at-1].next {
				if i := g.links[at-1].unit; e.meets(&g.filings[i].extent) {
					found = append(found, i)
				}
			}
		}
	}
	if len(found) < 2 {
		return found
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// vacant reports whether along would find nothing. The corners of the extent nearly always tell, with no loop whose length
// the processor would have to guess for each bullet.
func (g *grid) vacant(a, b fixed.Vec3) bool {
	e := extentOf(a, b, 0)
	west, east, north, south := e.west>>cellBits, e.east>>cellBits, e.north>>cellBits, e.south>>cellBits
	layers := g.bucket(west, north).layers | g.bucket(east, north).layers | g.bucket(west, south).layers | g.bucket(east, south).layers
	return layers&e.layers() == 0 && (east-west)|(south-north) <= 1 || len(g.within(&e)) == 0
}

// along returns those that may meet the segment from a to b.
func (g *grid) along(a, b fixed.Vec3) []int32 {
	e := extentOf(a, b, 0)
	return g.within(&e)
}

// near returns those that may come within a level margin of that segment, at any height.
func (g *grid) near(a, b fixed.Vec3, margin fixed.Metres) []int32 {
	e := extentOf(a, b, margin)
	e.low, e.high = math.MinInt32/2, math.MaxInt32/2
	return g.within(&e)
}
