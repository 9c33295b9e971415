package sim

import (
	"math/bits"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// cellShift turns a coordinate into the index of its 64 m cell.
const cellShift = fixed.FracBits + 6

// cell is a column of the endless horizontal grid.
type cell struct{ x, z int32 }

func cellAt(x, z fixed.Metres) cell { return cell{int32(x >> cellShift), int32(z >> cellShift)} }

// grid finds the units near a place. It is a hash table of cells, chained
// through entries, with each unit filed under the cell of its origin.
type grid struct {
	// buckets and entry.next hold a unit's index plus one; zero ends a chain.
	buckets []int32
	entries []gridEntry
	// reach is the farthest that any hit box has been from its unit's present
	// origin during this tick.
	reach fixed.Metres
	found []int32
}

type gridEntry struct {
	cell cell
	next int32
}

func (g *grid) bucket(c cell) *int32 {
	const spreadX, spreadZ = 0x9e3779b1, 0x85ebca77
	hash := uint32(c.x)*spreadX + uint32(c.z)*spreadZ
	return &g.buckets[uint64(hash)*uint64(len(g.buckets))>>32]
}

func (g *grid) rebuild(units []Unit, definitions *catalogue.Catalogue) {
	size := 4 << bits.Len(uint(len(units)))
	g.buckets = slices.Grow(g.buckets[:0], size)[:size]
	clear(g.buckets)
	g.entries = g.entries[:0]
	g.found = slices.Grow(g.found[:0], len(units))
	g.reach = 0
	for i := range units {
		u := &units[i]
		home := cellAt(u.Position.X, u.Position.Z)
		head := g.bucket(home)
		g.entries = append(g.entries, gridEntry{home, *head})
		*head = int32(i + 1)
		g.reach = max(g.reach, sweptRadius(u, &definitions.Vehicles[u.Vehicle]))
	}
}

// sweptRadius bounds how far from its origin a unit has reached during the tick.
func sweptRadius(u *Unit, vehicle *catalogue.Vehicle) fixed.Metres {
	return vehicle.Radius + motion.PerTick(max(u.Velocity.X.Abs(), u.Velocity.Y.Abs(), u.Velocity.Z.Abs()))
}

// near returns the indices of the units that may come within margin of the
// segment from a to b, each once, in an order that does not depend on the size of
// the table. The slice is good until the next call.
func (g *grid) near(a, b fixed.Vec3, margin fixed.Metres) []int32 {
	margin += g.reach
	low := cellAt(min(a.X, b.X)-margin, min(a.Z, b.Z)-margin)
	high := cellAt(max(a.X, b.X)+margin, max(a.Z, b.Z)+margin)
	found := g.found[:0]
	for z := low.z; z <= high.z; z++ {
		for x := low.x; x <= high.x; x++ {
			here := cell{x, z}
			for link := *g.bucket(here); link != 0; link = g.entries[link-1].next {
				if g.entries[link-1].cell == here {
					found = append(found, link-1)
				}
			}
		}
	}
	return found
}
