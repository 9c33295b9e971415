package model

// stilt is a scout: a glazed pod with a gun under each cheek, high on a wading bird's legs.
func stilt() recipe {
	return biped{
		waist: vec{0, 0.5, 0}, neck: vec{0, 2.1, 0.2}, shoulder: vec{1.55, 1.2, 0}, elbow: vec{0.15, -0.7, 0}, hipM: 1, thighM: 3.4, shinM: 4.6,
		pelvis: girdle(trim, 0.7, 0.65, 0.5), chest: stiltPod(),
		head: join(
			cylinder(iron, -0.2, 0.6, 0.14).upright(), bevelled(paleCoat, vec{0, 0.8, 0}, vec{1.2, 0.55, 0.7}, 0.12),
			lens(redLamp, 0.24).moved(vec{0.28, 0.8, -0.36}), lens(greenLamp, 0.17).moved(vec{-0.3, 0.8, -0.36}),
		),
		upperArm: join(pin(0.34, 0.7, accent), blade(darkCoat, tier{-0.7, -0.2, 0.2, 0.14}, tier{0, -0.3, 0.3, 0.2}).moved(vec{0.15, 0, 0})),
		right: body(
			hull(darkCoat, circle(-1, 0.3), circle(-0.6, 0.38), circle(0.6, 0.38), circle(0.9, 0.22)),
			gatling(1.7, 0.22).moved(vec{0, 0, -1}), drum(olive, 0.6, 0.32).moved(vec{0, -0.55, 0.2}),
		),
		left: body(gunBarrel(iron, 3.3, 0.15).moved(vec{0, 0, 0.6}), hull(darkCoat, circle(-0.5, 0.3), circle(0.6, 0.3), circle(0.8, 0.18), circle(1.3, 0.32))),
		thigh: join(
			pin(0.5, 0.75, accent),
			pillar(coat, 0.15, tier{-3.2, -0.25, 0.25, 0.18}, tier{-1, -0.6, 0.45, 0.32}, tier{0.2, -0.45, 0.45, 0.3}),
			piston(0.1, vec{0, -0.6, 0.65}, vec{0, -3.1, 0.4}),
		),
		shin: stiltShin(), foot: talons(darkCoat, 0.6, 1.9),
		pack: jumpJets(0.3, vec{0.55, 0.75, 1.5}),
	}.assembled()
}

func stiltPod() shape {
	return join(
		twoToneHull(coat, darkCoat, station{-2.5, 0.55, 1, 0.4}, station{-1.7, 0.2, 1.35, 1}, station{-0.5, 0, 2.1, 1.3}, station{0.7, 0, 2.15, 1.3}),
		hull(accent, station{0.7, 0, 2.15, 1.3}, station{1.05, 0.15, 2.1, 1.22}),
		hull(paleCoat, station{1.05, 0.15, 2.1, 1.22}, station{2.2, 0.9, 1.9, 0.6}),
		canopy(paleCoat.bare(), trapezium(-2.2, 1, 1.2, 0.5, 0.35), trapezium(-1.5, 1.1, 1.95, 0.85, 0.5), trapezium(-0.4, 1.3, 2.25, 0.95, 0.6)),
		headlamp(0.22).moved(vec{0.45, 0.4, -2.1}).paired(),
		blade(accent, tier{1.7, 1.2, 2.1, 0.06}, tier{3, 2.2, 2.6, 0.03}).turned(-12, axisZ).paired(),
		aerial(3).moved(vec{-0.8, 1.9, 0.6}), grille(gunmetal, 0.7, 0.6, 4).on(vec{0, 1.4, 2.2}, astern),
	)
}

// stiltShin runs back to a hock, and forward again to the ankle.
func stiltShin() shape {
	hock := vec{0, -1.9, 1.15}
	return join(
		pin(0.38, 0.62, steel), plank(paleCoat, vec{}, hock, 0.42, 0.55), pin(0.3, 0.56, accent).moved(hock),
		blade(accent, tier{-0.4, -0.42, -0.2, 0.14}, tier{0.1, -0.62, -0.2, 0.22}, tier{0.9, -0.55, -0.45, 0.05}),
		plank(darkCoat, hock, vec{0, -3.4, 0.51}, 0.32, 0.36), rod(chrome, 0.12, vec{0, -3.4, 0.51}, vec{0, -4.6, 0}),
		piston(0.08, vec{0, -0.5, -0.05}, vec{0, -3.1, 0.5}),
	)
}
