package voxelspace

import (
	"math"

	"voxelstrike/scene"
	"voxelstrike/world"
)

const (
	// runPx is the longest run: some pixels of a row that see land at much the same distance. They share one
	// reckoning of the air and the level, and two of the shadows and the lamps.
	runPx = 16
	// runLikeness is how far the bits of their nearness may differ: from 3% to 6%.
	runLikeness = 1 << 19
	// airRows is how many rows may go on using the air of a run above them, at a distance within half of that.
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
	grainGain    float32
	coarsening   float32 // multiplies the distance by which a level is chosen
	brushes      []brush // one for each worker
}

// brush is a worker's own memory.
type brush struct {
	places         [runPx]place
	texels, coarse [runPx]lanes
	airs           []heldAir // for each runPx of a row
	lamps          []lamp    // those that may reach the band
	_              [64]byte  // keeps the next worker off this one's cache line
}

// heldAir is the air of a run, kept for those below it.
type heldAir struct {
	veil
	nearness uint32
	untilRow int
}

// shine is the light at one end of a run.
type shine struct {
	sun     float32 // the share that gets there
	ambient vec     // from the sky and the lamps, on level ground
}

// run is what its pixels share.
type run struct {
	colour      []pixel
	places      []place
	texels      []lanes
	along       vec     // a unit vector
	pixelM      float32 // how much of level ground a pixel covers
	air         *veil
	first, last shine
}

func (g *ground) aim(f *scene.Frame) {
	const sharpestFocalPx = 700 // in a coarser picture, a level's far cells would be smaller than a pixel
	l := g.light
	// To first order, skyOn over its value on level ground.
	lost := 0.5 * (1 - l.groundlight.y/max(l.skylight.y, 1e-6))
	lost = clamp(lost, 0, 0.5)
	g.toSun, g.toSky = facingOf(l.sun, 0), facingOf(vec{0.28 * l.sun.x, lost, 0.28 * l.sun.z}, 1-lost)
	g.wet, g.grainGain, g.coarsening = 1-0.3*f.Weather.Rain, 1, max(sharpestFocalPx/g.view.focalPx, 1)
	if f.Bare {
		g.wet, g.grainGain, g.coarsening = 1, 0, 1
	}
	g.water.aim(f, g)
	for i := range g.brushes {
		g.brushes[i].airs = world.Resized(g.brushes[i].airs, partsOf(g.view.width, runPx))
	}
}

func (g *ground) fillBand(worker, band int) {
	b := &g.brushes[worker]
	top, bottom := g.view.band(band)
	clear(b.airs)
	g.findLamps(b, top, bottom)
	for y := top; y < bottom; y++ {
		g.fillRow(b, y)
	}
}

// findLamps keeps those whose reach crosses the wedge that a band sees.
func (g *ground) findLamps(b *brush, top, bottom int) {
	v := g.view
	over, under := v.right.cross(v.ray(0, float32(top))).unit(), v.right.cross(v.ray(0, float32(bottom))).unit()
	b.lamps = b.lamps[:0]
	for _, l := range g.light.lamps {
		if l.at.dot(over) < l.radiusM && l.at.dot(under) > -l.radiusM {
			b.lamps = append(b.lamps, l)
		}
	}
}

func (g *ground) fillRow(b *brush, y int) {
	v := g.view
	nearness, colour := v.nearnessRow(y), v.row(y)
	leftmost, perPx := v.ray(0.5, float32(y)+0.5), v.right.scaled(1/v.focalPx)
	var r run
	var lastBits uint32
	for x := 0; x < len(nearness); {
		if !(nearness[x] > 0) {
			x, lastBits = x+1, 0
			continue
		}
		bits, end := math.Float32bits(nearness[x]), x+1
		for limit := min(x|(runPx-1)+1, len(nearness)); end < limit && math.Float32bits(nearness[end])-bits+runLikeness < 2*runLikeness; {
			end++
		}
		r.colour, r.places, r.texels = colour[x:end], b.places[:end-x], b.texels[:end-x]
		g.locate(r.places, nearness[x:end], leftmost.along(perPx, float32(x)), perPx)

		middle := (x + end) / 2
		ray := leftmost.along(perPx, float32(middle))
		length := ray.length()
		distanceM := length / nearness[middle]
		r.along = ray.scaled(1 / length)
		r.pixelM = distanceM / (v.focalPx * sqrt(abs(r.along.y)+0.03))
		r.air = g.airOf(&b.airs[x/runPx], r.along, distanceM, math.Float32bits(nearness[middle]), y)
		r.first, r.last = r.last, g.shineAt(b, leftmost.along(perPx, float32(end-1)).scaled(1/nearness[end-1]))
		if bits-lastBits+runLikeness >= 2*runLikeness {
			r.first = r.last
		}
		g.read(b, &r, distanceM)
		g.paint(&r)
		x, lastBits = end, math.Float32bits(nearness[end-1])
	}
}

func (g *ground) locate(places []place, nearness []float32, ray, perPx vec) {
	w := &g.land.windows[0]
	east, south, eastPerPx, southPerPx := ray.x*w.perMX, ray.z*w.perMZ, perPx.x*w.perMX, perPx.z*w.perMZ
	places = places[:len(nearness)]
	for i, n := range nearness {
		aheadM := 1 / n
		places[i] = place{w.eyeX + int(east*aheadM), w.eyeZ + int(south*aheadM)}
		east, south = east+eastPerPx, south+southPerPx
	}
}

func (g *ground) airOf(held *heldAir, along vec, distanceM float32, nearness uint32, row int) *veil {
	if row >= held.untilRow || nearness-held.nearness+runLikeness/2 > runLikeness {
		*held = heldAir{g.air.along(along, distanceM, g.air.clearSky(along)), nearness, row + airRows}
	}
	return &held.veil
}

func (g *ground) shineAt(b *brush, point vec) shine {
	s := shine{g.light.sunAt(point), g.light.skylight}
	if len(b.lamps) > 0 {
		s.ambient = s.ambient.plus(lampsOn(b.lamps, point, vec{0, 1, 0}))
	}
	return s
}

// read goes by true distance, so that land far below the camera is not read more finely than it is seen.
func (g *ground) read(b *brush, r *run, distanceM float32) {
	distanceM *= g.coarsening
	level := g.land.levelAt(distanceM)
	w := &g.land.windows[level]
	w.filter(uint(level), r.places, r.texels)
	if distanceM > w.blendFromM && level+1 < len(g.land.windows) {
		g.land.windows[level+1].filter(uint(level+1), r.places, b.coarse[:])
		blend(r.texels, b.coarse[:], uint64(clamp((distanceM-w.blendFromM)*w.blendPerM, 0, 1)*whole))
	}
}
