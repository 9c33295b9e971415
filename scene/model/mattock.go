package model

// mattock is an engineers' tank: a blade wider than itself, a stub of a gun, and a crane that holds a welding head over all.
func mattock() recipe {
	h := tankHull{tracks: tracks{x: 1.3, width: 0.68, front: -2.2, back: 2.5, height: 1.1, wheels: 5}, nose: -2.7, brow: -2.1, tail: 3.1, roof: 1.75, inset: 0.1}
	gun := mount{
		pivot: vec{0, 1.75, -0.9}, trunnion: vec{0, 2.25, -1.7}, recoilM: 0.35,
		house: join(
			slab(armour, 0, 0.95, 0.2, rib{-1, 0.7}, rib{-0.4, 1.1}, rib{0.9, 1}),
			cupola(darkArmour, 0.3).moved(vec{-0.35, 0.95, 0.15}), numerals(white, "9", 0.42).onFlanks(vec{0.96, 0.5, 0.2}, 12),
		),
		cradle: join(bevelled(darkArmour, vec{0, 0, -0.1}, vec{1.05, 0.72, 0.5}, 0.1), tankCoaxial(vec{0.44, 0, -0.9})),
		barrel: gunBarrel(armour, 1.5, 0.22),
	}
	crane := mount{
		pivot: vec{0, 1.75, 2}, trunnion: vec{0, 5.1, -1.2},
		house:  mattockCrane(),
		cradle: ball(gunmetal, 0.3),
		barrel: join(hull(white, circle(-0.7, 0.26), circle(-0.1, 0.16)), hull(greenLamp, circle(-0.9, 0.08), circle(-0.7, 0.2))),
	}
	return body(
		h.plating(), mattockBlade(),
		crate(olive, vec{0.45, 0.4, 1.1}).moved(vec{1.3, 1.75, 0.7}).paired(),
		drum(rust, 1.4, 0.32).moved(vec{0, 1.4, 3.35}),
	).carrying(h.running(), gun.on(0), crane.on(1))
}

func mattockBlade() shape {
	const half = 2.3
	level := func(y, z float32) section { return deck(y, z, z+0.16, half, half) }
	return join(
		loft(steel, level(0.2, -4.15), level(0.55, -3.8)), loft(darkArmour, level(0.55, -3.8), level(1.2, -3.7), level(1.75, -3.95)),
		hazard(2*half, 0.36).on(vec{0, 1.55, -3.89}, vec{0, -0.45, -1}),
		plank(iron, vec{-2, 0.28, -4.05}, vec{-2, 0.12, -4.45}, 0.22, 0.1).row(6, axisX.Mul(0.8)),
		join(
			block(yellow, vec{half, 0.25, -4.2}, vec{half + 0.08, 1.7, -3.5}),
			beam(yellow, 0.24, vec{1.85, 0.7, -3.6}, vec{1.85, 0.8, 0}), box(iron, vec{1.75, 0.8, 0}, vec{0.5, 0.36, 0.36}),
			piston(0.11, vec{0.9, 1.6, -2.3}, vec{0.9, 1.2, -3.6}),
		).paired(),
	)
}

// mattockCrane is about its own pivot.
func mattockCrane() shape {
	foot, elbow, tip := vec{0, 0.7, 0.2}, vec{0, 4.4, 0.7}, vec{0, 3.55, -3.2}
	return join(
		disc(gunmetal, 0, 0.2, 0.8).upright(), bevelled(darkArmour, vec{0, 0.65, 0.15}, vec{1.3, 0.9, 1.5}, 0.12),
		hazard(1.1, 0.4).on(vec{0, 0.65, 0.9}, axisZ),
		plank(yellow, foot, elbow, 0.5, 0.55), plank(yellow, elbow, lerp(elbow, tip, 0.65), 0.42, 0.46), plank(steel, elbow, tip, 0.26, 0.3),
		cylinder(gunmetal, -0.32, 0.32, 0.36).sideways().moved(elbow), box(ember, elbow.Add(axisY.Mul(0.44)), vec{0.18, 0.18, 0.18}),
		piston(0.11, lerp(foot, elbow, 0.45), lerp(elbow, tip, 0.45)),
	)
}
