package model

// belfry is a walking battery: a gatehouse on two piers, with a spired tower of rockets on each shoulder and a bell between them.
func belfry() recipe {
	gun := body(
		pin(0.8, 2, furnace), hull(darkArmour, circle(-3, 0.75), circle(-2.2, 1.05), circle(1, 1.05), circle(1.5, 0.7)), hull(accent, circle(-3.3, 0.7), circle(-3, 0.75)),
	).carrying(moving(vec{}, gunBarrel(iron, 3.5, 0.26).moved(vec{0, 0, -3}), slides(Recoil, axisZ.Mul(0.6))))
	return biped{
		waist: vec{0, 1.5, 0}, neck: vec{0, 3.6, -2.6}, shoulder: vec{7.2, 2.6, 0}, elbow: vec{0.3, -2.8, 0}, hipM: 3.6, thighM: 4, shinM: 4,
		pelvis: join(girdle(trimArmour, 3, 2.2, 1.5), badge(accent, 1.8).on(vec{0, 0.3, -2.2}, sloping(0))),
		chest:  join(belfryGatehouse(), belfryTower().moved(vec{4.5, 4.5, 0}).paired()),
		head: join(
			pillar(darkArmour, 0.5, tier{-1.2, -0.6, 0.6, 0.9}, tier{0, -1.5, 0.6, 1.6}), pillar(furnace, 0.5, tier{0, -1.35, 0.6, 1.45}, tier{0.5, -1.35, 0.6, 1.45}),
			pillar(paleArmour, 0.5, tier{0.5, -1.7, 0.6, 1.7}, tier{1.3, -0.8, 0.6, 1.2}), box(gunmetal, vec{-0.7, 0.25, -1.36}, vec{0.16, 0.5, 0.12}).row(3, vec{0.7, 0, 0}),
		),
		upperArm: join(pin(1.1, 1.8, accent), pillar(trimArmour, 0.3, tier{-2.4, -0.6, 0.6, 0.55}, tier{0, -0.85, 0.85, 0.7}).moved(vec{0.3, 0, 0})),
		// Each gun has a mount of its own, after the two in the towers.
		right: gun.rewired(Recoil, Recoil+2, 1), left: gun.rewired(Recoil, Recoil+3, 1),
		thigh: join(
			pin(1.4, 2.9, accent), pillar(armour, 0.5, tier{-3.6, -1.2, 1.2, 1.1}, tier{-0.2, -1.6, 1.6, 1.3}), piston(0.3, vec{0, -0.8, 1.9}, vec{0, -3.7, 1.5}),
		),
		shin: join(
			pin(1.15, 3, furnace), pillar(armour, 0.6, tier{-3.2, -2, 2, 2}, tier{-0.6, -1.4, 1.4, 1.4}), pillar(darkArmour, 0.6, tier{-3.9, -2.25, 2.25, 2.25}, tier{-3.2, -2.2, 2.2, 2.2}),
			blade(paleArmour, tier{-3.2, -2.6, -1, 0.6}, tier{-0.4, -2, -1, 0.8}, tier{1.1, -1.6, -1.2, 0.5}),
			hazard(3, 0.5).stretched(vec{1, 3, 1}).on(vec{0, -3.55, -2.24}, sloping(4)),
		),
		foot: clog(armour, 1.6, 2.3, 3.8, 2.8, 4), pack: jumpJets(1, vec{2.4, 1.6, 2.9}),
	}.assembled()
}

func belfryGatehouse() shape {
	bell := lathe(brass, 12, girth{0, 1.6}, girth{0.5, 1.2}, girth{2, 0.9}, girth{2.5, 0.35}).upright()
	return join(
		pillar(darkArmour, 0.6, tier{0, -2, 2, 2.6}, tier{1.6, -2.6, 2.6, 6.2}), pillar(armour, 0.6, tier{1.6, -2.6, 2.6, 6.2}, tier{4.5, -2.7, 2.7, 6.7}),
		box(paleArmour, vec{-1.6, 4.9, 2.2}, vec{0.9, 0.9, 0.8}).row(3, vec{1.6, 0, 0}),
		bell.moved(vec{0, 7.4, 0}), ball(gunmetal, 0.4).moved(vec{0, 7.3, 0}), box(trimArmour, vec{0, 10.3, 0}, vec{5.4, 0.9, 1.3}),
		join(
			plank(trimArmour, vec{2.6, 10.6, 0}, vec{0, 12.4, 0}, 1.2, 0.5),
			launcher(darkArmour, 3, 2, 0.32, 0.3).scaled(2.6).moved(vec{4.3, 3, -3.2}),
			vent(gunmetal, furnace, 2.6, 1.8, 5).on(vec{4.2, 3.1, 2.68}, astern),
		).paired(),
	)
}

// belfryTower stands on the origin. Its twelve tubes are in the chamber under its spire.
func belfryTower() shape {
	square := func(y, half float32) tier { return tier{y, -half, half, half} }
	pinnacle := blade(paleArmour.bare(), square(0, 0.35), square(0.9, 0.35), square(2.2, 0.04)).moved(vec{1.85, 9.4, 1.85})
	slit := box(furnace, vec{0, 2.2, 1.85}, vec{0.35, 1.8, 0.2})
	return join(
		pillar(armour, 0.4, square(0, 2.1), square(4.2, 1.75)), slit.ring(4, axisY),
		blade(accent, square(4.2, 1.9), square(4.7, 2.2)), blade(paleArmour, square(4.7, 2.05), square(8.9, 2.05)),
		launcher(gunmetal, 3, 4, 0.32, 0.2).scaled(2.9).moved(vec{0, 6.8, -2.35}),
		vent(darkArmour, soot, 2.2, 2.8, 5).on(vec{2.05, 6.8, 0}, axisX), vent(darkArmour, ember, 2.2, 2.8, 5).on(vec{0, 6.8, 2.05}, astern),
		blade(darkArmour, square(8.9, 2.1), square(9.4, 2.35)), pinnacle.ring(4, axisY),
		blade(trimArmour, square(9.4, 1.7), square(14, 0.12)), box(redLamp, vec{0, 14.15, 0}, vec{0.3, 0.4, 0.3}),
	)
}
