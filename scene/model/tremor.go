package model

// tremor is a self-propelled howitzer: a tall gunhouse at the back of an open-tracked hull, with a very long
// barrel. Its origin is on the ground, under the middle of the hull.
func tremor() recipe {
	const lengthM, radiusM = 6.5, 0.115
	gun := mount{
		pivot: vec{0, 1.6, 1.3}, trunnion: vec{0, 2.3, -0.3}, recoilM: 0.9,
		house: join(tremorHouse(), tremorRoof()),
		cradle: join(
			disc(darkArmour.bare(), -0.42, 0.42, 0.52).sideways(),
			bevelled(darkArmour, vec{0, 0, -0.8}, vec{0.5, 0.46, 0.9}, 0.08),
			piston(0.09, vec{0.17, 0.32, -0.3}, vec{0.17, 0.32, -1.9}).paired(), box(darkArmour, vec{0, 0.16, -1.9}, vec{0.52, 0.52, 0.12}),
		),
		barrel: join(cannonBarrel(armour, lengthM, radiusM), muzzleBrake(lengthM, radiusM)),
	}
	return body(tremorHull(), tremorSpade().paired()).carrying(
		tracks{x: 1.36, width: 0.6, front: -3.1, back: 3.1, height: 1.03, wheels: 7}.running(),
		gun.on(0),
	)
}

func tremorHull() shape {
	glacis := vec{0, 1.1, -0.36}
	return join(
		loft(trimArmour, deck(0.42, -2.8, 3.2, 1.02, 1.02), deck(1.22, -3.6, 3.5, 1.02, 1.02)),
		loft(armour, trapezium(-3.6, 1.22, 1.24, 1.7, 1.698), trapezium(-2.5, 1.22, 1.6, 1.7, 1.66), trapezium(3.5, 1.22, 1.6, 1.7, 1.66)),
		chevron(accent, 1).on(vec{0, 1.42, -3.05}, glacis),
		grille(trim, 1.2, 1.3, 7).moved(vec{0.85, 1.6, -1.7}),
		cupola(darkArmour, 0.3).moved(vec{-0.95, 1.6, -1.9}),
		door(darkArmour, 0.9, 0.6).on(vec{0, 0.84, 3.36}, vec{0, -0.37, 1}),
		pipe(rust, 0.11, vec{1.72, 1.42, -1.9}, vec{1.76, 1.46, -0.7}),
		crate(olive, vec{0.2, 0.3, 0.9}).at(vec{1.72, 1.26, 0.6}, vec{1.72, 1.26, 1.7}, vec{-1.72, 1.26, -1.2}, vec{-1.72, 1.26, 1.7}),
		join(
			// The crutch that the barrel travels on.
			beam(iron, 0.08, vec{0.42, 1.55, -2.6}, vec{0.1, 2.05, -2.75}, vec{0.22, 2.22, -2.8}),
			headlamp(0.2).moved(vec{1.3, 1.33, -3.15}),
			box(iron, vec{0.7, 0.95, -3.4}, vec{0.1, 0.22, 0.26}),
			plank(rubber, vec{1.36, 1.24, -3.52}, vec{1.36, 0.95, -3.66}, 0.66, 0.03),
			box(redLamp, vec{1.5, 1.42, 3.51}, vec{0.16, 0.07, 0.05}),
		).paired(),
	)
}

// tremorSpade is stowed against the tail.
func tremorSpade() shape {
	blade := loft(iron, deck(0.75, 3.62, 3.72, 0.32, 0.32), deck(1.4, 3.62, 3.72, 0.32, 0.32), deck(1.65, 3.72, 3.75, 0.12, 0.12))
	return join(blade, hazard(0.6, 0.16).on(vec{0, 1.25, 3.72}, axisZ), box(gunmetal, vec{0, 0.85, 3.5}, vec{0.16, 0.16, 0.4})).moved(vec{0.92, 0, 0})
}

func tremorHouse() shape {
	wall := func(z, top float32) section { return trapezium(z, 0.1, top, 1.5, 1.5-0.14*(top-0.1)) }
	brow := section{{0.44, 0.1, -1.9}, {1.2, 0.1, -1.9}, {0.44, 1.05, -1.7}, {1.1, 1.05, -1.7}}
	cheek := loft(armour, brow, section{{0.44, 0.1, -1.1}, {1.5, 0.1, -1.1}, {0.44, 1.4, -1.1}, {1.318, 1.4, -1.1}})
	return join(
		disc(gunmetal, -0.02, 0.1, 1.3).upright(),
		cheek.paired(), loft(armour, wall(-1.1, 1.4), wall(1.9, 1.4)),
		door(darkArmour, 0.62, 0.85).onFlanks(vec{1.41, 0.72, -0.5}, 8),
		numerals(white, "63", 0.42).onFlanks(vec{1.395, 0.85, 0.6}, 8),
		box(accent, vec{}, vec{0.2, 0.03, 1.28}).onFlanks(vec{1.41, 0.75, 1.5}, 8),
		door(darkArmour, 0.7, 0.9).on(vec{0.42, 0.75, 1.9}, axisZ).paired(),
		ladder(iron, vec{1.12, 0.1, 1.96}, vec{1.12, 1.5, 1.96}, 0.32),
		smokeDischargers(3).moved(vec{1.08, 0.75, -1.65}).paired(),
	)
}

func tremorRoof() shape {
	return join(
		cupola(darkArmour, 0.36).moved(vec{0.68, 0, -0.3}), machineGun().moved(vec{0.68, 0.15, -0.72}),
		door(darkArmour, 0.7, 0.8).moved(vec{-0.65, 0, 0}),
		sight(darkArmour, vec{0.3, 0.26, 0.3}).moved(vec{-0.8, 0, -0.8}),
		railing(iron, 0.24, 0.55, vec{-1.2, 0, 0.8}, vec{-1.2, 0, 1.8}, vec{0.85, 0, 1.8}),
		drum(canvas, 1.2, 0.18).moved(vec{-0.45, 0.18, 1.5}), crate(timber, vec{0.5, 0.26, 0.8}).moved(vec{0.55, 0, 1.25}),
		aerial(1.6).moved(vec{1.15, 0, 0.7}),
	).moved(vec{0, 1.4, 0})
}
