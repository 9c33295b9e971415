package voxelspace

import (
	"math"
	"math/bits"

	"voxelstrike/scene"
	"voxelstrike/world"
)

const (
	// runPx is the longest run: some pixels of a row that see land at much the same distance. They share a
	// level, and the air and the shadows are reckoned at their ends. The land is read and lit at samples a few pixels apart.
	runPx, mostApartPx = 32, 8
	// runLikeness is how far the bits of their nearness may differ: from 6% to 12%.
	runLikeness = 1 << 20
	// airRows is how many rows may go on using the air of a run above them, at a distance within a quarter of that.
	airRows = 4
)

// ground colours the pixels that see land or water.
type ground struct {
	view     *view
	land     *land
	air      *air
	light    *light
	patterns *patterns
	water    water

	toSun, toSky facing
	wet          float32
	streetlight  float32
	sharpness    float32 // the samples across a cell
	grainGain    float32
	coarsening   float32 // multiplies the distance by which a level is chosen
	brushes      []brush // one for each worker
}

// brush is a worker's own memory.
type brush struct {
	// For each sample of a run.
	points         [runPx + 1]vec
	places         [runPx + 1]place
	texels, coarse [runPx + 1]lanes
	dabs           [runPx + 1]dab

	airs        []heldAir // for each runPx of a row
	lamps, near []lamp    // those that may reach the band, and the small ones that may reach the run
	stirs       []*stir   // those that may reach the band
	_           [64]byte  // keeps the next worker off this one's cache line
}

// heldAir is the air at the end of a run, kept for those below it.
type heldAir struct {
	veil
	nearness float32
	untilRow int
}

// run is what its pixels share.
type run struct {
	colour    []pixel
	apartBits uint // its samples are 2 to this power pixels apart, and the last lies beyond it
	samples   int
	// It joins the run before it, and the land goes on beyond it.
	joins, goesOn bool

	along             vec     // a unit vector
	distanceM, pixelM float32 // the second is how much of level ground a pixel covers
	across            vec     // what the whole run adds to that
	air, airPerSample veil
	sun, sunPerSample float32 // the share that gets there
	lastSun           float32
	lastAir           veil
	ambient           vec // from the sky and the large lamps, on level ground
}

func (g *ground) aim(f *scene.Frame) {
	// In a coarser picture than this, a level's far cells would be too small to show.
	sharpestFocalPx := mix(1050, 700, f.Quality.Detail)
	l := g.light
	// To first order, skyOn over its value on level ground.
	lost := 0.5 * (1 - l.groundlight.y/max(l.skylight.y, 1e-6))
	lost = clamp(lost, 0, 0.5)
	g.toSun, g.toSky = facingOf(l.sun, 0), facingOf(vec{0.28 * l.sun.x, lost, 0.28 * l.sun.z}, 1-lost)
	g.wet, g.grainGain, g.coarsening = 1-0.3*f.Weather.Rain, 1, max(sharpestFocalPx/g.view.focalPx, 1)
	g.streetlight, g.sharpness = l.night, 0.6+1.5*f.Quality.Detail*f.Quality.Detail*f.Quality.Detail
	if f.Bare {
		g.wet, g.grainGain, g.coarsening, g.streetlight, g.sharpness = 1, 0, 1, 0, 4
	}
	g.water.aim(f, g)
	for i := range g.brushes {
		g.brushes[i].airs = world.Resized(g.brushes[i].airs, partsOf(g.view.width, runPx))
	}
}

// fillBand reports whether it left any pixels for the sky.
func (g *ground) fillBand(worker, band int) (sky bool) {
	b := &g.brushes[worker]
	top, bottom := g.view.band(band)
	clear(b.airs)
	g.cull(b, top, bottom)
	for y := top; y < bottom; y++ {
		sky = g.fillRow(b, y) || sky
	}
	return sky
}

// cull keeps the lamps and the stirs whose reach crosses the wedge that a band sees.
func (g *ground) cull(b *brush, top, bottom int) {
	v := g.view
	over, under := v.right.cross(v.ray(0, float32(top))).unit(), v.right.cross(v.ray(0, float32(bottom))).unit()
	b.lamps, b.stirs = b.lamps[:0], b.stirs[:0]
	crosses := func(at vec, reachM float32) bool { return at.dot(over) < reachM && at.dot(under) > -reachM }
	for i := range g.water.stirs {
		if s := &g.water.stirs[i]; crosses(s.from, s.reachM) {
			b.stirs = append(b.stirs, s)
		}
	}
	for _, l := range g.light.lamps {
		if crosses(l.at, l.radiusM) {
			b.lamps = append(b.lamps, l)
		}
	}
}

// alike reports whether the bits of two nearnesses are within a likeness of each other.
func alike(a, b float32, likeness uint32) bool {
	return math.Float32bits(a)-math.Float32bits(b)+likeness < 2*likeness
}

func (g *ground) fillRow(b *brush, y int) (sky bool) {
	v := g.view
	nearness, colour := v.nearnessRow(y), v.row(y)
	leftmost, perPx := v.ray(0.5, float32(y)+0.5), v.right.scaled(1/v.focalPx)
	var r run
	for x := 0; x < len(nearness); {
		if !(nearness[x] > 0) {
			x, sky = x+1, true
			continue
		}
		first, end := nearness[x], x+1
		for limit := min(x|(runPx-1)+1, len(nearness)); end < limit && alike(nearness[end], first, runLikeness); {
			end++
		}
		middle := (x + end) / 2
		ray := leftmost.along(perPx, float32(middle))
		length := ray.length()
		r.colour, r.along, r.distanceM = colour[x:end], ray.scaled(1/length), length/nearness[middle]
		r.pixelM = r.distanceM / (v.focalPx * sqrt(abs(r.along.y)+0.03))
		r.across = perPx.scaled(float32(end-x) / length)
		g.read(b, &r, nearness[x:], leftmost.along(perPx, float32(x)), perPx)
		g.sortLamps(b, &r)
		r.joins, r.goesOn = x > 0 && alike(nearness[x-1], first, runLikeness), end < len(nearness) && alike(nearness[end], nearness[end-1], runLikeness)
		r.findSun(g.light, b)
		r.findAir(g.air, b, &b.airs[x/runPx], nearness[end-1], y)
		g.paint(b, &r)
		x = end
	}
	return sky
}

// read goes by true distance, so that land far below the camera is not read more finely than it is seen.
func (g *ground) read(b *brush, r *run, nearness []float32, ray, perPx vec) {
	rangeM := r.distanceM * g.coarsening
	level := g.land.levelAt(rangeM)
	w := &g.land.windows[level]
	apartPx := float32(w.cellM) * g.view.focalPx / (r.distanceM * g.sharpness)
	r.apartBits = uint(bits.Len(uint(clamp(apartPx+0.6, 1, mostApartPx))) - 1)
	r.samples = (len(r.colour)-1)>>r.apartBits + 2
	g.locate(b, r, nearness, ray, perPx)
	w.filter(uint(level), b.places[:r.samples], b.texels[:])
	// Colours blend over the far half of the stretch that heights do.
	if share := 2*(rangeM-w.blendFromM)*w.blendPerM - 1; share > 0 && level+1 < len(g.land.windows) {
		g.land.windows[level+1].filter(uint(level+1), b.places[:r.samples], b.coarse[:])
		blend(b.texels[:r.samples], b.coarse[:], uint64(clamp(share, 0, 1)*whole))
	}
}

// locate finds the samples on the land. If the last one's pixel sees something else, it is as near as the run's end.
func (g *ground) locate(b *brush, r *run, nearness []float32, ray, perPx vec) {
	w, last := &g.land.windows[0], nearness[len(r.colour)-1]
	perSample := perPx.scaled(float32(int(1) << r.apartBits))
	for i := range r.samples {
		n := last
		if x := i << (r.apartBits & 7); x < len(nearness) && alike(nearness[x], last, 2*runLikeness) {
			n = nearness[x]
		}
		point := ray.scaled(1 / n)
		x, z := w.place(point.x, point.z)
		b.points[i], b.places[i], ray = point, place{x, z}, ray.plus(perSample)
	}
}
