package voxelspace

import (
	"voxelstrike/scene"
)

// terrain fills every pixel of the scene, and its nearness, with land, water or sky.
type terrain struct {
	maps   *landMaps
	march  *march
	ground ground
	sky    sky

	classic  bool
	shadeJob job
}

func newTerrain(r *Renderer, classic bool) *terrain {
	count := r.workers.count
	t := &terrain{
		maps: newLandMaps(r.land), march: newMarch(&r.view, r.land, count), classic: classic,
		ground: ground{view: &r.view, land: r.land, air: &r.air, light: &r.light, patterns: sharedPatterns(), brushes: make([]brush, count)},
		sky:    sky{view: &r.view, air: &r.air, light: &r.light, clouds: &r.light.clouds, knots: make([][]knot, count)},
	}
	for i := range t.ground.brushes {
		t.ground.brushes[i].lamps = make([]lamp, 0, maxLamps)
	}
	t.shadeJob = t.shadeBand
	if classic {
		t.shadeJob = t.ground.fillClassicBand
	}
	return t
}

func (r *Renderer) drawLand(f *scene.Frame) {
	t := r.terrain
	if t.classic {
		t.march.run(r.workers, classicStride)
		r.lap("march")
		r.workers.run(r.view.bands(), t.shadeJob)
		r.lap("shade")
		return
	}
	t.march.run(r.workers, strideFor(f))
	r.lap("march")
	t.ground.aim(f)
	t.sky.aim(f)
	r.workers.run(r.view.bands(), t.shadeJob)
	t.sky.drawSpace(f)
	r.lap("shade")
}

func (t *terrain) shadeBand(worker, band int) {
	t.ground.fillBand(worker, band)
	t.sky.fillBand(worker, band)
}

// fillClassicBand gives each pixel the colour of the cell that it sees, or the sky's.
func (g *ground) fillClassicBand(_, band int) {
	v, w, sky := g.view, &g.land.windows[0], toned(g.air.low)
	covers, maskX, maskZ, shift, eyeX, eyeZ := w.covers, w.maskX, w.maskZ, w.shift&63, w.eyeX, w.eyeZ
	top, bottom := v.band(band)
	for y := top; y < bottom; y++ {
		ray, nearness := v.ray(0.5, float32(y)+0.5), v.nearnessRow(y)
		colour := v.row(y)[:len(nearness)]
		east, south, eastPerPx, southPerPx := ray.x*w.perMX, ray.z*w.perMZ, v.right.x*w.perMX/v.focalPx, v.right.z*w.perMZ/v.focalPx
		for x, n := range nearness {
			shown := sky
			if n > 0 {
				aheadM, across := 1/n, float32(x)
				c := &covers[(eyeZ+int((south+southPerPx*across)*aheadM))>>placeBits&maskZ<<shift|(eyeX+int((east+eastPerPx*across)*aheadM))>>placeBits&maskX]
				shown = pixelOf(c.R, c.G, c.B)
			}
			colour[x] = shown
		}
	}
}
