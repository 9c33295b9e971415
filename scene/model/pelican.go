package model

// pelican is a flying boat on wheels: a stepped hull slung under a long wing, with two engines, tip floats and blisters.
func pelican() recipe {
	centre := wing{root: vec{0, 2.5, -1.5}, tip: vec{5, 2.5, -1.5}, rootChord: 2.9, tipChord: 2.9, thickness: 0.13}
	outer := centre.continued(vec{11.2, 2.6, -1.1}, 1.8)
	tailplane := wing{root: vec{0, 2.7, 7.1}, tip: vec{3.2, 2.7, 7.6}, rootChord: 1.5, tipChord: 0.9, thickness: 0.1}
	fin := wing{root: vec{0, 1, 6}, tip: vec{0, 4.5, 7.7}, rootChord: 2.7, tipChord: 1, thickness: 0.1}
	float := join(planePod(paleCoat, 2.9, 0.4).moved(vec{0, 0.75, -1.6}), beam(white, 0.11, vec{0, 2.5, -0.8}, vec{0, 1, -0.3}, vec{0, 2.5, 0.3}))
	struts := beam(white, 0.13, vec{4.4, 2.4, -0.9}, vec{1.2, 0.1, -0.3}, vec{4.4, 2.4, 0.7})
	engine := radialNacelle(rotor{blades: 3, radiusM: 1.5, chordM: 0.3, gearing: 2}, 4, 0.68)
	return body(
		pelicanHull(), join(centre.panel(coat, 0, 1), float.moved(axisX.Mul(9.8)), struts, hardpoint(vec{5.4, 2.4, 0}, 0.35, 1.6)).paired(),
		wing{root: vec{0, 0.8, -1.3}, tip: vec{0, 2.45, -1}, rootChord: 2.9, tipChord: 2.3, thickness: 0.3}.panel(darkCoat, 0, 1), fin.roundTip(),
	).carrying(
		outer.mainplanes(), centre.flaps(0.1, 1, 0.45), tailplane.tailplanes(), fin.finned(), engine.moved(vec{2.1, 2.6, -3.2}).paired(),
		gunBlister(vec{0, 0.75, -5.9}, 0.55, 1.4, 2).on(0),
		tricycle{nose: vec{0, -1, -5}, main: vec{1.25, -0.4, 0.7}, footY: -2.2, trackM: 3.6, noseRad: 0.32, mainRad: 0.5}.legs(),
		stores(1, drum(olive, 1, 0.34), vec{-7, 2.1, -0.2}, vec{7, 2.1, -0.2}),
		stores(2, torpedo().shape.scaled(0.9), vec{-5.4, 1.85, -0.2}, vec{5.4, 1.85, -0.2}),
	)
}

func pelicanHull() shape {
	keel := func(z, bottom, halfWidth float32) section { return trapezium(z, bottom, -0.45, 0.06, halfWidth) }
	return join(
		planeBody(4, station{-7, -0.3, 0.35, 0.35}, station{-6, -0.65, 0.6, 0.95}, station{-3.6, -0.75, 1, 1.3}, station{1.6, -0.75, 1, 1.3},
			station{4.6, -0.2, 1.15, 0.85}, station{5.3, 0.05, 1.25, 0.7}, station{8.8, 1.1, 1.6, 0.12}),
		loft(trim, keel(-6.7, -0.5, 0.3), keel(-5.6, -1.1, 1.05), keel(-3.6, -1.35, 1.38), keel(0.9, -1.35, 1.38)),
		loft(trim, keel(0.9, -1.1, 1.25), trapezium(4.6, -0.5, 0, 0.04, 0.4)),
		planeGlasshouse(vec{0, 0.95, -4.7}, vec{1.7, 0.55, 2.4}, 2),
		ball(glass, 0.5).stretched(vec{1, 1, 2}).moved(vec{0.95, 0.65, 3}).paired(),
		porthole(0.17).row(3, axisX.Mul(0.7)).moved(axisX.Mul(-0.7)).onFlanks(vec{1.3, 0.2, -2.2}, 0),
		numerals(white, "64", 0.5).onFlanks(vec{1.31, 0.15, 0.7}, 0), flareBox(0.3).moved(vec{0, 0, 5.4}), beacon().moved(vec{0, 2.68, -0.6}),
	)
}
