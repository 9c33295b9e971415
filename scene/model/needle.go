package model

// needle is an interceptor: a pencil round one engine, with stubs for wings, tanks on their tips and a tail like a T.
func needle() recipe {
	main := wing{root: vec{0.7, 0, -0.1}, tip: vec{3.1, -0.4, 1.1}, rootChord: 3, tipChord: 1.3, thickness: 0.05}
	fin := wing{root: vec{0, 0.55, 4.6}, tip: vec{0, 2.6, 6.7}, rootChord: 3, tipChord: 1.2, thickness: 0.06}
	tailplane := wing{root: vec{0, 2.62, 6.3}, tip: vec{1.8, 2.62, 7.2}, rootChord: 1.8, tipChord: 0.6, thickness: 0.05}
	duct := join(
		jetMouth(0.42), hull(chrome, circle(-0.7, 0.02), circle(0.1, 0.24)), hull(darkCoat, circle(0.2, 0.41), circle(2.2, 0.45)),
		hull(darkCoat, circle(2.2, 0.45), circle(5.6, 0.1)),
	)
	return body(
		needleFuselage(), join(duct.moved(vec{0.72, 0, -2.4}), planePod(chrome, 4.4, 0.27).moved(vec{3.3, -0.42, -0.7})).paired(),
	).carrying(
		main.mainplanes(), fin.finned(), tailplane.allMoving(-18), jetPipe(0.55).moved(vec{0, 0, 7}),
		airbrake(0.5, 1.1).turned(-90, axisZ).moved(vec{0.66, 0, 3.8}).paired(), arresterHook(2).moved(vec{0, -0.68, 4}),
		tricycle{nose: vec{0, -0.55, -4.6}, main: vec{0.6, -0.5, 1.2}, footY: -1.75, trackM: 2.6, noseRad: 0.24, mainRad: 0.34}.legs(),
		stores(1, missile(2.4).scaled(1.4), vec{-1.9, -0.55, 1}, vec{1.9, -0.55, 1}),
	)
}

func needleFuselage() shape {
	radome := station{-7.2, -0.48, 0.36, 0.42}
	return join(
		planeNose(trim, radome, 3.2, 0.12), pitot(vec{0, -0.18, -10.3}, 1.4),
		planeBody(0, radome, station{-6.8, -0.52, 0.42, 0.46}, station{-4.4, -0.64, 0.6, 0.6}, circle(0, 0.7), circle(4.6, 0.68)),
		hull(steel.sheeted(), circle(4.6, 0.68), circle(6.7, 0.58)),
		planeCanopy(vec{0, 0.45, -6.7}, vec{0.76, 0.62, 3}), hull(paleCoat, station{-4.4, 0.3, 0.92, 0.3}, station{4.8, 0.4, 0.78, 0.14}),
		gunBarrel(iron, 1, 0.06).moved(vec{-0.42, -0.4, -5.4}), hardpoint(vec{1.9, -0.2, 1.3}, 0.25, 1.2).paired(),
		numerals(white, "104", 0.34).onFlanks(vec{0.62, 0, -3.9}, 0), flareBox(0.26).moved(vec{0, -0.68, 5.4}),
	)
}
