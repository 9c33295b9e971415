package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/town"
)

// Towns returns the sites within a distance of a place, the nearest first. They are good until the next call.
func (g *Game) Towns(place fixed.Vec3, distance fixed.Metres) []town.Site {
	g.sites = town.Within(g.sites[:0], g.Land, place, distance)
	return g.sites
}

// PutToSea moves a placement to the nearest open water within some 200 km, facing away from where it was. It leaves
// one that is there already, or in a world that has none.
func (g *Game) PutToSea(p *Placement) {
	const finest, coarsest fixed.Metres = 512 * fixed.One, 8192 * fixed.One
	from := fixed.Vec3{X: p.X, Z: p.Z}
	for cell := finest; cell <= coarsest; cell *= 2 {
		if site, found := g.openWater(from, cell); found {
			if way := site.Sub(from); way.Length() > cell || g.Land.Depth(p.X, p.Z) == 0 {
				p.X, p.Z, p.Yaw = site.X, site.Z, way.Yaw()
			}
			return
		}
	}
}

// openWater returns the nearest point of a grid at which the water is deep and level for a cell or a kilometre
// all round, whichever is more.
func (g *Game) openWater(from fixed.Vec3, cell fixed.Metres) (nearest fixed.Vec3, found bool) {
	const rings, deep = 26, 8 * world.Metre
	seaRoom := max(int(1024*fixed.One/cell), 1)
	area := world.Square(world.FloorDiv(from.X, cell), world.FloorDiv(from.Z, cell), 1).Grow(rings)
	samples, least := g.Land.Survey(area, cell), fixed.Max
	open := func(column, row int) bool {
		level := samples[area.Index(column, row)].Top()
		for x, z := range world.Square(column, row, 1).Grow(seaRoom).Points {
			if s := samples[area.Index(x, z)]; s.Top() != level || level-s.Ground < deep {
				return false
			}
		}
		return true
	}
	for column, row := range area.Grow(-seaRoom).Points {
		site := fixed.Vec3{X: fixed.Num(column) * cell, Z: fixed.Num(row) * cell}
		if distance := site.Sub(from).Length(); distance < least && open(column, row) {
			nearest, least = site, distance
		}
	}
	return nearest, least < fixed.Max
}
