package model

// main returns a lifting rotor about the origin, whose disc leans with the cyclic on the Elevator and the Aileron.
func (r rotor) main() recipe {
	const leanDeg = 5
	return moving(vec{}, nil, turns(Elevator, axisX).degrees(leanDeg), turns(Aileron, axisZ).degrees(-leanDeg)).carrying(r.lifting())
}

// turboshaft is an engine's pod along +Z from the origin. Its pipe splays to the right, and glows with the Throttle.
func turboshaft(length, radius, splayDeg float32) recipe {
	at := func(share, wide float32) station { return circle(share*length, wide*radius) }
	pod := join(
		hull(accent, at(0, 0.84), at(0.1, 1)), hull(coat, at(0.1, 1), at(0.76, 1.04)),
		hull(paleCoat, at(0.76, 1.04), at(0.84, 1.02)), hull(trim, at(0.84, 1.02), at(1, 0.9)),
		cylinder(soot, -0.02, 0.1, 0.68*radius), hull(steel, circle(-0.5*radius, 0.08*radius), circle(0, 0.3*radius)),
		box(iron, vec{0, 0, -0.02}, vec{1.36 * radius, 0.06 * radius, 0.03}).ring(3, axisZ),
		grille(trim, 0.6*radius, 0.3*length, 5).at(vec{0, 1.03 * radius, 0.5 * length}),
		door(darkCoat, 0.6*radius, 0.3*length).turned(-90, axisZ).moved(vec{1.02 * radius, 0, 0.34 * length}),
	)
	mouth := 1.3 * radius
	exhaust := join(
		hull(gunmetal, circle(-0.5*radius, 0.7*radius), circle(mouth, 0.78*radius)), cylinder(soot, mouth-0.05, mouth+0.02, 0.64*radius),
		box(gunmetal, vec{0, -0.18 * radius, mouth + 0.03}, vec{1.38 * radius, 0.1 * radius, 0.1}).row(2, axisY.Mul(0.36*radius)),
	)
	return body(pod).carrying(body(exhaust).carrying(heat(0.48*radius).moved(axisZ.Mul(mouth))).turned(splayDeg, axisY).moved(axisZ.Mul(length)))
}

// heat is the glow in the mouth of a pipe that faces +Z, while there is any Throttle.
func heat(radius float32) recipe {
	return moving(vec{}, cylinder(ember, -0.02, 0.04, radius), shown(Throttle, 0.01, unbounded))
}

// skids is a pair of runners, given the two ends of the right one's underside, on bowed legs from two points of the body.
func skids(front, back vec, radius float32, hips ...vec) shape {
	front, back = front.Add(axisY.Mul(radius)), back.Add(axisY.Mul(radius))
	s := join(
		rod(gunmetal, radius, front.Add(vec{0, 1.2 * radius, -4 * radius}), front, back),
		rod(accent, radius, front.Add(vec{0, 4.4 * radius, -8 * radius}), front.Add(vec{0, 1.2 * radius, -4 * radius})),
	)
	for _, hip := range hips {
		foot := vec{front.X(), front.Y(), hip.Z()}
		knee := vec{hip.X() + 0.75*(foot.X()-hip.X()), hip.Y() + 0.3*(foot.Y()-hip.Y()), hip.Z()}
		s = join(s, rod(trim.bare(), radius, hip, knee, foot), box(steel, foot, vec{2.5, 2.5, 3.4}.Mul(radius)),
			box(iron, lerp(knee, foot, 0.3).Add(axisZ.Mul(-2.5*radius)), vec{2.4, 0.5, 5}.Mul(radius)))
	}
	return s.paired()
}

// sensorBall has a large lens and two small ones, which look forward from about the origin.
func sensorBall(p paint, radius float32) shape {
	r := radius
	return join(
		ball(p, r),
		join(cylinder(gunmetal, -1.06*r, -0.5*r, 0.44*r), cylinder(glass, -1.09*r, -r, 0.34*r)).moved(vec{-0.24 * r, 0, 0}),
		box(brass, vec{0.44 * r, 0.2 * r, -0.8 * r}, vec{0.26 * r, 0.26 * r, 0.5 * r}),
		box(redLamp, vec{0.44 * r, -0.2 * r, -0.8 * r}, vec{0.16 * r, 0.16 * r, 0.46 * r}),
	)
}

// flareBox is a magazine of six decoys, which face back from the origin.
func flareBox(width float32) shape {
	w := width
	round := box(brass, vec{-0.3 * w, -0.15 * w, 0}, vec{0.2 * w, 0.2 * w, 0.03})
	return join(box(gunmetal, axisZ.Mul(-0.5*w), vec{w, 0.7 * w, w}), round.row(3, axisX.Mul(0.3*w)).row(2, axisY.Mul(0.3*w)))
}

// bladeAerial is a small swept fin that stands on the origin: an aerial or a wire cutter.
func bladeAerial(p paint, height float32) shape {
	return loft(p.bare(), deck(0, -0.3*height, 0.3*height, 0.012, 0.025), deck(height, 0.25*height, 0.5*height, 0.008, 0.012))
}

// beacon is a red lamp that stands on the origin.
func beacon() shape {
	return join(tapered(gunmetal, vec{}, vec{0.16, 0.05, 0.2}, 0.02), tapered(redLamp, vec{0, 0.05, 0}, vec{0.1, 0.09, 0.13}, 0.02))
}

// porthole is a round window in a rim, which faces up.
func porthole(radius float32) shape {
	return join(cylinder(paleCoat.bare(), 0, 0.035, radius), cylinder(glass, 0, 0.05, 0.78*radius)).upright()
}
