package voxelspace

import (
	"voxelstrike/scene"
	"voxelstrike/world"
)

// sky is worked out at the corners of squares of pixels, and blended between them.
type sky struct {
	view   *view
	air    *air
	light  *light
	clouds *clouds

	squareBits uint
	knots      [][]knot // for each worker, the corners in a band
}

// knot is the sky at a corner.
type knot struct {
	colour pixel // of all that lies behind the land
	// From in or over the clouds, they hide the land too. The top byte of this is their share.
	cloud    pixel
	nearness float32
	known    bool
}

func (s *sky) aim(f *scene.Frame) {
	s.squareBits = 2
	if f.Quality.Clouds < 0.25 || s.clouds.cover == 0 || s.aloft() && f.Quality.Clouds < 0.7 {
		s.squareBits = 3
	}
	for i := range s.knots {
		s.knots[i] = world.Resized(s.knots[i], (bandRows>>2+1)*(s.view.width>>2+2))
	}
}

func (s *sky) aloft() bool { return s.clouds.cover > 0 && s.clouds.baseY < 0 }

// along is the light from a unit vector, with that of whatever lies there beyond the air.
func (s *sky) along(along, beyond vec) (vec, cloud) {
	air := s.air.clearSky(along)
	light := air.plus(beyond)
	if fromSun := along.minus(s.air.sun).length(); fromSun < 0.25 && s.air.sun.y > -0.05 {
		light = light.along(s.light.sunlight, 0.6*decay(42*fromSun)*smoothstep(-0.012, 0.02, along.y))
	}
	light = light.towards(s.clouds.toplight.along(s.clouds.sunlight, 0.25), s.clouds.wisps(along))
	c := s.clouds.along(along, air)
	return light.towards(c.light, c.share), c
}

func (s *sky) tie(k *knot, x, y int) {
	ray := s.view.ray(float32(x)+0.5, float32(y)+0.5)
	length := ray.length()
	light, c := s.along(ray.scaled(1/length), vec{})
	*k = knot{colour: toned(light), known: true}
	if k.cloud = k.colour &^ opaque; c.share > 0 && s.aloft() {
		k.cloud, k.nearness = toned(c.light)&^opaque|pixel(c.share*255)<<24, length/c.distanceM
	}
}

// fillBand colours the pixels that see no land, and lays the clouds over those that see it through them.
func (s *sky) fillBand(worker, band int) {
	v, side, aloft := s.view, 1<<s.squareBits, s.aloft()
	top, bottom := v.band(band)
	across := partsOf(v.width, side) + 1
	knots := s.knots[worker][:across*(bandRows/side+1)]
	clear(knots)
	for y := top; y < bottom; y, knots = y+side, knots[across:] {
		for column := range across - 1 {
			x := column * side
			width, height := min(side, v.width-x), min(side, bottom-y)
			if !aloft && !v.seesSky(x, y, width, height) {
				continue
			}
			corners := [4]*knot{&knots[column], &knots[column+1], &knots[across+column], &knots[across+column+1]}
			for i, k := range &corners {
				if !k.known {
					s.tie(k, x+i&1*side, y+i>>1*side)
				}
			}
			s.fillSquare(&corners, y*v.width+x, width, height)
			if aloft {
				s.veilSquare(&corners, y*v.width+x, width, height)
			}
		}
	}
}

func (v *view) seesSky(x, y, width, height int) bool {
	for row := y; row < y+height; row++ {
		for _, n := range v.nearness[row*v.width+x:][:width] {
			if n <= 0 {
				return true
			}
		}
	}
	return false
}

// ramps blends a square's corners in lanes, with 8 bits of fraction: down its left side, and across from there.
type ramps struct{ left, down, across, twist uint64 }

func rampsOf(nw, ne, sw, se pixel, bits uint) ramps {
	a, b, c, d := spread(nw), spread(ne), spread(sw), spread(se)
	bits &= 3
	return ramps{a << 8, (c - a) << (8 - bits), (b - a) << (8 - bits), (d - c - b + a) << (8 - 2*bits)}
}

func (s *sky) fillSquare(k *[4]*knot, first, width, height int) {
	v, r := s.view, rampsOf(k[0].colour, k[1].colour, k[2].colour, k[3].colour, s.squareBits)
	for ; height > 0; height, first, r.left, r.across = height-1, first+v.width, r.left+r.down, r.across+r.twist {
		colour, sums := v.colour[first:][:width], r.left
		for i, n := range v.nearness[first:][:width] {
			if n <= 0 {
				colour[i] = gathered(sums)
			}
			sums += r.across
		}
	}
}

func (s *sky) veilSquare(k *[4]*knot, first, width, height int) {
	nearness := max(k[0].nearness, k[1].nearness, k[2].nearness, k[3].nearness)
	if nearness == 0 {
		return
	}
	perDepth := 8 / nearness // land just inside a cloud still shows
	v, r := s.view, rampsOf(k[0].cloud, k[1].cloud, k[2].cloud, k[3].cloud, s.squareBits)
	for ; height > 0; height, first, r.left, r.across = height-1, first+v.width, r.left+r.down, r.across+r.twist {
		colour, sums := v.colour[first:][:width], r.left
		for i, n := range v.nearness[first:][:width] {
			if n > 0 && n < nearness {
				colour[i] = colour[i].towards(gathered(sums), uint32(float32(sums>>56+sums>>63)*clamp((nearness-n)*perDepth, 0, 1)))
			}
			sums += r.across
		}
	}
}
