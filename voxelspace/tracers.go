package voxelspace

import (
	"math"

	"voxelstrike/scene"
)

// This file is the twin of bullets.comp.

// bullets keeps the launch records. Nothing else carries over between frames, so no error builds up.
type bullets struct {
	slots [scene.MaxBullets]scene.Bullet
	used  int // no slot from here on holds one
}

func (b *bullets) change(changes []scene.BulletChange) {
	for _, c := range changes {
		if c.Slot >= 0 && c.Slot < len(b.slots) {
			b.slots[c.Slot], b.used = c.Bullet, max(b.used, c.Slot+1)
		}
	}
	for b.used > 0 && b.slots[b.used-1].RadiusM == 0 {
		b.used--
	}
}

// flown is how far a bullet has gone, by the simulation's closed form. With k the drag, that is v t f(kt) - g t^2 h(kt),
// where f(x) = (1 - e^-x) / x and h(x) = (1 - f(x)) / x. Near zero those lose all their digits, so there h comes from its series.
func flown(b *scene.Bullet, sec, gravityMPS2 float32) vec {
	x := b.DragPerSec * sec
	h := 1.0/2 - x*(1.0/6-x*(1.0/24-x*(1.0/120-x*(1.0/720-x*(1.0/5040-x*(1.0/40320))))))
	if x >= 0.5 {
		h = (x - 1 + float32(math.Exp(-float64(x)))) / (x * x)
	}
	return vecOf(b.Velocity).scaled(sec * (1 - x*h)).minus(vec{y: gravityMPS2 * sec * sec * h})
}

// showTracers adds those of some slots.
func (b *sheaf) showTracers(slots []scene.Bullet, f *scene.Frame) {
	const streakSec = 0.03
	v := b.view
	eye, rest := scene.Split(v.eye)
	for i := range slots {
		s := &slots[i]
		sec := float32(int32(f.Clock.Tick-s.LaunchTick))*f.Clock.TickSec + f.Clock.PastTickSec
		if s.RadiusM <= 0 || sec <= 0 {
			continue
		}
		launch := vec{float32(s.Whole[0] - eye[0]), float32(s.Whole[1] - eye[1]), float32(s.Whole[2] - eye[2])}.plus(vecOf(s.Rest.Sub(rest)))
		head, tail := launch.plus(flown(s, sec, f.GravityMPS2)), launch.plus(flown(s, clamp(sec-streakSec, 0, sec), f.GravityMPS2))
		if line, shows := v.lineOf(v.seen(tail), v.seen(head)); shows && !b.buried(&line) {
			b.addTracer(&line, head, s.RadiusM)
		}
	}
}

// addTracer makes one to be seen: it never gets thinner than a few pixels, and dims only slowly. The light ones burn red,
// and the heavy ones nearly white.
func (b *sheaf) addTracer(line *stroke, head vec, radiusM float32) {
	const usualM, leastPx = 0.16, 1.5
	light, usual, heavy := vec{12, 2.2, 0.5}, vec{14, 6, 1.2}, vec{20, 13, 6}
	weight := float32(math.Log2(float64(radiusM / usualM)))
	hot := usual.towards(light, clamp(-weight, 0, 1)).towards(heavy, clamp(weight, 0, 1))
	radiusPx := radiusM * b.view.focalPx / head.length()
	drawnPx := clamp(radiusPx, leastPx+0.4*weight, 0.5*widestPx)
	through := b.light.air.to(head).through.scaled(clamp(radiusPx/drawnPx, 0, 1))
	b.addStreak(line, drawnPx, hot.times(vec{sqrt(through.x), sqrt(through.y), sqrt(through.z)}), 0.7, tracer)
}
