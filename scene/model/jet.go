package model

// jet is a twin-engined strike aircraft. Its origin is its centre.
func jet() recipe {
	sides := join(jetEngine(), jetWing(), jetTail()).paired()
	return body(jetFuselage(), sides, navigationLights(vec{5.44, 0.05, 3.35})).carrying(
		afterburner(0.36, 3).moved(vec{0.67, -0.05, 6.8}).paired(),
	)
}

func jetFuselage() shape {
	radome, band := station{-6.4, -0.5, 0.22, 0.42}, station{-6.05, -0.53, 0.3, 0.48}
	return join(
		hull(trim, station{-8, -0.28, -0.22, 0.03}, station{-7.3, -0.42, 0, 0.23}, radome),
		hull(accent, radome, band),
		twoToneHull(coat, paleCoat, band,
			station{-4.4, -0.62, 0.52, 0.68}, station{-1.5, -0.66, 0.7, 0.82},
			station{3.5, -0.55, 0.55, 0.75}, station{6.6, -0.1, 0.14, 0.16}),
		canopy(paleCoat,
			trapezium(-5.9, 0.2, 0.33, 0.24, 0.2), trapezium(-4.8, 0.25, 1, 0.52, 0.28),
			trapezium(-3.6, 0.3, 1.16, 0.58, 0.31), trapezium(-2.6, 0.35, 1.05, 0.54, 0.32)),
		loft(trim,
			trapezium(-2.6, 0.35, 1.1, 0.6, 0.36), trapezium(1, 0.4, 0.86, 0.45, 0.3), trapezium(4.4, 0.3, 0.46, 0.2, 0.15)),
	)
}

func jetEngine() shape {
	lip, throat, rear := station{-2.7, -0.55, 0.3, 0.42}, station{-2.35, -0.6, 0.36, 0.47}, circle(5.7, 0.58)
	duct := join(
		hull(soot, station{-2.72, -0.47, 0.22, 0.34}, station{-2.6, -0.47, 0.22, 0.34}),
		hull(accent, lip, throat),
		twoToneHull(coat, paleCoat, throat, station{1, -0.72, 0.52, 0.64}, rear),
		hull(steel, rear, circle(6.1, 0.58)),
		hull(gunmetal, circle(6.1, 0.55), circle(6.8, 0.46)),
		cylinder(ember, 6.7, 6.82, 0.38),
	)
	// The engines draw together toward the tail.
	return duct.mapped(func(v vec) vec { return v.Add(vec{0.98 - 0.045*v.Z(), -0.05, 0}) })
}

func jetWing() shape {
	plane := wing{root: vec{1.2, 0.15, -1.2}, tip: vec{5.4, 0.05, 2.1}, rootChord: 5, tipChord: 1.4, thickness: 0.06}
	canard := wing{root: vec{0.5, 0.15, -5}, tip: vec{2, 0.35, -3.7}, rootChord: 1.7, tipChord: 0.5, thickness: 0.07}
	return join(
		plane.liveried(0.68),
		canard.panel(trim, 0, 1),
		box(trim, vec{5.44, 0.05, 2.35}, vec{0.12, 0.14, 1.8}),
		box(trim, vec{3.1, -0.14, 1.6}, vec{0.1, 0.4, 1.4}),
		missile(2.8).moved(vec{3.1, -0.42, 1.1}),
		plank(trim, vec{1.5, 0.16, 3.5}, vec{3.9, 0.1, 3.4}, 0.6, 0.1),
	)
}

func jetTail() shape {
	fin := wing{root: vec{1, 0.35, 2.9}, tip: vec{1.75, 2.9, 5.2}, rootChord: 2.9, tipChord: 1.1, thickness: 0.06}
	plane := wing{root: vec{1.1, -0.05, 4.3}, tip: vec{3.4, -0.15, 6.1}, rootChord: 2.1, tipChord: 0.8, thickness: 0.06}
	return join(fin.liveried(0.63), plane.panel(trim, 0, 1))
}
