package terrain

import (
	"voxelstrike/world"
	"voxelstrike/world/q16"
	"voxelstrike/world/town"
)

// Lid bounds a block by the relief that it is smoothed from, with room for its roughness, roads and quays.
func (s *surveyor) Lid(lid *world.Lid, column, row int) {
	block := world.Square(column, row, world.BlockM)
	p := s.plotAt(block.X0>>plotGrid, block.Z0>>plotGrid)
	points := world.Square(column, row, world.LidSide-1)
	points.X1, points.Z1 = points.X1+1, points.Z1+1
	for x, z := range points.Points {
		lid[points.Index(x, z)] = world.HeightOfQ16(over(p.spots[p.under.Index(x-1, z-1):], p.under.Width()))
	}
	if p.wild {
		return
	}
	raise := func(metres world.Rect, height int64) {
		for x, z := range metres.Squares(world.LidM).Grow(1).Intersect(points).Points {
			i := points.Index(x, z)
			lid[i] = max(lid[i], world.HeightOfQ16(height))
		}
	}
	block = block.Grow(world.LidM)
	for _, site := range s.sitesNear(block) {
		if site.Kind == town.Harbour {
			raise(site.bounds, site.height)
		}
	}
	for r := range s.roadsNear(block) {
		for i := range r.legsNear(block) {
			s.grade(r)
			raise(r.reaches(i, metreGrid), max(r.heights[i], r.heights[i+1]))
		}
	}
}

// over gives the lid at the middle of three rows of three spots. A quadratic B-spline rises over the lines between its
// points only in a hollow, and most at the point itself.
func over(nine []spot, pitch int) int64 {
	bridged := func(a, b, c int64) int64 { return max(b, (a+6*b+c+7)/8) }
	var columns [3]int64
	var slope, rough int32
	for i := range columns {
		north, middle, south := &nine[i], &nine[i+pitch], &nine[i+2*pitch]
		columns[i] = bridged(int64(north.ground), int64(middle.ground), int64(south.ground))
		slope, rough = max(slope, north.slope, middle.slope, south.slope), max(rough, north.rough, middle.rough, south.rough)
	}
	steep := steepness(slope)
	ground := bridged(columns[0], columns[1], columns[2]) + q16.Mul(one+steep/2, roughness(rough, steep))
	return max(ground, int64(nine[pitch+1].water))
}
