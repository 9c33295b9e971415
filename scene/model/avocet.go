package model

// avocet is a spotter that flies tail first: a long canard on its beak, fins on its wing tips and a propeller behind.
func avocet() recipe {
	strake := wing{root: vec{0.3, 0, -1.5}, tip: vec{1.5, 0, 0.6}, rootChord: 3.7, tipChord: 1.5, thickness: 0.08}
	main := strake.continued(vec{5.4, 0.1, 2.1}, 0.75)
	canard := wing{root: vec{0.1, 0.15, -4.1}, tip: vec{2.5, 0.2, -4}, rootChord: 0.62, tipChord: 0.5, thickness: 0.13}
	fin := wing{root: vec{5.4, -0.3, 1.9}, tip: vec{5.6, 1.75, 2.9}, rootChord: 1.1, tipChord: 0.5, thickness: 0.09}
	pod := join(hardpoint(vec{0, 0, 0.9}, 0.25, 0.9), rocketPod(1.6, 0.26).moved(axisY.Mul(-0.45)))
	return body(avocetFuselage(), join(strake.panel(paleCoat, 0, 1), pod.moved(vec{2, 0, 0.2})).paired()).carrying(
		main.mainplanes(), canard.allMoving(16), fin.twinFins(),
		rotor{blades: 3, radiusM: 1.25, chordM: 0.26, gearing: 3}.propeller().turned(180, axisY).moved(vec{0, 0.25, 3}),
		tricycle{nose: vec{0, -0.4, -3.2}, main: vec{1.1, -0.1, 0.9}, footY: -1.5, trackM: 2.6, noseRad: 0.2, mainRad: 0.3}.legs(),
	)
}

func avocetFuselage() shape {
	beak := station{-3.8, -0.36, 0.24, 0.3}
	scoop := join(hull(trim, circle(1, 0.2), circle(2.4, 0.1)), cylinder(soot, 0.98, 1.05, 0.14))
	return join(
		planeNose(white, beak, 1.3, 0), pitot(vec{0, -0.06, -5}, 0.9),
		planeBody(3, beak, station{-2.2, -0.58, 0.42, 0.52}, station{0.4, -0.6, 0.7, 0.58}, station{1.9, -0.4, 0.75, 0.52}, station{2.3, -0.25, 0.7, 0.46},
			station{2.9, -0.05, 0.55, 0.3}),
		planeCanopy(vec{0, 0.38, -3.1}, vec{0.95, 0.75, 3.6}), scoop.moved(vec{0, 0.85, 0}),
		sensorBall(trim, 0.34).moved(vec{0, -0.68, -2.2}), gunBarrel(iron, 1, 0.045).moved(vec{0.36, -0.25, -3}).paired(),
		aerial(0.9).moved(vec{0.3, 0.68, 0.9}), flareBox(0.2).moved(vec{0, -0.45, 1.9}),
	)
}
