package voxelspace

import (
	"math"

	"voxelstrike/scene"
)

// The sun and the moon are as large as in space.glsl.
const sunRad, moonRad = 0.0125, 0.021

type star struct{ along, light vec }

// stars are strewn evenly, and few are bright.
var stars = func() (stars [2400]star) {
	state := uint32(1)
	for i := range stars {
		y := 2*random(&state) - 1
		sin, cos := sincos(2 * math.Pi * random(&state))
		tint := vec{0.7, 0.85, 1.2}.towards(vec{1.15, 0.95, 0.75}, random(&state))
		stars[i] = star{vec{cos * sqrt(1-y*y), y, sin * sqrt(1-y*y)}, tint.scaled(0.025 / (0.03 + random(&state)))}
	}
	return stars
}()

// drawSpace puts the stars, the moon and the sun on the sky, which are too sharp for its squares.
func (s *sky) drawSpace(f *scene.Frame) {
	starlight, moon, sun := f.Sky.Starlight, vecOf(f.Sky.Moon), s.air.sun
	if starlight > 0 {
		turn := f.Sky.Stars.Inverse().Mat4()
		x, y, z := vecOf(turn.Col(0).Vec3()), vecOf(turn.Col(1).Vec3()), vecOf(turn.Col(2).Vec3())
		for i := range stars {
			star := &stars[i]
			along := x.scaled(star.along.x).along(y, star.along.y).along(z, star.along.z)
			s.drawDisc(along, 0, func(vec) vec { return star.light.scaled(starlight * smoothstep(0, 0.25, along.y)) })
		}
	}
	s.drawDisc(moon, moonRad, func(aside vec) vec {
		normal := aside.along(moon, -sqrt(clamp(1-aside.dot(aside), 0, 1)))
		seas := smoothstep(-0.15, 0.25, s.clouds.billows.smooth(40+12*aside.x-7*aside.z, 40+14*aside.y))
		return vec{1, 0.97, 0.88}.scaled(mix(0.4, 1.1, starlight) * smoothstep(-0.03, 0.4, normal.dot(sun)) * (1 - 0.64*seas))
	})
	s.drawDisc(sun, sunRad, func(vec) vec { return s.light.sunlight.scaled(30) })
}

// drawDisc asks for the light at each pixel of a disc, by its offset from the middle in radii. With no radius it is
// one pixel.
func (s *sky) drawDisc(middle vec, radiusRad float32, lightAt func(aside vec) vec) {
	const widestCosine = 0.2
	v := s.view
	seen := v.seen(middle)
	if seen.z < widestCosine || middle.y < -0.05 {
		return
	}
	atX, atY, stretch := v.project(seen)
	reachPx := radiusRad * (v.focalPx*stretch*stretch + 100)
	for y := max(int(atY-reachPx), 0); y <= min(int(atY+reachPx), v.height-1); y++ {
		for x := max(int(atX-reachPx), 0); x <= min(int(atX+reachPx), v.width-1); x++ {
			along, share := v.ray(float32(x)+0.5, float32(y)+0.5).unit(), float32(1)
			aside := along.minus(middle)
			if radiusRad > 0 {
				share = clamp((radiusRad-aside.length())*v.focalPx+0.5, 0, 1)
				aside = aside.scaled(1 / radiusRad)
			}
			if at := y*v.width + x; share > 0 && v.nearness[at] <= 0 {
				light, _ := s.along(along, lightAt(aside).scaled(smoothstep(-0.012, 0.02, along.y)))
				v.colour[at] = v.colour[at].towards(toned(light), uint32(share*whole))
			}
		}
	}
}
