package world

import (
	"voxelstrike/fixed"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

// Crater is a bowl with a raised, scorched rim, round which the trees are felled. It is relative to
// the ground that it lands on, and craters add up, so their order does not matter to the shape of the
// land. One with no depth only fells trees.
type Crater struct {
	X, Z   fixed.Num
	Radius fixed.Num // to the top of the rim; at most MaxCraterRadius
	Depth  fixed.Num
}

const (
	// MaxCraterRadius is the widest crater. Dig narrows any that is wider.
	MaxCraterRadius = 24 * fixed.One
	// DeepestDig is how far any number of craters can lower the ground.
	DeepestDig = 10 * Metre

	// CraterGrid is the spacing of the places at which the game digs. A snapshot is far smaller for it.
	CraterGrid = fixed.One / 4

	highestRim = Metre
)

// OnGrid returns the crater at the nearest point of the [CraterGrid].
func (c Crater) OnGrid() Crater {
	c.X, c.Z = (c.X+CraterGrid/2)&^(CraterGrid-1), (c.Z+CraterGrid/2)&^(CraterGrid-1)
	return c
}

// scar is the sum of what craters have done to one point.
type scar struct {
	lift            int64 // as a Height
	scorch, cleared int64 // Q16
	thrown          int64 // Q16: earth covers the ground from a half
	felled          bool
}

// scarAt sums edits at one point of a grid.
func scarAt(edits []edit, column, row int, cell fixed.Num) (s scar) {
	for i := range edits {
		edits[i].mark(&s, column, row, cell)
	}
	return s
}

func (s *scar) rise() Height { return Height(min(max(s.lift, -int64(DeepestDig)), int64(highestRim))) }

func (s *scar) apply(to *Sample) {
	if *s == (scar{}) {
		return
	}
	earth, soot := Paint{Colour{100, 82, 62}, Earthy}, Colour{36, 33, 32}
	cleared := q16.Mul(q16.Unit(s.cleared), int64(to.Canopy))
	to.Ground += s.rise()
	to.Canopy -= uint8(cleared)
	// The ramp alone would lose the faint mark that a coarse grid gets.
	sooty := max(q16.Ramp(0, q16.Percent(95), s.scorch), min(s.scorch, q16.One/5))
	to.Paint = to.Tint(earth.Colour, cleared<<7).Lay(earth, q16.Unit(s.thrown)).Tint(soot, sooty)
	if s.felled && to.Tree.Standing() {
		to.Tree = Felled
	}
}

// spread is how far from its centre a crater of this radius marks a grid. One that is smaller than
// a cell is drawn a cell wide and shallower, keeping its volume, so no grid can miss it.
func spread(radius, cell fixed.Num) fixed.Num { return max(radius, cell) * 3 / 2 }

// footprint gives the grid points that the crater marks.
func (c Crater) footprint(cell fixed.Num) Rect {
	reach := spread(c.Radius, cell)
	return Rect{
		FloorDiv(c.X-reach, cell) + 1, FloorDiv(c.Z-reach, cell) + 1,
		FloorDiv(c.X+reach, cell) + 1, FloorDiv(c.Z+reach, cell) + 1,
	}
}

// mark adds the crater to the scar at a point near it.
func (c *Crater) mark(s *scar, column, row int, cell fixed.Num) {
	const rimShare, edge = q16.One / 5, q16.One * 9 / 4 // edge is the spread squared, in radii
	radius := q16.Of(max(c.Radius, cell))
	east, south := int64(fixed.Num(column)*cell-c.X)/radius, int64(fixed.Num(row)*cell-c.Z)/radius
	squared := (east*east + south*south) >> q16.Bits
	if squared >= edge || c.Radius == 0 {
		return
	}
	fade := (edge - squared) << q16.Bits / (edge - q16.One)
	lift := q16.Mix(-q16.One, rimShare, squared)
	if squared > q16.One {
		lift = rimShare * fade * fade >> (2 * q16.Bits)
	}
	shrink := int64(c.Radius) / radius
	strength := q16.Mul(shrink, shrink)
	s.lift += int64(HeightOf(c.Depth)) * lift * strength >> (2 * q16.Bits)
	s.cleared += q16.Mul(2*fade, strength)
	if c.Depth > 0 {
		// Scorch fades more slowly than the bowl, so that a bomb's mark shows from the horizon.
		ray := q16.Mix(q16.Half, c.ray(east, south), q16.Unit(2*squared))
		s.scorch += q16.Mul(min(q16.Mul(fade, q16.One/8+2*q16.Mul(ray, ray)), 2*q16.One), shrink) * 54 / 100
		s.thrown += q16.Mul(q16.Mul(fade, q16.One*5/8+q16.Mul(ray, ray)), shrink)
	}
	fells := int64(max(c.Radius*3/2, c.Radius+TreeStray)) / radius
	s.felled = s.felled || squared < q16.Mul(fells, fells)
}

// ray is how much the blast threw in a direction, in Q16 from 0 to 1.
func (c *Crater) ray(east, south int64) int64 {
	const rays = 24
	turn := q16.One + east<<q16.Bits/max(q16.Abs(east)+q16.Abs(south), 1) // 4 to the whole way round
	if south < 0 {
		turn = 4*q16.One - turn
	}
	turn *= rays / 4
	length := func(i int64) int64 { return int64(uint16(noise.Dice(0, int64(c.X>>24)+i%rays, int64(c.Z>>24)))) }
	return q16.Mix(length(turn>>q16.Bits), length(turn>>q16.Bits+1), turn&(q16.One-1))
}
