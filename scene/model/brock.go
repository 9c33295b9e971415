package model

// brock is a tall car whose hull is a deep V, slung between four outrigged wheels, under the great dish of its
// concussion gun.
func brock() recipe {
	const dishM = 1.25
	wheels := wheelTrain{x: 1.3, radius: 0.68, width: 0.46, axles: []float32{-1.95, 1.85}}
	horn := mount{
		pivot: vec{0, 3.1, 0.5}, trunnion: vec{0, 4.45, 0.5}, recoilM: 0.2,
		house: join(disc(gunmetal, 0, 0.14, 0.6).upright(), plank(darkArmour.bare(), vec{0.4, 0.1, 0.1}, vec{0.48, 1.45, 0.05}, 0.4, 0.14).paired()),
		cradle: join(
			hull(darkArmour.bare(), circle(-0.3, 0.4), circle(0.5, 0.4), circle(0.85, 0.2)), cylinder(brass, 0.1, 0.16, 0.44).row(3, axisZ.Mul(0.14)),
			beam(gunmetal, 0.07, vec{1.32, 0, -0.3}, vec{1.32, 0, -1.6}), beam(iron, 0.14, vec{0, 0, -0.3}, vec{1.36, 0, -0.3}),
		),
		barrel: join(
			lathe(paleCoat.bare(), 12, girth{-0.8, dishM - 0.08}, girth{-0.5, 0.8}, girth{-0.3, 0.35}), hoop(accent, 12, -0.95, -0.76, dishM-0.12, dishM),
			disc(steel, -0.82, -0.79, 1), hull(brass, circle(-1.3, 0.08), circle(-0.8, 0.22)),
			beam(gunmetal, 0.05, vec{0, dishM - 0.1, -0.9}, vec{0, 0.08, -1.22}).ring(3, axisZ),
		),
	}
	return body(brockHull(), wheels.mudguards(darkArmour, 0, 0), wheels.mudguards(darkArmour, 1, 1)).carrying(wheels.running(), horn.on(0))
}

func brockHull() shape {
	const chineM, roofM, leanDeg = 2, 3.1, 10.3
	return join(
		loft(trimArmour, trapezium(-2.9, 1.3, chineM, 0.1, 0.7), trapezium(-1.4, 0.65, chineM, 0.1, 1.25), trapezium(2.2, 0.65, chineM, 0.1, 1.25), trapezium(2.7, 1.1, chineM, 0.48, 1.25)),
		loft(armour, trapezium(-2.9, chineM, 2.15, 0.7, 0.673), trapezium(-1.4, chineM, 2.35, 1.25, 1.186), trapezium(-1.05, chineM, roofM, 1.25, 1.05), trapezium(2.7, chineM, roofM, 1.25, 1.05)),
		windows(2, 0.85, 0.55, 0.98).on(vec{0, 2.73, -1.222}, vec{0, 0.35, -0.75}), windows(4, 0.62, 0.4, 0.86).onFlanks(vec{1.115, 2.74, 0.8}, leanDeg),
		box(accent, vec{}, vec{3.6, 0.03, 0.14}).onFlanks(vec{1.21, 2.22, 0.8}, leanDeg),
		chevron(accent, 0.9).on(vec{0, 2.25, -2.15}, vec{0, 1.5, -0.2}), grille(steel, 0.6, 0.35, 3).on(vec{0, 1.88, -2.9}, axisZ.Mul(-1)),
		tyre(0.6, 0.34).turned(-32, axisZ).moved(vec{0.95, 1.42, -0.05}).paired(),
		door(darkArmour, 0.9, 1.3).on(vec{0, 2.3, 2.7}, axisZ), ladder(iron, vec{0, 0.6, 2.95}, vec{0, 1.65, 2.74}, 0.6),
		hatch(darkArmour, 0.32).moved(vec{0, roofM, 2}), aerial(1.5).moved(vec{0.9, roofM, 2.5}),
		beam(iron, 0.14, vec{-1.1, 1.25, -3}, vec{1.1, 1.25, -3}),
		join(
			headlamp(0.2).moved(vec{0.85, 1.32, -3}), box(redLamp, vec{0.95, 2.15, 2.71}, vec{0.16, 0.1, 0.04}),
			piston(0.09, vec{0.7, 1.6, -1.95}, vec{0.95, 0.7, -1.95}).row(2, axisZ.Mul(3.8)),
		).paired(),
	)
}
