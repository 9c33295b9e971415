package model

// petrel is a naval fighter: a small delta with canards, one engine, an intake under its chin and missiles on its
// wing tips. Its origin is its centre of mass.
func petrel() recipe {
	delta := wing{root: vec{0.7, -0.12, -1.6}, tip: vec{4.6, -0.15, 2.9}, rootChord: 5.6, tipChord: 1, thickness: 0.05}
	canard := wing{root: vec{0.55, 0.3, -3.7}, tip: vec{2.2, 0.48, -2.3}, rootChord: 1.7, tipChord: 0.5, thickness: 0.06}
	fin := wing{root: vec{0, 0.7, 1.9}, tip: vec{0, 3.25, 4.6}, rootChord: 3, tipChord: 0.95, thickness: 0.06}
	return body(
		petrelFuselage(), petrelIntake(), petrelWing(delta).paired(), navigationLights(vec{4.6, -0.04, 3.2}),
		fin.liveried(0.62), hull(trim.bare(), circle(4.1, 0.02), circle(4.5, 0.1), circle(5.75, 0.09)).moved(vec{0, 3.25, 0}),
		box(whiteLamp, vec{0, 3.25, 5.78}, vec{0.1, 0.1, 0.08}), numerals(white, "21", 0.5).onFlanks(vec{0.075, 1.5, 3.95}, 1),
	).carrying(
		delta.surface(darkCoat, 0.04, 0.48, 0.62, Elevator, -24).paired(), delta.ailerons(0.5, 0.94, 0.52), canard.allMoving(18), fin.rudder(0.06, 0.62, 0.55),
		jetPipe(0.62).moved(vec{0, 0, 5}),
		airbrake(0.5, 1.3).turned(-45, axisZ).moved(vec{0.58, 0.5, 2.2}).paired(), arresterHook(2.3).moved(vec{0, -0.76, 3.2}),
		tricycle{nose: vec{0, -0.6, -3.6}, main: vec{1.1, -0.3, 0.9}, footY: -1.95, trackM: 2.8, noseRad: 0.27, mainRad: 0.38}.legs(),
		stores(1, missile(2.3), vec{-4.75, -0.15, 2.7}, vec{4.75, -0.15, 2.7}, vec{-3.2, -0.56, 2}, vec{3.2, -0.56, 2}),
	)
}

func petrelFuselage() shape {
	radome, band := station{-5.8, -0.42, 0.3, 0.38}, station{-5.55, -0.44, 0.35, 0.42}
	stripe, tail := station{3.7, -0.72, 0.7, 0.73}, station{4.05, -0.7, 0.68, 0.7}
	gun := join(gunBarrel(iron, 0.9, 0.045), hull(trim.bare(), circle(-0.3, 0.09), circle(0.3, 0.15), circle(1.3, 0.05)))
	return join(
		hull(white, station{-7.2, -0.2, -0.15, 0.025}, station{-6.85, -0.29, 0.01, 0.15}, station{-6.35, -0.37, 0.17, 0.28}, radome),
		pitot(vec{0, -0.175, -7.1}, 0.7), hull(accent, radome, band),
		twoToneHull(coat, paleCoat, band, station{-4.2, -0.48, 0.52, 0.58}, station{-1.8, -0.55, 0.68, 0.76}, station{1.2, -0.76, 0.74, 0.84}, stripe),
		hull(accent, stripe, tail), hull(trim, tail, circle(4.6, 0.65)),
		bubble(white, []int{1, 4},
			station{-5.3, 0.1, 0.42, 0.15}, station{-4.55, 0, 0.98, 0.4}, station{-3.9, 0, 1.2, 0.46}, station{-3.2, 0, 1.22, 0.46}, station{-2.5, 0, 1.08, 0.42}),
		hull(paleCoat, station{-2.5, 0, 1.08, 0.43}, station{-0.4, 0, 0.98, 0.38}, station{2.4, 0, 0.92, 0.28}, station{4.7, 0.4, 0.86, 0.14}),
		bladeAerial(accent, 0.34).at(vec{0, 1.02, -1.5}), beacon().moved(vec{0, 0.96, 0.4}),
		gun.moved(vec{0.66, 0.06, -3.5}).paired(), flareBox(0.3).moved(vec{0.6, -0.56, 4.2}).paired(),
		ball(glass, 0.11).moved(vec{-0.2, 0.36, -5.4}),
		beam(steel, 0.06, vec{0.36, 0.25, -4.9}, vec{0.56, 0.7, -5.3}, vec{0.56, 0.72, -5.9}), // the probe that it refuels by
		door(darkCoat, 0.9, 0.3).onFlanks(vec{0.8, 0.2, -0.5}, 0),
	)
}

func petrelIntake() shape {
	lip := station{-2.95, -1.04, -0.48, 0.62}
	return join(
		hull(soot, station{-3.27, -0.95, -0.56, 0.5}, station{-3.1, -0.95, -0.56, 0.5}), hull(accent, station{-3.25, -1.01, -0.5, 0.57}, lip),
		box(iron, vec{0, -0.755, -3.26}, vec{0.04, 0.4, 0.1}),
		hull(paleCoat, lip, station{-0.5, -1.04, -0.2, 0.7}, station{2.6, -0.76, -0.2, 0.5}),
	)
}

func petrelWing(w wing) shape {
	tank := hull(paleCoat.bare(), circle(-1.1, 0.03), circle(-0.7, 0.18), circle(-0.1, 0.26), circle(1.6, 0.26), circle(2.6, 0.05))
	return join(
		w.panel(coat, 0, 0.66), w.panel(white, 0.66, 0.72), w.panel(trim, 0.72, 0.78), w.panel(white, 0.78, 0.84), w.panel(accent, 0.84, 1),
		w.marked(roundel(0.48), 0.4, 0.45), box(trim.bare(), vec{4.62, -0.15, 3}, vec{0.1, 0.13, 1.9}),
		hardpoint(vec{3.2, -0.18, 2.4}, 0.28, 1.3), hardpoint(vec{2.1, -0.2, 1.4}, 0.26, 1.6),
		join(tank, cylinder(accent, -0.05, 0.2, 0.27)).moved(vec{2.1, -0.7, 0.4}),
	)
}
