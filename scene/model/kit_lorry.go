package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// wheelTrain is a row of axles with wheels of one size, which stand on y = 0. Those ahead of the origin steer.
type wheelTrain struct {
	x             float32 // of the middle of a right wheel
	radius, width float32
	axles         []float32 // the Z of each, from the front
}

// running shares each axle between the front and rear springs, by where it lies between the ends of the train.
func (w wheelTrain) running() (r recipe) {
	wheel, reach := tyre(w.radius, w.width), max(mgl32.Abs(w.axles[0]), w.axles[len(w.axles)-1])
	for _, z := range w.axles {
		hub := vec{w.x, w.radius, z}
		r.shape = join(r.shape, beam(gunmetal, 0.3*w.radius, mirror(hub), hub))
		r = r.carrying(axle{hub: hub, radius: w.radius, wheel: wheel, rear: (1 + z/reach) / 2, steer: max(-z/reach, 0)}.wheels())
	}
	return r
}

// mudguards arch over both sides, from the axle of one index to that of another.
func (w wheelTrain) mudguards(p paint, first, last int) shape {
	const halfThickM = 0.035
	r, top := w.radius, 2*w.radius+roomM+halfThickM
	cut := func(y, z float32) section {
		return rectangle(vec{w.x, y, z}, axisX.Mul(0.6*w.width), axisY.Mul(halfThickM))
	}
	front, back := w.axles[first], w.axles[last]
	return loft(p, cut(1.5*r, front-1.4*r), cut(top, front-0.75*r), cut(top, back+0.75*r), cut(1.5*r, back+1.4*r)).paired()
}

// lorryFrame is a chassis with its top at a height, and a bumper with lamps at each end.
func lorryFrame(front, back, top, halfWidth float32) shape {
	return join(
		block(gunmetal, vec{-0.42 * halfWidth, top - 0.35, front}, vec{0.42 * halfWidth, top, back}),
		bevelled(iron, vec{0, top - 0.17, front}, vec{2 * halfWidth, 0.28, 0.24}, 0.05),
		box(iron, vec{0, top - 0.12, back}, vec{1.9 * halfWidth, 0.16, 0.12}),
		join(
			headlamp(0.2).moved(vec{0.76 * halfWidth, top - 0.03, front}),
			box(redLamp, vec{0.8 * halfWidth, top - 0.12, back + 0.06}, vec{0.18, 0.08, 0.04}),
		).paired(),
	)
}

// lorryCab has upright walls from its floor to its belt, and glass from there to its roof.
type lorryCab struct {
	front, back       float32
	floor, belt, roof float32
	halfWidth         float32
	rake              float32 // how far back the top of the windscreen is
	panes             int     // of the windscreen
}

func (c lorryCab) painted(p paint) shape {
	const leanDeg, pillarM = 8, 0.14
	rise, length := c.roof-c.belt, c.back-c.front
	lean := rise * float32(math.Tan(leanDeg*math.Pi/180))
	eye, inner := c.belt+rise/2, c.halfWidth-lean
	pitch, side := (2*inner-pillarM/2)/float32(c.panes), min(length-c.rake-2*pillarM, 1.1)
	doorZ := c.front + 0.85*c.rake + pillarM + side/2
	return join(
		block(p, vec{-c.halfWidth, c.floor, c.front}, vec{c.halfWidth, c.belt, c.back}),
		loft(p, deck(c.belt, c.front, c.back, c.halfWidth, c.halfWidth), deck(c.roof, c.front+c.rake, c.back, inner, inner)),
		windows(c.panes, pitch-pillarM/2, 0.72*vec{0, rise, c.rake}.Len(), pitch).on(vec{0, eye, c.front + c.rake/2}, vec{0, c.rake, -rise}),
		windows(1, side, 0.64*rise, 0).onFlanks(vec{c.halfWidth - lean/2, eye, doorZ}, leanDeg),
		door(p.toned(0.84), side, 0.7*(c.belt-c.floor)).onFlanks(vec{c.halfWidth, (c.floor + c.belt) / 2, doorZ}, 0),
		windows(1, inner, 0.45*rise, 0).on(vec{0, eye, c.back}, axisZ),
		box(accent, vec{0, c.roof, c.front + c.rake + 0.04}, vec{2 * inner, 0.05, 0.24}),
	)
}

// wingMirrors stand out from the corners of the windscreen.
func (c lorryCab) wingMirrors() shape {
	foot := vec{c.halfWidth, c.belt, c.front + 0.1}
	return join(beam(gunmetal, 0.035, foot, foot.Add(vec{0.22, 0.16, 0})), box(gunmetal, foot.Add(vec{0.24, 0.26, 0}), vec{0.13, 0.26, 0.05})).paired()
}

// lorryBonnet has its radiator at the first station, and louvres down its sides.
func lorryBonnet(p paint, nose, scuttle station) shape {
	height, middle := nose.top-nose.bottom, (nose.top+nose.bottom)/2
	return join(
		cutHull(p, p, 0.4, nose, scuttle),
		grille(steel, 1.4*nose.halfWidth, 0.72*height, 5).on(vec{0, middle, nose.z}, axisZ.Mul(-1)),
		chevron(accent, 1.2*nose.halfWidth).on(vec{0, (nose.top + scuttle.top) / 2, (nose.z + scuttle.z) / 2}, vec{0, scuttle.z - nose.z, nose.top - scuttle.top}),
		box(soot, vec{(nose.halfWidth + scuttle.halfWidth) / 2, middle + 0.1*height, (nose.z+scuttle.z)/2 - 0.2}, vec{0.08, 0.3 * height, 0.06}).row(4, axisZ.Mul(0.14)).paired(),
	)
}

// lorryJack is a stabiliser on the right, drawn up for the road, whose beam leaves the frame at a point.
func lorryJack(root vec, reach float32) shape {
	top := root.Add(axisX.Mul(reach))
	foot := vec{top.X(), 0.42, top.Z()}
	return join(beam(yellow, 0.22, root, top), piston(0.12, top.Add(axisY.Mul(0.3)), foot), tapered(iron, foot.Sub(axisY.Mul(0.1)), vec{0.5, 0.12, 0.5}, 0.1))
}

// lorryTank is a fuel tank that lies fore and aft about a point.
func lorryTank(at vec, length float32) shape {
	return drum(steel, length, 0.27).turned(90, axisY).moved(at)
}

// crewman is a soldier from the hips up, about the origin, with his hands at a point and its mirror image.
func crewman(hand vec) shape {
	shoulder := vec{0.25, 0.52, 0}
	elbow := lerp(shoulder, hand, 0.5).Add(vec{0.08, -0.12, 0})
	return join(
		soldierTrunk(), soldierHead().moved(vec{0, 0.62, 0}),
		join(beam(coat.bare(), 0.11, shoulder, elbow, hand), box(rubber, hand, vec{0.12, 0.12, 0.12})).paired(),
	)
}

// roofGun is a machine gun behind a shield. Its trunnion is 0.4 m over its pivot, and its barrel 1 m long.
func roofGun(pivot vec) mount {
	shield := box(darkArmour.bare(), vec{0.2, 0, -0.3}, vec{0.28, 0.4, 0.03})
	return mount{
		pivot: pivot, trunnion: pivot.Add(axisY.Mul(0.4)), house: cylinder(gunmetal, 0, 0.12, 0.3).upright(),
		cradle: join(machineGun().moved(vec{0, -0.31, 0}), shield.paired()),
	}
}

// roofCannon is a small turret with nobody in it. Its trunnion is 0.35 m over its pivot.
func roofCannon(pivot vec, barrel shape) mount {
	return mount{
		pivot: pivot, trunnion: pivot.Add(axisY.Mul(0.35)), recoilM: 0.08, barrel: barrel,
		house: join(cylinder(gunmetal, 0, 0.1, 0.36).upright(), tapered(darkArmour.bare(), vec{0.24, 0.1, 0}, vec{0.18, 0.4, 0.55}, 0.04).paired()),
		cradle: join(
			bevelled(armour.bare(), vec{}, vec{0.3, 0.28, 0.85}, 0.05),
			sight(darkArmour, vec{0.18, 0.18, 0.28}).moved(vec{0.42, -0.08, 0}), box(olive, vec{-0.44, 0, 0.05}, vec{0.22, 0.3, 0.42}),
		),
	}
}

// propped keeps the gun of an index from being drawn below some degrees, as one that travels on a rest is.
func (r recipe) propped(index int, degrees float32) recipe {
	return r.changed(func(r *recipe) {
		for i, j := range r.joints {
			if j.channel == GunPitch+Channel(index) {
				r.joints[i] = j.within(mgl32.DegToRad(degrees), unbounded)
			}
		}
	})
}
