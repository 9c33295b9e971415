package model

// bulwark is a battle tank, low and wide, with a wedge of a turret. Its origin is on the ground, under
// the middle of the hull.
func bulwark() recipe {
	gun := mount{
		pivot: vec{0, 1.6, 0}, trunnion: vec{0, 2.1, -1.3}, recoilM: 0.55,
		house: join(bulwarkTurret(), bulwarkRoof()),
		cradle: join(
			loft(darkArmour, trapezium(-0.85, -0.19, 0.19, 0.3, 0.28), trapezium(-0.3, -0.3, 0.3, 0.36, 0.32), trapezium(0.3, -0.3, 0.3, 0.36, 0.32)),
			gunBarrel(gunmetal, 0.5, 0.028).moved(vec{0.22, 0, -0.8}),
		),
		barrel: cannonBarrel(armour, 4.6, 0.105),
	}
	return body(bulwarkHull(), bulwarkSkirt().paired()).carrying(
		tracks{x: 1.38, width: 0.66, front: -3.0, back: 3.0, height: 1.02, wheels: 6}.running(),
		gun.on(0),
	)
}

func bulwarkHull() shape {
	glacis := vec{0, 1.5, -0.39}
	return join(
		loft(trimArmour, deck(0.42, -2.7, 2.9, 1.02, 1.02), deck(1.18, -3.45, 3.35, 1.02, 1.02)),
		loft(armour, trapezium(-3.45, 1.18, 1.21, 1.72, 1.71), trapezium(-1.95, 1.18, 1.6, 1.72, 1.58), trapezium(3.3, 1.18, 1.6, 1.72, 1.58)),
		tapered(darkArmour, vec{0, 1.6, 2.5}, vec{2.8, 0.1, 1.45}, 0.06),
		chevron(accent, 1.1).on(vec{0, 1.35, -2.91}, glacis),
		hatch(darkArmour, 0.3).on(vec{0, 1.525, -2.24}, glacis),
		join(
			grille(trim, 1.05, 1.1, 6).moved(vec{0.66, 1.7, 2.5}),
			headlamp(0.2).moved(vec{1.3, 1.28, -3.08}),
			box(iron, vec{0.7, 0.92, -3.26}, vec{0.1, 0.22, 0.26}),
			box(redLamp, vec{1.45, 1.4, 3.31}, vec{0.16, 0.07, 0.05}),
			grille(gunmetal, 0.7, 0.36, 3).on(vec{0.52, 0.88, 3.17}, vec{0, -0.6, 1}),
			drum(olive, 0.95, 0.22).moved(vec{0.62, 1.45, 3.48}),
		).paired(),
		bricks(darkArmour, 3, 2, 0.34).on(vec{1, 1.475, -2.43}, glacis).paired(),
		// A tow cable hangs along one side, and tools along the other.
		beam(iron, 0.045, vec{1.66, 1.46, -1.4}, vec{1.71, 1.33, -0.5}, vec{1.71, 1.33, 1.2}, vec{1.66, 1.46, 2.1}),
		hoop(iron, 4, -0.025, 0.025, 0.04, 0.085).sideways().at(vec{1.67, 1.46, -1.48}, vec{1.67, 1.46, 2.18}),
		beam(timber, 0.045, vec{-1.66, 1.44, -1}, vec{-1.66, 1.44, 0.1}), box(iron, vec{-1.67, 1.44, 0.25}, vec{0.05, 0.2, 0.32}),
		crate(olive, vec{0.2, 0.28, 0.9}).moved(vec{-1.68, 1.27, 1.5}),
	)
}

// bulwarkSkirt is the armour that hangs over the top of the right track.
func bulwarkSkirt() shape {
	plate := func(p paint, front, back, frontY, thickness float32) shape {
		return loft(p, trapezium(front, frontY, 1.26, thickness, thickness), trapezium(back, 0.74, 1.26, thickness, thickness)).moved(vec{1.77, 0, 0})
	}
	return join(
		plate(armour, -3.3, -2.5, 1.05, 0.06), plate(armour, -2.47, -0.6, 0.74, 0.06), plate(darkArmour, -0.57, 2.5, 0.74, 0.035),
		box(accent, vec{1.83, 1, -2.1}, vec{0.03, 0.46, 0.12}).row(2, vec{0, 0, 0.22}),
		plank(trim.bare(), vec{1.38, 1.2, -3.38}, vec{1.38, 0.95, -3.52}, 0.72, 0.04),
		plank(rubber, vec{1.38, 1.22, 3.33}, vec{1.38, 0.8, 3.5}, 0.7, 0.03),
	)
}

func bulwarkTurret() shape {
	cheek := loft(armour,
		section{{0.38, 0.36, -2}, {0.62, 0.36, -2}, {0.38, 0.5, -2}, {0.6, 0.5, -2}},
		section{{0.38, 0.12, -0.9}, {1.44, 0.12, -0.9}, {0.38, 0.86, -0.9}, {1.26, 0.86, -0.9}})
	return join(
		disc(gunmetal, -0.02, 0.13, 1.05).upright(),
		cheek.paired(),
		bricks(darkArmour, 2, 2, 0.27).turned(70, axisX).turned(122, axisY).moved(vec{1.12, 0.47, -1.23}).paired(),
		loft(armour, trapezium(-0.9, 0.12, 0.86, 1.44, 1.26), trapezium(0.9, 0.12, 0.86, 1.44, 1.26)),
		loft(armour, trapezium(0.9, 0.12, 0.86, 1.44, 1.26), trapezium(1.9, 0.32, 0.82, 1.17, 1.05)),
		numerals(white, "27", 0.36).onFlanks(vec{1.35, 0.5, -0.35}, 13.7),
		smokeDischargers(4).moved(vec{1.32, 0.46, 0.35}).paired(),
		crate(darkArmour, vec{0.2, 0.34, 0.7}).turned(-12, axisY).moved(vec{1.27, 0.36, 1.45}).paired(),
		box(iron, vec{0, 0.36, 2.12}, vec{2.1, 0.04, 0.5}),
		railing(iron, 0.34, 0.4, vec{-1.05, 0.36, 1.9}, vec{-1.05, 0.36, 2.36}, vec{1.05, 0.36, 2.36}, vec{1.05, 0.36, 1.9}),
		drum(canvas, 1, 0.19).moved(vec{-0.45, 0.58, 2.12}),
		crate(olive, vec{0.7, 0.4, 0.36}).moved(vec{0.55, 0.38, 2.12}),
	)
}

func bulwarkRoof() shape {
	return join(
		cupola(darkArmour, 0.36).moved(vec{0.58, 0, 0.2}),
		hatch(darkArmour, 0.32).moved(vec{-0.6, 0, 0.25}),
		machineGun().moved(vec{-0.6, 0, -0.2}),
		sight(darkArmour, vec{0.42, 0.24, 0.4}).moved(vec{0.72, 0, -0.62}),
		box(accent, vec{0, -0.005, 1.05}, vec{2.1, 0.03, 0.22}),
		aerial(1.5).at(vec{0.9, -0.04, 1.65}, vec{-0.9, -0.04, 1.65}),
	).moved(vec{0, 0.86, 0})
}
