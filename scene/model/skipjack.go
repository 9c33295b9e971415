package model

var skipjackLines = hullLines{
	{z: -9.5, keel: -0.25, deck: 1.5, keelHalf: 0.02, water: 0.04, deckHalf: 0.15, rake: 1.4},
	{z: -7.5, keel: -0.7, deck: 1.6, keelHalf: 0.04, water: 0.9, deckHalf: 1.5, rake: 0.8},
	{z: -4, keel: -0.8, deck: 1.7, keelHalf: 0.1, water: 1.9, deckHalf: 2.4},
	{z: 4, keel: -0.8, deck: 1.7, keelHalf: 0.2, water: 2.1, deckHalf: 2.4},
	{z: 10.5, keel: -0.4, deck: 1.5, keelHalf: 0.3, water: 1.4, deckHalf: 1.7},
}

// skipjack is a hydrofoil built like an aircraft: a glazed nose, two turbines beside a tall fin, and foils that reach far out.
func skipjack() recipe {
	return body(
		skipjackLines.liveried("55", -5.5), skipjackCabin(), skipjackTail(),
		skipjackFoil(5.6, 1.3).moved(axisZ.Mul(-3.6)), skipjackFoil(4.2, 1.1).moved(axisZ.Mul(7.6)),
		torpedoTube(5).moved(vec{2.25, 2.15, -1.6}).paired(), hatch(darkCoat, 0.35).moved(skipjackLines.onDeck(0, -9.2)),
	).carrying(
		gunhouse(vec{0, 1.7, -7}, 0.8, gunBarrel(gunmetal, 2.2, 0.06)).on(0), radarBar(1.4).moved(vec{0, 3.9, 0.4}),
	)
}

func skipjackCabin() shape {
	return join(
		hull(paleCoat, station{-5.6, 1.3, 1.9, 0.7}, station{-3.6, 1, 2.9, 1.6}, station{-1, 1, 3.2, 1.8}, station{4, 1, 3.1, 1.7}, station{10, 1, 1.9, 0.7}),
		canopy(paleCoat, trapezium(-4.2, 2.5, 2.65, 0.8, 0.6), trapezium(-2.7, 2.6, 3.8, 1.25, 0.85), trapezium(-0.8, 2.8, 3.9, 1.25, 0.85)),
		loft(coat, trapezium(-0.8, 2.8, 3.92, 1.27, 0.87), trapezium(1.2, 2.8, 3.9, 1.2, 0.8), trapezium(5, 2.6, 3, 0.6, 0.3)),
		chevron(accent, 1.4).moved(vec{0, 3.93, -0.3}), sidelights(vec{1.15, 3.5, 0}, 0.12), aerial(1.8).moved(vec{0.6, 3.8, 1.5}).paired(),
	)
}

func skipjackTail() shape {
	fin := wing{root: vec{0, 2, 5.6}, tip: vec{0, 6.4, 9.4}, rootChord: 4, tipChord: 1.6, thickness: 0.08}
	plane := wing{root: vec{0, 6.4, 9.2}, tip: vec{2.6, 6.5, 10.4}, rootChord: 1.9, tipChord: 0.9, thickness: 0.08}
	turbine := join(
		hull(accent, circle(4.8, 0.6), circle(5.3, 0.72)), hull(coat, circle(5.3, 0.72), circle(8, 0.72), circle(9, 0.55)),
		cylinder(soot, 4.78, 4.8, 0.5), hull(steel, circle(4.5, 0.04), circle(4.8, 0.2)), pipe(iron, 0.5, vec{0, 0, 9}, vec{0, 0, 9.4}),
	)
	return join(
		fin.tipped(coat, accent, 0.7),
		join(plane.tipped(paleCoat, accent, 0.75), turbine.moved(vec{1.55, 3.7, 0}), plank(darkCoat.bare(), vec{0.6, 2.2, 7}, vec{1.4, 3.3, 7}, 1.8, 0.2)).paired(),
	)
}

// skipjackFoil pierces the surface on both sides, out to a reach.
func skipjackFoil(reach, chord float32) shape {
	tip, foot := vec{reach, 0.9, 0}, vec{0.3 * reach, -2.9, 0}
	return join(
		plank(paleCoat.bare(), vec{1.6, 1.45, 0}, tip, 1.2*chord, 0.2), plank(accent, tip, lerp(tip, foot, 0.3), chord, 0.16),
		plank(steel, lerp(tip, foot, 0.3), foot, chord, 0.16), plank(steel, foot, vec{0, -2.9, 0}, chord, 0.14),
		plank(gunmetal, vec{1.3, -0.2, 0}, lerp(tip, foot, 0.7), 0.7*chord, 0.14),
		hull(accent, circle(-chord, 0.04), circle(-0.5*chord, 0.22), circle(0.5*chord, 0.22), circle(chord, 0.06)).moved(tip),
	).paired()
}
