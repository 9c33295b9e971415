package voxelspace

// The least and the greatest radius at which a streak is drawn.
const thinnestPx, widestPx = 0.5, 14

// streakShape is how a streak's light lies along and across it.
type streakShape uint8

const (
	even   streakShape = iota
	fading             // brighter at its head
	shard              // tapered, and lit from one side
	tracer             // a hot core that cools towards its tail
)

// streak is a small thing with round ends, as in splat.glsl.
type streak struct {
	stroke
	radiusPx float32
	light    vec // premultiplied
	alpha    float32
	matt     pixel // its colour, unless it is bright enough to be added as light
	shape    streakShape
}

// draw lays it over some rows of the scene, behind what is solid and what is smoke.
func (s *streak) draw(v *view, haze *smoke, top, bottom int) {
	if s.matt != 0 && s.radiusPx == thinnestPx && s.lengthPx > 3 {
		s.drawHair(v, haze, top, bottom)
		return
	}
	reachPx := s.radiusPx + 0.5
	for y := top; y < bottom; y++ {
		down := float32(y) + 0.5 - s.y
		left, right := s.span(down, reachPx, v.width)
		row, nearness := v.row(y), v.nearnessRow(y)
		for x := left; x < right; x++ {
			east := float32(x) + 0.5 - s.x
			along, across := east*s.dx+down*s.dy, down*s.dx-east*s.dy
			on := clamp(along, 0, s.lengthPx)
			offSquared, near := (along-on)*(along-on)+across*across, s.tailNear+on*s.nearPerPx
			if offSquared >= reachPx*reachPx || near < nearness[x] {
				continue
			}
			cover, light := s.paint(along, across, offSquared)
			cover *= haze.clearTo(x, y, near)
			if s.matt != 0 {
				row[x] = row[x].towards(s.matt, uint32(clamp(cover*s.alpha, 0, 1)*whole))
			} else {
				row[x] = row[x].under(light.scaled(cover), s.alpha*cover)
			}
		}
	}
}

// drawHair is draw for a matt line that is a pixel wide, such as a raindrop. As in Wu's method, it shares each step along
// the line's longer extent between the two pixels across it.
func (s *streak) drawHair(v *view, haze *smoke, top, bottom int) {
	from, to, perStep, acrossX, acrossY := float32(0), s.lengthPx, 1/greater(abs(s.dx), abs(s.dy)), 0, 1
	if abs(s.dy) > abs(s.dx) {
		acrossX, acrossY = 1, 0
	}
	if abs(s.dy) > 0.01 {
		a, b := (float32(top)-1-s.y)/s.dy, (float32(bottom)+1-s.y)/s.dy
		from, to = clamp(min(a, b), 0, to), clamp(max(a, b), 0, to)
	}
	tail, perPx := s.alpha, float32(0)
	if s.shape == fading {
		tail, perPx = 0.25*s.alpha, 0.8*s.alpha/s.lengthPx
	}
	const margin = 64 // keeps places positive, so that they round down
	startX, startY := s.x+margin-0.5*float32(acrossX), s.y+margin-0.5*float32(acrossY)
	for step := int(from / perStep); float32(step)*perStep < to; step++ {
		on := float32(step) * perStep
		x, y := int((startX+on*s.dx)*whole), int((startY+on*s.dy)*whole)
		second := uint32(uint8(x*acrossX + y*acrossY))
		if x, y = x>>8-margin, y>>8-margin; x < 0 || x+acrossX >= v.width || y < 0 || y >= v.height {
			continue
		}
		at, near := y*v.width+x, s.tailNear+on*s.nearPerPx
		share := uint32(clamp((tail+on*perPx)*haze.clearTo(x, y, near), 0, 1) * whole)
		if y >= top && y < bottom && near >= v.nearness[at] {
			v.colour[at] = v.colour[at].towards(s.matt, share*(whole-second)>>8)
		}
		if y, at = y+acrossY, at+acrossX+acrossY*v.width; y >= top && y < bottom && near >= v.nearness[at] {
			v.colour[at] = v.colour[at].towards(s.matt, share*second>>8)
		}
	}
}

// paint gives how much of it there is at a point, and its light there.
func (s *streak) paint(along, across, offSquared float32) (cover float32, light vec) {
	reachPx, head := s.radiusPx+0.5, clamp((along+1)/(s.lengthPx+1), 0, 1)
	switch s.shape {
	case tracer:
		core := 1 - offSquared/(reachPx*reachPx)
		return core * core * smoothstep(0, 0.7, head), s.light.times(vec{0.5, 0.2, 0.12}.towards(grey(1), head*core))
	case shard:
		past := abs(along - clamp(along, 0, s.lengthPx))
		return clamp(reachPx-0.45*head*s.radiusPx-max(abs(across)+0.6*past, 1.4*past-0.4*across), 0, 1), s.light
	case fading:
		return clamp(reachPx-sqrt(offSquared), 0, 1) * (0.25 + 0.8*head), s.light
	case even:
	}
	return clamp(reachPx-sqrt(offSquared), 0, 1), s.light
}
