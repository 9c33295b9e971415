package model

// shrike is a strike jet: broad, with two seats, two engines behind raked intakes, and two fins. Its origin is its
// centre of mass.
func shrike() recipe {
	main := wing{root: vec{1.45, 0.38, -1.1}, tip: vec{5.7, 0.2, 2.15}, rootChord: 4.3, tipChord: 1.25, thickness: 0.065}
	fin := wing{root: vec{1.25, 0.4, 3.5}, tip: vec{1.85, 3, 5.9}, rootChord: 2.6, tipChord: 1.05, thickness: 0.06}
	tailplane := wing{root: vec{1.3, -0.05, 4.9}, tip: vec{3.4, -0.18, 6.8}, rootChord: 2.3, tipChord: 0.8, thickness: 0.06}
	rudder := fin.rudder(0.06, 0.62, 0.5)
	return body(
		shrikeFuselage(), join(shrikeDuct(), shrikeWing(main), shrikeFin(fin)).paired(), navigationLights(vec{5.74, 0.2, 1.75}),
	).carrying(
		main.flaps(0.03, 0.48, 0.7), main.ailerons(0.5, 0.92, 0.5), tailplane.allMoving(-20),
		rudder, rudder.mirrored().rewired(Rudder, Rudder, -1),
		jetPipe(0.58).moved(vec{0.68, -0.14, 6.3}).paired(),
		airbrake(0.72, 1.9).turned(3.6, axisX).moved(vec{0, 1.03, -0.6}), arresterHook(2.6).moved(vec{0, -0.66, 4.2}),
		tricycle{nose: vec{0, -0.55, -4.8}, main: vec{1.25, -0.7, 0.9}, footY: -2.05, trackM: 3.2, noseRad: 0.3, mainRad: 0.44}.legs(),
		stores(1, bomb().shape, vec{-2.3, -0.52, 1.2}, vec{2.3, -0.52, 1.2}),
		stores(2, missile(2.3), vec{-4.5, -0.14, 1.7}, vec{4.5, -0.14, 1.7}, vec{-3.5, -0.16, 1.2}, vec{3.5, -0.16, 1.2}),
	)
}

func shrikeFuselage() shape {
	radome, band := station{-7, -0.5, 0.3, 0.46}, station{-6.75, -0.53, 0.36, 0.5}
	return join(
		hull(trim.bare(), station{-8.6, -0.27, -0.21, 0.03}, station{-8.2, -0.36, -0.04, 0.18}, station{-7.6, -0.45, 0.15, 0.34}, radome),
		pitot(vec{0, -0.24, -8.5}, 0.8), hull(accent, radome, band),
		twoToneHull(coat, paleCoat, band, station{-5.2, -0.64, 0.56, 0.68}, station{-2.6, -0.7, 0.66, 0.72}, station{3.5, -0.62, 0.55, 0.7},
			station{6.4, -0.3, 0.2, 0.2}),
		hull(trim.bare(), station{6.4, -0.3, 0.2, 0.2}, station{7.4, -0.14, 0.06, 0.1}), box(whiteLamp, vec{0, -0.04, 7.42}, vec{0.1, 0.1, 0.08}),
		bubble(white, []int{1, 3, 4},
			station{-6.45, 0.1, 0.42, 0.18}, station{-5.55, 0, 1.03, 0.45}, station{-4.9, 0, 1.22, 0.5}, station{-4.1, 0, 1.3, 0.52}, station{-2.9, 0, 1.2, 0.5}),
		hull(darkCoat, station{-2.9, 0, 1.2, 0.52}, station{-0.6, 0, 1.03, 0.6}, station{2.2, 0, 0.85, 0.55}, station{5.4, 0, 0.4, 0.2}),
		bladeAerial(white, 0.34).at(vec{0, 1.13, -2.1}, vec{0, 0.72, 3}), beacon().moved(vec{0, 0.86, 1.9}),
		numerals(white, "07", 0.3).onFlanks(vec{0.68, -0.16, -4.9}, 0), sensorBall(trim, 0.19).moved(vec{0, -0.62, -6.2}),
		gatling(1.1, 0.08).moved(vec{0.7, 0.2, -4.9}), hull(trim.bare(), circle(-5.1, 0.13), circle(-4.4, 0.17), circle(-3.4, 0.06)).moved(vec{0.7, 0.2, 0}),
		flareBox(0.34).moved(vec{0.8, -0.74, 5}).paired(),
	)
}

// shrikeDuct is the right intake, and the engine behind it.
func shrikeDuct() shape {
	mouth := func(z, in float32) section {
		const rake = 0.9
		return section{{0.8 + in, -0.72 + in, z + rake}, {1.5 - in, -0.72 + in, z + rake}, {0.8 + in, 0.36 - in, z}, {1.66 - in, 0.36 - in, z}}
	}
	throat := section{{0.6, -0.9, -0.6}, {1.5, -0.9, -0.6}, {0.6, 0.44, -0.6}, {1.68, 0.44, -0.6}}
	engine := twoToneHull(coat, paleCoat, station{-0.6, -0.95, 0.46, 0.6}, station{1.6, -1, 0.62, 0.7}, station{4.2, -0.86, 0.56, 0.68}, station{5.9, -0.75, 0.47, 0.61})
	return join(
		loft(soot, mouth(-3.72, 0.09), mouth(-3.5, 0.09)), loft(accent, mouth(-3.7, 0), mouth(-3.35, 0)), loft(coat, mouth(-3.35, 0), throat),
		engine.mapped(func(v vec) vec { return v.Add(axisX.Mul(1.04 - 0.06*v.Z())) }),
		grille(trim, 0.5, 0.7, 4).on(vec{1.2, 0.41, -1.9}, vec{0, 1, -0.03}), door(darkCoat, 0.5, 1).on(vec{0.88, 0.59, 2.9}, vec{0, 1, 0.02}),
		roundel(0.3).on(vec{1.59, -0.2, -1.8}, vec{1, -0.14, 0}),
		wing{root: vec{1.1, -0.7, 3.6}, tip: vec{1.35, -1.2, 4.5}, rootChord: 1.7, tipChord: 0.8, thickness: 0.05}.panel(trim.bare(), 0, 1),
	)
}

func shrikeWing(w wing) shape {
	return join(
		w.liveried(0.72), w.marked(roundel(0.46), 0.5, 0.42),
		box(trim.bare(), vec{5.74, 0.2, 2.7}, vec{0.13, 0.15, 1.8}),
		hardpoint(vec{2.3, 0.25, 1.3}, 0.54, 1.5), hardpoint(vec{3.5, 0.25, 1.6}, 0.32, 1.2), hardpoint(vec{4.5, 0.2, 2}, 0.25, 1),
	)
}

func shrikeFin(w wing) shape {
	return join(w.liveried(0.64), hull(trim.bare(), circle(5.5, 0.02), circle(5.85, 0.08), circle(7.1, 0.07)).moved(vec{1.85, 3, 0}))
}
