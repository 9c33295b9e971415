package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

// drainage is the river network: a jittered triangular lattice of nodes, each of which drains to its
// lowest neighbour or else holds a lake. So every river runs downhill to a lake or the sea, rivers join
// and never part or cross, and all of it follows from a few nodes round any place.
type drainage struct {
	*Terrain
	springs world.Cache[spring]
	nodes   world.Cache[node]
	leaving world.Cache[leaving]
	basins  world.Cache[basin]
}

func newDrainage(t *Terrain) drainage {
	return drainage{
		t, world.NewCache[spring](1 << 12), world.NewCache[node](1 << 10), world.NewCache[leaving](1 << 10),
		world.NewCache[basin](1 << 8),
	}
}

// key names a point of a lattice.
type key struct{ column, row int }

// neighbours has the odd rows half a step east of the even ones.
func (k key) neighbours() [6]key {
	shift := k.row & 1
	return [...]key{
		{k.column - 1, k.row}, {k.column + 1, k.row},
		{k.column + shift - 1, k.row - 1}, {k.column + shift, k.row - 1},
		{k.column + shift - 1, k.row + 1}, {k.column + shift, k.row + 1},
	}
}

// spring is what a node is without its neighbours.
type spring struct {
	at         place
	level, wet int64
	dice       uint32
	drained    bool // outlet is known
	outlet     key
}

func (d *drainage) spring(k key) *spring {
	s, known := d.springs.At(k.column, k.row)
	if !known {
		dice := noise.Dice(d.seed, int64(k.column), int64(k.row))
		stray := func(byteIndex int) int64 { return int64(int8(dice >> (8 * byteIndex))) }
		at := place{
			X: int64(2*k.column+k.row&1)*d.valleys/2 + stray(0)*d.valleys/400,
			Z: int64(k.row)*d.valleys*7/8 + stray(1)*d.valleys/450,
		}
		here := d.regions.at(at)
		*s = spring{at: at, level: here[elevation] + stray(2)*(5*one+here[relief]/30)/128, wet: here[wet], dice: dice}
	}
	return s
}

// outlet is the node that one drains to, or itself.
func (d *drainage) outlet(k key) key {
	own := d.spring(k)
	if own.drained {
		return own.outlet
	}
	lowest, level := k, own.level
	for _, next := range k.neighbours() {
		if s := d.spring(next); s.level < level {
			lowest, level = next, s.level
		}
	}
	own = d.spring(k)
	own.drained, own.outlet = true, lowest
	return lowest
}

// order is the length of the longest chain of nodes upstream, up to a limit. It never falls downstream.
func (d *drainage) order(k key, limit int64) (longest int64) {
	for _, next := range k.neighbours() {
		if longest < limit && d.outlet(next) == k {
			longest = max(longest, 1+d.order(next, limit-1))
		}
	}
	return longest
}

// node is a confluence.
type node struct {
	at           place
	level        int64
	outlet       key
	order        int64
	width, plain int64 // half of its river's, and of the flat floor of its valley
	lake         int64 // the radius of one, or 0
	lakeEnd      place
}

func (d *drainage) node(k key) node {
	if n := d.nodes.Find(k.column, k.row); n != nil {
		return *n
	}
	const highestOrder = 5
	s := *d.spring(k)
	n := node{at: s.at, level: s.level, outlet: d.outlet(k), order: d.order(k, highestOrder)}
	n.plain = (10 + 30*n.order) * d.valleys / 1800
	if flow := n.order*one - 2*q16.Ramp(45*percent, 15*percent, s.wet); flow > 0 && d.rivers > 0 {
		n.width = max(q16.Mul(3*metre+q16.Mul(5*metre, flow), d.rivers), narrowest)
	}
	size, chance := int64(s.dice>>24), int64(noise.Dice(d.seed+1, int64(k.column), int64(k.row))>>16)
	toward := d.spring(n.outlet).at.Sub(n.at)
	switch {
	case n.level < 4*one:
	case n.outlet == k && (n.width > 0 || s.wet > 40*percent && d.lakes > 0):
		n.lake, toward = d.valleys*(40+9*n.order+size/8)/400, place{X: int64(int8(chance)), Z: int64(int8(chance >> 8))}
	case n.width > 0 && chance < d.lakes:
		n.lake = d.valleys * (30 + size/6) / 400
	}
	long := newLine(n.at, n.at.Add(toward))
	n.lakeEnd = long.at(n.lake * 5 / 4)
	slot, _ := d.nodes.At(k.column, k.row)
	*slot = n
	return n
}

// narrowest is the least half width of water that the finest relief can hold.
const narrowest = 7 * metre

// reach is a stretch of valley from a node to its outlet, or a lake. Each pair is its upper end and then
// its lower. Its floor is level near a lake, and falls evenly between.
type reach struct {
	line
	level, width, plain [2]int64
	fallFrom, fallOver  int64
	lake                bool
}

// leaving is the valley that leaves a node, and its lake.
type leaving struct {
	count   int
	reaches [2]reach
}

// reachesOf is good until it is next called.
func (d *drainage) reachesOf(k key) []reach {
	l, known := d.leaving.At(k.column, k.row)
	if !known {
		l.count = len(d.trace(l.reaches[:0], k))
	}
	return l.reaches[:l.count]
}

func (d *drainage) trace(dst []reach, k key) []reach {
	n := d.node(k)
	if n.lake > 0 || n.outlet == k {
		dst = append(dst, reach{
			line: newLine(n.at, n.lakeEnd), level: [2]int64{n.level, n.level},
			width: [2]int64{n.lake, n.lake * 2 / 3}, plain: [2]int64{n.lake + n.plain/2, n.lake * 2 / 3}, fallOver: 1, lake: true,
		})
	}
	if n.outlet == k {
		return dst
	}
	next := d.node(n.outlet)
	r := reach{line: newLine(n.at, next.at), level: [2]int64{n.level, next.level}, plain: [2]int64{n.plain, next.plain}}
	if n.width > 0 {
		r.width = [2]int64{n.width, max(n.width, (n.width+next.width)/2)}
	}
	if n.order == 0 { // a valley's head stops short, which leaves room for the greater mountains
		r.line, r.level[0], r.plain[1] = newLine(r.at(r.length/3), next.at), q16.Mix(n.level, next.level, 20*percent), 2*n.plain
	}
	r.fallFrom = min(n.lake*9/4, r.length*45/100)
	r.fallOver = max(r.length-r.fallFrom-min(next.lake*9/4+40*metre, r.length*45/100), 1)
	return append(dst, r)
}
