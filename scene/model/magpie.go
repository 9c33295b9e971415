package model

// magpie is a heavy fighter: two engines on two booms, and between them a pod that is built round a great gun.
func magpie() recipe {
	main := wing{root: vec{0.3, 0, -1.3}, tip: vec{7.3, 0.55, -0.5}, rootChord: 2.8, tipChord: 1.05, thickness: 0.12}
	tailplane := wing{root: vec{0, 0.3, 6.3}, tip: vec{2.6, 0.3, 6.3}, rootChord: 1.05, tipChord: 1.05, thickness: 0.09}
	fin := wing{root: vec{2.6, -0.35, 5.9}, tip: vec{2.6, 1.75, 6.4}, rootChord: 1.5, tipChord: 0.9, thickness: 0.09}
	screw := rotor{blades: 3, radiusM: 1.6, chordM: 0.36, gearing: 2}.propeller()
	return body(
		magpiePod(), tailplane.panel(white.sheeted(), 0, 1).paired(),
		join(magpieBoom().moved(axisX.Mul(2.6)), main.roundTip(), fin.roundTip(), hardpoint(vec{4.5, 0.25, 0}, 0.35, 1.4)).paired(),
	).carrying(
		main.mainplanes(), tailplane.elevators(0, 0.92, 0.45), fin.twinFins(), screw.moved(vec{2.6, 0.05, -3.3}).paired(),
		tricycle{nose: vec{0, -0.6, -3}, main: vec{2.6, -0.6, 0.7}, footY: -2, trackM: 5.2, noseRad: 0.3, mainRad: 0.44}.legs(),
		stores(1, missile(1.5).scaled(2.1), vec{-4.5, -0.3, -0.3}, vec{4.5, -0.3, -0.3}),
	)
}

func magpiePod() shape {
	base := station{-3, -0.7, 0.5, 0.55}
	return join(
		planeNose(white, base, 1.5, 0.05), twoToneHull(trim, paleCoat, base, station{-1.4, -0.8, 0.62, 0.64}, station{0.6, -0.6, 0.58, 0.55}, station{2.4, 0, 0.3, 0.1}),
		planeCanopy(vec{0, 0.58, -2.1}, vec{0.9, 0.68, 2.7}),
		join(gunBarrel(iron, 2.2, 0.1), muzzleBrake(2.2, 0.1)).moved(vec{0, -0.35, -3.7}),
		gunBarrel(iron, 0.9, 0.04).moved(vec{0.2, 0.2, -3.6}).paired(), numerals(white, "38", 0.36).onFlanks(vec{0.62, -0.1, -2.1}, 0),
	)
}

func magpieBoom() shape {
	radiator := join(hull(darkCoat, circle(2.9, 0.27), circle(3.5, 0.3), circle(4.5, 0.1)), cylinder(soot, 2.88, 2.95, 0.19))
	return join(
		planeBody(4, circle(-3.15, 0.42), station{-2.3, -0.8, 0.55, 0.55}, station{0.4, -0.7, 0.5, 0.52}, station{3, -0.35, 0.45, 0.33},
			station{4.8, -0.18, 0.42, 0.25}, station{5.3, -0.14, 0.42, 0.23}, station{7.2, 0.05, 0.38, 0.1}),
		box(soot, vec{0, -0.5, -2.68}, vec{0.5, 0.24, 0.3}), radiator.moved(vec{0.36, 0, 0}).paired(),
		join(cylinder(rust, 0, 0.14, 0.24), cylinder(soot, 0, 0.15, 0.12)).upright().moved(vec{0, 0.46, 0.6}), beam(rust, 0.16, vec{0, 0.54, -1.4}, vec{0, 0.5, 0.5}),
		flareBox(0.2).moved(vec{0, -0.2, 5.2}),
	)
}
