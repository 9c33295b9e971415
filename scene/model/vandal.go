package model

// vandal is a raider: a long neck, two great engines set wide under two tall fins, and slim wings swept right back.
func vandal() recipe {
	glove := wing{root: vec{0.7, 0.45, -6.6}, tip: vec{3.3, 0.55, -0.8}, rootChord: 9.4, tipChord: 3.2, thickness: 0.06}
	main := wing{root: vec{3.1, 0.55, -1.1}, tip: vec{7.7, 0.5, 7}, rootChord: 4, tipChord: 1.3, thickness: 0.06}
	fin := wing{root: vec{2, 0.6, 4.8}, tip: vec{2.4, 4.7, 8.4}, rootChord: 3.5, tipChord: 1.2, thickness: 0.06}
	tailplane := wing{root: vec{2.6, -0.2, 6.4}, tip: vec{4.5, -0.4, 9.6}, rootChord: 2.7, tipChord: 0.9, thickness: 0.05}
	return body(
		vandalFuselage(), join(glove.panel(darkCoat, 0, 1), vandalEngine().moved(axisX.Mul(1.9)), hardpoint(vec{3.3, 0.5, 0.6}, 0.5, 1.6)).paired(),
	).carrying(
		main.mainplanes(), fin.twinFins(), tailplane.allMoving(-18), jetPipe(0.78).moved(vec{1.9, -0.25, 8.2}).paired(),
		airbrake(1, 2).moved(vec{0, 0.62, 4.4}), arresterHook(2.6).moved(vec{0, -0.2, 6.4}),
		tricycle{nose: vec{0, -0.6, -7}, main: vec{2.2, -1, 1.2}, footY: -2.45, trackM: 5, noseRad: 0.36, mainRad: 0.52}.legs(),
		stores(1, missile(2.4).scaled(1.5), vec{-3.3, -0.15, 0.3}, vec{3.3, -0.15, 0.3}),
		stores(2, missile(2.2).scaled(2.8), vec{0, -0.75, 0.6}),
	)
}

func vandalFuselage() shape {
	radome := station{-9.8, -0.55, 0.5, 0.8}
	return join(
		planeNose(white, radome, 3, 0.35), pitot(vec{0, -0.38, -12.7}, 0.9),
		planeBody(0, radome, station{-9.4, -0.6, 0.6, 0.86}, station{-7, -0.7, 1.1, 1}, station{-3, -0.55, 1.3, 1.05}, station{3, -0.4, 0.75, 1.3},
			station{7.5, -0.2, 0.4, 1.1}),
		hull(trim, station{7.5, -0.2, 0.4, 0.5}, station{10, -0.1, 0.3, 0.3}, station{11, 0.05, 0.15, 0.06}),
		planeCanopy(vec{0, 0.65, -9.4}, vec{1.5, 0.95, 3.9}), gunBarrel(iron, 1.2, 0.08).moved(vec{0.85, -0.4, -7.6}),
		numerals(white, "22", 0.5).onFlanks(vec{0.99, 0.1, -7.4}, 0), bladeAerial(white, 0.4).at(vec{0, 1.25, -4}, vec{0, 1.1, -1}),
		flareBox(0.34).moved(vec{0, -0.2, 8.4}),
	)
}

// vandalEngine has a raked square mouth.
func vandalEngine() shape {
	mouth := func(z, in float32) section {
		const rake = 1.3
		return section{{in - 0.7, in - 1.1, z + rake}, {0.7 - in, in - 1.1, z + rake}, {in - 0.7, 0.3 - in, z}, {0.7 - in, 0.3 - in, z}}
	}
	return join(
		loft(soot, mouth(-3.63, 0.1), mouth(-3.4, 0.1)), loft(accent, mouth(-3.6, 0), mouth(-3.2, 0)), loft(coat, mouth(-3.2, 0), trapezium(0.5, -1.15, 0.5, 0.72, 0.72)),
		twoToneHull(coat, paleCoat, station{0.5, -1.15, 0.7, 0.8}, station{3.5, -1.2, 0.85, 0.92}, station{7.7, -1.06, 0.58, 0.82}),
	)
}
