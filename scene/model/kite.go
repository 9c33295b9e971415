package model

// kite is a missile carrier: one broad triangle with canards on its point, tips that droop, and no tail at all.
func kite() recipe {
	delta := wing{root: vec{0.4, 0, -3.6}, tip: vec{5.2, 0, 2.2}, rootChord: 7.2, tipChord: 1.3, thickness: 0.07}
	tip := delta.continued(vec{6.3, -1.3, 3.3}, 0.5)
	canard := wing{root: vec{0.3, 0.15, -5.1}, tip: vec{2.1, 0.55, -4.5}, rootChord: 1.1, tipChord: 0.5, thickness: 0.07}
	duct := join(jetMouth(0.5), hull(darkCoat, circle(0.25, 0.49), circle(2, 0.55), circle(3.6, 0.47)))
	return body(
		kiteFuselage(), navigationLights(vec{6.32, -1.3, 3.5}),
		join(
			delta.panel(coat, 0, 0.5), delta.panel(white, 0.5, 0.58), delta.panel(trim, 0.58, 1), tip.panel(accent, 0, 1), delta.marked(roundel(0.42), 0.76, 0.45),
			duct.moved(vec{1.15, 0.5, -0.3}), launcher(trim, 4, 2, 0.28, 2).moved(vec{2.6, -0.46, -0.1}),
		).paired(),
	).carrying(
		delta.elevators(0.28, 0.6, 0.55), delta.ailerons(0.62, 0.98, 0.5), canard.allMoving(18), jetPipe(0.42).moved(vec{1.15, 0.5, 3.5}).paired(),
		arresterHook(1.6).moved(vec{0, -0.4, 2}),
		tricycle{nose: vec{0, -0.45, -3.4}, main: vec{1.4, -0.2, 1}, footY: -1.9, trackM: 3.2, noseRad: 0.25, mainRad: 0.36}.legs(),
	)
}

func kiteFuselage() shape {
	radome := station{-4.6, -0.36, 0.3, 0.42}
	coils := cylinder(brass, -1.2, -1.08, 0.17).row(4, axisZ.Mul(0.24))
	return join(
		planeNose(white, radome, 1.5, 0.1),
		planeBody(0, radome, station{-4.3, -0.4, 0.36, 0.47}, station{-2.2, -0.6, 0.62, 0.66}, station{1, -0.55, 0.55, 0.62}, station{4.2, -0.1, 0.15, 0.15}),
		planeCanopy(vec{0, 0.4, -4}, vec{0.86, 0.7, 3}), gunBarrel(iron, 0.9, 0.045).moved(vec{0.58, 0.15, -3}).paired(),
		join(gunBarrel(iron, 1.6, 0.1), coils, planePod(trim, 2.2, 0.24).moved(axisZ.Mul(-0.3))).moved(vec{0, -0.72, -1.4}),
		beacon().moved(vec{0, 0.55, 0.6}), flareBox(0.24).moved(vec{0, -0.25, 3.2}),
	)
}
