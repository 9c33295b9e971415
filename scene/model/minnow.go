package model

// minnow is a raiders' inflatable: a collar of tubes round an open deck, two outboards, a helmsman, and a gunner in the bow.
func minnow() recipe {
	gun := pedestalGun(vec{0, 0.5, -2.1}, 1.2, join(
		gunBarrel(gunmetal, 1, 0.05), pipe(olive, 0.09, vec{0.26, 0, 0.2}, vec{0.26, 0, -0.8}), beam(gunmetal, 0.045, vec{-0.22, 0, 0}, vec{-0.22, 0, -1.1}),
	))
	gun.house = join(gun.house, sailor().moved(vec{0, 0, 0.85}))
	return body(minnowHull(), minnowConsole(), minnowArch()).carrying(
		gun.on(0), minnowOutboard().moved(vec{0.45, 0.6, 3.45}), minnowOutboard().moved(vec{-0.45, 0.6, 3.45}),
	)
}

func minnowHull() shape {
	const radius = 0.34
	collar := []vec{{0, 0.95, -4}, {0.72, 0.74, -3.1}, {1.16, 0.58, -1.5}, {1.22, 0.5, 3.4}}
	return join(
		loft(topsides.bare(), trapezium(-3.9, 0.4, 0.75, 0.02, 0.1), trapezium(-2.4, -0.25, 0.46, 0.05, 0.85), trapezium(3.3, -0.3, 0.36, 0.3, 1.15)),
		loft(rubber, trapezium(-2.8, 0.3, 0.52, 0.6, 0.6), trapezium(3.2, 0.3, 0.4, 1, 1)), box(gunmetal, vec{0, 0.5, 3.25}, vec{1.9, 0.5, 0.12}),
		ball(accent, 1.06*radius).moved(collar[0]),
		join(
			rod(darkCoat.bare(), radius, collar...), ball(darkCoat, radius).at(collar[1], collar[2]),
			hull(accent, circle(3.4, radius), circle(4.05, 0.08)).moved(vec{1.22, 0.5, 0}),
			cylinder(accent, 0, 0.2, radius+0.015).at(vec{1.17, 0.57, -1}, vec{1.19, 0.54, 0.7}, vec{1.21, 0.52, 2.3}),
			beam(rubber, 0.1, vec{1.03, 0.72, -3.2}, vec{1.49, 0.56, -1.55}, vec{1.55, 0.48, 3.4}),
			beam(white, 0.03, vec{1.3, 0.92, -0.9}, vec{1.47, 0.76, -0.1}, vec{1.32, 0.88, 0.8}).row(2, vec{0.02, -0.03, 1.65}),
			crate(rescue, vec{0.3, 0.4, 0.5}).moved(vec{0.62, 0.4, 2.7}),
		).paired(),
		crate(olive, vec{0.6, 0.3, 0.4}).moved(vec{0, 0.55, -3}),
	)
}

func minnowConsole() shape {
	return join(
		loft(paleCoat.bare(), deck(0.4, -0.3, 0.7, 0.36, 0.45), deck(1.4, 0.2, 0.7, 0.34, 0.42)), chevron(accent, 0.55).on(vec{0, 0.95, -0.03}, vec{0, 0.45, -0.9}),
		loft(glass, deck(1.4, 0.2, 0.25, 0.34, 0.36), deck(1.8, 0.42, 0.46, 0.3, 0.32)), hoop(gunmetal, 8, 0.74, 0.78, 0.14, 0.18).moved(vec{0, 1.5, 0}),
		sailor().moved(vec{0, 0.4, 1.25}), bevelled(gunmetal, vec{0, 0.75, 1.95}, vec{0.5, 0.7, 0.8}, 0.08),
	)
}

func minnowArch() shape {
	return join(
		join(
			beam(steel, 0.08, vec{0.95, 0.6, 2.3}, vec{0.65, 2.3, 3}, vec{0.95, 0.6, 3.1}), aerial(1.3).moved(vec{0.6, 2.3, 3}),
			headlamp(0.14).moved(vec{0.4, 2.35, 2.9}),
		).paired(),
		box(accent, vec{0, 2.32, 3}, vec{1.4, 0.08, 0.4}), radome(0.17).moved(vec{0, 2.35, 3}), sidelights(vec{0.76, 2.25, 3}, 0.07),
	)
}

// minnowOutboard hangs on the origin, and steers.
func minnowOutboard() recipe {
	return moving(vec{}, join(
		bevelled(bootTop, vec{0, 0.45, 0.3}, vec{0.55, 0.62, 0.85}, 0.12), box(accent, vec{0, 0.42, 0.3}, vec{0.57, 0.1, 0.87}),
		box(gunmetal, vec{0, -0.4, 0.3}, vec{0.14, 1.2, 0.36}), box(gunmetal, vec{0, -0.65, 0.45}, vec{0.36, 0.03, 0.6}),
		box(brass, vec{0, -0.9, 0.55}, vec{0.1, 0.4, 0.03}).paired(),
	), turns(Rudder, axisY).degrees(25))
}
