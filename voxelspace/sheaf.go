package voxelspace

import "math"

// sheaf gathers the streaks and puffs that one job finds in view. What it has no room for is left out.
type sheaf struct {
	view  *view
	light *light

	streaks []streak
	rows    []rowRange // of each streak, kept apart so that a band finds its own quickly
	puffs   []puff
	roomPx  float32 // the pixels that its streaks may still cover
	puffPx  float32 // those that its puffs cover, counting each layer
}

type rowRange struct{ top, bottom uint16 }

func newSheaf(v *view, l *light, streaks, puffs int) sheaf {
	return sheaf{view: v, light: l, streaks: make([]streak, 0, streaks), rows: make([]rowRange, 0, streaks), puffs: make([]puff, 0, puffs)}
}

// empty readies it for streaks that cover a share of the scene.
func (b *sheaf) empty(share float32) {
	b.streaks, b.rows, b.puffs = b.streaks[:0], b.rows[:0], b.puffs[:0]
	b.roomPx, b.puffPx = share*float32(b.view.width*b.view.height), 0
}

// buried reports whether a short line is well behind what is solid, which spares the work of lighting it.
func (b *sheaf) buried(s *stroke) bool {
	v := b.view
	return s.lengthPx < 3 && v.nearness[within(s.y, v.height-1)*v.width+within(s.x, v.width-1)] > 1.05*s.tailNear
}

// addStreak takes premultiplied light. One that is thinner than a pixel is drawn a pixel wide and fainter, so it neither
// breaks up nor shimmers.
func (b *sheaf) addStreak(line *stroke, radiusPx float32, light vec, alpha float32, shape streakShape) {
	drawnPx := clamp(radiusPx, thinnestPx, widestPx)
	thin := clamp(radiusPx/drawnPx, 0, 1)
	thin *= (line.lengthPx + thin) / (line.lengthPx + 1)
	top, bottom := line.rows(drawnPx+0.5, min(b.view.height, math.MaxUint16))
	areaPx := (2*drawnPx + 1) * (line.lengthPx + 2*drawnPx + 1)
	if len(b.streaks) == cap(b.streaks) || areaPx > b.roomPx || !((alpha+light.x+light.z)*thin > 0.01) {
		return
	}
	s := streak{stroke: *line, radiusPx: drawnPx, light: light.scaled(thin), alpha: alpha * thin, shape: shape}
	if light.x < 1.5*alpha && light.z < 1.5*alpha && shape != tracer {
		s.matt = tonedSteps(light.scaled(toneSteps / alpha))
	}
	b.streaks, b.rows, b.roomPx = append(b.streaks, s), append(b.rows, rowRange{uint16(top), uint16(bottom)}), b.roomPx-areaPx
}

// addPuff places one that is drawn out along a run of pixels, and leaves its looks to the caller. There must be room.
func (b *sheaf) addPuff(seen vec, radiusM, runX, runY float32) *puff {
	v := b.view
	seen.z = clamp(seen.z, nearM, endless)
	b.puffs = append(b.puffs, puff{aheadM: seen.z, radiusM: radiusM, radiusPx: radiusM * v.focalPx / seen.z, runX: runX, runY: runY})
	p := &b.puffs[len(b.puffs)-1]
	p.x, p.y, _ = v.project(seen)
	wide, high := p.radiusPx+abs(runX), p.radiusPx+abs(runY)
	boxPx := (clamp(p.x+wide, 0, 2*v.middleX) - clamp(p.x-wide, 0, 2*v.middleX)) * (clamp(p.y+high, 0, 2*v.middleY) - clamp(p.y-high, 0, 2*v.middleY))
	b.puffPx += clamp(math.Pi*p.radiusPx*(p.radiusPx+abs(runX)+abs(runY)), 0, boxPx)
	return p
}

func (b *sheaf) drawStreaks(haze *smoke, top, bottom int) {
	for i, r := range b.rows {
		if int(r.top) < bottom && int(r.bottom) > top {
			b.streaks[i].draw(b.view, haze, max(top, int(r.top)), min(bottom, int(r.bottom)))
		}
	}
}
