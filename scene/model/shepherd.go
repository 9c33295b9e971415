package model

// shepherd is an infantry carrier as tall as a house's eaves, with a boat's bow, a ramp behind, and its missiles on a crook.
func shepherd() recipe {
	running := tracks{x: 1.25, width: 0.5, front: -2.5, back: 2.9, height: 0.95, wheels: 6}
	gun := mount{
		pivot: vec{0, 3.1, -1.2}, trunnion: vec{0, 3.45, -1.7}, recoilM: 0.15,
		house: join(
			slab(darkArmour, 0, 0.65, 0.18, rib{-0.8, 0.4}, rib{-0.2, 0.8}, rib{0.8, 0.7}),
			sight(armour, vec{0.3, 0.24, 0.3}).moved(vec{0.3, 0.65, -0.1}), smokeDischargers(3).moved(vec{0.68, 0.2, 0.2}).paired(),
		),
		cradle: bevelled(armour, vec{0, 0, -0.3}, vec{0.36, 0.34, 0.7}, 0.06),
		barrel: join(gunBarrel(gunmetal, 2.5, 0.06), cylinder(brass, -2.35, -2.15, 0.11)),
	}
	crook := mount{
		pivot: vec{0, 3.1, 2.2}, trunnion: vec{0, 4.8, 2.2},
		house:  join(cylinder(gunmetal, 0, 0.2, 0.45).upright(), beam(darkArmour.bare(), 0.26, vec{0, 0.1, 0}, vec{0, 0.9, 0.5}, vec{0, 1.6, 0})),
		cradle: join(sight(darkArmour, vec{0.5, 0.5, 0.7}).moved(vec{0, -0.2, 0}), launcher(armour, 1, 1, 0.42, 1.4).moved(vec{0.52, 0, -0.7}).paired()),
	}
	return body(running.tub(-2.9, 3.4), shepherdHull(), shepherdFittings()).carrying(running.running(), gun.on(0), crook.on(1))
}

func shepherdHull() shape {
	const half = 1.55
	upper := func(z, top float32) section { return trapezium(z, 2.2, top, half, half-0.3*(top-2.2)) }
	return join(
		loft(darkArmour, deck(1.11, -2.9, 3.4, half, half), deck(2.2, -4.2, 3.4, half, half)),
		loft(armour, upper(-4.2, 2.25), upper(-2.5, 3.1), upper(3.4, 3.1)),
		box(accent, vec{0, 2.2, -0.3}, vec{2*half + 0.08, 0.14, 7.3}),
	)
}

func shepherdFittings() shape {
	bow := vec{0, 1.7, -0.85}
	return join(
		windows(3, 0.62, 0.4, 0.76).on(vec{0, 2.92, -2.86}, bow), chevron(accent, 1.3).on(vec{0, 2.5, -3.7}, bow),
		windows(4, 0.45, 0.26, 1).onFlanks(vec{1.41, 2.68, 1}, 16.7), numerals(white, "12", 0.55).onFlanks(vec{1.56, 1.65, -1.8}, 0),
		crate(olive, vec{0.25, 0.55, 0.9}).moved(vec{1.65, 1.35, -0.2}).row(3, axisZ.Mul(1.2)).paired(),
		door(trimArmour, 1.9, 1.9).on(vec{0, 1.85, 3.4}, axisZ), hazard(1.8, 0.22).on(vec{0, 1.05, 3.46}, axisZ),
		join(
			door(darkArmour, 0.8, 1.4).moved(vec{0.55, 3.1, 0.7}), headlamp(0.22).moved(vec{1.2, 2.32, -3.95}),
			box(redLamp, vec{1.25, 2.5, 3.4}, vec{0.12, 0.24, 0.06}), aerial(1.4).moved(vec{1.15, 3.1, 3.2}),
		).paired(),
	)
}
