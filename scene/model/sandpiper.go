package model

// sandpiper is a naval helicopter: a boat's hull between two floats, with a radome on its back. Its origin is in the
// cabin, under the mast.
func sandpiper() recipe {
	return body(sandpiperHull(), sandpiperFloat().paired(), sandpiperTail(), navigationLights(vec{4.1, -1.3, -0.4})).carrying(
		heliMast(rotor{blades: 6, radiusM: 8.2, chordM: 0.48, gearing: 1, coneDeg: 2}, vec{0, 3.2, 0}, 0.8),
		heliTailRotor(5, 1.35, vec{0, 3.1, 9.6}),
		turboshaft(2.6, 0.46, 50).moved(vec{0.52, 1.95, -3.3}).paired(),
		heliChin(vec{}, 0.34, gunBarrel(iron, 1.6, 0.055).moved(vec{0.12, 0, 0}).paired()).perched(vec{0, 0.35, -5.9}).on(0),
		stores(1, heliStore(iron, 3, 0.25), vec{-1.75, -0.95, -0.3}, vec{1.75, -0.95, -0.3}),
		stores(2, heliStore(white, 3.6, 0.24), vec{-2.5, -1.1, -0.5}, vec{2.5, -1.1, -0.5}),
	)
}

// sandpiperBoat is a hull with a deep keel, through stations that give its keel, its deck and its beam.
func sandpiperBoat(chineShare float32, stations ...station) shape {
	var sides, bottoms, boots []section
	for _, s := range stations {
		chine := s.bottom + chineShare*(s.top-s.bottom)
		line := chine + 0.14*(s.top-chine)
		bottoms = append(bottoms, trapezium(s.z, s.bottom, chine, 0.03, s.halfWidth))
		boots = append(boots, trapezium(s.z, chine, line, s.halfWidth, s.halfWidth))
		sides = append(sides, trapezium(s.z, line, s.top, s.halfWidth, 0.86*s.halfWidth))
	}
	return join(loft(trim, bottoms...), loft(accent, boots...), loft(paleCoat, sides...))
}

func sandpiperHull() shape {
	return join(
		sandpiperBoat(0.42, station{-7.1, -0.35, 0.15, 0.1}, station{-6, -1.5, 0, 0.85}, station{-4.2, -2.1, 0, 1.25}, station{1.6, -2.1, 0, 1.25}),
		sandpiperBoat(0.42, station{1.6, -1.7, 0, 1.25}, station{5, -0.7, 0, 0.6}),
		cutHull(coat, coat, 0.4, station{-3.8, -0.5, 1.6, 1.12}, station{2.4, -0.5, 1.6, 1.12}, station{5, -0.3, 1.4, 0.55}),
		canopy(paleCoat, trapezium(-5.3, 0, 0.1, 0.75, 0.7), trapezium(-4.7, 0, 1.25, 0.98, 0.65), trapezium(-3.8, 0, 1.5, 1.08, 0.75)),
		hull(trim, station{-1.2, 1.4, 2.45, 0.7}, station{1, 1.4, 2.45, 0.7}, station{2.2, 1.4, 1.8, 0.35}),
		join(cylinder(trim, 0, 0.5, 0.72).upright(), dome(white, 0.8).moved(vec{0, 0.5, 0})).moved(vec{0, 1.35, 3.3}),
		porthole(0.26).onFlanks(vec{1.12, 0.7, -2.9}, 0).row(3, vec{0, 0, 0.95}), door(darkCoat, 1.2, 1).onFlanks(vec{1.12, 0.6, 0.6}, 0),
		hoop(white, 8, -0.06, 0.06, 0.2, 0.34).sideways().moved(vec{1.15, 0.65, 1.85}).paired(), // lifebuoys
		numerals(soot, "81", 0.5).onFlanks(vec{1.17, -0.5, -3.4}, 10),
		drum(gunmetal, 0.9, 0.3).moved(vec{0, -0.6, 5.2}).row(2, vec{0, 0.1, 0.62}),
	)
}

// sandpiperFloat is on the end of the right wing.
func sandpiperFloat() shape {
	stub := wing{root: vec{1.1, -0.2, -1.2}, tip: vec{3.5, -0.75, -1}, rootChord: 1.8, tipChord: 1.4, thickness: 0.16}
	float := sandpiperBoat(0.42, station{-3.2, -1.1, -0.85, 0.08}, station{-2, -2.1, -0.8, 0.6}, station{0.8, -2.1, -0.8, 0.6}, station{2.5, -1.3, -0.95, 0.1})
	return join(
		stub.panel(coat, 0, 1), float.moved(vec{3.5, 0, 0}), rod(steel, 0.07, vec{1, 1.2, -0.4}, vec{3.4, -0.75, -0.4}),
		hardpoint(vec{1.75, -0.35, -0.3}, 0.4, 1), hardpoint(vec{2.5, -0.5, -0.3}, 0.4, 1), roundel(0.36).moved(vec{3.5, -0.79, -1.5}),
	)
}

func sandpiperTail() shape {
	fin := wing{root: vec{0, 0.6, 7.9}, tip: vec{0, 3.3, 9.1}, rootChord: 1.5, tipChord: 1, thickness: 0.25}
	plane := wing{root: vec{0, 2.8, 9}, tip: vec{2, 2.85, 9.2}, rootChord: 1, tipChord: 0.65, thickness: 0.12}
	return join(
		heliBoom(station{5, -0.3, 1.4, 0.55}, station{9.2, 0.55, 1.3, 0.24}), fin.liveried(0.55), plane.liveried(0.66),
		beam(steel, 0.06, vec{0, 1.9, 9}, vec{1.2, 2.8, 9.4}), beacon().moved(vec{0, 3.3, 9.7}),
	)
}
