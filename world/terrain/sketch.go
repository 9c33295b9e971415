package terrain

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
)

// sketch is a square of 512 m of untouched land on the 32 m grid, which is far cheaper than the relief
// under it. Roads are graded on it, and it bounds the land's height.
type sketch struct {
	ground  [sketchSide * sketchSide]int32
	peak    [sketchCells * sketchCells]int32 // over each cell
	torrent [sketchCells * sketchCells]bool  // peak is not to be trusted
}

const (
	sketchGrid  grid = 5
	sketchCells      = 16
	sketchSide       = sketchCells + 1
)

// sketchAt gives the sketch round a place, and the cell of it that holds the place.
func (s *surveyor) sketchAt(p place) (found *sketch, x, z int) {
	x, z = sketchGrid.floor(p)
	column, row := world.FloorDiv(int64(x), sketchCells), world.FloorDiv(int64(z), sketchCells)
	found, known := s.sketches.At(column, row)
	if !known && !s.shelves.sketches.Fetch(column, row, found) {
		s.drawSketch(found, column, row)
	}
	return found, x - column*sketchCells, z - row*sketchCells
}

func (s *surveyor) drawSketch(k *sketch, column, row int) {
	r := world.Square(column, row, sketchCells)
	r.X1, r.Z1 = r.X1+1, r.Z1+1
	points := s.erode(r, sketchGrid)
	for x, z := range r.Points {
		k.ground[r.Index(x, z)] = int32(s.shaped(&points[r.Index(x, z)], sketchGrid.place(x, z)))
	}
	k.bound(points, s.gullies)
}

// bound caps each cell by its highest corner and a margin for the finer gullies, which grows with its
// slope. Tables keep the order of heights, so the bound is stepped as they are.
func (k *sketch) bound(points []point, gullies int64) {
	cliff := precipitous(points)
	for i := range k.peak {
		four := points[i+i/sketchCells:]
		corners := [...]*point{&four[0], &four[1], &four[sketchSide], &four[sketchSide+1]}
		lowest, highest := corners[0].height, corners[0].height
		for _, p := range corners {
			lowest, highest = min(lowest, p.height), max(highest, p.height)
		}
		k.peak[i] = 0 // the sea
		k.torrent[i] = cliff || torrential(corners)
		for _, p := range corners {
			raised := *p
			raised.height = highest + int32(q16.Mul(int64(highest-lowest)/4+6*int64(p.rugged), q16.Half+gullies)) + 2*one + 4*int32(max(gullies-one, 0))
			k.peak[i] = max(k.peak[i], int32(raised.stepped()+raised.sandSea()*tallestDuneM)+one+2*p.rugged+4*p.mesa)
		}
	}
}

// sketched is the height of untouched land, roughly.
func (s *surveyor) sketched(p place) int64 {
	k, x, z := s.sketchAt(p)
	four := k.ground[z*sketchSide+x:]
	east, south := inQ16(p.X)>>sketchGrid&(one-1), inQ16(p.Z)>>sketchGrid&(one-1)
	return q16.Mix(q16.Mix(int64(four[0]), int64(four[1]), east), q16.Mix(int64(four[sketchSide]), int64(four[sketchSide+1]), east), south)
}

// Peak allows for the ground that towns and roads have heaped up.
func (s *surveyor) Peak(x, z fixed.Num) world.Height {
	k, column, row := s.sketchAt(noise.PlaceOf(x, z))
	top := int64(k.peak[row*sketchCells+column])
	block := world.Square(x.Floor()>>sketchGrid, z.Floor()>>sketchGrid, world.BlockM).Grow(2 << reliefGrid)
	if k.torrent[row*sketchCells+column] {
		top = max(top, s.reliefPeak(block))
	}
	for _, site := range s.sitesNear(block) {
		top = max(top, site.height+one)
	}
	for r := range s.roadsNear(block) {
		s.grade(r)
		for i := range r.legsNear(block) {
			top = max(top, r.heights[i]+one, r.heights[i+1]+one)
		}
	}
	return world.HeightOfQ16(top)
}
