package voxelspace

import (
	"math"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/world"
)

// depthsM undoes the packing of world.Finish.Depth, for water.
var depthsM = tabulate(func(i int) float32 {
	share := float32(max(i-midByte, 0)) / 127
	return world.ShallowsM * share / max(1-share, 0.01)
})

// underWater is the albedo of a bed and the water over it together, as water.comp has them on a calm day.
func underWater(bed vec, depth uint8, level world.Height) vec {
	fresh := clamp(abs(float32(level))*metresPerHeight/(float32(world.InlandM)/float32(fixed.One)), 0, 1)
	lost := vec{0.42, 0.075, 0.07}.towards(vec{0.42, 0.2, 0.24}, fresh).scaled(2.2 * depthsM[depth])
	through := vec{decay(lost.x), decay(lost.y), decay(lost.z)}
	deep := vec{0.003, 0.021, 0.058}.towards(vec{0.005, 0.026, 0.032}, fresh)
	body := deep.towards(vec{0.01, 0.15, 0.16}, 0.55*(1-0.7*fresh)*decay(0.16*depthsM[depth]))
	return bed.times(through).along(body, 1-through.y)
}

// water is flat. Its waves are noise that drifts with the wind, and tilts it toward the eye and away.
type water struct {
	drift     place   // how far the waves have gone
	steepness float32 // of the steepest
	gale      float32 // from 0 in a calm to 1 in a storm
	surge     int     // how deep the surf reaches just now, as lanes.depth counts
	stirs     []stir
}

func (w *water) aim(f *scene.Frame, g *ground) {
	const driftMPS, surfSec = 1.5, 6
	wind, perM := vecOf(f.Weather.Wind), float64(g.land.windows[0].perMX)
	sec := float64(f.Clock.Tick)*float64(f.Clock.TickSec) + float64(f.Clock.PastTickSec)
	w.drift = place{int(sec * driftMPS * perM), int(sec * driftMPS * perM / 2)}
	w.findStirs(f)
	w.gale = min(wind.length()/14, 1)
	w.steepness, w.surge = 0.07+0.16*w.gale, int((9+14*float64(w.gale))*(1+0.35*math.Sin(2*math.Pi*sec/surfSec)))
}

// mirrored gives what water sends to the eye of the sky, and the share of the light from under it that gets out, where
// it leans toward the eye by some slope.
func (w *water) mirrored(g *ground, along vec, lean float32) (sky vec, through float32) {
	cosine := clamp(lean-along.y, 0.01, 1)
	grazing := (1 - cosine) * (1 - cosine)
	share := mix(0.03+0.03*w.gale, 1-1.6*w.steepness, grazing*grazing*(1-0.5*cosine))
	along.y = clamp(2*lean-along.y, 0.02, 1)
	return g.light.surroundings(along).towards(g.light.air.zenith, 0.3*along.y).scaled(0.85 * share), 1 - share
}

// glint is the share of the sun that rough water sends to the eye, if its slopes are Gaussian (Cox and Munk).
func (w *water) glint(along, toSun vec) float32 {
	between := toSun.minus(along)
	variance := 0.8 * w.steepness * w.steepness
	spread := (between.x*between.x + between.z*between.z) / (between.y*between.y*variance + 1e-6)
	if spread > 30 {
		return 0
	}
	grazing := clamp(1-between.unit().dot(toSun), 0, 1)
	share := (0.4*decay(spread) + 0.06*decay(0.25*spread)) / variance * mix(0.04, 1, grazing*grazing*grazing*grazing) / (4 * max(-along.y, 0.15))
	return share / (1 + share/0.6)
}

// dab colours the samples of a run that are awash: dark where a wave faces the eye, and bright on its back.
func (w *water) dab(g *ground, b *brush, r *run) {
	const foamAlbedo = 0.6 * albedoSteps
	l, lean := g.light, w.steepness*fall(-20, 50, r.pixelM)
	front, clearness := w.mirrored(g, r.along, 0.5*w.steepness+1.2*lean)
	back, _ := w.mirrored(g, r.along, 0.5*w.steepness-1.2*lean)
	glint := w.glint(r.along.along(r.across, -0.5), l.sun)
	glintPerSample := (w.glint(r.along.along(r.across, 0.5), l.sun) - glint) / float32(r.samples-1)
	surf, stirred := fall(2, 30, r.pixelM)/float32(w.surge), b.stirFoam(r)
	for i, t := range b.texels[:r.samples] {
		if t.depth() < 0 {
			continue
		}
		sun, air := r.sun+r.sunPerSample*float32(i), veil{r.air.glow.along(r.airPerSample.glow, float32(i)), r.air.through.along(r.airPerSample.through, float32(i))}
		light := r.ambient.along(l.sunlight, sun*clamp(l.sun.y, 0, 1)).plus(lampsOn(b.near, b.points[i], vec{0, 1, 0}).scaled(4)).scaled(clearness / albedoSteps)
		albedo, foam := t.albedo(), clamp(float32(w.surge-t.depth())*surf, stirred[i], 1)
		dark, bright := albedo.scaled(1-2*lean).towards(grey(foamAlbedo), 0.3*stirred[i]*stirred[i]), albedo.scaled(1+2*lean).towards(grey(foamAlbedo), foam)
		shine := sun * (glint + glintPerSample*float32(i))
		dark, bright = front.plus(dark.times(light)).along(l.sunlight, 0.05*shine), back.plus(bright.times(light)).along(l.sunlight, 2*shine)
		b.dabs[i] = dabOf(air.over(dark).scaled(toneSteps), air.over(bright).scaled(toneSteps))
	}
}
