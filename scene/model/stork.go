package model

// stork is a flying crane: a cab and a spine on long legs, with one huge bomb between them. Its origin is under the mast,
// where a cabin would be.
func stork() recipe {
	return body(storkSpine(), storkCab(), storkLeg().paired(), storkHoist(), navigationLights(vec{4.05, 0.5, 1.6})).carrying(
		heliMast(rotor{blades: 6, radiusM: 10.2, chordM: 0.62, gearing: 1, coneDeg: 3}, vec{0, 3.9, 0}, 1.2),
		heliTailRotor(4, 1.9, vec{0, 4.4, 12.6}),
		turboshaft(3, 0.52, 40).moved(vec{0.66, 2.5, -4}).paired(),
		heliChin(vec{0, -2.15, -7.3}, 0.36, gunBarrel(iron, 1.1, 0.09)).on(0),
		heliChin(vec{0, 0.1, -3.4}, 0.55, heliLens(whiteLamp, 1.2, 0.36)).on(1),
		stores(2, heliStore(olive, 5.2, 1), vec{0, -1.6, 0.9}),
		heliChin(vec{}, 0.26, gatling(1.2, 0.08)).perched(vec{0, 2.3, -6.2}).on(4),
	)
}

func storkSpine() shape {
	waist := station{4, 0.9, 2, 0.8}
	fin := wing{root: vec{0, 1.5, 10.5}, tip: vec{0, 4.6, 12.2}, rootChord: 1.4, tipChord: 0.9, thickness: 0.3}
	plane := wing{root: vec{0, 4, 11.9}, tip: vec{2.4, 4.05, 12.1}, rootChord: 1.1, tipChord: 0.8, thickness: 0.12}
	return join(
		cutHull(coat, paleCoat, 0.3, station{-5.4, 0.85, 2, 0.95}, station{2.6, 0.85, 2, 0.95}, waist), heliBoom(waist, station{11.7, 1.4, 2, 0.26}),
		fin.liveried(0.55), plane.liveried(0.66), bevelled(iron, vec{0, 2.4, 0}, vec{1.5, 0.9, 1.9}, 0.25),
		rod(steel, 0.08, vec{0, 2.14, 0.9}, vec{0, 2.1, 10.8}), box(gunmetal, vec{0, 2.08, 3}, vec{0.28, 0.26, 0.16}).row(4, vec{0, 0, 2.1}),
		hazard(3.4, 0.45).onFlanks(vec{0.96, 1.42, -2.6}, 0), beacon().moved(vec{0, 4.6, 12.7}), flareBox(0.44).moved(vec{0.85, 1.2, 4.6}).paired(),
	)
}

// storkCab hangs from the front of the spine. The crane's driver sits behind it, facing back.
func storkCab() shape {
	sill, back := station{-7.9, -1.75, -0.1, 1}, station{-5.6, -1.8, 2, 1.15}
	return join(
		cutHull(accent, paleCoat, 0.45, station{-8.7, -1.25, -0.45, 0.5}, sill), cutHull(coat, paleCoat, 0.45, sill, station{-6.7, -1.85, 0.3, 1.15}),
		cutHull(coat, paleCoat, 0.45, station{-6.7, -1.85, 1.9, 1.15}, back),
		canopy(paleCoat, trapezium(-8.25, -0.35, -0.2, 0.65, 0.6), trapezium(-7.6, -0.2, 1.35, 0.98, 0.65), trapezium(-6.7, 0, 1.8, 1.1, 0.72)),
		canopy(paleCoat, trapezium(-5.6, -1.6, 0.3, 0.8, 0.8), trapezium(-5, -1.5, 0.2, 0.75, 0.7), trapezium(-4.6, -0.9, -0.3, 0.5, 0.5)),
		numerals(white, "9", 0.8).onFlanks(vec{1.16, 0.1, -6.15}, 0), heliWheel(vec{0, -1.7, -6}, vec{0, -3.5, -6}, 0.5),
	)
}

func storkLeg() shape {
	hip, knee := vec{0.8, 1.55, 1.6}, vec{3.7, 0.5, 1.6}
	return join(
		plank(coat, hip, knee, 1.3, 0.5), hull(accent, circle(-1.3, 0.3), circle(0.75, 0.42)).upright().moved(vec{3.7, 0, 1.6}),
		heliWheel(vec{3.7, -1.2, 1.6}, vec{3.7, -3.35, 1.6}, 0.65), rod(steel, 0.09, vec{0.9, 1, -1.2}, vec{3.7, -1.2, 1.6}, vec{0.8, 1, 3.6}),
	)
}

// storkHoist is the winch, and the slings that hold the bomb.
func storkHoist() shape {
	return join(
		drum(yellow, 1.5, 0.42).moved(vec{0, 0.55, 0.6}),
		beam(iron, 0.1, vec{0.7, 0.9, -0.5}, vec{0.3, -0.5, -0.3}, vec{0.85, -0.95, -0.3}).row(2, vec{0, 0, 2}).paired(),
		box(yellow, vec{0, -0.48, 0.7}, vec{0.7, 0.2, 2.6}), beam(steel, 0.12, vec{0, 0.4, 0.6}, vec{0, -0.5, 0.6}),
	)
}
