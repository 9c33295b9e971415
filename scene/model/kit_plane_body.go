package model

// planeBody is a fuselage or a boom, pale below. It has a band of the accent behind the station of an index.
func planeBody(band int, stations ...station) shape {
	return join(
		twoToneHull(coat, paleCoat, stations[:band+1]...), hull(accent, stations[band:band+2]...),
		twoToneHull(coat, paleCoat, stations[band+1:]...),
	)
}

// planeNose is an ogive that reaches forward from a station by a length, and whose point hangs down by a droop.
func planeNose(p paint, base station, length, droop float32) shape {
	middle, half := (base.top+base.bottom)/2, (base.top-base.bottom)/2
	at := func(share, wide float32) station {
		y := middle - droop*share*share
		return station{base.z - share*length, y - wide*half, y + wide*half, wide * base.halfWidth}
	}
	return hull(p.bare(), at(1, 0.07), at(0.78, 0.45), at(0.42, 0.8), base)
}

// planeCanopy is a teardrop of glass that runs back from the foot of its windscreen.
func planeCanopy(foot, size vec) shape {
	at := func(share, high, wide float32) station {
		return station{share * size.Z(), -0.7 * size.Y(), high * size.Y(), wide * size.X() / 2}
	}
	return bubble(white, []int{1, 3}, at(0, 0.05, 0.4), at(0.24, 0.8, 0.9), at(0.45, 1, 1), at(0.7, 0.88, 0.92), at(1, 0.15, 0.35)).moved(foot)
}

// planeGlasshouse is a framed canopy of some bays, which runs back from the foot of its windscreen.
func planeGlasshouse(foot, size vec, bays int) shape {
	half, rake := size.X()/2, size.Y()
	sections := []section{trapezium(0, -0.2, 0.05, 0.8*half, 0.65*half)}
	for i := range bays + 1 {
		sections = append(sections, trapezium(rake+(size.Z()-2*rake)*float32(i)/float32(bays), -0.2, size.Y(), half, 0.6*half))
	}
	return canopy(paleCoat, append(sections, trapezium(size.Z(), -0.2, 0.05, 0.7*half, 0.4*half))...).moved(foot)
}

// planePod is a streamlined tank, float or fairing along +Z from the origin, with a nose in the accent.
func planePod(p paint, length, radius float32) shape {
	at := func(share, wide float32) station { return circle(share*length, wide*radius) }
	return join(hull(accent, at(0, 0.15), at(0.1, 0.7)), hull(p.bare(), at(0.1, 0.7), at(0.28, 1), at(0.62, 1), at(1, 0.15)))
}

// radialCowling is a ring round a star of cylinders, along +Z from the origin. It is 1.3 times as long as its radius.
func radialCowling(radius float32) shape {
	pot := box(steel, vec{0, 0.5, 0.1}, vec{0.22, 0.4, 0.12})
	return join(
		hoop(accent, 12, 0, 0.25, 0.76, 0.92), lathe(accent, 12, girth{0.22, 0.92}, girth{0.5, 1}), disc(trim, 0.5, 1.3, 1),
		cylinder(soot, 0.14, 0.24, 0.78), pot.ring(7, axisZ),
	).scaled(radius)
}

// radialNacelle is an engine on a wing, along +Z from its propeller at the origin.
func radialNacelle(screw rotor, length, radius float32) recipe {
	r := radius
	return body(
		radialCowling(r).moved(axisZ.Mul(0.15)),
		twoToneHull(darkCoat, paleCoat, circle(1.3*r, 0.92*r), station{0.55 * length, -r, 0.8 * r, 0.85 * r}, station{length, -0.1 * r, 0.3 * r, 0.15 * r}),
	).carrying(screw.propeller())
}

// exhaustStubs is a row of pipes on a right flank, back from the origin.
func exhaustStubs(count int) shape {
	return beam(rust, 0.12, vec{-0.05, 0, 0}, vec{0.13, 0, 0.18}).row(count, axisZ.Mul(0.24))
}

// jetMouth is a round intake that faces forward from the origin, with a lip in the accent that is half as long as its radius.
func jetMouth(radius float32) shape {
	return join(
		hoop(accent, 12, 0, 0.2, 0.76, 0.9), lathe(accent, 12, girth{0.18, 0.9}, girth{0.5, 1}), disc(soot, 0.13, 0.2, 0.78),
	).scaled(radius)
}

// slotNozzle is a flat jet pipe that faces back from the origin, and its flame.
func slotNozzle(width, height float32) recipe {
	duct := loft(gunmetal, trapezium(-2*height, -0.7*height, 0.7*height, 0.55*width, 0.55*width), trapezium(0, -height/2, height/2, width/2, width/2))
	fire := afterburner(0.4*height, 9*height)
	fire.shape = fire.shape.stretched(vec{width / height, 1, 1})
	return body(duct, box(ember, vec{}, vec{0.86 * width, 0.6 * height, 0.04})).carrying(fire)
}

// gunBlister is a gunner's dome about a point, with a row of barrels that end a length ahead of it.
func gunBlister(at vec, radius, length float32, barrels int) mount {
	const pitch = 0.24
	barrel := join(beam(gunmetal, 0.14, vec{}, vec{0, 0, -0.7 * length}), beam(iron, 0.09, vec{}, vec{0, 0, -length}))
	return mount{
		pivot: at, trunnion: at, recoilM: 0.08,
		house:  join(ball(glass, radius), cylinder(paleCoat.bare(), -0.05, 0.05, 1.04*radius), cylinder(accent, -0.06, 0.06, 1.05*radius).sideways()),
		barrel: barrel.moved(vec{-pitch * float32(barrels-1) / 2, 0, 0}).row(barrels, axisX.Mul(pitch)),
	}
}
