package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/q16"
)

// spot is the finished shape of the land at a point, and what decides its cover.
type spot struct {
	ground, water, slope      int32
	wet, chill, woods, hollow int32
	mottle, farms             int32
	rough                     int32 // metres of detail finer than the relief
}

const (
	// bankReach is how far from its shore water shapes the land.
	bankReach = 70 * metre
	// nearShore allows for how far wrong a point's rough distance from water can be.
	nearShore = bankReach + 130*metre
)

// levelledGrid is the coarsest grid that shows the level ground of towns.
const levelledGrid grid = 8

// finish gives a rectangle of a grid, with the tables, the level ground of the towns and the water. It is
// good until finish is next called.
func (s *surveyor) finish(r world.Rect, g grid) []spot {
	apron := r.Grow(1)
	points := s.erode(apron, g)
	s.spots = world.Resized(s.spots, apron.Area())
	for x, z := range apron.Points {
		p := &points[apron.Index(x, z)]
		s.spots[apron.Index(x, z)] = spot{
			ground: int32(s.shaped(p, g.place(x, z))), wet: p.wet, chill: p.chill, woods: p.woods, hollow: p.hollow, mottle: p.mottle,
			farms: p.farms, rough: one,
		}
	}
	var sites []site
	if g <= levelledGrid {
		sites = s.sitesNear(g.metres(apron))
	}
	for i := range sites {
		sites[i].level(s.spots, apron, g)
	}
	for x, z := range apron.Points {
		if i := apron.Index(x, z); points[i].shore < nearShore {
			s.spots[i].flood(s.valleyAt(g.place(x, z)), g)
		}
	}
	s.finished = world.Resized(s.finished, r.Area())
	for x, z := range r.Points {
		i, to := apron.Index(x, z), &s.finished[r.Index(x, z)]
		east, south := s.spots[i+1].ground-s.spots[i-1].ground, s.spots[i+apron.Width()].ground-s.spots[i-apron.Width()].ground
		*to = s.spots[i]
		to.slope = int32(q16.Hypot(int64(east)>>(g+1), int64(south)>>(g+1)))
	}
	return s.finished
}

// flood presses a river's or a lake's bed into the land. The ground meets the water's level exactly at the
// shore, so the water is always held. A grid too coarse for a river gets a wider one, not a broken one.
func (p *spot) flood(v valley, g grid) {
	shore := v.shore - max(g.cell()*3/4-v.width, 0)
	if shore >= bankReach {
		return
	}
	inland := inQ16(shore)
	bed := v.floor + max(inland/2, -7*one/2-inQ16(v.width)/16)
	if shore > 0 {
		bed = v.floor + min(inland/5, 3*one/2+inland/30)
	}
	share := q16.Ramp(bankReach, 0, shore)
	p.ground = int32(min(q16.Mix(int64(p.ground), bed, share), max(int64(p.ground), bed)))
	p.water = int32(max(v.floor-max(inland-inQ16(g.cell())-8*one, 0)/2, 0))
	p.wet += int32(q16.Mul(max(60*percent-int64(p.wet), 0), share))
	p.farms -= int32(2 * share)
}

// toward sets p a number of eighths of the way between two spots, but for its ground.
func (p *spot) toward(a, b *spot, eighths int32) {
	mix := func(a, b int32) int32 { return a + (b-a)>>3*eighths }
	p.water, p.slope, p.rough = mix(a.water, b.water), mix(a.slope, b.slope), mix(a.rough, b.rough)
	p.wet, p.chill, p.woods = mix(a.wet, b.wet), mix(a.chill, b.chill), mix(a.woods, b.woods)
	p.hollow, p.mottle, p.farms = mix(a.hollow, b.hollow), mix(a.mottle, b.mottle), mix(a.farms, b.farms)
}
