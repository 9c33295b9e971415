package model

var halberdLines = hullLines{
	{z: -52, keel: -3, deck: 7.4, keelHalf: 0.05, water: 0.08, deckHalf: 0.2, rake: 0.8},
	{z: -48, keel: -3.5, deck: 7, keelHalf: 0.1, water: 0.9, deckHalf: 2.4, rake: 0.6},
	{z: -41, keel: -3.5, deck: 6.4, keelHalf: 0.5, water: 2.5, deckHalf: 4.6, rake: 0.35},
	{z: -31, keel: -3.5, deck: 5.7, keelHalf: 1.6, water: 4.4, deckHalf: 6.2, rake: 0.1},
	{z: -18, keel: -3.5, deck: 5, keelHalf: 3.2, water: 5.9, deckHalf: 7},
	{z: 6, keel: -3.5, deck: 5, keelHalf: 4.2, water: 6.4, deckHalf: 7},
	{z: 33, keel: -3.2, deck: 5, keelHalf: 3.4, water: 6.2, deckHalf: 7},
	{z: 55, keel: -0.9, deck: 5, keelHalf: 3.6, water: 5.2, deckHalf: 6.4, rake: -0.2},
}

// halberd is a destroyer: a gun and missile cells on a long forecastle, a faceted bridge under a lattice mast, one
// funnel, a second gun on the hangar, and a helipad.
func halberd() recipe {
	return body(halberdHull(), halberdForecastle(), halberdBridge(), halberdMast(), halberdWaist(), halberdHangar(), halberdHelipad()).carrying(
		navalGun(vec{0, 6.2, -36}).on(0), navalGun(vec{0, 10.2, 26}).on(1),
		radarGrid(5).moved(vec{0, 26.1, -6.5}), radarBar(3.4).moved(vec{0, 20.7, -9.6}),
		funnelTop(vec{0, 16.6, 7.7}), sternGear(1.2).moved(vec{3, -2.6, 50}).paired(),
	)
}

func halberdHull() shape {
	lines := halberdLines
	return join(
		lines.plated(0.45), lines.onSides(numerals(white, "72", 2.2).stretched(vec{1, 5, 1}), -38, 0.79), lines.onSides(anchor(2), -49, 0.78),
		join(
			railing(steel, 1.1, 2.2, lines.run(-57.5, 33, 1, 0.2)...), beam(accent, 0.34, lines.run(-30, 55.5, 0.86, 0.1)...),
			beam(trim.bare(), 0.2, lines.run(-55.5, 55.5, 0.6, 0)...),
			bollards(0.6).at(lines.onDeck(2.4, -47), lines.onDeck(5, -30), lines.onDeck(6.2, -1), lines.onDeck(6.2, 30)),
		).paired(),
		numerals(white, "72", 1.8).stretched(vec{1, 4, 1}).turned(101, axisX).moved(vec{0, 2.8, 55.6}), box(whiteLamp, vec{0, 4.4, 55.9}, vec{0.4, 0.25, 0.2}),
		lines.portholes(-27, 4.5, 18, 0.73, 0.5), lines.seams(-51, -18, 3.6), lines.seams(36, 54, 3.6),
	)
}

func halberdForecastle() shape {
	on := halberdLines.onDeck
	return join(
		join(
			beam(soot, 0.2, on(0.9, -53), on(1.2, -46)), lathe(gunmetal, 8, girth{0, 0.6}, girth{0.4, 0.35}, girth{0.8, 0.55}).upright().moved(on(1.2, -46)),
			ventilator(1).at(on(3.2, -39), on(3.6, -31), on(4.4, -27)), stripe(white, 0.14, halberdLines.run(-44, -19, 1, 1.1)...),
			plank(paleCoat.bare(), on(0, -43.5), on(4.2, -40.5), 0.15, 1.4), crate(white, vec{0.9, 0.9, 1.8}).moved(on(4.6, -22)),
		).paired(),
		beam(steel, 0.1, on(0, -57), vec{0, 10.4, -57.4}), box(whiteLamp, vec{0, 10.5, -57.4}, vec{0.2, 0.25, 0.2}), hatch(darkCoat, 0.7).moved(on(0, -50)),
		disc(darkCoat.bare(), 5.4, 6.2, 2.7).upright().moved(vec{0, 0, -36}),
		missileCells(4, 5, 1.4).moved(vec{0, 5.1, -24.8}), hazard(5.4, 0.6).moved(on(0, -28.9).Add(vec{0, 0.03, 0})),
	)
}

func halberdBridge() shape {
	corner := vec{0.72, 0.13, -0.68}
	return join(
		slab(coat, 5, 8.4, 0.35, rib{-20, 2.6}, rib{-16.5, 5.7}, rib{-1.5, 5.7}), slab(deckGrey, 8.4, 8.5, 0, rib{-19.6, 2.6}, rib{-16.2, 5.5}, rib{-1.8, 5.5}),
		slab(paleCoat, 8.5, 13.4, 0.6, rib{-17.6, 2}, rib{-14.2, 4.9}, rib{-4, 4.9}),
		slab(accent, 13.4, 13.8, 0, rib{-17, 2.2}, rib{-14.4, 4.5}, rib{-10.5, 4.5}),
		wheelhouse(paleCoat, 13.8, 15.2, 1.1, rib{-16.9, 2.1}, rib{-14.3, 4.4}, rib{-10.6, 4.4}),
		tapered(coat, vec{0, 13.4, -7.6}, vec{6, 2.6, 6}, 0.4),
		join(
			arrayFace(1.6).on(vec{3.25, 11, -15.58}, corner), arrayFace(1.5).turned(83, axisX).moved(vec{2.4, 11, -4.4}),
			box(paleCoat.bare(), vec{5.5, 13.4, -12.4}, vec{2.6, 0.25, 3}), beam(paleCoat.bare(), 0.2, vec{4.6, 11.6, -12.4}, vec{6.5, 13.3, -12.4}),
			railing(steel, 1, 1.2, vec{4.6, 13.5, -13.8}, vec{6.7, 13.5, -13.8}, vec{6.7, 13.5, -11}, vec{4.6, 13.5, -11}),
			headlamp(0.55).moved(vec{6, 13.9, -13.2}), box(iron, vec{6, 13.7, -13.2}, vec{0.2, 0.5, 0.2}),
			railing(steel, 1, 1.8, vec{0, 8.5, -19.5}, vec{2.5, 8.5, -19.5}, vec{5.4, 8.5, -16.2}, vec{5.4, 8.5, -2}),
			lifeRafts(3, 1.5).moved(vec{6.15, 5, -14}), radome(0.9).moved(vec{3.5, 13.4, -5.6}), aerial(6).moved(vec{3.9, 15.5, -11}),
			smokeDischargers(4).scaled(4).moved(vec{3.2, 8.5, -17.6}), crate(white, vec{1, 0.9, 0.8}).moved(vec{1.2, 8.5, -18.6}), ventilator(1).moved(vec{2, 8.5, -2.9}),
			railing(steel, 0.8, 1.6, vec{0, 15.55, -16.9}, vec{2.1, 15.55, -16.9}, vec{4.4, 15.55, -14.3}, vec{4.4, 15.55, -10.6}),
			ladder(steel, vec{4.3, 5, -0.3}, vec{4.3, 8.5, -1.9}, 0.8),
		).paired(),
		door(darkCoat, 1, 2).at(vec{}, vec{-4.5, 0, 0}).onFlanks(vec{5.6, 6.2, -6}, 6), lifebuoy(0.5).onFlanks(vec{5.5, 7, -8.3}, 6),
		windows(5, 0.6, 0.5, 1.5).stretched(vec{1, 4, 1}).onFlanks(vec{4.45, 12.2, -9.5}, 7), grille(darkCoat, 3, 1.2, 4).stretched(vec{1, 3, 1}).onFlanks(vec{4.74, 10, -8}, 7),
		box(cabinLight, vec{}, vec{0.6, 0.2, 0.5}).onFlanks(vec{4.72, 10.2, -12}, 7),
		hoseBox(0.8).onFlanks(vec{5.52, 6.8, -3.4}, 6), door(darkCoat, 1, 2).turned(-82, axisX).turned(180, axisZ).moved(vec{0, 6.2, -19.8}),
		sidelights(vec{6.9, 13.7, -12.4}, 0.3), radome(1.1).moved(vec{0, 15.55, -13.4}),
	)
}

func halberdMast() shape {
	return join(
		latticeMast(paleCoat, 10, 1.7, 0.7, 6).moved(vec{0, 16, -6.5}), yardarm(paleCoat, 5).moved(vec{0, 23.6, -6.5}),
		box(paleCoat.bare(), vec{0, 20.6, -8.8}, vec{2, 0.2, 2.8}), beam(paleCoat.bare(), 0.16, vec{0, 18.6, -7.9}, vec{0, 20.5, -10}),
		beam(steel, 0.14, vec{0, 24, -5.6}, vec{0, 25, -3.4}, vec{0, 30, -3.4}), box(redLamp, vec{0, 30.1, -3.4}, vec{0.3, 0.3, 0.3}),
		box(whiteLamp, vec{0, 22.4, -7.7}, vec{0.3, 0.3, 0.3}), ensign(3).moved(vec{0, 19.5, -5.2}),
		beam(soot, 0.04, vec{4.6, 23.6, -6.5}, vec{2.4, 16, -5}).paired(),
	)
}

func halberdWaist() shape {
	level := func(y, half, front, back float32) section { return deck(y, front, back, half*0.8, half) }
	return join(
		tapered(coat, vec{0, 5, 8}, vec{7, 3, 20}, 0.3), box(deckGrey, vec{0, 8, 8}, vec{6.2, 0.1, 19}),
		loft(paleCoat, level(8, 3, 1, 11), level(13.4, 2.4, 3, 11.4)), loft(accent, level(13.4, 2.4, 3, 11.4), level(14.5, 2.28, 3.4, 11.5)),
		loft(bootTop, level(14.5, 2.28, 3.4, 11.5), level(15.4, 2.18, 3.75, 11.55)),
		pipe(iron, 0.8, vec{0, 15, 5.6}, vec{0, 16.4, 6}).row(2, axisZ.Mul(3.4)),
		grille(darkCoat, 2.6, 1.2, 5).scaled(2).turned(90, axisX).turned(-6.5, axisX).turned(86.5, axisY).moved(vec{2.5, 10.6, 7}).paired(),
		join(
			dinghy(6.5).moved(vec{5.2, 5.5, 5}), beam(white, 0.28, vec{3.7, 5, 3}, vec{3.7, 8.6, 3}, vec{5.3, 9.2, 3}).row(2, axisZ.Mul(4.4)),
			box(iron, vec{5.2, 5.3, 3.4}, vec{1.6, 0.6, 0.3}).row(2, axisZ.Mul(3.4)),
			torpedoTube(4.2).at(vec{}, vec{-0.7, 0, 0}).turned(-25, axisY).moved(vec{7.2, 6, 12.5}), cylinder(gunmetal, 5, 5.6, 0.9).upright().moved(vec{5.8, 0, 14.4}),
			railing(steel, 1, 2, vec{3.1, 8, 11.5}, vec{3.1, 8, 17.6}),
		).paired(),
		door(darkCoat, 1, 2).onFlanks(vec{3.4, 6.2, 10.5}, 6), hoseBox(0.8).onFlanks(vec{3.34, 6.8, 0}, 6), ladder(steel, vec{0, 8, 11.15}, vec{0, 15.4, 11.7}, 0.7),
		launcher(darkCoat, 2, 2, 0.7, 4.4).turned(25, axisX).turned(-90, axisY).moved(vec{2.4, 10.4, 13}), box(iron, vec{0, 8.6, 13}, vec{2, 1.2, 1.2}),
		radome(1).moved(vec{0, 8, 16}),
	)
}

func halberdHangar() shape {
	return join(
		slab(coat, 5, 9.9, 0.5, rib{17.5, 4.4}, rib{19.5, 5.7}, rib{32.6, 5.7}), slab(deckGrey, 9.9, 10, 0, rib{18.1, 4.1}, rib{19.9, 5.3}, rib{32.1, 5.3}),
		grille(paleCoat, 3.2, 2, 8).scaled(2).turned(82.3, axisX).moved(vec{0, 7.1, 32.33}), hazard(7, 0.4).turned(82.3, axisX).moved(vec{0, 9.45, 32.05}),
		join(
			railing(steel, 1, 2, vec{4, 10, 18.2}, vec{5.2, 10, 19.9}, vec{5.2, 10, 32}, vec{0, 10, 32}), lifeRafts(3, 1.5).moved(vec{6.2, 5, 22}),
			box(cabinLight, vec{4.2, 8.6, 32.15}, vec{1, 0.6, 0.2}), aerial(5).moved(vec{4.6, 10, 19.8}),
		).paired(),
		hoseBox(0.8).onFlanks(vec{5.52, 6.8, 31}, 6), lifebuoy(0.5).onFlanks(vec{5.5, 7, 27.4}, 6), ventilator(0.9).moved(vec{4, 10, 30.6}).paired(),
		door(darkCoat, 1, 2).onFlanks(vec{5.6, 6.2, 29}, 6), grille(darkCoat, 4, 1.2, 4).stretched(vec{1, 3, 1}).onFlanks(vec{5.38, 8.4, 24}, 6),
	)
}

func halberdHelipad() shape {
	net := join(box(gunmetal, vec{7.1, 4.85, 35}, vec{1.3, 0.06, 2.7}), box(white, vec{7.75, 4.88, 35}, vec{0.1, 0.12, 2.8}))
	return join(
		slab(flightDeck, 4.6, 5.02, 0, rib{33, 7}, rib{56, 7}), landingSpot(4.6).moved(vec{0, 5.03, 45}),
		join(
			stripe(white, 0.3, vec{0, 5.03, 34}, vec{6.3, 5.03, 34}, vec{6.3, 5.03, 55.3}, vec{0, 5.03, 55.3}), net.moved(vec{0.5, 0, 0}).row(7, axisZ.Mul(3.1)),
			box(greenLamp, vec{6.75, 5.06, 34}, vec{0.16, 0.1, 0.16}).row(6, axisZ.Mul(4.26)),
		).paired(),
		stripe(white, 0.3, vec{0, 5.03, 34}, vec{0, 5.03, 40}), stripe(white, 0.3, vec{0, 5.03, 50}, vec{0, 5.03, 55.3}),
	)
}
