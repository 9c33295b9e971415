package model

// drover is a fat utility helicopter, with a gunner in each open door. Its origin is in the cabin, under the mast.
func drover() recipe {
	doorGun := func(index int, x float32) recipe {
		at := vec{x, -0.1, -1.5}
		return mount{
			pivot: at, trunnion: at, house: beam(iron, 0.09, vec{}, vec{0, -0.85, 0}), barrel: gatling(1.3, 0.09),
			cradle: join(box(gunmetal, vec{0, 0, 0.1}, vec{0.24, 0.24, 0.6}), box(olive, vec{0, -0.24, 0.1}, vec{0.3, 0.26, 0.36})),
		}.on(index)
	}
	return body(
		droverCabin(), droverFlank().paired(), droverRoof(), droverTail(),
		skids(vec{1.7, -2.1, -3}, vec{1.7, -2.1, 1.6}, 0.09, vec{0.9, -1.3, -2.2}, vec{0.9, -1.3, 0.9}),
	).carrying(
		heliMast(rotor{blades: 2, radiusM: 7.6, chordM: 0.72, gearing: 1, coneDeg: 2.5}, vec{0, 3.1, 0}, 1.2),
		heliTailRotor(2, 1.25, vec{0, 3, 9.5}), heat(0.3).turned(-12, axisX).moved(vec{0, 1.66, 3.6}),
		doorGun(0, 2), doorGun(4, -2), heliChin(vec{0, -1.5, -3.7}, 0.3, heliLens(greenLamp, 0.7, 0.16)).on(2),
	)
}

var droverWaist = station{3.4, -0.2, 1.1, 0.62}

func droverCabin() shape {
	const cut = 0.45
	sill, wide := station{-4.1, -1.15, 0, 1.25}, station{-2.6, -1.4, 1.25, 1.65}
	return join(
		cutHull(accent, paleCoat, cut, station{-4.95, -0.75, -0.35, 0.45}, station{-4.65, -1, -0.12, 0.95}),
		cutHull(coat, paleCoat, cut, station{-4.65, -1, -0.12, 0.95}, sill, station{-2.6, -1.4, 0.2, 1.65}),
		cutHull(coat, paleCoat, cut, wide, station{1.4, -1.4, 1.25, 1.65}, station{2.4, -1.05, 1.2, 1.25}, droverWaist),
		canopy(paleCoat, trapezium(-4.3, -0.2, -0.05, 0.95, 0.9), trapezium(-3.55, -0.15, 1, 1.35, 0.95), trapezium(-2.6, -0.1, 1.2, 1.58, 1.08)),
		beam(paleCoat.bare(), 0.08, vec{0, -0.04, -4.3}, vec{0, 1.01, -3.55}, vec{0, 1.21, -2.6}),
		heliOpening(2.3, 1.45).onFlanks(vec{1.65, -0.08, -1.1}, 0), door(darkCoat, 1.2, 1.5).onFlanks(vec{1.68, -0.08, 0.78}, 0),
		roundel(0.4).onFlanks(vec{1.76, 0, 0.78}, 0), bladeAerial(white, 0.45).moved(vec{0, 1.25, -2.2}),
	)
}

// droverFlank is the right door's gunner, his step, and a rocket pod on an outrigger.
func droverFlank() shape {
	return join(
		box(olive, vec{1.68, -0.2, -0.8}, vec{0.36, 0.7, 0.45}), ball(white, 0.18).moved(vec{1.72, 0.32, -0.85}),
		beam(olive, 0.18, vec{1.7, -0.6, -0.8}, vec{2.05, -0.6, -0.9}, vec{2.05, -1, -0.85}),
		box(iron, vec{1.75, -1, -1.2}, vec{0.8, 0.08, 1.3}),
		beam(steel, 0.12, vec{1.3, -1.1, 0.7}, vec{2.6, -0.6, 0.7}), heliPod(vec{2.6, -1, -0.2}, 1.8, 0.3, 0.45),
		flareBox(0.34).moved(vec{0.85, 0.1, 3.2}),
	)
}

func droverRoof() shape {
	return join(
		hull(accent, station{-1.5, 1.1, 1.6, 0.4}, station{-1, 1.1, 2, 0.68}),
		hull(trim, station{-1, 1.1, 2, 0.68}, station{1.9, 1, 2.05, 0.72}, station{3, 1.1, 1.9, 0.45}),
		grille(coat, 1.2, 0.36, 4).onFlanks(vec{0.72, 1.56, 1}, 0), pipe(gunmetal, 0.38, vec{0, 1.52, 2.9}, vec{0, 1.66, 3.6}),
		beacon().moved(vec{0, 2.04, 1.8}),
	)
}

func droverTail() shape {
	fin := wing{root: vec{0, 0.9, 7.4}, tip: vec{0, 3.2, 9.15}, rootChord: 1.4, tipChord: 0.75, thickness: 0.24}
	plane := wing{root: vec{0, 0.75, 6}, tip: vec{1.6, 0.75, 6.1}, rootChord: 0.9, tipChord: 0.7, thickness: 0.13}
	return join(
		heliBoom(droverWaist, station{8.7, 0.75, 1.3, 0.2}), fin.liveried(0.6), plane.liveried(0.65).paired(),
		numerals(white, "27", 0.42).onFlanks(vec{0.57, 0.52, 4.4}, 0), beam(steel, 0.06, vec{0, 0.8, 8.2}, vec{0, 0.2, 9.1}, vec{0, 0.25, 9.5}),
	)
}
