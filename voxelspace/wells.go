package voxelspace

import (
	"math"

	"voxelstrike/scene"
)

// A well is drawn among the puffs, with no bending of light: a shadow, a disc, the far side of that lifted round the
// shadow, and gloom. Lengths are in Schwarzschild radii.
const (
	wellShadow, discInner, discOuter = 2.6, 2.3, 9
	wellGloom                        = 18
)

func (b *sheaf) showWells(wells []scene.Well) {
	for i := range wells {
		w := &wells[i]
		seen, radiusM := b.view.seen(vecOf(w.Position)), wellGloom*w.HorizonM
		if !(w.HorizonM > 0 && seen.z > w.HorizonM && b.view.mayShow(seen, radiusM)) {
			continue
		}
		p := b.addPuff(seen, radiusM, 0, 0)
		cos, sin := bearing(0.6 * w.AgeSec / (2 * math.Pi))
		toward, axis := seen.unit(), b.view.seen(vec{0.26 * cos, 1, 0.26 * sin}.unit())
		right := vec{y: 1}.cross(toward).unit()
		// Its shade holds the disc's axis, as so far right, down and away along the line of sight.
		p.shade = vec{axis.dot(right), -axis.dot(toward.cross(right)), axis.dot(toward)}
		p.shade.z = float32(math.Copysign(float64(max(abs(p.shade.z), 0.12)), float64(p.shade.z)))
		p.look, p.variant, p.opacity = swallowing, uint8(i), b.light.air.to(vecOf(w.Position)).through.y
	}
}

func (p *puff) blendWell(at *sample, u, v float32, w *scene.Well) {
	u, v = u*wellGloom, v*wellGloom
	off, solid, axis := sqrt(u*u+v*v), (at.solidM-p.aheadM)/w.HorizonM, p.shade
	depth := -(u*axis.x + v*axis.y) / axis.z // at which the ray meets the disc
	disc := func(radius, x, y float32) {
		if light, density := discAt(radius, x, y, w); density > 0 {
			at.cover(light, density*p.opacity, p)
		}
	}
	if depth < solid && (depth < 0 || off > wellShadow) {
		disc(sqrt(off*off+depth*depth), u, depth)
	}
	if solid > -wellShadow && off < 2*wellShadow {
		at.cover(vec{}, p.opacity*fall(wellShadow-0.1, wellShadow+0.1, off), p)
		disc(discInner+2.8*(off-wellShadow), u, v)
	}
	gloom := fall(0, wellGloom, off) * smoothstep(-14, 4, solid) * p.opacity
	at.cover(vec{0.05, 0.012, 0.12}.scaled(w.Heat*gloom), 0.95*gloom, p)
}

// discAt is as in wells.comp, so far out along a direction.
func discAt(radius, x, y float32, w *scene.Well) (light vec, density float32) {
	const perRad = 1 / (2 * math.Pi)
	outward := (radius - discInner) / (discOuter - discInner)
	if !(outward > 0 && outward < 1) {
		return vec{}, 0
	}
	turn, spiral := (float32(math.Atan2(float64(y), float64(x)))-5*w.AgeSec)*perRad, 0.9*sqrt(radius)*perRad
	arms := 0.5 + 0.25*wave(2*turn+11*spiral) + 0.2*wave(3*turn+29*spiral-7*perRad*w.AgeSec)
	heat := (1 - outward) * (0.45 + 0.75*arms)
	cubed, white := heat*heat*heat, clamp(heat*heat*heat, 0, 1)
	light = vec{0.42, 0.1, 1}.scaled(0.55*(0.15+heat)).along(vec{1, 0.2, 0.42}, 1.5*cubed).along(vec{1, 0.8, 0.62}, 2.5*white*white*white)
	return light.scaled(w.Heat), 0.92 * smoothstep(0, 0.05, outward) * smoothstep(0, 0.5, arms+0.45-1.15*outward) * fall(0.8, 1, outward)
}
