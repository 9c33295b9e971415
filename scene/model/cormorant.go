package model

// cormorant is a dive bomber: wings bent into a deep W, spatted wheels, a gaping radiator and one huge bomb.
func cormorant() recipe {
	inner := wing{root: vec{0.4, -0.1, -1.2}, tip: vec{2.1, -1.05, -1.2}, rootChord: 2.6, tipChord: 2.6, thickness: 0.14}
	outer := inner.continued(vec{6.1, 0.6, -0.95}, 0.95)
	tailplane := wing{root: vec{0, 0.55, 5.7}, tip: vec{2.1, 0.55, 5.7}, rootChord: 0.95, tipChord: 0.95, thickness: 0.1}
	fin := wing{root: vec{2.1, -0.25, 5.55}, tip: vec{2.1, 1.65, 5.8}, rootChord: 1.15, tipChord: 0.9, thickness: 0.09}
	gun := join(planePod(trim, 1.6, 0.2), gunBarrel(iron, 1.4, 0.05), muzzleBrake(1.4, 0.05)).moved(vec{3, -1, -1.1})
	spat := planePod(darkCoat, 2.1, 0.46).stretched(vec{0.65, 1, 1}).moved(vec{0, 0.2, -0.8})
	return body(
		cormorantFuselage(),
		join(inner.panel(coat, 0, 1), ball(trim, 0.22).stretched(vec{1, 1, 6.2}).moved(vec{2.1, -1.05, 0}), gun).paired(),
		beam(white, 0.06, vec{0.2, 0, 5.9}, vec{1.4, 0.52, 6.1}).paired(),
	).carrying(
		rotor{blades: 3, radiusM: 1.8, chordM: 0.38, gearing: 2}.propeller().moved(vec{0, 0.25, -3.9}),
		outer.mainplanes(), tailplane.tailplanes(), fin.twinFins(),
		airbrake(1.3, 0.7).turned(22.4, axisZ).moved(vec{3.1, -0.48, -0.3}).paired(),
		tricycle{nose: vec{0, -1, -2.6}, main: vec{2.1, -1.05, 0.45}, footY: -2.75, trackM: 4.2, noseRad: 0.28, mainRad: 0.45}.fixedLegs(spat),
		stores(1, bomb().shape.scaled(1.55), vec{0, -1.2, 0.2}),
	)
}

func cormorantFuselage() shape {
	chin := station{-3.3, -1.1, -0.2, 0.46}
	return join(
		planeBody(4, station{-3.75, -0.15, 0.65, 0.4}, station{-2.8, -0.5, 0.8, 0.55}, station{-1, -0.75, 0.8, 0.6}, station{2, -0.65, 0.75, 0.52},
			station{3.8, -0.35, 0.68, 0.38}, station{4.4, -0.25, 0.65, 0.33}, station{6.9, 0.2, 0.55, 0.1}),
		hull(accent, chin, station{-3, -1.14, -0.2, 0.5}), hull(paleCoat, station{-3, -1.14, -0.2, 0.5}, station{-2.2, -1.1, -0.2, 0.5}, station{-1.5, -0.7, -0.2, 0.4}),
		grille(trim, 0.56, 0.56, 4).turned(-90, axisX).moved(vec{0, -0.68, -3.3}), exhaustStubs(5).moved(vec{0.54, 0.3, -3}).paired(),
		planeGlasshouse(vec{0, 0.8, -1.5}, vec{1, 0.7, 4.2}, 4), machineGun().turned(180, axisY).turned(-20, axisX).moved(vec{0, 0.85, 2.4}),
		bladeAerial(white, 0.7).moved(vec{0, 1.5, 0.3}), roundel(0.3).onFlanks(vec{0.48, 0.1, 2.9}, 0),
		numerals(white, "87", 0.42).onFlanks(vec{0.57, 0.3, 1.2}, 0), hardpoint(vec{0, -0.65, 0}, 0.25, 1.6), flareBox(0.24).moved(vec{0, -0.3, 4.4}),
	)
}
