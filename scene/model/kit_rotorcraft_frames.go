package model

// heliBoom is a tail boom between two stations, with a band of the accent round its middle.
func heliBoom(from, to station) shape {
	at := func(share float32) station {
		v := lerp(vec{from.bottom, from.top, from.halfWidth}, vec{to.bottom, to.top, to.halfWidth}, share)
		return station{from.z + share*(to.z-from.z), v[0], v[1], v[2]}
	}
	return join(twoToneHull(coat, paleCoat, from, at(0.45)), hull(accent, at(0.45), at(0.6)), twoToneHull(coat, paleCoat, at(0.6), to))
}

// heliTruss is an open boom of four longerons between two sections, with a diagonal across each side of each bay.
func heliTruss(front, back section, bays int, thickness float32) (s shape) {
	round := [...]int{0, 1, 3, 2, 0}
	for side, corner := range round[:4] {
		s = join(s, beam(coat.bare(), thickness, front[corner], back[corner]))
		zigzag := make([]vec, bays+1)
		for i := range zigzag {
			c := round[side+i%2]
			zigzag[i] = lerp(front[c], back[c], float32(i)/float32(bays))
		}
		s = join(s, beam(paleCoat.bare(), 0.7*thickness, zigzag...))
	}
	return s
}

// heliMast is a rotor on a shaft, which rises by some height to the hub from a fairing.
func heliMast(r rotor, hub vec, height float32) recipe {
	c := r.chordM
	shaft := join(hull(trim, circle(-height, 0.95*c), circle(-0.6*height, 0.55*c)), cylinder(iron, -0.6*height, 0, 0.22*c))
	return body(shaft.upright()).carrying(r.main()).moved(hub)
}

// heliTailRotor turns on the left of a gearbox, which is at a point.
func heliTailRotor(blades int, radius float32, at vec) recipe {
	r := rotor{blades: blades, radiusM: radius, chordM: 0.2 * radius, gearing: 3}
	gearbox := hull(trim, circle(-0.3*radius, 0.12*radius), circle(0.16*radius, 0.2*radius)).sideways()
	return body(gearbox).carrying(r.lifting().turned(90, axisZ).moved(axisX.Mul(-0.42 * radius))).moved(at)
}

// heliFan is a rotor in a duct of some depth with a painted lip, level about the origin.
func heliFan(p, lip paint, r rotor, depth float32) recipe {
	const sides = 12
	inner := 1.04 * r.radiusM
	duct := join(
		hoop(p.bare(), sides, -depth/2, 0.3*depth, inner, inner+0.5*depth), hoop(lip.bare(), sides, 0.3*depth, depth/2, inner-0.02, inner+0.4*depth),
		box(iron, vec{0, inner / 2, -0.35 * depth}, vec{0.08 * inner, inner, 0.15 * depth}).ring(3, axisZ),
	)
	hub := hull(steel, circle(-depth/2, 0.2*inner), circle(0.2*depth, 0.2*inner), circle(0.6*depth, 0.08*inner))
	return body(duct.upright()).carrying(r.spinning(hub.upright(), 0.15*inner, 22))
}

// heliWheel is a fixed leg from a point of the body to a wheel's axle.
func heliWheel(hip, axle vec, radius float32) shape {
	wheel := join(disc(rubber, -0.36*radius, 0.36*radius, radius), cylinder(steel, -0.42*radius, 0.42*radius, 0.48*radius))
	return join(wheel.sideways().moved(axle), piston(0.22*radius, hip, axle))
}

// heliChin is a ball turret that hangs at a point, with a barrel from its middle.
func heliChin(at vec, radius float32, barrel shape) mount {
	r := radius
	return mount{
		pivot: at, trunnion: at, recoilM: 0.25 * r, barrel: barrel,
		house:  join(ball(trim, r), cylinder(gunmetal, 0.5*r, 1.6*r, 0.7*r).upright()),
		cradle: box(gunmetal, vec{0, 0, -0.9 * r}, vec{0.7 * r, 0.6 * r, r}),
	}
}

// heliLens is a projector from the origin along -Z, in cooling rings, whose glass glows.
func heliLens(lamp paint, length, radius float32) shape {
	return join(
		cylinder(gunmetal, 0.03-length, 0, radius), cylinder(lamp, -length, 0.04-length, 0.75*radius),
		cylinder(brass, -0.85*length, -0.78*length, 1.3*radius).row(3, axisZ.Mul(0.16*length)),
	)
}

// heliPod is a rocket pod with its mouth at a point, on a pylon that rises so far above its axis.
func heliPod(mouth vec, length, radius, rise float32) shape {
	return join(rocketPod(length, radius), hardpoint(vec{0, rise, length / 2}, rise, 0.55*length)).moved(mouth)
}

// heliTube holds one missile, and has its mouth at the origin.
func heliTube(length, radius float32) shape {
	return join(
		cylinder(olive, 0.02, length, radius), cylinder(soot, 0, 0.04, 0.72*radius),
		cylinder(accent, 0.06*length, 0.16*length, 1.14*radius), cylinder(gunmetal, 0.8*length, 0.88*length, 1.14*radius),
	)
}

// heliStore is a blunt round with fins, about its centre: a bomb or a torpedo.
func heliStore(p paint, length, radius float32) shape {
	at := func(share, wide float32) station { return circle(share*length, wide*radius) }
	return join(
		hull(accent, at(-0.5, 0.35), at(-0.44, 0.8), at(-0.34, 1)), hull(p, at(-0.34, 1), at(0.22, 1), at(0.48, 0.3)),
		cylinder(yellow, -0.26*length, -0.22*length, 1.03*radius), crossedFins(iron, 0.26*length, 0.5*length, 1.4*radius),
	)
}

// heliOpening is a dark doorway in a frame, which faces up.
func heliOpening(width, height float32) shape {
	return join(box(paleCoat.bare(), vec{}, vec{width + 0.16, 0.05, height + 0.16}), box(soot, vec{}, vec{width, 0.08, height}))
}

// perched turns a chin turret over, to stand at a point on a roof.
func (m mount) perched(at vec) mount {
	m.pivot, m.trunnion, m.house = at, at, m.house.turned(180, axisZ)
	return m
}
