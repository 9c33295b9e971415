package model

// onager is a flat lorry with a tall cab at one end, and at the other a bare howitzer that is longer than it is.
func onager() recipe {
	const lengthM, radiusM = 9, 0.12
	wheels := wheelTrain{x: 1.1, radius: 0.62, width: 0.46, axles: []float32{-2.9, 1.3, 2.8}}
	cab := lorryCab{front: -4.3, back: -2.3, floor: 1.42, belt: 2, roof: 2.7, halfWidth: 1.25, rake: 0.3, panes: 2}
	gun := mount{
		pivot: vec{0, 1.55, 2.7}, trunnion: vec{0, 3.1, 2.9}, recoilM: 0.9,
		house: join(
			disc(gunmetal, 0, 0.16, 1).upright(),
			loft(armour, deck(0.16, -1, 0.9, 0.1, 0.1), deck(1.8, -0.1, 0.5, 0.1, 0.1)).moved(axisX.Mul(0.52)).paired(),
			disc(accent, -0.68, 0.68, 0.2).sideways().moved(vec{0, 1.55, 0.2}), hoop(steel, 8, 0.64, 0.68, 0.2, 0.25).sideways().moved(vec{0, 0.8, 0.3}),
		),
		cradle: join(
			bevelled(darkArmour, vec{0, -0.1, -0.8}, vec{0.7, 0.42, 2.8}, 0.1),
			piston(0.12, vec{0.22, 0.3, 0.2}, vec{0.22, 0.3, -2.2}).paired(), box(darkArmour.bare(), vec{0, 0.14, -2.2}, vec{0.72, 0.62, 0.12}),
		),
		barrel: join(cannonBarrel(armour, lengthM, radiusM), muzzleBrake(lengthM, radiusM), bevelled(iron, vec{0, 0.05, 0.65}, vec{0.46, 0.46, 0.7}, 0.06)),
	}
	return body(
		lorryFrame(-4.35, 3.8, 1.2, 1.25), cab.painted(armour), cab.wingMirrors(), onagerDeck(),
		block(darkArmour, vec{-1.2, 1.15, -4.28}, vec{1.2, 1.42, -3.65}), grille(steel, 1.4, 0.5, 4).on(vec{0, 1.65, -4.3}, axisZ.Mul(-1)),
	).carrying(wheels.running(), gun.on(0), roofGun(vec{0.8, 2.7, -3.1}).on(1))
}

func onagerDeck() shape {
	shell := hull(brass, circle(0, 0.11), circle(0.45, 0.11), circle(0.75, 0.02)).upright()
	return join(
		block(trim, vec{-1.3, 1.4, 0.3}, vec{1.3, 1.55, 3.8}), block(gunmetal, vec{-0.5, 1.2, -3.7}, vec{0.5, 1.42, 3.7}),
		join(
			block(coat, vec{0.5, 0.8, -1.9}, vec{1.25, 1.45, 0.3}), shell.moved(vec{1, 1.45, -1.6}).row(5, axisZ.Mul(0.38)),
			beam(iron, 0.1, vec{0.45, 1.4, -2.15}, vec{0.12, 2.9, -2.15}, vec{0.24, 3.1, -2.15}),
			piston(0.1, vec{0.8, 1.45, 3.7}, vec{0.8, 1.6, 4.6}),
		).paired(),
		numerals(white, "52", 0.4).onFlanks(vec{1.25, 1.12, -0.8}, 0),
		// The spade, raised for the road.
		plank(iron, vec{0, 0.85, 3.85}, vec{0, 1.9, 4.9}, 2.3, 0.14), hazard(2.2, 0.3).on(vec{0, 1.62, 4.73}, vec{0, -1, 1}),
		tapered(steel, vec{-0.9, 1.85, 4.87}, vec{0.36, 0.4, 0.2}, 0.08).row(4, axisX.Mul(0.6)),
	)
}
