package model

var mudlarkLines = hullLines{
	{z: -13, keel: -0.15, deck: 0.9, keelHalf: 1.6, water: 2, deckHalf: 2.2, rake: 1.2},
	{z: -9, keel: -0.5, deck: 0.9, keelHalf: 4, water: 4.4, deckHalf: 4.7},
	{z: 10, keel: -0.5, deck: 0.9, keelHalf: 4, water: 4.4, deckHalf: 4.7},
}

// mudlark is a river monitor: a raft with a round turret, a sloping casemate, two tall stacks abreast and a stern wheel.
func mudlark() recipe {
	turret := mount{
		pivot: vec{0, 0.9, -6.2}, trunnion: vec{0, 2.3, -8}, recoilM: 0.5,
		house: join(
			join(disc(armour, 0, 2.2, 2.5), disc(accent, 2.2, 2.4, 2.55), lathe(darkArmour.bare(), 12, girth{2.4, 2.45}, girth{2.65, 1.6})).upright(),
			cupola(armour, 0.6).moved(vec{0.5, 2.65, 0.4}),
		),
		cradle: join(bevelled(darkArmour.bare(), vec{0, 0, -0.5}, vec{1.4, 1, 0.9}, 0.15), beam(gunmetal, 0.07, vec{0.5, 0, 0}, vec{0.5, 0, -1.6})),
		barrel: cannonBarrel(armour, 3.8, 0.15),
	}
	mortar := mount{
		pivot: vec{0, 3.5, 5}, trunnion: vec{0, 4.1, 5}, recoilM: 0.2,
		house:  join(disc(gunmetal, 0, 0.15, 0.9).upright(), tapered(darkCoat.bare(), vec{0.42, 0.1, 0}, vec{0.24, 0.7, 0.9}, 0.06).paired()),
		barrel: join(gunBarrel(iron, 1.5, 0.2), ball(iron, 0.33)),
	}
	flamer := gunhouse(vec{0, 0.9, -12}, 0.6, join(gunBarrel(brass, 1.2, 0.07), box(ember, vec{0, -0.12, -1.1}, vec{0.06, 0.06, 0.12})))
	return body(mudlarkRaft(), mudlarkCasemate()).carrying(
		turret.on(0), mortar.on(2), flamer.on(3), mudlarkWheel().moved(vec{0, 1.7, 12.6}), funnelTop(vec{1.7, 9.6, 1.6}),
	)
}

func mudlarkRaft() shape {
	lines := mudlarkLines
	return join(
		lines.plated(0.1), hazard(4, 0.5).moved(vec{0, 0.91, -13.6}),
		join(
			beam(accent, 0.16, lines.run(-14, 10, 0.85, 0)...), bollards(0.35).at(vec{3.4, 0.9, -9.4}, vec{4.1, 0.9, 9}),
			cylinder(rubber, 4.7, 4.95, 0.42).sideways().moved(vec{0, 0.55, -7}).row(5, axisZ.Mul(3.8)),
			drum(antifouling, 1.3, 0.35).moved(vec{1.8, 1.25, -10.4}), beam(darkCoat.bare(), 0.4, vec{3.5, 0.8, 8}, vec{3.5, 1.7, 12.9}),
			piston(0.16, vec{3.9, 1.5, 8}, vec{3.9, 1.7, 12.6}),
		).paired(),
	)
}

func mudlarkCasemate() shape {
	const leanDeg = 27
	return join(
		tapered(armour, vec{0, 0.9, 3.2}, vec{8.2, 2.5, 11.6}, 1.3), box(deckGrey, vec{0, 3.45, 3.2}, vec{5.6, 0.1, 9}),
		door(darkCoat, 0.9, 0.7).stretched(vec{1, 3, 1}).abreast(3, 2.6).onFlanks(vec{3.45, 2.2, 3.2}, leanDeg), numerals(white, "4", 1).stretched(vec{1, 4, 1}).onFlanks(vec{3.5, 2.2, -0.8}, leanDeg),
		deckhouse(armour, 3.5, 4.4, rib{-1.2, 0.7}, rib{-0.7, 1.1}, rib{0.9, 1.1}), wheelhouse(coat, 4.4, 4.9, 0.7, rib{-1.1, 0.6}, rib{-0.6, 1}, rib{0.8, 1}),
		shipFunnel(6, 0.5, 1, 0).moved(vec{1.7, 3.5, 1.6}).paired(), beam(iron, 0.1, vec{-1.7, 7.4, 1.6}, vec{1.7, 8.4, 1.6}).paired(),
		hoop(canvas, 10, 3.5, 4, 1.5, 2).upright().moved(axisZ.Mul(5)), ensign(2.4).moved(vec{0, 3.5, 7.5}),
		headlamp(0.4).moved(vec{0, 5.05, -0.6}), sidelights(vec{1.2, 4.2, -0.3}, 0.14),
	)
}

// mudlarkWheel is about its axle.
func mudlarkWheel() recipe {
	const paddles, radius = 10, 2.2
	rim := join(hoop(gunmetal, paddles, 2.9, 3.05, 1.45, 1.6), box(gunmetal, vec{0, radius / 2, 2.97}, vec{0.12, radius, 0.12}).ring(paddles, axisZ))
	return moving(vec{}, join(
		rim.sideways().paired(), cylinder(iron, -4, 4, 0.2).sideways(), box(antifouling, vec{0, radius - 0.35, 0}, vec{6.2, 0.7, 0.1}).ring(paddles, axisX),
	), turns(Rotor, axisX).times(-1))
}
