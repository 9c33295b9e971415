package model

// buzzard is a gunship: a fat transport with a high wing and a tall fin, whose guns stick out of its left side.
func buzzard() recipe {
	main := wing{root: vec{0, 2, -1.9}, tip: vec{12.5, 2.2, -1.2}, rootChord: 3.5, tipChord: 1.7, thickness: 0.14}
	tailplane := wing{root: vec{0, 7, 10.2}, tip: vec{4.4, 7, 11}, rootChord: 2.1, tipChord: 1.1, thickness: 0.1}
	fin := wing{root: vec{0, 1.8, 6.6}, tip: vec{0, 7, 10}, rootChord: 4.2, tipChord: 2.1, thickness: 0.1}
	screw := rotor{blades: 6, radiusM: 2.2, chordM: 0.42, gearing: 2}.propeller()
	nacelle := join(
		twoToneHull(darkCoat, paleCoat, circle(0.2, 0.5), station{1.2, -1, 0.65, 0.68}, station{3.6, -0.9, 0.6, 0.65}, station{5.6, -0.1, 0.3, 0.25}),
		box(soot, vec{0, -0.65, 0.7}, vec{0.6, 0.26, 0.4}),
	)
	howitzer := mount{
		pivot: vec{-2, -0.1, 3}, trunnion: vec{-2, -0.1, 3}, recoilM: 0.5, house: ball(trim, 0.75),
		barrel: join(cannonBarrel(iron, 3.4, 0.15), muzzleBrake(3.4, 0.13)),
	}
	minigun := mount{pivot: vec{-2.05, 0, -3.6}, trunnion: vec{-2.05, 0, -3.6}, house: ball(trim, 0.55), barrel: gatling(2.2, 0.2)}
	return body(buzzardFuselage(), planePod(paleCoat, 3.4, 0.4).moved(vec{8.4, 1.45, -2.2}).paired(), hardpoint(vec{8.4, 2.1, -0.4}, 0.4, 1.6).paired()).carrying(
		main.mainplanes(), tailplane.tailplanes(), fin.finned(), body(nacelle).carrying(screw).moved(vec{4.9, 1.75, -4.2}).paired(),
		howitzer.on(0), minigun.on(1),
		tricycle{nose: vec{0, -1.8, -6}, main: vec{2, -1.5, 1}, footY: -3, trackM: 4.4, noseRad: 0.4, mainRad: 0.58}.legs(),
	)
}

func buzzardFuselage() shape {
	nose, brow, cabin := station{-7.6, -1.75, 0.6, 1.5}, station{-6.5, -1.95, 1.6, 1.85}, station{-5, -2, 2, 2.05}
	return join(
		planeNose(trim, nose, 1.7, 0.15),
		planeBody(4, nose, brow, cabin, station{3.6, -2, 2, 2.05}, station{5.6, -1.2, 2.05, 1.85}, station{6.5, -0.75, 2.1, 1.7}, station{11.4, 1.4, 2.2, 0.45}),
		canopy(paleCoat, trapezium(-7.75, 0.2, 0.6, 1.1, 0.9), trapezium(-6.9, 0.3, 1.45, 1.65, 1.05), trapezium(-6.1, 0.5, 1.6, 1.92, 1.2)),
		planePod(darkCoat, 5.4, 0.8).moved(vec{1.85, -1.25, -2.6}).paired(),
		porthole(0.2).row(4, axisX.Mul(1.1)).moved(axisX.Mul(-1.65)).onFlanks(vec{2.05, 0.45, -0.3}, 0),
		numerals(white, "130", 0.9).onFlanks(vec{0.19, 3.6, 9.2}, 1), sensorBall(white, 0.42).turned(70, axisY).moved(vec{-1.5, -1.6, -5.6}),
		gunBarrel(iron, 1.4, 0.07).moved(vec{0, -1.5, -8}), plank(trim, vec{0, -1.95, 3.8}, vec{0, 0.35, 9}, 1.5, 0.12),
		bladeAerial(white, 0.6).at(vec{0, 2, -4.4}, vec{0, 2, 3.4}), beacon().moved(vec{0, 2.24, -0.8}), flareBox(0.4).moved(vec{1.3, -1.2, 5}).paired(),
	)
}
