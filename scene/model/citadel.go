package model

var citadelLines = hullLines{
	{z: -122, keel: -5.5, deck: 14, keelHalf: 0.2, water: 0.3, deckHalf: 5, rake: 0.7},
	{z: -110, keel: -6, deck: 14, keelHalf: 0.8, water: 4, deckHalf: 14, rake: 0.45},
	{z: -90, keel: -6, deck: 14, keelHalf: 4, water: 10, deckHalf: 20, rake: 0.15},
	{z: -55, keel: -6, deck: 14, keelHalf: 11, water: 16, deckHalf: 23},
	{z: 0, keel: -6, deck: 14, keelHalf: 14, water: 18, deckHalf: 23},
	{z: 80, keel: -6, deck: 14, keelHalf: 13, water: 17.5, deckHalf: 23},
	{z: 127, keel: -1.6, deck: 14, keelHalf: 11, water: 14.5, deckHalf: 21, rake: -0.25},
}

// citadelDeckM is the height of the flight deck, and citadelLaneM the x of the line that aircraft land and leave on.
const citadelDeckM, citadelLaneM = 16, -6

// citadel is an aircraft carrier with one straight, wide deck, an island to starboard and a gun at each corner.
func citadel() recipe {
	return body(citadelHull(), citadelDeck(), citadelMarkings().moved(vec{0, citadelDeckM + 0.02, 0}), citadelIsland().moved(vec{26.5, citadelDeckM, 0})).carrying(
		closeInGun(vec{35, 15, -96}).on(0), closeInGun(vec{-35, 15, -96}).on(1), closeInGun(vec{35, 15, 112}).on(2), closeInGun(vec{-35, 15, 112}).on(3),
		radarGrid(8).moved(vec{26.5, 46.2, 11}), radarBar(5).moved(vec{26.5, 39.2, 6.6}), radarDish(2.4).moved(vec{26.5, 28, 31}),
		funnelTop(vec{26.5, 37, 23.7}), sternGear(2.2).moved(vec{7, -4.4, 116}).paired(),
	)
}

func citadelHull() shape {
	lines := citadelLines
	bay := join(
		box(soot, vec{}, vec{16, 0.3, 4.4}), box(cabinLight, vec{-6, 0.1, -1.6}, vec{1.4, 0.3, 0.3}).row(4, axisX.Mul(4)),
		box(paleCoat.bare(), vec{0, 0.1, -2.4}, vec{17, 0.6, 0.4}).row(2, axisZ.Mul(4.8)), box(paleCoat.bare(), vec{8.3, 0.1, 0}, vec{0.4, 0.6, 4.8}).paired(),
	)
	s := join(
		lines.plated(0.8), lines.onSides(anchor(4), -112, 0.8), lines.onSides(numerals(white, "09", 4.6).stretched(vec{1, 16, 1}), -98, 0.8),
		lines.onSides(bay, -36, 0.38), lines.onSides(bay, 22, 0.38), lines.onSides(bay, 60, 0.38), beam(accent, 0.9, lines.run(-127, 129, 0.6, 0.1)...).paired(),
		bay.stretched(vec{1.6, 1, 1}).turned(104, axisX).moved(vec{0, 8, 129.05}), box(trim, vec{0, 5, 129.6}, vec{28, 0.5, 3.4}),
		railing(steel, 1.2, 2.4, vec{-13.8, 5.25, 131.1}, vec{13.8, 5.25, 131.1}),
	)
	s = join(s, lines.seams(-118, -56, 7), lines.seams(87, 126, 7), lines.portholes(-90, 5, 8, 0.45, 0.9), lines.portholes(76, 5, 10, 0.45, 0.9))
	// Brackets carry the overhang of the deck.
	for z := float32(-110); z < 130; z += 17 {
		foot, head := lines.at(z, 0.66), lines.at(z, 1)
		cut := func(dz float32) section {
			return section{{foot.X() - 0.3, foot.Y(), z + dz}, {31, 13.6, z + dz}, {head.X() - 1, 14, z + dz}, {31, 14, z + dz}}
		}
		s = join(s, loft(darkCoat.bare(), cut(-0.5), cut(0.5)).paired())
	}
	return s
}

func citadelDeck() shape {
	outline := []rib{{-135, 24}, {-122, 32}, {129, 32}, {135, 28}}
	sponson := join(slab(coat.bare(), 11.5, 14.9, -2, rib{-5, 2.4}, rib{-2.5, 4}, rib{2.5, 4}, rib{5, 2.4}), slab(deckGrey.bare(), 14.9, 15, 0, rib{-5, 2.4}, rib{-2.5, 4}, rib{2.5, 4}, rib{5, 2.4}))
	catwalk := join(
		box(trim.bare(), vec{33, 14.3, 8}, vec{2, 0.3, 196}), railing(steel, 1.2, 4, vec{33.9, 14.45, -90}, vec{33.9, 14.45, 106}),
		lifeRafts(5, 2).at(vec{34.4, 13.2, -76}, vec{34.4, 13.2, -14}, vec{34.4, 13.2, 84}),
		box(whiteLamp, vec{31.6, 16.05, -120}, vec{0.3, 0.14, 0.3}).row(21, axisZ.Mul(12.4)),
	)
	return join(
		slab(darkCoat, 14, 15.7, 0, outline...), slab(flightDeck, 15.7, citadelDeckM, 0, outline...),
		join(catwalk, sponson.at(vec{34.5, 0, -96}, vec{34.5, 0, 112}), aerial(9).turned(-50, axisZ).moved(vec{33.9, 14.4, -60}).row(3, axisZ.Mul(7))).paired(),
		missileCells(3, 5, 2.4).moved(vec{26.5, citadelDeckM, -14.8}),
		deckTractor().at(vec{25, citadelDeckM, 42}, vec{24, citadelDeckM, 48}, vec{28, citadelDeckM, -26}),
		deckCrane(14).turned(180, axisY).moved(vec{29.5, citadelDeckM, 37}),
		crate(olive, vec{2, 1.2, 3}).at(vec{29.5, citadelDeckM, 49}, vec{29.5, citadelDeckM, 53}),
	)
}

func deckTractor() shape {
	return join(
		tapered(yellow, vec{0, 0.35, 0}, vec{2, 0.8, 4}, 0.12), box(soot, vec{0.4, 1.3, 0.9}, vec{0.7, 0.5, 0.7}), box(redLamp, vec{-0.6, 1.25, 1.5}, vec{0.16, 0.2, 0.16}),
		cylinder(rubber, -1.1, 1.1, 0.45).sideways().at(vec{0, 0.45, -1.2}, vec{0, 0.45, 1.2}),
	)
}

// citadelMarkings show the catalogue's wires, from z = 130 to 20, and its catapult, from -35 to -133.
func citadelMarkings() shape {
	line := func(p paint, width, x, from, to float32) shape {
		return stripe(p, width, vec{x, 0, from}, vec{x, 0, to})
	}
	wire := join(box(steel, vec{0, 0.08, 0}, vec{38, 0.14, 0.2}), box(yellow, vec{19.4, 0.08, 0}, vec{1.2, 0.2, 1}).paired())
	lift := join(
		box(flightDeck.toned(1.35), vec{}, vec{13, 0.04, 17}), hazard(17, 0.7).stretched(vec{1, 4, 1}).turned(90, axisY).moved(vec{6.5, 0, 0}).paired(),
		hazard(12.2, 0.7).stretched(vec{1, 4, 1}).at(vec{0, 0, 8.2}, vec{0, 0, -8.2}),
	)
	lane := join(
		box(flightDeck.toned(0.78), vec{0, -0.01, 52}, vec{35, 0.04, 164}),
		join(
			line(white, 0.8, 17.5, -30, 134), line(white, 1.6, 2.5, 120, 133).row(4, axisX.Mul(3.8)), line(white, 0.5, 9, -133, -38),
			line(yellow, 0.4, 1.1, -133, -35), box(greenLamp, vec{18.6, 0.05, -28}, vec{0.3, 0.14, 0.3}).row(14, axisZ.Mul(12.4)),
		).paired(),
		line(flightDeck.toned(0.55), 0.7, 2.2, 50, 108).at(vec{0, 0, 0}, vec{1.6, 0, 8}, vec{-0.9, 0, -22}).paired(),
		line(yellow, 0.8, 0, -26, -19).row(11, axisZ.Mul(13)), wire.moved(vec{0, 0, 40}).row(5, axisZ.Mul(18)),
		line(steel, 1, 0, -133, -35), box(soot, vec{0, 0.02, -84}, vec{0.25, 0.05, 98}), chevron(white, 5).stretched(vec{1, 3, 1}).at(vec{5, 0, -50}, vec{-5, 0, -50}).row(3, axisZ.Mul(-14)),
		hazard(18, 1.6).stretched(vec{1, 4, 1}).moved(vec{0, 0, -31.5}), box(redLamp, vec{-16, -0.5, 135}, vec{0.5, 0.4, 0.2}).row(9, axisX.Mul(4)),
	)
	return join(
		lane.moved(vec{citadelLaneM, 0, 0}), lift.at(vec{24, 0, -42}, vec{24, 0, 66}),
		landingSpot(7).at(vec{20, 0, -72}, vec{22, 0, 92}, vec{22, 0, 114}), numerals(white, "09", 17).stretched(vec{1, 2, 1}).moved(vec{16, 0, -108}),
		stripe(flightDeck.toned(1.3), 0.16, vec{-31, -0.02, -120}, vec{31, -0.02, -120}).row(31, axisZ.Mul(8.2)),
		line(flightDeck.toned(1.3), 0.16, -28, -121, 128).moved(vec{0, -0.02, 0}).row(8, axisX.Mul(8)),
		line(accent, 0.9, 30.6, -121, 128).paired(), line(accent, 0.5, 14, -28, -24).row(20, axisZ.Mul(8)),
	)
}

// citadelIsland stands on the origin.
func citadelIsland() shape {
	house := []rib{{-4, 2.6}, {-1, 4.5}, {32, 4.5}, {34, 3.2}}
	gallery := func(y, front, back float32) shape {
		return join(
			box(deckGrey.bare(), vec{0, y, (front + back) / 2}, vec{11.4, 0.25, back - front}),
			railing(steel, 1.1, 2.4, vec{0, y, front + 0.1}, vec{5.6, y, front + 0.1}, vec{5.6, y, back - 0.1}, vec{0, y, back - 0.1}).paired(),
		)
	}
	stack := func(y, in float32) section { return deck(y, 18+2*in, 27.5, 3.4-in, 3.4-in) }
	return join(
		slab(coat, 0, 8.5, 0, house...), gallery(8.5, -4.6, 34.4), slab(paleCoat, 8.5, 12, 0.2, rib{-3, 2.4}, rib{-0.5, 4.2}, rib{33, 4.2}),
		wheelhouse(paleCoat, 9.9, 11.4, 1.4, rib{-3.8, 2.8}, rib{-1, 4.9}, rib{5, 4.9}), slab(accent, 12, 13.2, 0, rib{-2.6, 2.6}, rib{0, 4.4}, rib{15, 4.4}),
		wheelhouse(paleCoat, 13.2, 15, 1.4, rib{-3, 3}, rib{0, 5.2}, rib{14, 5.2}), tapered(coat, vec{0, 15.4, 10}, vec{7, 2.6, 9}, 0.5),
		loft(paleCoat, stack(12, 0), stack(17, 0.5)), loft(accent, stack(17, 0.5), stack(18.4, 0.64)), loft(bootTop, stack(18.4, 0.64), stack(19.6, 0.76)),
		pipe(iron, 1.2, vec{0, 19, 21.6}, vec{0, 20.8, 22}).row(2, axisZ.Mul(3.4)),
		latticeMast(paleCoat, 12, 2.2, 1, 6).moved(vec{0, 18, 11}), yardarm(paleCoat, 7).moved(vec{0, 27, 11}), box(paleCoat.bare(), vec{0, 23.1, 7.8}, vec{2.6, 0.25, 4}),
		beam(steel, 0.2, vec{0, 28, 12}, vec{0, 29, 15.6}, vec{0, 36, 15.6}), box(redLamp, vec{0, 36.2, 15.6}, vec{0.5, 0.5, 0.5}), ensign(4.5).moved(vec{0, 22, 12.6}),
		radome(1.9).moved(vec{0, 15.45, 1.6}), join(radome(1.1).moved(vec{3.2, 12, 16.4}), aerial(8).moved(vec{4.6, 15.4, 13})).paired(), sidelights(vec{5.4, 12.6, 1}, 0.45),
		numerals(white, "09", 5.4).stretched(vec{1, 6, 1}).onFlanks(vec{4.52, 4.4, 15}, 0), arrayFace(2.2).at(vec{11, 0, 0}, vec{-11.5, 0, 0}).onFlanks(vec{4.5, 5.4, 15}, 0),
		door(darkCoat, 1.1, 2.1).at(vec{7, 0, 0}, vec{-7, 0, 0}, vec{-15, 0, 0}).onFlanks(vec{4.52, 1.15, 15}, 0),
		hoseBox(0.9).at(vec{-5, 0, 0}, vec{15, 0, 0}).onFlanks(vec{4.52, 1.6, 15}, 0), windows(3, 0.9, 0.7, 1.6).stretched(vec{1, 5, 1}).turned(90, axisX).moved(vec{0, 6, -4}),
		windows(9, 0.9, 0.7, 2.6).stretched(vec{1, 5, 1}).onFlanks(vec{4.1, 10.4, 19}, 3), grille(darkCoat, 2.6, 1.2, 5).scaled(2).onFlanks(vec{3.17, 14.4, 23.2}, 5.7),
		box(cabinLight, vec{-13, 0.2, 0}, vec{0.9, 0.4, 0.4}).row(5, axisX.Mul(6.5)).onFlanks(vec{4.5, 8, 15}, 0),
	)
}
