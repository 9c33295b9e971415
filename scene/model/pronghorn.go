package model

// pronghorn is a gun car: a long boat of a hull on eight wheels, under a wedge of a turret whose two missile tubes
// stand up like horns.
func pronghorn() recipe {
	const lengthM, radiusM = 4.2, 0.07
	pivot := vec{0, 2, 0.9}
	gun := mount{
		pivot: pivot, trunnion: vec{0, 2.4, -0.3}, recoilM: 0.3, house: pronghornTurret(),
		cradle: bevelled(darkArmour, vec{0, 0, -0.25}, vec{0.42, 0.38, 1}, 0.08),
		barrel: join(cannonBarrel(armour, lengthM, radiusM), muzzleBrake(lengthM, radiusM)),
	}
	tube := join(pipe(olive, 0.16, vec{0, 0, 0.8}, vec{0, 0, -0.9}), cylinder(accent, -0.75, -0.6, 0.175), cylinder(gunmetal, 0.6, 0.85, 0.19))
	horns := mount{
		pivot: pivot, trunnion: vec{0, 3.3, 1.7}, cradle: tube.moved(axisX.Mul(1.05)).paired(),
		house: plank(darkArmour.bare(), vec{0.6, 0.65, 0.8}, vec{1.02, 1.25, 0.8}, 0.45, 0.12).paired(),
	}
	return body(pronghornHull()).carrying(
		wheelTrain{x: 1.22, radius: 0.6, width: 0.44, axles: []float32{-2.4, -1, 1.1, 2.5}}.running(), gun.on(0), horns.on(1),
	)
}

func pronghornHull() shape {
	glacis := vec{0, 2.2, -0.58}
	return join(
		loft(trimArmour, trapezium(-4.1, 1.3, 1.36, 0.9, 0.92), trapezium(-2.9, 0.5, 1.36, 0.7, 0.987), trapezium(3.2, 0.5, 1.36, 0.7, 0.987), trapezium(3.8, 0.9, 1.36, 0.83, 0.987)),
		loft(armour, trapezium(-4.15, 1.36, 1.42, 0.95, 0.92), trapezium(-3, 1.36, 1.72, 1.48, 1.3), trapezium(-1.9, 1.36, 2, 1.48, 1.16), trapezium(3.8, 1.36, 2, 1.48, 1.16)),
		chevron(accent, 1.2).on(vec{0, 1.59, -3.5}, glacis), grille(trim, 0.9, 0.8, 5).on(vec{0.5, 1.86, -2.45}, glacis),
		cupola(darkArmour, 0.28).moved(vec{-0.6, 1.9, -2.1}),
		numerals(white, "57", 0.36).onFlanks(vec{1.32, 1.68, -0.9}, 26.5),
		door(darkArmour, 0.7, 0.45).onFlanks(vec{1.32, 1.68, 0.1}, 26.5), door(darkArmour, 1.2, 0.9).on(vec{0, 1.45, 3.8}, axisZ),
		pipe(rust, 0.1, vec{1.3, 1.85, 1}, vec{1.3, 1.9, 2.1}), drum(canvas, 1.6, 0.18).moved(vec{0, 2.16, 3.4}),
		join(
			headlamp(0.18).moved(vec{0.95, 1.56, -3.4}), crate(olive, vec{0.3, 0.36, 0.9}).moved(vec{1.36, 1.5, 3}),
			box(redLamp, vec{1.15, 1.6, 3.81}, vec{0.16, 0.08, 0.04}),
		).paired(),
	)
}

func pronghornTurret() shape {
	return join(
		disc(gunmetal, -0.02, 0.1, 0.95).upright(),
		slab(armour, 0.1, 0.72, 0.24, rib{-1.7, 0.3}, rib{-0.4, 1.1}, rib{0.9, 1.1}, rib{1.7, 0.7}),
		cupola(darkArmour, 0.3).moved(vec{-0.36, 0.72, 0.1}), sight(darkArmour, vec{0.28, 0.24, 0.3}).moved(vec{0.4, 0.72, -0.2}),
		smokeDischargers(3).moved(vec{0.98, 0.25, -0.1}).paired(), aerial(1.3).moved(vec{0, 0.72, 1.2}),
	)
}
