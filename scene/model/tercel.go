package model

// tercel is a piston fighter: a long slim nose, elliptical wings full of guns, and a radiator under its belly.
func tercel() recipe {
	main := wing{root: vec{0.2, -0.5, -1.55}, tip: vec{5.7, 0, -0.5}, rootChord: 3, tipChord: 0.35, thickness: 0.11}
	tailplane := wing{root: vec{0, 0.32, 4.5}, tip: vec{2, 0.32, 5.15}, rootChord: 1.2, tipChord: 0.25, thickness: 0.09}
	fin := wing{root: vec{0, 0.2, 4.6}, tip: vec{0, 1.85, 5.45}, rootChord: 1.3, tipChord: 0.3, thickness: 0.09}
	outer := main.ofEllipse(0.42, 0.72)
	guns := gunBarrel(iron, 0.7, 0.045).moved(vec{2, -0.33, -1.4}).row(3, vec{0.45, 0.04, 0.07})
	return body(
		tercelFuselage(), join(main.elliptical(), outer.marked(roundel(0.58), 0.55, 0.4), guns, tailplane.elliptical()).paired(),
		fin.elliptical(), navigationLights(vec{5.72, 0, -0.35}),
	).carrying(
		rotor{blades: 5, radiusM: 1.6, chordM: 0.33, gearing: 2}.propeller().moved(vec{0, 0.05, -3.7}),
		main.ofEllipse(0, 0.42).flaps(0.2, 1, 0.25), outer.ailerons(0.03, 1, 0.28),
		tailplane.ofEllipse(0, 0.72).elevators(0.15, 1, 0.3), fin.ofEllipse(0, 0.72).rudder(0, 1, 0.35),
		tricycle{nose: vec{0, -0.55, -2.6}, main: vec{1.3, -0.45, 0.4}, footY: -1.85, trackM: 2.8, noseRad: 0.24, mainRad: 0.36}.legs(),
		stores(1, missile(1.6), vec{-3.9, -0.38, -0.6}, vec{3.9, -0.38, -0.6}, vec{-3.4, -0.43, -0.6}, vec{3.4, -0.43, -0.6}),
		stores(2, bomb().shape.scaled(0.75), vec{0, -0.88, -1}),
	)
}

func tercelFuselage() shape {
	scoop := station{0.5, -1.02, -0.55, 0.36}
	return join(
		planeBody(4, station{-3.55, -0.33, 0.42, 0.36}, station{-2.7, -0.62, 0.56, 0.47}, station{-0.8, -0.72, 0.62, 0.52},
			station{1.4, -0.68, 0.62, 0.48}, station{3.3, -0.4, 0.53, 0.32}, station{3.8, -0.32, 0.5, 0.28}, station{5.9, 0, 0.38, 0.07}),
		plank(trim, vec{0, 0.55, -2.8}, vec{0, 0.62, -0.5}, 0.5, 0.06), planeCanopy(vec{0, 0.6, -0.5}, vec{0.78, 0.6, 2.3}),
		exhaustStubs(6).moved(vec{0.47, 0.25, -2.9}).paired(),
		hull(paleCoat, scoop, station{1.5, -1.05, -0.5, 0.38}, station{2.9, -0.5, -0.3, 0.2}), box(soot, vec{0, -0.83, 0.5}, vec{0.44, 0.24, 0.04}),
		numerals(white, "19", 0.42).onFlanks(vec{0.51, 0, 0.6}, 0), bladeAerial(white, 0.55).moved(vec{0, 0.58, 2.2}),
		flareBox(0.22).moved(vec{0, -0.4, 3.8}),
	)
}
