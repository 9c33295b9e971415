package model

// ogre is a brawler: all shoulders and fists, with its head sunk in its chest and a shotgun between its tusks.
func ogre() recipe {
	return biped{
		waist: vec{0, 1, 0}, neck: vec{0, 4.1, -3.2}, shoulder: vec{5.6, 5, -0.6}, elbow: vec{0.9, -4.3, 0}, hipM: 2.1, thighM: 2.2, shinM: 2.2,
		pelvis: join(girdle(trimArmour, 2, 1.6, 1), blade(accent, tier{-1.7, -1.6, -1.4, 0.5}, tier{0.6, -1.85, -1.5, 0.9})),
		chest:  ogreBack(), head: ogreHead(), upperArm: ogreShoulder(), right: ogreFist(), left: ogreFist(),
		thigh: join(pin(1, 2.2, steel), pillar(armour, 0.4, tier{-2, -1, 1, 1}, tier{-0.9, -1.4, 1.3, 1.25}, tier{0.3, -1.2, 1.2, 1.1})),
		shin: join(
			pin(0.8, 2.4, furnace), pillar(darkArmour, 0.4, tier{-2.1, -1.35, 1.35, 1.4}, tier{-0.4, -1, 1.1, 1.1}),
			pillar(paleArmour, 0.3, tier{-1.1, -1.4, -0.7, 0.6}, tier{-0.1, -1.75, -0.7, 0.9}, tier{0.7, -1.4, -0.9, 0.6}),
		),
		foot: clog(armour, 1.1, 1.6, 2.9, 1.7, 3), pack: jumpJets(0.8, vec{1.6, 2.6, 2.6}),
	}.assembled()
}

func ogreBack() shape {
	spine := blade(accent, tier{-0.4, -0.6, 0.6, 0.25}, tier{1.2, 0.4, 0.7, 0.06})
	return join(
		pillar(gunmetal, 0.5, tier{0, -1.3, 1.3, 1.6}, tier{1.4, -1.8, 1.5, 2}),
		pillar(darkArmour, 0.8, tier{0.9, -1.9, 1.6, 2.1}, tier{2.8, -3, 2.6, 3.6}),
		pillar(armour, 1, tier{2.8, -3, 2.6, 3.6}, tier{5.4, -3.3, 3, 4.4}, tier{7.1, -2.8, 1.9, 3.6}),
		pillar(paleArmour, 0.9, tier{7.1, -2.8, 1.9, 3.6}, tier{8, -1.7, 0.8, 2.2}),
		spine.at(vec{0, 8, -1.1}, vec{0, 8, 0.3}, vec{0, 7.1, 1.7}),
		cylinder(gunmetal, -3.6, -2, 0.55).moved(vec{0, 1.8, 0}), lathe(steel, 4, girth{-4.4, 0.05}, girth{-3.6, 0.4}).moved(vec{0, 1.8, 0}),
		join(
			vent(gunmetal, furnace, 1.3, 1.3, 4).on(vec{2.4, 4, -3.15}, sloping(-6)),
			vent(gunmetal, furnace, 1.8, 1.7, 4).on(vec{1.8, 4.2, 2.83}, vec{0, -0.15, 1}),
			pipe(iron, 0.45, vec{2.2, 5.6, 2.2}, vec{2.7, 8.6, 3.4}), piston(0.3, vec{1.7, 0, -0.6}, vec{3, 2.6, -1.2}),
		).paired(),
	)
}

func ogreHead() shape {
	return join(
		pillar(soot, 0.3, tier{-0.5, -1.3, 0.5, 1}, tier{1.2, -1.3, 0.5, 1}),
		pillar(paleArmour.bare(), 0.4, tier{0.95, -1.75, 0.5, 1.3}, tier{1.4, -1.5, 0.5, 1.25}, tier{2, -0.6, 0.5, 0.8}),
		pillar(iron, 0.4, tier{-1.2, -1.5, 0.5, 1}, tier{-0.8, -2, 0.5, 1.5}, tier{0.1, -2, 0.5, 1.5}),
		cylinder(soot, -2.1, -1.9, 0.24).moved(vec{-0.6, -0.4, 0}).row(3, vec{0.6, 0, 0}),
		join(
			box(redLamp, vec{}, vec{0.55, 0.24, 0.2}).turned(16, axisZ).moved(vec{0.48, 0.68, -1.3}),
			blade(white, tier{-0.2, -2.1, -1.5, 0.25}, tier{0.7, -2.4, -2, 0.17}, tier{1.5, -2.25, -2.2, 0.03}).turned(-10, axisZ).moved(vec{1.25, 0, 0}),
		).paired(),
	)
}

func ogreShoulder() shape {
	spike := lathe(steel, 4, girth{0, 0.45}, girth{1.5, 0.04})
	return join(
		join(
			hull(armour, station{-1.5, -1, 1.9, 1.8}, station{0, -1.4, 2.4, 2.3}, station{1.3, -1.4, 2.1, 2.2}),
			hull(accent, station{1.3, -1.4, 2.1, 2.2}, station{1.7, -1.35, 1.85, 2.05}),
			hull(paleArmour, station{1.7, -1.35, 1.85, 2.05}, station{2.5, -0.9, 0.9, 1.3}),
		).sideways(),
		spike.along(vec{0.4, 1, 0}).at(vec{0.6, 2.1, -0.9}, vec{0.6, 2.1, 0.9}),
		plank(trimArmour, vec{0.4, -1, 0}, vec{0.9, -4, 0}, 1.9, 2), piston(0.28, vec{0.5, -1.2, 1.5}, vec{0.9, -3.9, 1.3}),
	)
}

// ogreFist jabs forward as it throws a slug.
func ogreFist() recipe {
	finger := loft(steel, trapezium(-7.6, -0.9, 1.3, 0.4, 0.4), trapezium(-7.1, -1.5, 1.95, 0.47, 0.47), trapezium(-5.9, -1.5, 1.95, 0.47, 0.47))
	fist := join(
		cylinder(chrome, -4.4, -1.5, 0.9), bevelled(darkArmour, vec{0, 0.1, -5.3}, vec{4.1, 3.3, 2.4}, 0.5),
		finger.moved(vec{-1.53, 0, 0}).row(4, vec{1.02, 0, 0}), plank(steel, vec{-2.3, -0.3, -4.9}, vec{-2.1, -1.3, -6.9}, 0.9, 1),
		hazard(3, 0.9).stretched(vec{1, 3, 1}).moved(vec{0, 1.75, -5.2}),
	)
	return body(
		pin(1.1, 2.9, furnace),
		hull(armour, circle(-3.3, 1.95), circle(-1.6, 1.8), circle(-0.4, 1.25), circle(1.2, 0.9)), hull(accent, circle(-3.8, 2.05), circle(-3.3, 2.05)),
		join(cylinder(gunmetal, -3, -0.7, 0.42), cylinder(ember, -0.7, -0.62, 0.3)).moved(vec{0, 1.95, 0}).turned(45, axisZ).ring(4, axisZ),
	).carrying(moving(vec{}, fist, slides(Recoil, axisZ.Mul(-2))))
}
