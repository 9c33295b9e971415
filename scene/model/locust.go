package model

// locust has no crew: it is an eye and a laser between four ducted rotors, on an insect's legs. Its origin is in its
// thorax.
func locust() recipe {
	duct := func(at vec, gearing float32) recipe {
		fan := heliFan(darkCoat, coat, rotor{blades: 5, radiusM: 1.05, chordM: 0.55, gearing: gearing}, 0.55).turned(6, axisZ).moved(at)
		root := vec{0.35, 0.1, 0.25 * at.Z()}
		return body(plank(accent, root, lerp(root, at, 0.52), 0.5, 0.26), beam(gunmetal, 0.14, root, at.Sub(vec{0, 0.25, 0}))).carrying(fan).paired()
	}
	return body(locustBody(), locustLegs().paired(), navigationLights(vec{3.63, 0.6, -1.9})).carrying(
		duct(vec{2.25, 0.45, -1.9}, 2), duct(vec{2.25, 0.85, 1.9}, -2),
		heliChin(vec{0, -0.8, -0.9}, 0.32, heliLens(redLamp, 1.5, 0.11)).on(0),
	)
}

// locustBody is a head, a thorax and a banded abdomen, from whose tip it lays its mines.
func locustBody() shape {
	neck, waist := station{-1.3, -0.35, 0.4, 0.45}, station{0.9, -0.3, 0.45, 0.42}
	belly := func(z, radius float32) station { return station{z, -radius - 0.12*(z-1), radius - 0.12*(z-1), radius} }
	return join(
		hull(trim, station{-2.25, -0.3, 0.1, 0.28}, station{-1.8, -0.42, 0.42, 0.52}, neck),
		box(redLamp, vec{0, -0.08, -2.24}, vec{0.4, 0.12, 0.08}), ball(glass, 0.24).moved(vec{0.4, 0.14, -1.85}).paired(),
		beam(steel, 0.035, vec{0.15, 0.35, -1.85}, vec{0.3, 1.05, -2.3}, vec{0.5, 1.2, -3}).paired(),
		twoToneHull(coat, paleCoat, neck, station{-0.6, -0.5, 0.75, 0.72}, station{0.3, -0.5, 0.7, 0.68}, waist),
		chevron(accent, 0.6).moved(vec{0, 0.74, -0.2}), grille(trim, 0.7, 0.3, 3).onFlanks(vec{0.71, 0.1, -0.15}, 0),
		hull(coat, waist, belly(1.5, 0.6)), hull(accent, belly(1.5, 0.6), belly(1.8, 0.6)), hull(coat, belly(1.8, 0.6), belly(2.3, 0.52)),
		hull(accent, belly(2.3, 0.52), belly(2.6, 0.44)), hull(trim, belly(2.6, 0.44), belly(3.2, 0.24)), hull(soot, belly(3.15, 0.18), belly(3.23, 0.17)),
	)
}

func locustLegs() shape {
	return join(
		beam(gunmetal, 0.09, vec{0.5, -0.3, -0.7}, vec{1.15, -0.5, -1.1}, vec{1.3, -1.46, -1.5}),
		beam(trim.bare(), 0.16, vec{0.5, -0.3, 0.3}, vec{1.2, -0.1, 0.9}), beam(gunmetal, 0.09, vec{1.2, -0.1, 0.9}, vec{1.4, -1.46, 1.6}),
		box(accent, vec{}, vec{0.2, 0.08, 0.34}).at(vec{1.3, -1.46, -1.5}, vec{1.4, -1.46, 1.6}),
	)
}
