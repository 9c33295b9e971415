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

	shadeJob job
}

func newTerrain(r *Renderer) *terrain {
	count := r.workers.count
	t := &terrain{
		maps: newLandMaps(r.land), march: newMarch(&r.view, r.land, count),
		ground: ground{view: &r.view, land: r.land, air: &r.air, light: &r.light, patterns: sharedPatterns(), brushes: make([]brush, count)},
		sky:    sky{view: &r.view, air: &r.air, light: &r.light, clouds: &r.light.clouds, knots: make([][]knot, count)},
	}
	for i := range t.ground.brushes {
		b := &t.ground.brushes[i]
		b.lamps, b.near, b.stirs = make([]lamp, 0, maxLamps), make([]lamp, 0, maxLamps), make([]*stir, 0, scene.MaxDisturbances)
	}
	t.ground.water.stirs = make([]stir, 0, scene.MaxDisturbances)
	t.shadeJob = t.shadeBand
	return t
}

func (r *Renderer) drawLand(f *scene.Frame) {
	t := r.terrain
	t.march.run(r.workers, strideFor(f))
	r.lap("march")
	t.ground.aim(f)
	t.sky.aim(f)
	r.workers.run(r.view.bands(), t.shadeJob)
	t.sky.drawSpace(f)
	r.lap("shade")
}

func (t *terrain) shadeBand(worker, band int) {
	if t.ground.fillBand(worker, band) || t.sky.aloft() {
		t.sky.fillBand(worker, band)
	}
}
