package voxelspace

import "voxelstrike/scene"

// sootRadii is how far a wound's soot reaches.
const sootRadii = 3.8

var (
	sootAlbedo, ashAlbedo, rustAlbedo = vec{0.012, 0.011, 0.01}, vec{0.125, 0.112, 0.098}, vec{0.13, 0.05, 0.02}
	bareMetalAlbedo                   = vec{0.3, 0.31, 0.32}
)

// emberOf is the light of hot metal: dull red, then orange, then yellow as its heat nears 1.
func emberOf(heat float32) vec {
	square := heat * heat
	return vec{0.6, 0.03 + 0.2*square, 0.03 * square}.scaled(11 * square)
}

// charred burns each box to a tone of its own, so that a wreck keeps its shape. A few glow until it has cooled.
func charred(paint coat, p *part, number int) coat {
	const coolingSec, glowingShare = 2.5, 0.06
	state := uint32(number)
	tone, rusty, glowing := random(&state), random(&state), random(&state) < glowingShare
	burnt := sootAlbedo.towards(ashAlbedo.towards(rustAlbedo, 0.6*rusty*rusty), 0.04+0.3*tone*tone)
	char := clamp(p.Char, 0, 1)
	paint = coat{albedo: paint.albedo.towards(burnt, 0.95*char), gloss: paint.gloss * (1 - char), hot: paint.hot}
	if heat := char * decay(p.harm.AgeSec/coolingSec); glowing {
		paint.albedo, paint.glow = paint.albedo.towards(vec{0.3, 0.04, 0.005}, heat), 3*heat
	}
	return paint
}

// wound is a scene.Wound on one facet.
type wound struct {
	at, along, across, normal vec // the last three are one over its radius long
	soot, rim, core           pixel
	mark                      scene.Mark
}

// addWounds gives a facet the wounds that reach its face, which lies within a radius of its middle.
func (s *sheet) addWounds(f *facet, wounds []scene.Wound, placed *pose, middle, normal vec, radiusM float32, light vec) {
	const leastPx, most = 0.4, 8
	f.detail = int32(len(s.wounds))
	for i := len(wounds) - 1; i >= 0 && f.count < most; i-- {
		w := &wounds[i]
		at, reachM := placed.placed(vecOf(w.At)), sootRadii*w.RadiusM
		if arm := at.minus(middle); abs(arm.dot(normal)) > reachM || arm.length() > 1.5*radiusM+reachM || w.RadiusM*s.view.pxPerM(at, 0) < leastPx {
			continue
		}
		along, out, heat := placed.turned(vecOf(w.Along)), placed.turned(vecOf(w.Normal)), clamp(w.Heat, 0, 1)
		s.wounds = append(s.wounds, wound{
			at, along.scaled(1 / w.RadiusM), out.cross(along).scaled(1 / w.RadiusM), out.scaled(1 / w.RadiusM),
			s.shown(sootAlbedo.times(light)), s.shown(bareMetalAlbedo.times(light).scaled(1 - heat).plus(emberOf(heat))), s.shown(emberOf(0.4 * heat)), w.Mark,
		})
		f.fill = woundedFill
		f.count++
	}
}

func (c *scanner) paintWounds(p *facetRun) {
	f, nearness, colours := p.facet, c.view.nearnessRow(p.y), c.view.row(p.y)
	wounds, atRow := p.sheet.wounds[f.detail:][:f.count], f.nearness.atRow(p.y)
	first, step := c.view.ray(0.5, float32(p.y)+0.5), c.view.right.scaled(1/c.view.focalPx)
	for x := p.left; x < p.right; x++ {
		if n := stepped(atRow, f.nearness.perX, x); n == nearness[x] {
			point := first.along(step, float32(x)).scaled(1 / n)
			for i := len(wounds) - 1; i >= 0; i-- {
				w := &wounds[i]
				if arm := point.minus(w.at); arm.dot(arm)*w.normal.dot(w.normal) < sootRadii*sootRadii {
					colours[x] = w.over(colours[x], arm)
				}
			}
		}
	}
}

// over marks the colour of a point that is some way from the wound.
func (w *wound) over(colour pixel, arm vec) pixel {
	const grains = 2.5 // in a radius
	at := vec{arm.dot(w.along), arm.dot(w.across), greater(abs(arm.dot(w.normal))-0.8, 0)}
	state := uint32(int32(grains*(at.x+sootRadii))) + 64*uint32(int32(grains*(at.y+sootRadii)))
	luck := random(&state)
	radii := at.length() * (1 + 0.25*luck)
	switch {
	case w.mark == scene.Hole && radii < 1.05:
		return w.core
	case w.mark == scene.Hole && radii < 1.5, w.mark == scene.Scorch && radii < 3 && luck < 0.05,
		w.mark == scene.Gouge && (vec{(at.x - 0.9) / 2.2, at.y / 0.7, at.z}).length() < 1-0.3*luck:
		return w.rim
	}
	return colour.towards(w.soot, uint32(0.92*whole*fall(0.3*sootRadii, sootRadii, radii)))
}
