package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

var crops = [8]world.Paint{
	{Colour: world.Colour{R: 158, G: 138, B: 76}, Grain: 90}, {Colour: world.Colour{R: 138, G: 132, B: 70}, Grain: 90},
	{Colour: world.Colour{R: 104, G: 122, B: 54}, Grain: 95}, {Colour: world.Colour{R: 78, G: 108, B: 50}, Grain: 100},
	{Colour: world.Colour{R: 112, G: 90, B: 66}, Grain: 80}, {Colour: world.Colour{R: 118, G: 126, B: 62}, Grain: 100},
	{Colour: world.Colour{R: 90, G: 114, B: 52}, Grain: 105}, {Colour: world.Colour{R: 168, G: 150, B: 92}, Grain: 85},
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
	s.Paint = s.Mix(crops[dice&7], q16.Mul(share, q16.Unit(q16.Half+(fromEdge-hedge)<<8>>g)))
	if share > q16.Half {
		s.Tree = world.NoTree
		if fromEdge < hedge && c.Dice>>8&0xFF < dice>>8&0xFF {
			s.Tree = world.Broadleaf + world.Tree(c.Dice&1)*(world.Shrub-world.Broadleaf)
		}
	}
}
