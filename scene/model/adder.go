package model

// adder is a tank destroyer with no turret: an arrowhead no taller than a man, with a zigzag down its back and a very long gun.
func adder() recipe {
	const lengthM, radiusM = 6.2, 0.085
	running := tracks{x: 1.35, width: 0.55, front: -1.9, back: 2.9, height: 0.78, wheels: 5}
	gun := mount{
		pivot: vec{0, 1.4, -1.7}, trunnion: vec{0, 1.4, -1.7}, recoilM: 0.5,
		cradle: hull(darkArmour.bare(), circle(-1.5, 0.15), circle(-0.3, 0.34), circle(0.5, 0.34)),
		barrel: join(cannonBarrel(armour, lengthM, radiusM), muzzleBrake(lengthM, radiusM)),
	}
	return body(running.tub(-2.6, 3.3), adderHull(), adderBack()).carrying(running.running(), gun.on(0), tankRoofGun(vec{0.6, 1.75, 1.9}).on(1))
}

func adderHull() shape {
	const floor = 0.94
	across := func(z, top float32) section { return trapezium(z, floor, top, 1.95, 1.95-1.1*(top-floor)) }
	return join(
		loft(darkArmour, trapezium(-4.5, 0.55, 0.8, 0.3, 0.2), trapezium(-2.35, 0.3, 1.16, 1.95, 1.708)),
		loft(armour, across(-2.35, 1.16), across(1.2, 1.75), across(2.5, 1.75), across(3.4, 1.3)),
		loft(darkArmour, trapezium(-2.35, 0.3, floor, 0.07, 0.07), trapezium(0.4, 0.8, floor, 0.07, 0.07)).moved(vec{1.88, 0, 0}).paired(),
		numerals(white, "44", 0.42).onFlanks(vec{1.51, 1.35, 1.8}, 47.7),
		join(
			headlamp(0.17).moved(vec{1.2, 1.08, -2.6}), box(redLamp, vec{1.4, 1.12, 3.4}, vec{0.16, 0.07, 0.06}),
			pipe(rust, 0.12, vec{0.6, 1.1, 3.3}, vec{0.6, 1.16, 3.75}),
		).paired(),
	)
}

func adderBack() shape {
	slope := vec{0, 3.55, -0.59}
	return join(
		chevron(accent, 1.3).on(vec{0, 0.99, -3.4}, slope),
		chevron(soot, 1.5).on(vec{0, 1.45, -0.65}, slope).row(3, vec{0, 0.1, 0.6}),
		bricks(darkArmour, 2, 3, 0.36).on(vec{0.95, 1.28, -1.6}, slope).paired(),
		cupola(darkArmour, 0.32).moved(vec{-0.55, 1.75, 1.9}), sight(darkArmour, vec{0.36, 0.18, 0.3}).moved(vec{-0.5, 1.74, 1.25}),
		grille(trim, 1.9, 0.7, 4).on(vec{0, 1.53, 2.95}, vec{0, 0.9, 0.45}),
		aerial(1.2).moved(vec{-0.95, 1.72, 2.45}),
	)
}
