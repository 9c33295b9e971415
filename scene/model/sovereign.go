package model

var sovereignLines = hullLines{
	{z: -96, keel: -5, deck: 10, keelHalf: 0.1, water: 0.15, deckHalf: 0.6, rake: 0.6},
	{z: -86, keel: -6, deck: 9, keelHalf: 0.5, water: 2.6, deckHalf: 5.4, rake: 0.35},
	{z: -64, keel: -6, deck: 7.4, keelHalf: 4, water: 9, deckHalf: 10.8},
	{z: -34, keel: -6, deck: 7, keelHalf: 12, water: 16, deckHalf: 16.4},
	{z: 34, keel: -6, deck: 7, keelHalf: 12, water: 16, deckHalf: 16.4},
	{z: 72, keel: -5, deck: 7, keelHalf: 5, water: 10.5, deckHalf: 11.6},
	{z: 96, keel: -1.4, deck: 7, keelHalf: 1.5, water: 3, deckHalf: 4.6, rake: -0.3},
}

// sovereign is a battleship: three twin turrets on a broad teak deck, a pagoda of bridges, two funnels and a tripod mast.
func sovereign() recipe {
	flak := gunBarrel(gunmetal, 4.4, 0.12).abreast(2, 1)
	return body(sovereignHull(), sovereignPagoda(), sovereignWaist()).carrying(
		sovereignTurret(vec{0, 8.4, -56}).on(0), sovereignTurret(vec{0, 13, -37}).on(1), sovereignTurret(vec{0, 8.4, 58}).on(2),
		gunhouse(vec{12, 12, 4}, 2.2, flak).on(3), gunhouse(vec{-12, 12, 4}, 2.2, flak).on(4),
		radarGrid(7).moved(vec{0, 41, -15}), funnelTop(vec{0, 29, 4}), sternGear(2).moved(vec{4, -4, 86}).paired(),
	)
}

func sovereignTurret(pivot vec) mount {
	return mount{
		pivot: pivot, trunnion: pivot.Add(vec{0, 2, -4}), recoilM: 2,
		house: join(
			slab(armour, 0, 4, 1, rib{-6.6, 4.8}, rib{-2, 6.6}, rib{4, 6.6}, rib{8, 4.6}), box(accent, vec{0, 4, 2}, vec{10.6, 0.12, 1.8}),
			bevelled(darkCoat.bare(), vec{0, 3.4, 5}, vec{15, 1.4, 1.6}, 0.3), cupola(darkCoat, 0.9).moved(vec{2.6, 4, -2}),
		),
		cradle: hull(canvas, circle(-4.6, 1.05), circle(-1, 1.5)).abreast(2, 4),
		barrel: gunBarrel(paleCoat, 18, 0.58).abreast(2, 4),
	}
}

func sovereignHull() shape {
	lines, on := sovereignLines, sovereignLines.onDeck
	barbette := func(z, top float32) shape { return disc(darkArmour, 6.5, top, 5.8).upright().moved(axisZ.Mul(z)) }
	return join(
		lines.liveried("01", -78), lines.railed(-101, 97, 1.2, 7), lines.onSides(anchor(3), -92, 0.8), lines.portholes(-68, 6, 25, 0.76, 0.6),
		slab(timber.toned(1.2).sheeted(), 6.9, 7.1, 0, rib{-44, 13.4}, rib{-34, 15.4}, rib{34, 15.4}, rib{72, 10.6}, rib{95, 4}),
		loft(timber.toned(1.2).sheeted(), trapezium(-86, 8.6, 8.9, 4.6, 4.6), trapezium(-64, 7.2, 7.5, 9.8, 9.8), trapezium(-44, 7, 7.25, 13.4, 13.4)),
		barbette(-56, 8.4), barbette(-37, 13), barbette(58, 8.4),
		join(
			beam(soot, 0.45, on(1.4, -92), on(2.6, -80)), cylinder(gunmetal, 0, 1.4, 1).upright().moved(on(2.6, -80)),
			bollards(1).at(on(7, -70), on(14, -28), on(12.5, 48), on(5, 86)), ventilator(1.6).at(on(9, -46), on(8, 46), on(4, 80)),
		).paired(),
		deckCrane(12).turned(180, axisY).moved(on(0, 86)), ensign(6).moved(on(0, 96)),
	)
}

// sovereignPagoda is storey upon storey, each smaller than the last.
func sovereignPagoda() (s shape) {
	for storey := range 5 {
		n := float32(storey)
		floor, front, half, back := 12+5*n, -26+1.7*n, 6.6-0.9*n, -7-n
		s = join(s, deckhouse(paleCoat, floor, floor+3.4, rib{front, 0.5 * half}, rib{front + 3, half}, rib{back, 0.8 * half}),
			wheelhouse(coat, floor+3.4, floor+4.7, 2, rib{front - 0.3, 0.55 * half}, rib{front + 3, half + 0.6}, rib{back, 0.8 * half}))
	}
	return join(s,
		cylinder(accent, 37, 39, 2.4).upright().moved(axisZ.Mul(-15)), bevelled(paleCoat.bare(), vec{0, 40, -15}, vec{15, 2, 2.6}, 0.5),
		yardarm(paleCoat, 10).moved(vec{0, 33, -11}), sidelights(vec{7.4, 16, -21}, 0.5),
	)
}

func sovereignWaist() shape {
	return join(
		deckhouse(coat, 7, 12, rib{-29, 5}, rib{-20, 10}, rib{-2, 14.6}, rib{10, 14.6}, rib{28, 10}, rib{42, 5}), deckhouse(paleCoat, 12, 15.5, rib{-8, 6}, rib{28, 6}, rib{38, 3.6}),
		shipFunnel(13.5, 3.4, 1.45, 0.12).at(vec{0, 15.5, 2.4}, vec{0, 14.5, 18}),
		poleMast(paleCoat, 23).moved(vec{0, 15.5, 30}), tapered(darkCoat.bare(), vec{0, 28, 30}, vec{3.6, 2, 3.6}, 0.3),
		join(
			beam(paleCoat.bare(), 0.6, vec{3, 15.5, 35}, vec{0, 28, 30}), dinghy(8).moved(vec{8.6, 12.2, 18}), lifeRafts(4, 2).moved(vec{8.4, 12, -14}),
			headlamp(1.4).at(vec{4.8, 15.5, 10}, vec{4.8, 15.5, 25}),
		).paired(),
		windows(4, 0.9, 0.7, 2.4).stretched(vec{1, 6, 1}).onFlanks(vec{14.36, 10, 4}, 5),
	)
}
