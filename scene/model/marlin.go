package model

var marlinLines = hullLines{
	{z: -8.4, keel: -0.3, deck: 2.3, keelHalf: 0.02, water: 0.03, deckHalf: 0.1, rake: 0.9},
	{z: -7.4, keel: -0.7, deck: 2.15, keelHalf: 0.03, water: 0.5, deckHalf: 1.2, rake: 0.65},
	{z: -5.6, keel: -0.9, deck: 1.95, keelHalf: 0.05, water: 1.3, deckHalf: 2.05, rake: 0.35},
	{z: -3, keel: -0.9, deck: 1.72, keelHalf: 0.08, water: 1.95, deckHalf: 2.5, rake: 0.1},
	{z: 1, keel: -0.9, deck: 1.5, keelHalf: 0.1, water: 2.3, deckHalf: 2.6},
	{z: 9.8, keel: -0.7, deck: 1.3, keelHalf: 0.3, water: 2.2, deckHalf: 2.4},
}

// marlin is a fast patrol boat: a deep V with a flared bow, a raked wheelhouse, and a tube on each side deck.
func marlin() recipe {
	gun := mount{
		pivot: vec{0, 2, -5.8}, trunnion: vec{0, 2.75, -6}, recoilM: 0.18,
		house: join(
			disc(gunmetal, -0.2, 0.2, 0.72).upright(),
			slab(paleCoat.bare(), 0.2, 1.05, 0.2, rib{-0.7, 0.42}, rib{-0.2, 0.72}, rib{0.8, 0.62}),
			box(accent, vec{0, 1.05, 0.35}, vec{0.9, 0.04, 0.16}), sight(darkCoat, vec{0.26, 0.22, 0.3}).moved(vec{0.26, 1.05, -0.05}),
		),
		cradle: box(trim.bare(), vec{0, 0, -0.35}, vec{0.3, 0.32, 0.7}),
		barrel: gunBarrel(gunmetal, 2.4, 0.055),
	}
	return body(marlinHull(), marlinWheelhouse(), marlinMast(), marlinAfterDeck()).carrying(
		gun.on(0), radarBar(1.6).moved(vec{0, 5.25, 1.35}), sternGear(0.34).moved(vec{1.3, -0.8, 9.1}).paired(),
		stores(2, marlinMine(), vec{-0.8, 1.72, 9.2}, vec{0.8, 1.72, 9.2}, vec{-0.8, 1.74, 8.3}, vec{0.8, 1.74, 8.3}, vec{-0.8, 1.76, 7.4}, vec{0.8, 1.76, 7.4}),
	)
}

func marlinHull() shape {
	lines := marlinLines
	return join(
		lines.plated(0.14),
		lines.onSides(numerals(white, "38", 0.46).stretched(vec{1, 3, 1}), -4.5, 0.79), lines.seams(-8.2, 0.6, 1.45), lines.portholes(-2.9, 1, 4, 0.78, 0.22), lines.onSides(anchor(0.5), -8, 0.8),
		join(
			beam(rubber, 0.11, lines.run(-10.5, 9.8, 0.97, 0)...), beam(accent, 0.13, lines.run(-9.7, 9.8, 0.58, 0.03)...),
			beam(trim.bare(), 0.09, lines.run(-8.8, 1, 0.22, 0)...),
			railing(steel, 0.62, 1.3, lines.run(-10.3, 0, 1, 0.12)...), railing(steel, 0.62, 1.2, lines.run(7, 9.7, 1, 0.12)...),
			bollards(0.2).at(lines.onDeck(0.9, -8), lines.onDeck(1.9, 8.8)),
			rod(white, 0.11, lines.at(7.6, 0.5).Add(vec{0.14, 0, 0}), lines.at(7.6, 0.98).Add(vec{0.16, 0, 0})).row(2, axisZ.Mul(1.1)),
			ventilator(0.4).moved(lines.onDeck(1.45, -4.2)), machineGun().scaled(1.2).turned(-35, axisY).moved(lines.onDeck(2.1, -1).Add(vec{0, 0.6, 0})),
			beam(iron, 0.1, lines.onDeck(2.1, -1), lines.onDeck(2.1, -1).Add(vec{0, 0.62, 0})),
			pipe(iron, 0.2, vec{1.5, 0.55, 9.7}, vec{1.5, 0.55, 10}), torpedoTube(5.6).moved(vec{2.05, 2, 1}),
		).paired(),
		hatch(darkCoat, 0.36).moved(lines.onDeck(0, -7.7)), cylinder(gunmetal, -0.05, 0.3, 0.16).upright().moved(lines.onDeck(0, -9)),
		box(trim.bare(), vec{0, 0.4, 10}, vec{2.2, 0.08, 0.5}), box(whiteLamp, vec{0, 1.1, 9.82}, vec{0.2, 0.1, 0.08}),
		numerals(white, "38", 0.45).turned(90, axisX).moved(vec{0, 0.75, 9.83}),
	)
}

func marlinWheelhouse() shape {
	return join(
		loft(paleCoat, trapezium(-4.6, 1.6, 2, 0.9, 0.7), trapezium(-2.4, 1.5, 2.75, 1.62, 1.45), trapezium(3.4, 1.4, 2.75, 1.62, 1.45)),
		wheelhouse(paleCoat, 2.75, 3.5, 0.85, rib{-2.3, 0.85}, rib{-1.5, 1.4}, rib{1.9, 1.4}),
		chevron(accent, 1.5).moved(vec{0, 3.7, -1.2}), hatch(darkCoat, 0.34).moved(vec{0, 3.69, 0}),
		door(darkCoat, 0.7, 0.8).on(vec{0, 2.36, -3.5}, vec{0, 2.2, -0.75}),
		door(darkCoat, 0.62, 1.05).onFlanks(vec{1.54, 2.12, 0.2}, 7.4), windows(3, 0.36, 0.22, 0.55).onFlanks(vec{1.52, 2.3, -1.4}, 7.4),
		door(darkCoat, 0.7, 1.1).turned(90, axisX).moved(vec{-0.55, 2.08, 3.4}), lifebuoy(0.34).turned(90, axisX).moved(vec{0.75, 2.2, 3.4}),
		hoseBox(0.32).onFlanks(vec{1.52, 2.4, 2.6}, 7.4), railing(steel, 0.2, 0.8, vec{1.35, 3.68, -0.6}, vec{1.35, 3.68, 0.4}).paired(),
		sidelights(vec{1.5, 3.76, -1}, 0.12), headlamp(0.26).at(vec{0.6, 3.69, -1.95}).paired(),
		lifeRafts(1, 1).turned(90, axisY).moved(vec{0.7, 2.75, 2.8}).paired(),
	)
}

// marlinMast is an arch that leans aft.
func marlinMast() shape {
	leg := loft(coat.bare(), rectangle(vec{1.15, 3.65, 0.9}, axisX.Mul(0.08), axisZ.Mul(0.45)), rectangle(vec{0.6, 5.2, 1.7}, axisX.Mul(0.07), axisZ.Mul(0.25)))
	return join(
		join(leg, aerial(2.2).moved(vec{1.3, 3.69, 1.8})).paired(), box(accent, vec{0, 5.2, 1.6}, vec{1.5, 0.12, 0.9}),
		beam(steel, 0.07, vec{0, 5.2, 2}, vec{0, 6.4, 2.4}), box(whiteLamp, vec{0, 6.45, 2.4}, vec{0.12, 0.14, 0.12}),
		yardarm(steel, 0.7).moved(vec{0, 6, 2.27}), radome(0.28).moved(vec{0, 3.69, 1.2}), ensign(1).moved(vec{0, 4.3, 2.1}),
	)
}

func marlinAfterDeck() shape {
	return join(
		tapered(coat, vec{0, 1.35, 5.1}, vec{2.7, 0.55, 3}, 0.14),
		join(grille(darkCoat, 0.9, 1.5, 6).moved(vec{0.6, 1.9, 5.5}), beam(iron, 0.07, vec{1.02, 1.4, 6.9}, vec{1.02, 1.34, 10.1}).at(vec{}, vec{-0.44, 0, 0})).paired(),
		crate(olive, vec{0.8, 0.34, 0.5}).moved(vec{-0.6, 1.9, 4.15}), drum(canvas, 0.9, 0.18).moved(vec{0.6, 2.08, 4.15}),
		hazard(3.6, 0.22).moved(vec{0, 1.31, 9.66}),
	)
}

func marlinMine() shape {
	return join(ball(gunmetal, 0.32), beam(yellow, 0.06, vec{0.12, 0.2, 0.12}, vec{0.22, 0.38, 0.22}).ring(4, axisY))
}
