package model

// roc is a heavy bomber: four engines on a great wing, a glass nose, twin fins, and turrets above and below.
func roc() recipe {
	main := wing{root: vec{0.8, 0.1, -2.6}, tip: vec{15, 1.1, -0.7}, rootChord: 5, tipChord: 1.7, thickness: 0.14}
	tailplane := wing{root: vec{0.2, 0.6, 10}, tip: vec{4.8, 0.8, 10.6}, rootChord: 2.2, tipChord: 1.5, thickness: 0.1}
	fin := wing{root: vec{4.8, -0.3, 10.2}, tip: vec{4.8, 2.7, 10.5}, rootChord: 1.9, tipChord: 1.6, thickness: 0.08}
	engine := radialNacelle(rotor{blades: 3, radiusM: 1.85, chordM: 0.36, gearing: 2}, 6, 0.8)
	return body(rocFuselage(), join(main.roundTip(), fin.roundTip()).paired()).carrying(
		main.mainplanes(), tailplane.tailplanes(), fin.twinFins(),
		engine.moved(vec{3.7, 0.1, -4.9}).paired(), engine.moved(vec{7.8, 0.4, -4.2}).paired(),
		gunBlister(vec{0, -1.15, -7.6}, 0.7, 1.8, 4).on(0), gunBlister(vec{0, 1.65, 2.6}, 0.75, 1.8, 2).on(2),
		tricycle{nose: vec{0, -1.2, -5.8}, main: vec{3.7, -0.6, 0.8}, footY: -2.9, trackM: 7.4, noseRad: 0.45, mainRad: 0.75}.legs(),
	)
}

func rocFuselage() shape {
	nose := station{-8.2, -1, 0.95, 0.9}
	tail := gunBlister(vec{}, 0.6, 1.5, 2)
	return join(
		bubble(paleCoat, []int{1, 2}, station{-9.8, -0.3, 0.2, 0.25}, station{-9.3, -0.75, 0.62, 0.65}, nose),
		planeBody(4, nose, station{-6, -1.35, 1.25, 1.15}, station{0, -1.4, 1.35, 1.2}, station{4, -1.25, 1.3, 1.1}, station{7, -0.8, 1.2, 0.88},
			station{8, -0.65, 1.15, 0.8}, station{12.4, -0.1, 0.9, 0.5}),
		planeGlasshouse(vec{0, 1.2, -6.8}, vec{1.6, 0.8, 4}, 3), join(tail.house, tail.barrel).turned(180, axisY).moved(vec{0, 0.4, 12.6}),
		box(soot, vec{0, -1.38, 0}, vec{1, 0.1, 6.4}), plank(paleCoat, vec{0.56, -1.55, -3.2}, vec{0.56, -1.55, 3.2}, 0.06, 0.5).paired(),
		roundel(0.5).onFlanks(vec{1.02, 0.1, 5.4}, 0), numerals(white, "617", 0.6).onFlanks(vec{1.17, 0.1, -4.6}, 0),
		bladeAerial(white, 0.8).moved(vec{0, 1.33, -1.6}), beacon().moved(vec{0, 1.25, 5.5}), flareBox(0.36).moved(vec{0, -0.7, 8}),
	)
}
