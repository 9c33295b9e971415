package town

import (
	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

const (
	// pitchM is the distance between a city's streets.
	pitchM = 76
	// lotM is the side of the middle of a block, which is built on.
	lotM = 52
)

// use is what a block of a city is for.
type use uint8

const (
	country use = iota
	downtown
	midtown
	suburb
	works
	gardens
	square
)

// city is a grid of blocks. Block (0, 0) has its -X, -Z corner in the middle.
type city struct {
	key uint64
	// blocksX and blocksZ count from the middle to the edge.
	blocksX, blocksZ int64
}

func (s *Site) city() city {
	key := fixed.Mix(s.Seed)
	return city{key, 6 + int64(key&0xffff*3>>16), 6 + int64(key>>16&0xffff*3>>16)}
}

// perSquare[n] is 2^16 over the square of 2n.
var perSquare = [...]int64{6: 1 << 16 / 144, 7: 1 << 16 / 196, 8: 1 << 16 / 256}

// outward returns the square of how far out a block is: 256 on the ellipse that
// fits the site.
func (c city) outward(i, j int64) int64 {
	return ((2*i+1)*(2*i+1)*perSquare[c.blocksX] + (2*j+1)*(2*j+1)*perSquare[c.blocksZ]) >> 8
}

func (c city) useOf(i, j int64) use {
	out := c.outward(i, j)
	if out > 256 {
		return country
	}
	if i == -int64(c.key>>32&1) && j == -int64(c.key>>33&1) {
		return square
	}
	own, quarter := fixed.Mix(c.key+uint64(i<<8+j)), fixed.Mix(^c.key+uint64((i+1)>>1<<8+(j+1)>>1))
	switch out += out * int64(own&31+quarter&127) >> 8; {
	case out > 264:
		return country
	case out > 10 && (own>>8&15 == 0 || quarter>>8&31 == 0):
		return gardens
	case out < 38:
		return downtown
	case out < 132:
		return midtown
	case quarter>>16&7 == 0:
		return works
	}
	return suburb
}

// blockGround is each use's paving, with half of each street round it.
var blockGround = [...]ground{
	downtown: lay(inset(asphalt, 0), inset(pavement, 6), inset(tarmac, 11)),
	midtown:  lay(inset(asphalt, 0), inset(pavement, 6), inset(asphalt, 11)),
	suburb:   lay(inset(asphalt, 0), inset(park, 4), inset(lawn, 8), inset(park, 28)),
	works:    lay(inset(asphalt, 0), inset(lawn, 5), inset(concrete, 9)),
	gardens: lay(inset(asphalt, 0), inset(pavement, 5), inset(park, 7), inset(gravel, 22), inset(park, 25),
		patch{gravel, from(36, 40), from(7, 76).every(47, 15)}),
	square: lay(inset(asphalt, 0), inset(pavement, 6), inset(flags, 10),
		patch{park, from(12, 64).every(44, 8), from(12, 64).every(14, 10)}),
}

func inset(material surface, by int64) patch {
	return patch{material, from(by, pitchM-by), from(by, pitchM-by)}
}

const pitch = pitchM * unit

// blockAt returns the block that holds a paving coordinate.
func blockAt(at int64) int64 {
	const bias = 1 << 10 // makes division round down
	return (at+bias*pitch)/pitch - bias
}

func (c city) pave(sum *surface, x, z stretch) {
	for j := blockAt(z.low); j*pitch < z.high; j++ {
		for i := blockAt(x.low); i*pitch < x.high; i++ {
			blockGround[c.useOf(i, j)].pave(sum,
				stretch{x.low - i*pitch, x.high - i*pitch}, stretch{z.low - j*pitch, z.high - j*pitch})
		}
	}
}

func (c city) probe(at *probe) {
	i, j := blockAt(at.x), blockAt(at.z)
	at.x, at.z = at.x-i*pitch, at.z-j*pitch
	at.margin = min(at.margin, at.x, at.z, pitch-at.x, pitch-at.z)
	blockGround[c.useOf(i, j)].probe(at)
}

func (l *layout) city(c city) {
	for j := -c.blocksZ; j < c.blocksZ; j++ {
		for i := -c.blocksX; i < c.blocksX; i++ {
			x, z, out := int(i)*pitchM+pitchM/2, int(j)*pitchM+pitchM/2, int(c.outward(i, j))
			switch c.useOf(i, j) {
			case downtown:
				l.towers(x, z, out)
			case midtown:
				l.blocks(x, z, out)
			case suburb:
				l.houses(x, z, out)
			case works:
				l.works(x, z)
			case square:
				l.add(structure.Church, x, z, north, size{30, 62, 50})
			}
		}
	}
}

// towers builds one great tower, or a slimmer one beside two blocks. They are
// tallest in the middle of the city.
func (l *layout) towers(x, z, out int) {
	height := max(220-4*out, 90) * l.roll(62, 100) / 100
	if height > 130 || l.chance(30) {
		l.add(structure.Tower, x, z, fixed.Num(l.roll(0, 3))*east, size{l.roll(38, 48), height, l.roll(36, 46)})
		return
	}
	side := 2*l.roll(0, 1) - 1
	l.add(structure.Tower, x+side*10, z, north, size{32, height, l.roll(32, 48)})
	l.add(structure.Block, x-side*17, z-13, north, size{18, l.roll(20, 48), 25})
	l.add(structure.Block, x-side*17, z+13, north, size{18, l.roll(20, 48), 25})
}

// blocks cuts a lot into two rows, and most rows into two buildings.
func (l *layout) blocks(x, z, out int) {
	const half = lotM / 2
	tallest, turned, cut := max(54-out*4/10, 20), l.chance(50), 2*l.roll(-2, 2)
	build := func(left, right, near, far int) {
		u, v, facing := (left+right)/2, (near+far)/2, north
		if turned {
			u, v, facing = v, u, east
		}
		kind, height := structure.Block, l.roll(max(tallest/2, 14), tallest)
		if out < 80 && l.chance(7) {
			kind, height = structure.Tower, l.roll(60, 90)
		}
		l.add(kind, x+u, z+v, facing, size{right - left, height, far - near})
	}
	for _, row := range [...]struct{ near, far int }{{-half, cut - 2}, {cut + 2, half}} {
		if l.chance(25) {
			build(-half, half, row.near, row.far)
			continue
		}
		party := 2 * l.roll(-3, 2)
		build(-half, party, row.near, row.far)
		build(party+2, half, row.near, row.far)
	}
}

// houses ring a garden, and thin out toward the edge of the city.
func (l *layout) houses(x, z, out int) {
	for lot := range 9 {
		if lot != 4 && l.chance(116-out/3) {
			l.house(x+(lot%3-1)*19, z+(lot/3-1)*19)
		}
	}
}

func (l *layout) works(x, z int) {
	l.add(structure.Warehouse, x-11, z, north, size{30, l.roll(10, 14), l.roll(40, 52)})
	if l.chance(50) {
		l.add(structure.Warehouse, x+17, z, north, size{18, l.roll(8, 10), l.roll(30, 52)})
		return
	}
	l.tanks(x+17, z-14, 1, 16)
	l.cargo(x+17, z+14, 5, 2)
}
