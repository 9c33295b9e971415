package voxelspace

import (
	"math"

	"voxelstrike/scene"
)

// This file is the twin of bolt.vert: lightning is a trunk from the clouds into the ground, and forks that die out.

const boltChannels, boltSegments = 12, 64

type bolt struct {
	seed  uint32
	top   vec
	baseM float32 // of the clouds
}

// wander is a jagged path, 0 at its start, whose kinks get smaller as they get closer.
func (b *bolt) wander(channel uint32, share float32) (sum vec) {
	const first, shrink = 0.1696, 0.5824 // half of 4, and 2, to the power of -0.78
	size := float32(first)
	for kinks := uint32(4); kinks <= boltSegments; kinks, size = 2*kinks, size*shrink {
		at := share * float32(kinks)
		for kink := max(uint32(at), 1); kink <= uint32(at)+1; kink++ {
			state := b.seed + channel<<16 + kinks<<8 + kink
			aside := vec{random(&state) - 0.5, 0.3 * (random(&state) - 0.5), random(&state) - 0.5}
			sum = sum.along(aside, (1-abs(at-float32(kink)))*size)
		}
	}
	return sum
}

func (b *bolt) on(channel uint32, share float32) vec {
	if channel == 0 {
		return b.top.along(b.wander(0, share).minus(vec{y: 1.05 * share}), b.baseM+150)
	}
	state := b.seed + channel
	root := b.on(0, float32(int((0.12+0.55*random(&state))*boltSegments))/boltSegments)
	cos, sin := bearing(random(&state))
	heading := vec{cos, -0.4 - random(&state), sin}
	return root.along(b.wander(channel, share).along(heading, 0.7*share), b.baseM*mix(0.15, 0.8, random(&state)*random(&state)))
}

func (b *sheaf) showBolt(f *scene.Frame) {
	const coreM = 2.5
	strike, v := &f.Sky.Lightning, b.view
	if f.Bare || !(strike.Bolt > 0) {
		return
	}
	nearest := func(m float64) float32 { return float32(math.Remainder(m, scene.LightningEveryM)) }
	shape := bolt{strike.Seed, vec{nearest(strike.At[0] - v.eye[0]), f.Weather.BaseM + 150 - v.eyeM, nearest(strike.At[1] - v.eye[2])}, f.Weather.BaseM}
	for channel := range uint32(boltChannels) {
		tail := shape.on(channel, 0)
		for i := range boltSegments {
			share := float32(i+1) / boltSegments
			head := shape.on(channel, share)
			if line, shows := v.lineOf(v.seen(tail), v.seen(head)); shows {
				strength := strike.Bolt * sqrt(b.light.air.to(head).through.y) * fall(-100, 150, head.y+v.eyeM-shape.baseM)
				if channel > 0 {
					strength *= 0.15 * (1 - share) * strike.Bolt
				}
				radiusPx, light := clamp(coreM*v.focalPx*line.tailNear, 0.6, 1.5), vec{0.75, 0.8, 1.25}.scaled(strength)
				b.addStreak(&line, radiusPx, light.scaled(12), 0, even)
				if channel == 0 {
					b.addStreak(&line, 4*radiusPx, light.scaled(0.08), 0, even)
				}
			}
			tail = head
		}
	}
}
