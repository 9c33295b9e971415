package model

// coyote is a pick-up truck, with a gunner who stands in the back at a recoilless rifle.
func coyote() recipe {
	wheels := wheelTrain{x: 0.86, radius: 0.44, width: 0.34, axles: []float32{-1.7, 1.55}}
	cab := lorryCab{front: -1.05, back: 0.4, floor: 0.55, belt: 1.3, roof: 1.88, halfWidth: 0.9, rake: 0.45, panes: 1}
	return body(
		lorryFrame(-2.62, 2.7, 0.78, 0.95), cab.painted(paleCoat), cab.wingMirrors(), wheels.mudguards(rubber, 0, 0), wheels.mudguards(rubber, 1, 1),
		coyoteNose(), coyoteBed(),
	).carrying(wheels.running(), coyoteRifle().on(0))
}

func coyoteNose() shape {
	return join(
		loft(paleCoat, trapezium(-2.55, 0.98, 1.18, 0.88, 0.84), trapezium(-1.05, 0.98, 1.3, 0.9, 0.836)),
		block(darkCoat, vec{-0.62, 0.6, -2.54}, vec{0.62, 0.98, -1.05}),
		grille(chrome, 1, 0.36, 3).on(vec{0, 0.96, -2.55}, axisZ.Mul(-1)),
		chevron(accent, 0.9).on(vec{0, 1.24, -1.8}, vec{0, 1.5, -0.12}),
		beam(gunmetal, 0.06, vec{0.5, 0.65, -2.76}, vec{0.48, 1.2, -2.8}, vec{0, 1.2, -2.8}).paired(),
		beam(gunmetal, 0.09, vec{0.94, 1.15, -1.3}, vec{0.94, 1.3, -1.05}, vec{0.88, 1.95, -0.6}, vec{0.88, 1.97, -0.8}),
	)
}

func coyoteBed() shape {
	return join(
		block(trim, vec{-0.66, 0.78, 0.48}, vec{0.66, 0.92, 2.65}),
		join(
			block(paleCoat, vec{0.66, 0.98, 0.48}, vec{0.9, 1.3, 2.65}), box(accent, vec{0.9, 1.2, 1.56}, vec{0.03, 0.09, 2.1}),
			beam(gunmetal, 0.07, vec{0.8, 1.3, 1}, vec{0.72, 1.85, 0.55}, vec{0, 1.85, 0.55}),
		).paired(),
		box(rust, vec{0, 1.08, 2.66}, vec{1.5, 0.42, 0.06}),
		crate(olive, vec{0.35, 0.45, 0.6}).moved(vec{0.45, 0.92, 0.85}), crate(timber, vec{0.4, 0.3, 0.6}).moved(vec{-0.42, 0.92, 0.85}),
	)
}

func coyoteRifle() mount {
	gunner := join(crewman(vec{0.16, 0.42, -0.35}), beam(darkCoat.bare(), 0.17, vec{0.1, 0.1, 0}, vec{0.14, -0.42, -0.08}, vec{0.18, -0.85, 0.04}).paired())
	return mount{
		pivot: vec{0, 0.92, 1.6}, trunnion: vec{0, 2.3, 1.6},
		house: join(hull(iron, circle(0, 0.2), circle(0.3, 0.07), circle(1.3, 0.07)).upright(), gunner.moved(vec{-0.38, 0.86, 0.45})),
		cradle: join(
			gunBarrel(olive, 2.5, 0.08), hull(olive, circle(-0.1, 0.12), circle(0.2, 0.17), circle(0.75, 0.17), circle(0.9, 0.1)),
			hull(gunmetal, circle(0.9, 0.1), circle(1.25, 0.2)), cylinder(accent, -1.9, -1.75, 0.1),
			beam(gunmetal, 0.055, vec{0, 0.19, 0}, vec{0, 0.19, -1.2}), box(gunmetal, vec{0, 0.17, -0.2}, vec{0.1, 0.16, 0.45}),
			box(darkArmour.bare(), vec{-0.4, -0.05, -0.15}, vec{0.55, 0.55, 0.04}),
		),
	}
}
