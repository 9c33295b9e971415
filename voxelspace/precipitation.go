package voxelspace

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
)

// Rain and snow are as in precipitation.comp: each drop's place is a function of its number and the time, repeating through
// the world, and it is drawn in the one repeat that lies before the camera. There are far fewer, and each shows more.
const (
	weatherSpanM, weatherPeriodSec = 128, 1024 // after which they repeat
	fewestDrops, mostDrops         = 2000, 6000
)

// precipitation is a frame's.
type precipitation struct {
	carried       mgl64.Vec3 // how far the air has moved
	nowSec        float64
	blown         vec // the same from the camera, within a span
	sec           float32
	wind          vec // past the camera
	drops, flakes int
	colour        pixel
}

func (p *precipitation) aim(f *scene.Frame, l *light, detail float32) {
	w := &f.Weather
	p.carried = p.carried.Add(scene.Widen(w.Wind.Mul(f.Clock.StepSec)))
	p.nowSec = math.Mod(p.nowSec+float64(f.Clock.StepSec), weatherPeriodSec)
	part := func(i int) float32 { return float32(math.Mod(p.carried[i]-f.Camera.Position[i], weatherSpanM)) }
	p.blown, p.sec, p.wind = vec{part(0), part(1), part(2)}, float32(p.nowSec), vecOf(w.Wind.Sub(scene.Narrow(f.Camera.Velocity)))
	most := mix(fewestDrops, mostDrops, detail) * fall(0.1, 0.8, (float32(f.Camera.Position.Y())-w.BaseM)/max(w.ThicknessM, 1))
	if f.Bare {
		most = 0
	}
	p.drops, p.flakes = int(most*clamp(w.Rain, 0, 1)), int(most*clamp(w.Snow, 0, 1))
	p.colour = toned(l.round(vec{}).evenly().along(l.skylight, 0.5))
}

// showFalling adds every so many of the drops and flakes, from one on.
func (b *sheaf) showFalling(p *precipitation, first, every int) {
	const shutterSec, longest = 1.0 / 45, 0.22 // the second is a streak's length over its distance
	v, light := b.view, untoned(p.colour)
	for nth := first; nth < p.drops+p.flakes; nth += every {
		snow, seed := nth >= p.drops, uint32(nth)
		if snow {
			seed = ^uint32(nth - p.drops)
		}
		seed = scramble(seed)
		// Most go to the far cubes, which are each twice as wide as the last.
		sideM, pace := float32(int(weatherSpanM/2)>>int(3.6*random(&seed)*random(&seed))), random(&seed)
		point := vec{random(&seed), random(&seed), random(&seed)}.scaled(weatherSpanM).plus(p.blown)
		fallMPS, radiusM, opacity, smear := mix(9, 13, pace), 0.002+0.0003*sideM, float32(0.55), float32(1)
		if snow {
			cos, sin := bearing(pace + p.sec*float32(int(mix(150, 450, pace)))/weatherPeriodSec)
			point = point.along(vec{cos, 0, sin}, 0.25)
			fallMPS, radiusM, opacity, smear = mix(0.9, 1.9, pace), 0.006+0.0006*sideM, 1.1, 0.3
		}
		const stepMPS = 1.0 * weatherSpanM / weatherPeriodSec // at a multiple of this it is back in its place when the time wraps
		point.y -= stepMPS * float32(int(fallMPS/stepMPS)) * p.sec
		point, there := wrapped(point, v.forward.scaled(0.45*sideM), sideM)
		head := v.seen(point)
		if !v.mayShow(head, 0) {
			continue
		}
		run := v.seen(p.wind.minus(vec{y: fallMPS})).scaled(smear * shutterSec)
		run = run.scaled(clamp(longest*head.z/run.length(), 0, 1))
		if line, shows := v.lineOf(head.minus(run), head); shows {
			radiusPx := radiusM * mix(0.6, 1.3, random(&seed)) * v.focalPx / head.z
			opacity *= there * smoothstep(0.4, 1.2, head.z) / sqrt(1+0.02*line.lengthPx/radiusPx)
			if !snow { // a near drop is no wider, which is much quicker to draw
				radiusPx = min(radiusPx, thinnestPx)
			}
			b.addStreak(&line, radiusPx, light.scaled(opacity), opacity, fading)
		}
	}
}

// wrapped moves a point by whole sides into a cube, and gives how much of it is left near the faces.
func wrapped(point, middle vec, sideM float32) (vec, float32) {
	from := point.minus(middle).scaled(1 / sideM)
	part := func(x float32) float32 { return x - float32(math.Floor(float64(x+0.5))) }
	from = vec{part(from.x), part(from.y), part(from.z)}
	return middle.along(from, sideM), fall(0.4, 0.5, greater(abs(from.x), greater(abs(from.y), abs(from.z))))
}
