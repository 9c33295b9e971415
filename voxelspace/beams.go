package voxelspace

import (
	"math"

	"voxelstrike/scene"
)

// beamGlow is how many of its core's radii a beam's glow reaches.
const beamGlow = 7

// beam is a scene.Beam in the scene. Its radius goes with its nearness, so both are linear along it.
type beam struct {
	stroke
	colour   vec
	perNear  float32 // its core's radius in pixels, at a nearness of 1
	widestPx float32 // of its core, which bounds the work of one that passes the eye
	through  float32
	sunkM    float32 // how far its glow shows from within what is solid
	firstM   float32 // along it from its source, at the stroke's tail
	lastM    float32
	sec      float32
}

// placeBeams appends those that are in view.
func placeBeams(beams []beam, f *scene.Frame, v *view, a *air) []beam {
	sec := float32(f.Clock.Tick%4096)*f.Clock.TickSec + f.Clock.PastTickSec
	for _, from := range f.Beams[:min(len(f.Beams), scene.MaxBeams)] {
		source, end := vecOf(from.From), vecOf(from.To)
		line, shows := v.lineOf(v.seen(source), v.seen(end))
		if !shows {
			continue
		}
		pointAt := func(px float32) vec {
			return v.ray(line.x+px*line.dx, line.y+px*line.dy).scaled(1 / (line.tailNear + px*line.nearPerPx))
		}
		beams = append(beams, beam{
			stroke: line, colour: vecOf(from.Colour), perNear: from.RadiusM * v.focalPx, widestPx: float32(v.height) / (12 * beamGlow),
			through: sqrt(a.to(pointAt(line.lengthPx / 2)).through.y), sunkM: beamGlow * from.RadiusM, sec: sec,
			firstM: pointAt(0).minus(source).length(), lastM: pointAt(line.lengthPx).minus(source).length(),
		})
	}
	return beams
}

func (b *beam) corePx(nearness float32) float32 { return clamp(b.perNear*nearness, 0.8, b.widestPx) }

// draw lays it over some rows of the scene.
func (b *beam) draw(v *view, haze *smoke, top, bottom int) {
	headNear := b.tailNear + b.lengthPx*b.nearPerPx
	reachPx := beamGlow * b.corePx(max(b.tailNear, headNear))
	first, last := b.rows(reachPx, v.height)
	for y := max(top, first); y < min(bottom, last); y++ {
		down := float32(y) + 0.5 - b.y
		left, right := b.span(down, reachPx, v.width)
		row, nearness := v.row(y), v.nearnessRow(y)
		for x := left; x < right; x++ {
			east := float32(x) + 0.5 - b.x
			on := clamp(east*b.dx+down*b.dy, 0, b.lengthPx)
			near, offX, offY := b.tailNear+on*b.nearPerPx, east-on*b.dx, down-on*b.dy
			corePx, offSquared := b.corePx(near), offX*offX+offY*offY
			if offSquared >= beamGlow*beamGlow*corePx*corePx || nearness[x]*(1-b.sunkM*near) > near {
				continue
			}
			alongM := mix(b.firstM, b.lastM, on*headNear/(near*b.lengthPx+1e-9))
			thin := clamp(b.perNear*near/corePx, 0, 1)
			light, alpha := b.lightAt(sqrt(offSquared)/corePx, alongM, thin)
			share := b.through * sqrt(thin) * haze.clearTo(x, y, near)
			row[x] = row[x].under(light.scaled(share), alpha*share)
		}
	}
}

// lightAt is as in beams.comp, so many radii off its middle: pulses race down it, and two threads wind round it. By day
// it takes away some of what is behind it, or it would have no colour.
func (b *beam) lightAt(off, alongM, thin float32) (light vec, alpha float32) {
	const perRad = 1 / (2 * math.Pi)
	pulse, outer := 1+0.2*wave((0.35*alongM-70*b.sec)*perRad), 1-off/beamGlow
	glow, core := outer*outer*outer*pulse, float32(0)
	if off < 3.4 {
		thread := off - 2.6*abs(wave((0.3*alongM-24*b.sec)*perRad))*clamp(alongM/6, 0, 1)
		glow, core = glow+thin*decay(9*thread*thread), decay(2*off*off/(pulse*pulse))
	}
	return grey(9*core).along(b.colour, glow), clamp(0.7*glow+core, 0, 1)
}
