package model

import "math"

// rolls turns a wheel by a channel of travel, a whole number of times in TravelWrapM.
func rolls(travel Channel, radius float32) joint {
	revolutions := float32(math.Round(TravelWrapM / (2 * math.Pi * float64(radius))))
	return turns(travel, axisX).times(-2 * math.Pi * revolutions / TravelWrapM)
}

// roomM is the gap that a model leaves over its wheels or tracks.
const roomM = 0.14

// sprung stops a joint of the suspension before its wheel comes through the body. It sinks into the ground instead.
func sprung(j joint) joint { return j.within(-unbounded, roomM) }

// tyre is a knobbly wheel about the origin, whose hub faces +X.
func tyre(radius, width float32) shape {
	half := width / 2
	lug := box(rubber, vec{0, 0.95 * radius, 0.12 * width}, vec{0.26 * radius, 0.12 * radius, 0.72 * width})
	return join(
		lathe(rubber, 12, girth{-half, 0.92 * radius}, girth{0.7 * half, 0.92 * radius}, girth{half, 0.78 * radius}),
		lug.ring(12, axisZ),
		disc(darkCoat.bare(), 0, half+0.012, 0.56*radius),
		cylinder(gunmetal, half, half+0.07, 0.2*radius),
		box(soot, vec{0, 0.39 * radius, half + 0.012}, vec{0.17 * radius, 0.13 * radius, 0.012}).ring(5, axisZ),
	).sideways()
}

// axle is a pair of sprung wheels, given the hub of the right one.
type axle struct {
	hub    vec
	radius float32
	wheel  shape   // the right one, about the origin
	rear   float32 // 0 rides on the front springs and 1 on the rear
	steer  float32 // its share of the Steer angle
}

func (a axle) wheels() recipe {
	side := func(wheel shape, hub vec, travel, front, rear Channel) recipe {
		joints := []joint{sprung(slides(front, axisY.Mul(1-a.rear))), sprung(slides(rear, axisY.Mul(a.rear)))}
		return moving(vec{}, wheel, append(joints, turns(Steer, axisY).times(-a.steer), rolls(travel, a.radius))...).moved(hub)
	}
	return body().carrying(
		side(a.wheel, a.hub, TravelRight, SpringFrontRight, SpringRearRight),
		side(a.wheel.mirrored(), mirror(a.hub), TravelLeft, SpringFrontLeft, SpringRearLeft),
	)
}
