package model

// dervish is short and tall, with two rotors on one mast and two big fins in place of a tail rotor. Its origin is in the
// cabin, under the mast.
func dervish() recipe {
	lower := rotor{blades: 3, radiusM: 5.6, chordM: 0.46, gearing: 1, coneDeg: 1}
	upper := lower
	upper.gearing, upper.coneDeg = -1, 3
	links := join(cylinder(iron, 2.3, 3.7, 0.13), cylinder(gunmetal, 2.85, 3, 0.3), box(steel, vec{0.25, 0, 3}, vec{0.05, 0.05, 1.2}).ring(3, axisZ))
	return body(dervishCabin(), dervishTail(), dervishWing().paired(), links.upright(), navigationLights(vec{2.45, 0, 0.2})).carrying(
		heliMast(lower, vec{0, 2.3, 0}, 0.8), upper.main().turned(60, axisY).moved(vec{0, 3.7, 0}),
		turboshaft(2.3, 0.48, 30).moved(vec{0.72, 1.2, -1.5}).paired(),
	)
}

var dervishWaist = station{2, -0.35, 0.9, 0.55}

func dervishCabin() shape {
	brow := station{-3.1, -1.05, -0.15, 0.7}
	return join(
		twoToneHull(accent, paleCoat, station{-3.65, -0.75, -0.4, 0.3}, brow), twoToneHull(coat, paleCoat, brow, station{-1.5, -1.25, 0.2, 1.05}),
		twoToneHull(coat, paleCoat, station{-1.5, -1.25, 1.05, 1.05}, station{0.9, -1.2, 1.05, 1.05}, dervishWaist),
		canopy(trim, trapezium(-3.2, -0.35, -0.15, 0.55, 0.5), trapezium(-2.5, -0.3, 0.78, 0.8, 0.5), trapezium(-1.5, -0.2, 0.98, 0.98, 0.6)),
		hull(trim, station{-1, 0.9, 1.55, 0.4}, station{1, 0.9, 1.6, 0.45}, station{2.3, 0.7, 1, 0.2}),
		numerals(white, "52", 0.4).onFlanks(vec{1.06, 0.1, -0.95}, 0), sensorBall(trim, 0.25).moved(vec{0, -1.2, -2.95}),
		// The cannon lies along the right side, and the whole machine aims it.
		join(gunBarrel(iron, 2.6, 0.07), muzzleBrake(2.6, 0.06), cylinder(gunmetal, -0.1, 0.7, 0.26), box(trim, vec{-0.1, 0, 1.1}, vec{0.5, 0.45, 0.9})).moved(vec{1.2, -0.7, -1.7}),
		join(heliWheel(vec{0.5, -1, -2.1}, vec{0.7, -1.64, -2.2}, 0.26), heliWheel(vec{0.9, -0.6, 0.7}, vec{1.6, -1.54, 0.9}, 0.36)).paired(),
	)
}

// dervishWing is a stub with a bundle of long tubes.
func dervishWing() shape {
	stub := wing{root: vec{0.9, 0.05, -0.4}, tip: vec{2.4, 0, -0.2}, rootChord: 1.3, tipChord: 1, thickness: 0.16}
	return join(stub.liveried(0.6), hardpoint(vec{2.05, 0, 0.25}, 0.3, 0.9), heliTube(2.5, 0.12).at(vec{1.9, -0.36, -1.1}, vec{2.2, -0.36, -1.1}, vec{2.05, -0.6, -1.1}))
}

func dervishTail() shape {
	plane := wing{root: vec{0, 0.65, 3.7}, tip: vec{1.9, 0.65, 3.8}, rootChord: 1.2, tipChord: 1.1, thickness: 0.13}
	fin := wing{root: vec{1.9, 0.65, 3.45}, tip: vec{1.75, 2, 3.95}, rootChord: 1.8, tipChord: 1.2, thickness: 0.09}
	keel := wing{root: vec{1.9, 0.65, 3.45}, tip: vec{1.8, -0.55, 3.9}, rootChord: 1.8, tipChord: 1.15, thickness: 0.09}
	return join(
		heliBoom(dervishWaist, station{4.9, 0.45, 0.85, 0.2}), roundel(0.34).onFlanks(vec{1.98, 0.65, 4.3}, 0),
		join(plane.panel(coat, 0, 1), fin.liveried(0.55), keel.panel(darkCoat, 0, 1), beam(steel, 0.06, vec{0.2, 0.2, 3.4}, vec{1.4, 0.6, 4.1})).paired(),
		flareBox(0.34).moved(vec{0, 0.62, 5.15}), beacon().moved(vec{0, 0.88, 3.2}),
	)
}
