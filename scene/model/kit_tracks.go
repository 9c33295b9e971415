package model

import (
	"math"
	"slices"
)

// tracks is a pair of tracks that lie on y = 0. Each runs from a raised idler in front, under its road
// wheels, to a raised sprocket behind, and rides on the two springs of its side.
type tracks struct {
	x, width    float32 // of the right one: its middle, and how wide
	front, back float32 // the Z of the idler and of the sprocket
	height      float32 // of the top run
	wheels      int
}

const (
	beltM       = 0.07 // the thickness of a track, without its links
	linkPitchM  = 0.3  // near enough
	linksInFilm = 3    // one in so many is paler, so that a fast track does not seem to stand still
	filmFrames  = 18
)

func (t tracks) running() recipe {
	right := t.side()
	left := right.mirrored().rewired(TravelRight, TravelLeft, 1).rewired(SpringFrontRight, SpringFrontLeft, 1).rewired(SpringRearRight, SpringRearLeft, 1)
	left.film.channel = TravelLeft
	return body().carrying(right, left)
}

func (t tracks) side() recipe {
	endRadius := 0.3 * t.height
	endY, first, last := t.height-beltM-endRadius, t.front+2.5*endRadius, t.back-2.5*endRadius
	pitch := (last - first) / float32(t.wheels-1)
	radius := min(0.46*pitch, 0.36*t.height)
	path := t.path(endY, endRadius+beltM/2, first-radius/2, last+radius/2)

	shadow := box(soot, vec{t.x - 0.3*t.width, t.height / 2, (t.front + t.back) / 2}, vec{0.3 * t.width, t.height - 2*beltM, last - first + radius})
	wheelbase := last - first
	r := moving(vec{t.x, 0, (first + last) / 2}, join(shadow, t.belt(path)),
		sprung(slides(SpringFrontRight, axisY.Mul(0.5))), sprung(slides(SpringRearRight, axisY.Mul(0.5))),
		sprung(turns(SpringFrontRight, axisX).times(1/wheelbase)), sprung(turns(SpringRearRight, axisX).times(-1/wheelbase)))
	r.film = t.links(path)

	wheel := func(s shape, y, z, radius float32) recipe {
		return moving(vec{}, s, rolls(TravelRight, radius)).moved(vec{t.x, y, z})
	}
	road := roadWheel(radius, t.width)
	for i := range t.wheels {
		r = r.carrying(wheel(road, 1.5*beltM+radius, first+pitch*float32(i), radius))
	}
	return r.carrying(wheel(roadWheel(endRadius, t.width), endY, t.front, endRadius), wheel(sprocket(endRadius, t.width), endY, t.back, endRadius))
}

// path is the closed middle line of the right track, the way that it runs as the vehicle goes forward.
func (t tracks) path(endY, radius, groundFrom, groundTo float32) (path []vec) {
	arc := func(z float32, degrees ...float32) {
		for _, d := range degrees {
			sin, cos := sinCos(d * math.Pi / 180)
			path = append(path, vec{t.x, endY + radius*cos, z - radius*sin})
		}
	}
	arc(t.front, 0, 48, 96, 144)
	path = append(path, vec{t.x, beltM, groundFrom}, vec{t.x, beltM, groundTo})
	arc(t.back, 216, 264, 312, 360)
	return append(path, path[0])
}

// belt is the band that runs round a path, under its links.
func (t tracks) belt(path []vec) (s shape) {
	for i, to := range path[1:] {
		s = join(s, plank(rubber, path[i], to, t.width, beltM))
	}
	return s
}

// links is the film of the links that run round a path.
func (t tracks) links(path []vec) film {
	reached := make([]float32, len(path))
	for i, to := range path[1:] {
		reached[i+1] = reached[i] + to.Sub(path[i]).Len()
	}
	length := reached[len(path)-1]
	at := func(metres float32) vec {
		metres -= length * float32(math.Floor(float64(metres/length)))
		i, _ := slices.BinarySearch(reached[1:len(path)-1], metres)
		return lerp(path[i], path[i+1], (metres-reached[i])/(reached[i+1]-reached[i]))
	}
	count := linksInFilm * int(length/(linksInFilm*linkPitchM)+0.5)
	pitch := length / float32(count)
	f := film{channel: TravelRight, period: TravelWrapM / float32(math.Round(float64(TravelWrapM/(linksInFilm*pitch))))}
	for frame := range filmFrames {
		links := make(shape, 0, count)
		for i := range count {
			middle, p := pitch*(float32(i)+linksInFilm*float32(frame)/filmFrames), gunmetal.toned(1.25)
			if i%linksInFilm == 0 {
				p = iron
			}
			from, to := at(middle-0.33*pitch), at(middle+0.33*pitch)
			links = append(links, plank(p, from, to, t.width+0.04, 2*beltM)...)
		}
		f.frames = append(f.frames, links)
	}
	return f
}

// roadWheel is about the origin, and its hub faces +X.
func roadWheel(radius, trackWidth float32) shape {
	face := 0.42 * trackWidth
	return join(
		disc(rubber, -0.1*trackWidth, face, radius),
		disc(coat.toned(0.66).bare(), face, face+0.02, 0.8*radius),
		hull(iron, circle(face, 0.3*radius), circle(face+0.08, 0.18*radius)),
		box(soot, vec{0, 0.54 * radius, face + 0.02}, vec{0.3 * radius, 0.16 * radius, 0.012}).ring(4, axisZ),
	).sideways()
}

func sprocket(radius, trackWidth float32) shape {
	face := 0.42 * trackWidth
	teeth := box(steel, vec{0, 0, face - 0.03}, vec{0.24 * radius, 2.1 * radius, 0.04})
	return join(
		disc(iron, -0.1*trackWidth, face, 0.8*radius), cylinder(darkCoat.bare(), face, face+0.06, 0.42*radius),
		teeth, teeth.turned(45, axisZ), teeth.turned(90, axisZ), teeth.turned(135, axisZ),
	).sideways()
}
