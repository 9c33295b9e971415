package model

// mongrel is a half-track: a lorry's nose and wheels, a tank's tracks behind, and four guns round a gunner's seat.
func mongrel() recipe {
	wheels := wheelTrain{x: 0.95, radius: 0.52, width: 0.36, axles: []float32{-2.35}}
	cab := lorryCab{front: -1.5, back: -0.3, floor: 0.75, belt: 1.6, roof: 2.05, halfWidth: 1, rake: 0.3, panes: 2}
	return body(
		lorryFrame(-3.25, 3.1, 0.95, 1.1), cab.painted(armour), wheels.mudguards(darkArmour, 0, 0),
		lorryBonnet(armour, station{-3.1, 0.8, 1.45, 0.52}, station{-1.5, 0.8, 1.62, 0.76}),
		// The roller that lifts its nose out of a ditch.
		drum(iron, 1, 0.24).moved(vec{0, 0.7, -3.65}), beam(gunmetal, 0.1, vec{0.55, 0.8, -3.25}, vec{0.55, 0.7, -3.7}).paired(),
		block(trimArmour, vec{-0.7, 0.6, -0.3}, vec{0.7, 1.14, 3}), block(trim, vec{-1.25, 1.14, -0.3}, vec{1.25, 1.3, 3.1}),
		// The sides are let down, as a platform.
		join(
			plank(armour, vec{1.25, 1.27, 1.45}, vec{1.85, 1.55, 1.45}, 3.2, 0.07), box(accent, vec{1.86, 1.56, 1.45}, vec{0.07, 0.1, 3.2}),
			crate(olive, vec{0.45, 0.34, 0.4}).moved(vec{0.95, 1.3, 2.8}),
		).paired(),
		numerals(white, "16", 0.4).moved(vec{0, 2.05, -0.7}),
	).carrying(wheels.running(), tracks{x: 1, width: 0.5, front: 0, back: 2.7, height: 0.98, wheels: 4}.running(), mongrelGuns().on(0))
}

func mongrelGuns() mount {
	const lengthM = 2.1
	gun := join(gunBarrel(gunmetal, lengthM, 0.045), box(gunmetal, vec{0, 0, 0.1}, vec{0.16, 0.18, 0.9}))
	cheek := loft(armour, section{{0.3, 0.35, -0.75}, {1.05, 0.35, -0.4}, {0.3, 0.35, -0.69}, {1.05, 0.35, -0.34}}, section{{0.3, 1, -0.6}, {1.05, 1, -0.25}, {0.3, 1, -0.54}, {1.05, 1, -0.19}})
	return mount{
		pivot: vec{0, 1.3, 1.5}, trunnion: vec{0, 2.65, 1.5}, recoilM: 0.1,
		house: join(
			disc(gunmetal, 0, 0.15, 0.8).upright(), tapered(darkArmour, vec{0, 0.15, 0.1}, vec{1, 0.75, 1.1}, 0.1), cheek.paired(),
			tapered(darkArmour.bare(), vec{0.45, 0.8, 0}, vec{0.16, 0.75, 0.6}, 0.04).paired(), crewman(vec{0.15, 0.4, -0.35}).moved(vec{0, 0.95, 0.15}),
			tapered(armour, vec{0, 0.85, -0.42}, vec{0.7, 0.65, 0.14}, 0.04),
		),
		cradle: join(
			box(darkArmour.bare(), vec{0.6, 0.08, 0}, vec{0.14, 0.86, 0.5}), pipe(olive, 0.08, vec{0.6, 0.55, 0.6}, vec{0.6, 0.55, -0.8}),
			disc(olive, 0.86, 1.1, 0.24).sideways().at(vec{0, 0.26, 0.15}, vec{0, -0.26, 0.15}),
		).paired(),
		barrel: gun.at(vec{0.75, 0.25, 0}, vec{0.75, -0.25, 0}).paired(),
	}
}
