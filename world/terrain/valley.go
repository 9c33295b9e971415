package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/q16"
)

// basin lists the reaches that can matter to some place in a square.
type basin struct {
	count   int
	reaches [basinReaches]reach
}

const basinGrid grid = 9

const (
	basinReaches = 32
	// farShore is the greatest distance from water that is told apart.
	farShore = 600 * metre
)

// margin is how much farther off than the nearest valley another may be and still bend its floor.
func (t *Terrain) margin(nearest int64) int64 { return min(60*metre+max(nearest, 0)*2/3, t.valleys/4) }

func (d *drainage) basinAt(p place) *basin {
	column, row := basinGrid.floor(p)
	b, known := d.basins.At(column, row)
	if known {
		return b
	}
	const rings = 2
	half := basinGrid.cell() / 2
	middle := basinGrid.place(column, row).Add(place{X: half, Z: half})
	own := key{world.FloorDiv(middle.X+d.valleys/4, d.valleys), world.FloorDiv(middle.Z*8/7+d.valleys/2, d.valleys)}
	nodes, nearest := world.Square(own.column, own.row, 1).Grow(rings), 4*d.valleys
	distance := func(r *reach) int64 {
		squared, along := r.nearest(middle)
		return q16.Root(squared) - r.across(&r.plain, along)
	}
	var closest [(2*rings + 1) * (2*rings + 1)]int64 // of each node's reaches
	for column, row := range nodes.Points {
		least, reaches := &closest[nodes.Index(column, row)], d.reachesOf(key{column, row})
		*least = min(distance(&reaches[0]), distance(&reaches[len(reaches)-1]))
		nearest = min(nearest, *least)
	}
	b.count = 0
	for column, row := range nodes.Points {
		const corner = 400 * metre // from the middle, with a little for the taper of a lake
		if closest[nodes.Index(column, row)]-corner <= nearest+corner+d.margin(nearest+corner) {
			b.count += copy(b.reaches[b.count:], d.reachesOf(key{column, row}))
		}
	}
	return b
}

// across gives a width part of the way along a reach.
func (r *reach) across(ends *[2]int64, along int64) int64 {
	return ends[0] + (ends[1]-ends[0])*along/(r.length+1)
}

func (r *reach) levelAt(along int64) int64 {
	return r.level[0] + (r.level[1]-r.level[0])*min(max(along-r.fallFrom, 0), r.fallOver)/r.fallOver
}

// meandered bends the plane, so that the network's straight reaches wind.
func (t *Terrain) meandered(p place) place {
	const wiggle = 230 * metre
	sweep := t.valleys * 32 / 100
	return place{
		X: p.X + (t.meander[0].At(p)*sweep+t.meander[2].At(p)*wiggle)>>q16.Bits,
		Z: p.Z + (t.meander[1].At(p)*sweep+t.meander[3].At(p)*wiggle)>>q16.Bits,
	}
}

// valley is where a place lies in the drainage.
type valley struct {
	nearest, second int64 // distances from the floors of valleys
	floor           int64 // the level of those hereabouts
	shore           int64 // the distance from a river or a lake; negative in one
	width           int64 // half of that water's
}

func (d *drainage) valleyAt(p place) valley {
	p = d.meandered(p)
	b := d.basinAt(p)
	v := valley{nearest: 4 * d.valleys, second: 4 * d.valleys, shore: farShore}
	var distances, alongs [basinReaches]int64
	for i := range b.reaches[:b.count] {
		r := &b.reaches[i]
		squared, along := r.nearest(p)
		root := q16.Root(squared)
		if r.lake { // its shore has bays and headlands
			root += q16.Mul(min(root, r.width[0]), q16.Abs(d.dunes[1].At(p)+d.woods[1].At(p))*5/4)
		}
		distances[i], alongs[i] = root-r.across(&r.plain, along), along
		v.nearest, v.second = min(v.nearest, distances[i]), min(v.second, max(v.nearest, distances[i]))
		if r.width[0] > 0 {
			if width := r.across(&r.width, along); root-width < v.shore {
				v.shore, v.width = root-width, width
			}
		}
	}
	margin, weights := d.margin(v.nearest), int64(0)
	for i, distance := range distances[:b.count] {
		if weight := margin - (distance - v.nearest); weight > 0 {
			weight = weight*weight>>16 + 1
			v.floor, weights = v.floor+weight*b.reaches[i].levelAt(alongs[i]), weights+weight
		}
	}
	v.floor /= max(weights, 1)
	return v
}
