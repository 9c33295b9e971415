package model

// tricycle is a plane's three legs, drawn unloaded, with the feet of their wheels at a height. The nose leg folds back,
// and the main legs inward. Each is given by its hinge: the right one's, for the main legs.
type tricycle struct {
	nose, main       vec
	footY, trackM    float32
	noseRad, mainRad float32 // of the wheels
}

func (t tricycle) legs() recipe {
	return t.standingOn(oleo(t.main, t.axle(), t.mainRad, SpringRearRight, turns(Gear, axisZ).degrees(85)))
}

// fixedLegs has main legs that stay down, each with a fairing about its axle.
func (t tricycle) fixedLegs(spat shape) recipe {
	strut := wing{root: t.main, tip: t.axle(), rootChord: 1.8 * t.mainRad, tipChord: 1.2 * t.mainRad, thickness: 0.3}
	wheel := moving(t.axle(), join(planeWheel(t.mainRad), spat).moved(t.axle()), slides(SpringRearRight, axisY))
	return t.standingOn(body(strut.panel(trim.bare(), 0, 1).moved(axisZ.Mul(-0.6 * t.mainRad))).carrying(wheel))
}

func (t tricycle) axle() vec { return vec{t.trackM / 2, t.footY + t.mainRad, t.main.Z()} }

// standingOn adds the nose leg and the left leg to the right one.
func (t tricycle) standingOn(main recipe) recipe {
	nose := oleo(t.nose, vec{0, t.footY + t.noseRad, t.nose.Z()}, t.noseRad, SpringFrontLeft, turns(Gear, axisX).degrees(95))
	nose.shape = join(nose.shape, box(whiteLamp, t.nose.Add(vec{0, -0.45, -0.1}), vec{0.14, 0.1, 0.06}))
	return body().carrying(nose, main, main.mirrored().rewired(SpringRearRight, SpringRearLeft, 1))
}

// planeWheel is about the origin.
func planeWheel(radius float32) shape {
	tread := lathe(rubber, 12, girth{-0.32 * radius, radius}, girth{0.32 * radius, radius})
	return join(tread, cylinder(white, -0.36*radius, 0.36*radius, 0.54*radius), box(gunmetal, vec{}, vec{0.3, 0.3, 1.1}.Mul(radius))).sideways()
}

// oleo is a leg with a door, whose wheel a channel presses up. It stows by a joint of the Gear, and is then hidden.
func oleo(hinge, axle vec, radius float32, spring Channel, stow joint) recipe {
	inboard := axisX.Mul(-0.5 * radius)
	if axle.X() == 0 {
		inboard = vec{}
	}
	stub := axle.Add(inboard)
	knee := lerp(hinge, stub, 0.55)
	leg := join(
		rod(white, 0.22*radius, hinge, knee), beam(steel, 0.16*radius, knee, hinge.Add(axisZ.Mul(0.8))),
		box(paleCoat.bare(), lerp(hinge, knee, 0.45).Add(vec{0.16, 0, 0.1}), vec{0.03, 0.8 * (hinge.Y() - knee.Y()), 1.4 * radius}),
	)
	foot := join(beam(chrome, 0.24*radius, stub, lerp(knee, hinge, 0.2)), planeWheel(radius).moved(axle))
	return moving(hinge, leg, shown(Gear, 0.02, unbounded), stow.from(1)).carrying(moving(axle, foot, slides(spring, axisY)))
}

// arresterHook trails from the origin along +Z, and drops with the Hook.
func arresterHook(length float32) recipe {
	bar := box(white, vec{0, 0, length / 12}, vec{0.08, 0.08, length / 6})
	s := join(
		bar.row(3, axisZ.Mul(length/3)), box(soot, vec{0, 0, length / 2}, vec{0.07, 0.07, length}),
		beam(steel, 0.1, vec{0, 0, length}, vec{0, -0.16, length + 0.04}, vec{0, -0.2, length - 0.12}),
	)
	return moving(vec{}, s, turns(Hook, axisX).degrees(32))
}

// airbrake is a panel that lies back from a hinge at the origin, and lifts with the Airbrake.
func airbrake(width, length float32) recipe {
	plate := func(p paint, from, to float32) shape {
		return loft(p.bare(), trapezium(from*length, 0, 0.05, width/2, width/2-0.04), trapezium(to*length, 0, 0.05, width/2, width/2-0.04))
	}
	return moving(vec{}, join(plate(darkCoat, 0, 0.8), plate(accent, 0.8, 1)), turns(Airbrake, axisX).degrees(-50))
}

// jetPipe is an engine's tail along +Z from the origin: a ring of bare metal, a nozzle and its flame.
func jetPipe(radius float32) recipe {
	ring := join(disc(steel, -0.7*radius, 0, 1.06*radius), lathe(gunmetal, 12, girth{0, 1.06 * radius}, girth{0.66 * radius, 1.03 * radius}))
	return body(ring, nozzle(1.8*radius, radius)).carrying(afterburner(0.72*radius, 9*radius).moved(axisZ.Mul(1.1 * radius)))
}

// bubble is a rounded canopy through some stations, with a bow of the frame's paint round each of those listed.
func bubble(frame paint, bows []int, stations ...station) shape {
	const proud, half = 0.025, 0.045
	s := hull(glass, stations...)
	for _, i := range bows {
		at := stations[i]
		ring := func(z float32) station { return station{z, at.bottom - proud, at.top + proud, at.halfWidth + proud} }
		s = join(s, hull(frame.bare(), ring(at.z-half), ring(at.z+half)))
	}
	return s
}

// hardpoint hangs down from a point by a depth.
func hardpoint(at vec, depth, length float32) shape {
	return loft(trim.bare(), deck(0, -0.6*length, 0.5*length, 0.03, 0.06), deck(-depth, -0.45*length, 0.35*length, 0.04, 0.06)).moved(at)
}

// pitot is a probe that points forward from a point.
func pitot(at vec, length float32) shape {
	return join(beam(steel, 0.045, at, at.Sub(axisZ.Mul(length/2))), beam(chrome, 0.022, at, at.Sub(axisZ.Mul(length))))
}

// marked lays a marking on top of a right wing, at shares of its span and of the chord behind its crest.
func (w wing) marked(marking shape, span, back float32) shape {
	at := func(span, back float32) vec {
		_, tail := w.slice(span)
		return lerp(tail[2], tail[3], back)
	}
	here := at(span, back)
	facing := at(span, back+0.1).Sub(here).Cross(at(span+0.1, back).Sub(here)).Normalize()
	return marking.on(here.Add(facing.Mul(markingM)), facing)
}

// ailerons is a right wing's and its opposite on the left.
func (w wing) ailerons(from, to, chord float32) recipe {
	right := w.surface(paleCoat, from, to, chord, Aileron, -28)
	return body().carrying(right, right.mirrored().rewired(Aileron, Aileron, -1))
}

// flaps is a right wing's and the left's.
func (w wing) flaps(from, to, chord float32) recipe {
	return w.surface(darkCoat, from, to, chord, Flaps, 32).paired()
}

// rudder is behind a fin.
func (w wing) rudder(from, to, chord float32) recipe {
	return w.surface(paleCoat, from, to, chord, Rudder, 26)
}

// allMoving is a right tailplane or canard and the left, which turn whole. For each unit of the Elevator the
// leading edge rises by some degrees.
func (w wing) allMoving(degrees float32) recipe {
	return moving(w.root.Add(axisZ.Mul(0.55*w.rootChord)), w.tipped(trim, accent, 0.84).paired(), turns(Elevator, axisX).degrees(degrees))
}
