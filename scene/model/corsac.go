package model

// corsac is a dogfighter whose wings sweep forward, with canards, splayed fins, a flat nozzle and a laser under its chin.
func corsac() recipe {
	root := wing{root: vec{0.6, 0.05, -1.8}, tip: vec{1.9, 0.05, 1.5}, rootChord: 6.4, tipChord: 2.7, thickness: 0.05}
	main := root.continued(vec{6.3, 0.25, -1.5}, 1.05)
	canard := wing{root: vec{0.7, 0.2, -3.5}, tip: vec{2.4, 0.35, -2.4}, rootChord: 1.6, tipChord: 0.45, thickness: 0.06}
	fin := wing{root: vec{1, 0.3, 2.9}, tip: vec{2.1, 2.3, 4.8}, rootChord: 2.1, tipChord: 0.75, thickness: 0.06}
	intake := join(jetMouth(0.42), hull(paleCoat, circle(0.2, 0.41), circle(3, 0.45), circle(6, 0.25)))
	return body(
		corsacFuselage(), join(root.panel(trim, 0, 1), intake.moved(vec{0.8, -0.42, -2.2}), box(trim.bare(), vec{6.34, 0.25, -1.2}, vec{0.1, 0.13, 1.8})).paired(),
	).carrying(
		main.mainplanes(), canard.allMoving(22), fin.twinFins(), slotNozzle(1.5, 0.5).moved(vec{0, 0, 5.5}),
		airbrake(0.6, 1.4).turned(3, axisX).moved(vec{0, 0.72, 0.4}), arresterHook(1.8).moved(vec{0, -0.5, 3}),
		tricycle{nose: vec{0, -0.5, -3.6}, main: vec{1.2, -0.5, 1}, footY: -1.85, trackM: 2.9, noseRad: 0.26, mainRad: 0.36}.legs(),
		stores(1, missile(1.9), vec{-6.48, 0.25, -1.5}, vec{6.48, 0.25, -1.5}, vec{-3.6, -0.08, 0.9}, vec{3.6, -0.08, 0.9}),
	)
}

func corsacFuselage() shape {
	radome := station{-4.9, -0.38, 0.3, 0.5}
	laser := join(cylinder(gunmetal, 0.06, 1.8, 0.13), cylinder(chrome, 0.15, 0.25, 0.18).row(3, axisZ.Mul(0.25)), cylinder(greenLamp, 0, 0.08, 0.09))
	return join(
		planeNose(trim, radome, 2, 0.2),
		planeBody(0, radome, station{-4.6, -0.42, 0.36, 0.55}, station{-2.6, -0.55, 0.7, 0.75}, station{0.4, -0.6, 0.72, 0.95}, station{4.6, -0.38, 0.4, 0.9}),
		planeCanopy(vec{0, 0.38, -4.7}, vec{0.86, 0.75, 3.1}), laser.moved(vec{0, -0.56, -5.6}),
		chevron(white, 0.9).moved(vec{0, 0.73, -0.6}), flareBox(0.26).moved(vec{0, -0.45, 4.4}),
	)
}
