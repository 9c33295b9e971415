package model

// rookery is a low carrier with a one-man cab, and three steep racks on each of which two drones perch.
func rookery() recipe {
	const racks, pitchM, slopeDeg = 3, 2.3, 40
	wheels := wheelTrain{x: 1.15, radius: 0.46, width: 0.4, axles: []float32{-3.1, -2, 2, 3.1}}
	cab := lorryCab{front: -4.9, back: -3.4, floor: 1.1, belt: 1.5, roof: 2.3, halfWidth: 0.55, rake: 0.55, panes: 1}
	foot, step := vec{0, 1.3, -0.4}, axisZ.Mul(pitchM)
	rack := join(
		box(gunmetal, vec{1.05, 0, -1.7}, vec{0.14, 0.14, 3.4}).paired(),
		box(iron, vec{0, -0.05, -2}, vec{2.1, 0.1, 0.1}).row(2, axisZ.Mul(1.4)),
	).turned(slopeDeg, axisX)
	rack = join(rack, piston(0.07, vec{0, 0, -1.8}, vec{0, 1.25, -1.55}))
	var perches []vec
	for i := range racks {
		perch := foot.Add(step.Mul(float32(i))).Add(vec{1.05, 2.2, -2.25})
		perches = append(perches, perch, mirror(perch))
	}
	return body(
		lorryFrame(-4.95, 4.4, 1, 1.35), cab.painted(coat).moved(axisX.Mul(-0.8)), rack.moved(foot).row(racks, step),
		block(coat, vec{-1.4, 1.08, -3.4}, vec{1.4, 1.3, 4.4}), hazard(2.6, 0.2).on(vec{0, 1.19, 4.4}, axisZ),
		tapered(darkCoat, vec{0.6, 1, -4.1}, vec{1.55, 0.7, 1.5}, 0.12), grille(steel, 1, 0.4, 3).on(vec{0.6, 1.35, -4.79}, vec{0, 0.17, -1}),
		block(trim, vec{-1.35, 0.45, -1.3}, vec{1.35, 1.08, 1.3}), numerals(white, "06", 0.42).onFlanks(vec{1.35, 0.77, 0}, 0),
	).carrying(
		wheels.running(), roofCannon(vec{0.65, 1.7, -4.1}, gatling(1.2, 0.08)).on(1), radarDish(0.42).moved(vec{-0.8, 2.3, -3.75}),
		stores(0, rookeryDrone().scaled(1.25).turned(slopeDeg, axisX), perches...),
	)
}

// rookeryDrone is a delta wing about the origin, with a fin at each tip and a pusher.
func rookeryDrone() shape {
	return join(
		hull(coat.bare(), circle(-0.9, 0.13), circle(0.9, 0.13)), hull(accent, circle(-1.25, 0.04), circle(-0.9, 0.13)),
		loft(white, trapezium(-0.8, -0.03, 0.03, 0.1, 0.1), trapezium(0.8, -0.03, 0.03, 0.8, 0.8)),
		box(accent, vec{0.8, 0.04, 0.65}, vec{0.03, 0.42, 0.36}).paired(), box(soot, vec{0, 0, 0.95}, vec{0.6, 0.07, 0.03}),
	)
}
