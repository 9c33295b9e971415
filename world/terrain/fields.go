package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

var crops = [8]world.Colour{
	{R: 138, G: 122, B: 74}, {R: 120, G: 116, B: 68}, {R: 94, G: 108, B: 56}, {R: 72, G: 96, B: 50},
	{R: 98, G: 82, B: 64}, {R: 104, G: 112, B: 62}, {R: 82, G: 102, B: 54}, {R: 148, G: 134, B: 90},
}

// plough lays fields and hedges over arable grassland. Each square of a slanting grid is halved
// three times, each time across a side that its dice choose.
func (t *Terrain) plough(s *world.Sample, c *world.Conditions, farms int64, at place, g grid) {
	const squareBits, hedge = 17, 3 * metre // 512 m
	suits := farms - max(c.Slope-28*percent, 0)*12 - max(4*one-c.Ashore, 0)
	if suits <= 0 {
		return
	}
	u, v := (at.X*15+at.Z*6)>>4, (at.Z*15-at.X*4)>>4
	u += int64(noise.Dice(t.seed, 0, v>>squareBits))
	dice := noise.Dice(t.seed, u>>squareBits, v>>squareBits)
	uBits, vBits := squareBits-1-dice&1, squareBits-2+dice&1
	vBits += dice >> 1 & 1 &^ dice
	dice = noise.Dice(^t.seed, u>>uBits, v>>vBits)
	inU, inV := u&(1<<uBits-1), v&(1<<vBits-1)
	fromEdge := min(inU, 1<<uBits-inU, inV, 1<<vBits-inV)

	share := q16.Mul(q16.Ramp(0, 6*percent, suits-int64(dice>>16)*3/4), int64(128-s.Canopy)<<9)
	inside := fromEdge
	if g.cell() < 2*hedge { // a coarser grid would break the hedges into dashes
		inside -= hedge
	}
	crop := world.Paint{Colour: crops[dice&7], Grain: [...]world.Grain{world.RowsAlong, world.RowsAcross}[dice>>3&1]}
	s.Paint = s.Lay(crop, min(share, q16.Unit(q16.Half+1+inside<<7>>g)))
	if share > q16.Half {
		s.Tree = world.NoTree
		if fromEdge < hedge && c.Dice>>8&0xFF < dice>>8&0xFF {
			s.Tree = world.Broadleaf + world.Tree(c.Dice&1)*(world.Shrub-world.Broadleaf)
		}
	}
}
