package model

// flea is a dune buggy: a cage of tubes round one driver, with a bare engine between two fat wheels and a grenade
// launcher on top.
func flea() recipe {
	gun := mount{
		pivot: vec{0, 1.72, 0.3}, trunnion: vec{0, 2, 0.3}, recoilM: 0.06,
		house: join(cylinder(gunmetal, 0, 0.06, 0.2).upright(), beam(iron, 0.09, vec{}, vec{0, 0.25, 0})),
		cradle: join(
			bevelled(gunmetal, vec{0, 0, 0.05}, vec{0.22, 0.22, 0.6}, 0.04), disc(olive, -0.36, -0.12, 0.2).sideways(),
			beam(gunmetal, 0.05, vec{0.18, 0, 0.2}, vec{0.18, 0, -0.8}),
		),
		barrel: gunBarrel(iron, 0.7, 0.065),
	}
	return body(fleaTub(), fleaCage(), fleaEngine(), crewman(vec{0.14, 0.36, -0.45}).moved(vec{0, 0.6, 0.15})).carrying(
		wheelTrain{x: 0.9, radius: 0.36, width: 0.24, axles: []float32{-1.3}}.running(),
		wheelTrain{x: 0.95, radius: 0.58, width: 0.52, axles: []float32{1.05}}.running(),
		gun.on(0),
	)
}

func fleaTub() shape {
	return join(
		loft(coat, trapezium(-1.7, 0.48, 0.56, 0.2, 0.18), trapezium(-0.55, 0.38, 0.92, 0.45, 0.378)),
		block(trim, vec{-0.48, 0.36, -0.55}, vec{0.48, 0.68, 0.7}),
		chevron(accent, 0.45).on(vec{0, 0.76, -1.06}, vec{0, 1.15, -0.36}),
		numerals(white, "7", 0.22).onFlanks(vec{0.48, 0.52, 0}, 0),
		plank(rubber, vec{0, 0.65, 0.36}, vec{0, 1.35, 0.48}, 0.46, 0.1),
		hoop(rubber, 8, 0, 0.03, 0.12, 0.16).moved(vec{0, 0.96, -0.34}),
		piston(0.045, vec{0.3, 0.8, -1.05}, vec{0.74, 0.4, -1.3}).paired(),
	)
}

func fleaCage() shape {
	const tubeM = 0.07
	brow, nape := vec{0.42, 1.68, -0.25}, vec{0.42, 1.7, 0.6}
	return join(
		join(
			beam(accent, tubeM, vec{0, 0.5, -1.8}, vec{0.3, 0.52, -1.7}, vec{0.52, 0.9, -0.75}, brow, nape, vec{0.45, 0.85, 1.6}, vec{0, 0.6, 1.75}),
			beam(accent, tubeM, nape, vec{0.56, 0.45, 0.45}, vec{0.52, 0.9, -0.75}),
			headlamp(0.14).moved(vec{0.1, 1.7, -0.32}).row(2, axisX.Mul(0.21)),
		).paired(),
		box(coat, vec{0, 1.7, 0.18}, vec{0.84, 0.05, 0.86}),
		aerial(1.7).moved(vec{-0.45, 0.9, 1.55}),
		loft(accent, trapezium(1.68, 2.3, 2.6, 0.01, 0.01), trapezium(2.15, 2.43, 2.45, 0.01, 0.01)).moved(axisX.Mul(-0.45)),
	)
}

func fleaEngine() shape {
	return join(
		bevelled(iron, vec{0, 0.75, 1.15}, vec{0.5, 0.5, 0.8}, 0.08),
		box(steel, vec{0, 0.85, 0.95}, vec{0.85, 0.2, 0.05}).row(5, axisZ.Mul(0.1)),
		cylinder(chrome, 1, 1.16, 0.16).upright().moved(axisZ.Mul(1.05)),
		pipe(rust, 0.07, vec{0.2, 0.75, 1.45}, vec{0.26, 1.35, 1.95}).paired(),
		piston(0.06, vec{0.42, 1.35, 0.95}, vec{0.64, 0.6, 1.05}).paired(),
	)
}
