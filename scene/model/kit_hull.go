package model

import "math"

// station is an eight-sided slice across a hull: a rectangle with its corners cut off.
type station struct{ z, bottom, top, halfWidth float32 }

// circle is the station that is a regular octagon about the Z axis, radius from centre to flat.
func circle(z, radius float32) station { return station{z, -radius, radius, radius} }

// slices cuts a station into its belly, flank and back. Every corner is cut at 45 degrees, which
// keeps the faces between any two stations flat.
func (s station) slices(share float32) (belly, flank, back section) {
	cut := share * min(s.halfWidth, (s.top-s.bottom)/2)
	low, high, narrow := s.bottom+cut, s.top-cut, s.halfWidth-cut
	return trapezium(s.z, s.bottom, low, narrow, s.halfWidth),
		trapezium(s.z, low, high, s.halfWidth, s.halfWidth),
		trapezium(s.z, high, s.top, s.halfWidth, narrow)
}

// hull joins each station to the next with three boxes.
func hull(p paint, stations ...station) shape { return twoToneHull(p, p, stations...) }

// twoToneHull is a hull whose belly has a paint of its own.
func twoToneHull(upper, lower paint, stations ...station) shape {
	return cutHull(upper, lower, 2-math.Sqrt2, stations...)
}

// cutHull is a two-tone hull with a share of its half width cut from each corner. A small share makes it boxy.
func cutHull(upper, lower paint, share float32, stations ...station) shape {
	var s shape
	for i, next := range stations[1:] {
		belly, flank, back := stations[i].slices(share)
		nextBelly, nextFlank, nextBack := next.slices(share)
		s = join(s, loft(lower, belly, nextBelly), loft(upper, flank, nextFlank), loft(upper, back, nextBack))
	}
	return s
}

// cylinder lies along the Z axis, from z = front to z = back.
func cylinder(p paint, front, back, radius float32) shape {
	return hull(p, circle(front, radius), circle(back, radius))
}
