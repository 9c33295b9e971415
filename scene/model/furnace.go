package model

// furnaceRobot is a pot-bellied boiler on stumps, with a fire behind its grate and a mortar for a chimney.
func furnaceRobot() recipe {
	return biped{
		waist: vec{0, 0.7, 0}, neck: vec{0, 5.6, -1.3}, shoulder: vec{3.6, 3.9, 0}, elbow: vec{0.6, -2, 0}, hipM: 1.7, thighM: 1.8, shinM: 1.9,
		pelvis: girdle(trimArmour, 1.6, 1.3, 0.7), chest: join(furnaceBoiler(), furnaceChimney().moved(vec{0, 5.2, 1.2})),
		head: join(
			dome(brass, 1.05).moved(vec{0, 0.5, 0}), cylinder(gunmetal, -0.4, 0.5, 1.05).upright(),
			lens(furnace, 0.38).moved(vec{0.42, 0.65, -0.98}).paired(), rod(steel, 0.1, vec{0, 1.4, 0}, vec{0, 2.1, 0}),
		),
		upperArm: join(
			lathe(darkArmour, 8, girth{-0.6, 1.1}, girth{0.5, 1.1}, girth{1, 0.6}).sideways(), rod(iron, 0.38, vec{0.5, 0, 0}, vec{0.6, -2, 0}),
			piston(0.15, vec{0.5, -0.4, 0.7}, vec{0.6, -1.8, 0.55}),
		),
		right: body(
			pin(0.6, 1.4, brass), hull(armour, circle(-2.2, 0.6), circle(-1.6, 0.8), circle(0.9, 0.8), circle(1.3, 0.45)), cylinder(accent, -1.2, -0.8, 0.84),
			lathe(gunmetal, 12, girth{-4.6, 0.95}, girth{-3.7, 0.42}, girth{-2.2, 0.36}), disc(flame, -4.64, -4.6, 0.62), rod(brass, 0.1, vec{0, -0.8, -1}, vec{0, -0.9, -4.4}),
		),
		left: body(
			pin(0.6, 1.4, brass), hull(armour, circle(-1.4, 0.7), circle(0.9, 0.7), circle(1.3, 0.4)), cylinder(dynamoCopper, -3.8, -1.4, 0.36),
			disc(ceramic, -1.85, -1.7, 0.8).row(4, vec{0, 0, -0.5}), ball(dynamoGlow, 0.55).moved(vec{0, 0, -4.1}),
		),
		thigh: join(pin(0.7, 1.4, brass), cylinder(iron, -1.7, 0, 0.5).upright(), piston(0.18, vec{0, -0.2, -0.75}, vec{0, -1.6, -0.65})),
		shin:  join(pin(0.62, 1.5, brass), lathe(armour, 8, girth{-1.8, 1.1}, girth{-0.3, 0.7}).upright(), cylinder(accent, -1.85, -1.5, 1.13).upright()),
		foot:  clog(darkArmour, 0.8, 1.2, 2.2, 1.4, 2), pack: jumpJets(0.6, vec{1.5, 1, 2.5}),
	}.assembled()
}

func furnaceBoiler() shape {
	band := func(y float32) shape {
		return join(disc(brass, y-0.16, y+0.16, 3.38), box(gunmetal, vec{0, 3.4, y}, vec{0.22, 0.16, 0.22}).ring(12, axisZ))
	}
	gauge := join(disc(brass, -0.2, 0.6, 0.5), disc(white, -0.24, -0.2, 0.38), box(soot, vec{0.08, 0.1, -0.25}, vec{0.07, 0.4, 0.04}))
	tank := join(hull(accent, circle(-0.4, 0.4), circle(0, 0.85), circle(2.8, 0.85), circle(3.2, 0.4)), cylinder(gunmetal, 1.2, 1.6, 0.9)).upright()
	return join(
		join(
			lathe(darkArmour, 12, girth{0, 1.7}, girth{0.6, 2.7}, girth{1.5, 3.3}), lathe(armour, 12, girth{1.5, 3.3}, girth{3.9, 3.3}),
			lathe(paleArmour, 12, girth{3.9, 3.3}, girth{5, 2.7}, girth{5.7, 1.5}), band(1.5), band(3.9),
		).upright(),
		join(
			disc(gunmetal, -0.4, 0.9, 1.65), disc(furnace, -0.45, -0.4, 1.35), disc(flame, -0.48, -0.45, 0.75), hoop(iron, 12, -0.65, -0.4, 1.35, 1.7),
			box(soot, vec{-0.9, 0, -0.55}, vec{0.22, 2.5, 0.14}).row(4, vec{0.6, 0, 0}),
		).moved(vec{0, 2.5, -3.2}),
		gauge.moved(vec{1.7, 4.7, -2.5}), gauge.scaled(0.7).moved(vec{-1.8, 4.6, -2.5}),
		join(tank.moved(vec{1.5, 1.6, 3.4}), rod(dynamoCopper, 0.18, vec{1.5, 4.6, 3.4}, vec{1.5, 5.5, 3}, vec{1.5, 5.3, 1.4})).paired(),
	)
}

// furnaceChimney stands on the origin.
func furnaceChimney() shape {
	return join(
		lathe(gunmetal, 12, girth{0, 1.1}, girth{0.8, 0.72}, girth{3.6, 0.72}, girth{5, 1.55}), disc(brass, 2.2, 2.5, 0.8),
		lathe(accent, 12, girth{5, 1.6}, girth{5.6, 1.25}), disc(ember, 5.6, 5.64, 0.95),
	).upright()
}
