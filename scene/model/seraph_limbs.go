package model

// seraphArm is the right one. As it folds, the lance draws up under the shoulder and points along the nose.
func seraphArm() recipe {
	lance := bone(forearm, seraphLance(), []joint{shifted(vec{0, 2, -0.5}, 0.4, 0.9)}, hinged(90, axisX, 0.1, 0.75))
	return bone(upperArm, seraphShoulder(), []joint{shifted(vec{-0.4, 0, 0}, 0.5, 0.9)}).carrying(lance.moved(vec{0.2, -3, 0}))
}

func seraphShoulder() shape {
	pauldron := join(
		hull(pearl, station{-0.7, -0.3, 1, 0.95}, station{0.6, -0.5, 1.2, 1.1}),
		hull(brass, station{0.6, -0.5, 1.2, 1.1}, station{0.75, -0.42, 1.22, 1.03}),
		hull(coat, station{0.75, -0.42, 1.22, 1.03}, station{2.1, 1, 1.5, 0.2}),
	).sideways()
	return join(
		pauldron,
		blade(pearl, tier{-1.7, -0.3, 0.3, 0.06}, tier{-0.2, -0.85, 0.85, 0.14}).turned(14, axisZ).moved(vec{0.85, 0, 0}),
		box(azure, vec{0, 0.35, 0}, vec{0.7, 0.12, 2.14}),
		pillar(trim, 0.2, tier{-2.6, -0.45, 0.45, 0.42}, tier{-0.4, -0.6, 0.6, 0.55}).moved(vec{0.2, 0, 0}),
		piston(0.13, vec{0.2, -0.5, -0.72}, vec{0.2, -2.5, -0.6}),
	)
}

func seraphLance() shape {
	prong := loft(pearl, trapezium(-8, 0.16, 0.22, 0.04, 0.03), trapezium(-5.6, 0.2, 0.55, 0.24, 0.12), trapezium(-3.2, 0.2, 0.68, 0.36, 0.2))
	return join(
		knuckle(0.52, 1.25, azure),
		hull(coat, station{-3.4, -0.55, 0.55, 0.5}, station{-2.2, -0.8, 0.75, 0.72}, station{-0.5, -0.65, 0.6, 0.6}),
		hull(trim, station{-0.5, -0.55, 0.5, 0.5}, station{1.5, -0.1, 0.1, 0.1}),
		hull(brass, circle(-3.7, 0.5), circle(-3.4, 0.58)),
		prong.ring(2, axisZ), cylinder(azure, -7.2, -3.6, 0.11),
		cylinder(gunmetal, -4.3, -4.15, 0.3).row(4, axisZ.Mul(-0.6)),
		loft(pearl, trapezium(-4.2, -0.1, 0.1, 0.05, 0.05), trapezium(-2, -0.75, 0.75, 0.13, 0.13), trapezium(0.9, -0.2, 0.2, 0.05, 0.05)).moved(vec{0.82, 0, 0}),
		box(accent, vec{0.93, 0, -1.9}, vec{0.08, 0.26, 1.5}),
	)
}

// seraphLeg is the right one. Its shin is an engine, which slides up over the thigh.
func seraphLeg() recipe {
	fin := wing{root: vec{0, 0, -1.4}, tip: vec{3.3, 0, 1.5}, rootChord: 3, tipChord: 1, thickness: 0.07}.tipped(pearl, accent, 0.8)
	tail := wing{root: vec{0, 0, -0.9}, tip: vec{2.4, 0, 1.1}, rootChord: 2.2, tipChord: 0.7, thickness: 0.07}.tipped(coat, accent, 0.75)
	// The robot carries both of them turned into its calf, with only their points showing.
	stowed := func(s shape, rollDeg float32, at vec) recipe {
		return standing(moving(vec{}, s, shifted(vec{0.6, 0, 0}, 0.5, 0.95).from(1), hinged(-62, axisY, 0.5, 0.95).from(1)).turned(rollDeg, axisZ)).moved(at)
	}
	lower := bone(shin, seraphShin(), []joint{shifted(vec{0, 2.3, 0}, 0.4, 0.9)}).carrying(
		bone(foot, seraphFoot(), []joint{shifted(vec{0, 2.7, -1.1}, 0.3, 0.8)}, hinged(-90, axisX, 0.15, 0.6)).moved(vec{0, -5.4, 0}),
		thruster(Throttle, 0.72, 11).turned(90, axisX).moved(vec{0, -4.3, 0.6}),
		stowed(fin, 70, vec{0.3, -2.8, 1.2}), stowed(tail, -4, vec{0.85, -3, 0.4}),
	)
	return bone(thigh, seraphThigh(), nil).carrying(lower.moved(vec{0, -4.3, 0}))
}

func seraphThigh() shape {
	return join(
		knuckle(0.7, 1.5, azure),
		pillar(pearl, 0.35, tier{-3.6, -0.65, 0.6, 0.55}, tier{-1.4, -1.1, 0.95, 0.92}, tier{-0.3, -0.9, 0.8, 0.8}),
		blade(coat, tier{-3.1, -0.85, -0.5, 0.15}, tier{-1.4, -1.22, -0.5, 0.4}, tier{-0.4, -1.05, -0.5, 0.36}),
		block(gunmetal, vec{-0.4, -4.3, -0.4}, vec{0.4, -3.4, 0.4}),
		piston(0.15, vec{0, -1.6, 1}, vec{0, -4, 0.62}),
	)
}

func seraphShin() shape {
	return join(
		knuckle(0.6, 1.4, azure),
		pillar(coat, 0.45, tier{-4.4, -0.6, 1.35, 0.82}, tier{-2, -0.9, 1.55, 1.1}, tier{-0.5, -0.75, 0.9, 0.8}),
		pillar(brass, 0.45, tier{-4.55, -0.62, 1.4, 0.86}, tier{-4.35, -0.65, 1.42, 0.88}),
		pillar(pearl, 0.3, tier{-5, -1, -0.4, 0.55}, tier{-3.4, -0.95, -0.4, 0.45}, tier{-0.9, -1.25, -0.4, 0.62}),
		pillar(pearl, 0.3, tier{-0.9, -1.25, -0.5, 0.62}, tier{-0.1, -1.55, -0.6, 0.62}, tier{1.5, -1.35, -1.15, 0.1}),
		blade(accent, tier{-0.7, -1.38, -1, 0.1}, tier{-0.1, -1.6, -1, 0.2}, tier{0.7, -1.5, -1.2, 0.06}),
		box(azure, vec{0, -2.5, -1.04}, vec{0.12, 1.5, 0.16}),
		vent(gunmetal, azure, 0.8, 0.9, 4).on(vec{0, -1.25, 1.24}, vec{0, 0.43, 1}),
		block(gunmetal, vec{-0.35, -5.4, -0.45}, vec{0.35, -4.4, 0.1}),
	)
}

func seraphFoot() shape {
	return join(
		knuckle(0.42, 1.1, gunmetal),
		loft(gunmetal, trapezium(-2.4, -1.3, -1.15, 0.3, 0.3), trapezium(-1, -1.3, -1.1, 0.85, 0.85), trapezium(1.4, -1.3, -1.1, 0.5, 0.5)),
		loft(pearl, trapezium(-2.1, -1.15, -0.85, 0.42, 0.2), trapezium(-0.9, -1.1, -0.1, 0.85, 0.4), trapezium(0.2, -1.1, -0.3, 0.7, 0.45)),
		loft(accent, trapezium(-2.8, -1.3, -1.2, 0.08, 0.05), trapezium(-2.1, -1.3, -0.85, 0.42, 0.2)),
		loft(coat, trapezium(0.2, -1.1, -0.3, 0.6, 0.35), trapezium(1.5, -1.1, -0.95, 0.4, 0.2)),
	)
}
