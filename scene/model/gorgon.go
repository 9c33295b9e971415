package model

// gorgon is an armoured assault helicopter: two bubbles, a hump of engines and drooping wings. Its origin is in the
// hold, under the mast.
func gorgon() recipe {
	return body(gorgonHull(), gorgonHump(), gorgonWing().paired(), gorgonTail(), navigationLights(vec{4.9, -0.6, 1.2})).carrying(
		heliMast(rotor{blades: 5, radiusM: 8.6, chordM: 0.6, gearing: -1, coneDeg: 2}, vec{0, 3.1, 0}, 0.9),
		heliTailRotor(3, 1.6, vec{0, 3.1, 10.9}),
		turboshaft(3.3, 0.56, 55).moved(vec{0.6, 1.55, -3.5}).paired(),
		heliChin(vec{0, -1.55, -6.6}, 0.4, gatling(1.7, 0.12)).on(0),
	)
}

var gorgonWaist = station{4.2, -0.3, 1.1, 0.6}

func gorgonHull() shape {
	brow, cab := station{-6.9, -1.25, -0.35, 0.6}, station{-3.3, -1.55, 0.5, 1.1}
	tooth := loft(white, deck(0, -0.13, 0.13, 0.012, 0.012), deck(-0.26, -0.01, 0.01, 0.012, 0.012))
	return join(
		twoToneHull(accent, paleCoat, station{-7.55, -1, -0.7, 0.22}, brow),
		twoToneHull(armour, paleCoat, brow, station{-5.2, -1.5, -0.1, 0.85}, cab),
		cutHull(armour, paleCoat, 0.45, station{-3.3, -1.55, 1.1, 1.1}, station{-2, -1.6, 1.25, 1.25}, station{2, -1.5, 1.25, 1.25}, gorgonWaist),
		bubble(trim, []int{2}, station{-7, -0.6, -0.3, 0.2}, station{-6.6, -0.7, 0.22, 0.48}, station{-5.9, -0.6, 0.42, 0.56}, station{-5.2, -0.5, 0.1, 0.42}),
		bubble(trim, []int{2}, station{-5.3, -0.2, 0.2, 0.3}, station{-4.9, -0.3, 0.95, 0.56}, station{-4.1, -0.2, 1.22, 0.64}, station{-3.3, 0, 1.05, 0.55}),
		join(plank(soot, vec{0.63, -0.8, -6.8}, vec{0.87, -0.8, -5.2}, 0.03, 0.3),
			tooth.moved(vec{0.69, -0.66, -6.6}).row(5, vec{0.043, 0, 0.29})).paired(),
		windows(3, 0.42, 0.42, 0.7).onFlanks(vec{1.26, 0.1, -1}, 0), pitot(vec{0.3, -0.4, -6.8}, 1.8),
		heliWheel(vec{0, -1.4, -4.4}, vec{0, -1.98, -4.4}, 0.32), heliWheel(vec{1, -1.1, 1.4}, vec{1.6, -1.85, 1.8}, 0.45).paired(),
	)
}

// gorgonHump is the gearbox and the oil cooler, behind two dust filters.
func gorgonHump() shape {
	return join(
		hull(darkArmour, station{-2.2, 1.4, 2.35, 0.45}, station{-0.6, 1, 2.4, 0.85}, station{1.6, 1, 2.25, 0.85}, station{4.4, 0.8, 1.2, 0.3}),
		cylinder(soot, -2.24, -2.1, 0.24).moved(vec{0, 2.05, 0}), ball(paleCoat, 0.36).moved(vec{0.6, 1.55, -3.6}).paired(),
		grille(trim, 1.2, 0.4, 4).onFlanks(vec{0.86, 1.68, 0.7}, 0),
	)
}

// gorgonWing has two pods under it, and a plate at its tip with a tube on each side.
func gorgonWing() shape {
	droop := wing{root: vec{1.1, 0.75, -0.2}, tip: vec{4.8, -0.55, 0.6}, rootChord: 2.3, tipChord: 1.4, thickness: 0.17}
	return join(
		droop.liveried(0.72), heliPod(vec{2.3, -0.5, -0.6}, 2.4, 0.46, 0.8), heliPod(vec{3.5, -0.92, -0.3}, 2.4, 0.46, 0.8),
		hardpoint(vec{4.8, -0.45, 1.3}, 1.05, 1.3), heliTube(2.1, 0.17).at(vec{4.6, -1.45, 0.1}, vec{5, -1.45, 0.1}),
	)
}

func gorgonTail() shape {
	fin := wing{root: vec{0, 0.6, 8.6}, tip: vec{0, 3.4, 10.45}, rootChord: 1.8, tipChord: 0.95, thickness: 0.2}
	plane := wing{root: vec{0, 0.7, 8.2}, tip: vec{1.8, 0.7, 8.6}, rootChord: 1.1, tipChord: 0.7, thickness: 0.12}
	return join(
		heliBoom(gorgonWaist, station{10.2, 0.45, 1, 0.22}), fin.liveried(0.62), plane.liveried(0.66).paired(),
		numerals(white, "66", 0.46).onFlanks(vec{0.56, 0.45, 5.2}, 0), flareBox(0.42).moved(vec{0.7, 0, 4.3}).paired(),
		beam(steel, 0.07, vec{0, 0.4, 8.6}, vec{0, -0.3, 9.8}, vec{0, 0.5, 10}), beacon().moved(vec{0, 1.06, 6.2}),
	)
}
