package model

// sawfishLines are those of each of its two hulls.
var sawfishLines = hullLines{
	{z: -21, keel: -0.9, deck: 0.7, keelHalf: 0.02, water: 0.05, deckHalf: 0.05, rake: -1},
	{z: -13, keel: -1.4, deck: 2.2, keelHalf: 0.2, water: 1, deckHalf: 0.9},
	{z: -4, keel: -1.4, deck: 3, keelHalf: 0.6, water: 1.4, deckHalf: 1.5},
	{z: 18, keel: -1, deck: 3, keelHalf: 0.9, water: 1.4, deckHalf: 1.5},
}

// sawfish is a missile catamaran: two toothed prongs, a faceted cabin on the span between them, and two great raised launchers.
func sawfish() recipe {
	const hullX = 6
	tooth := loft(white, deck(-0.4, 0, 1.5, 0.1, 0.1), deck(1.2, 0.1, 0.2, 0.04, 0.04))
	float := join(
		sawfishLines.liveried("22", -1), tooth.moved(vec{0, 0.95, -19.2}).row(4, vec{0, 0.31, 1.55}),
		pipe(gunmetal, 0.45, vec{0.65, 0.2, 17.8}, vec{0.65, 0.2, 18.7}).paired(),
	)
	return body(float.moved(axisX.Mul(hullX)).paired(), sawfishSpan(), sawfishCabin(), sawfishLauncher().moved(vec{4, 7, 6}).paired()).carrying(
		gunhouse(vec{0, 4.1, -8}, 1.1, gatling(2.6, 0.2)).on(0), radarBar(2.2).moved(vec{0, 11, 1.6}),
	)
}

func sawfishSpan() shape {
	return join(
		loft(coat, trapezium(-12.5, 3.3, 3.7, 0.5, 0.7), trapezium(-9, 2.4, 4, 4.2, 3.6), trapezium(-4, 2.2, 4, 7.2, 6.6), trapezium(17.5, 2.2, 4, 7.2, 6.6)),
		slab(deckGrey, 4, 4.08, 0, rib{-9, 3.3}, rib{-4, 6.3}, rib{17.3, 6.3}), chevron(accent, 2.6).turned(5, axisX).moved(vec{0, 3.9, -10.3}),
		join(
			railing(steel, 0.9, 3, vec{3.3, 4.08, -8.8}, vec{6.2, 4.08, -4}, vec{6.2, 4.08, 4}), lifeRafts(2, 1.1).moved(vec{5.2, 4.08, -1}),
			smokeDischargers(4).scaled(3).moved(vec{4.4, 4.1, 2}),
		).paired(),
		dinghy(5).moved(vec{0, 4.2, 13.6}), hazard(12, 0.5).moved(vec{0, 4.1, 17}),
	)
}

func sawfishCabin() shape {
	return join(
		slab(paleCoat, 4, 6, 0.7, rib{-6, 1.6}, rib{-3, 4.2}, rib{5, 4.2}), slab(accent, 6, 6.25, 0, rib{-4.9, 1.4}, rib{-2.5, 3.4}, rib{2, 3.4}),
		wheelhouse(paleCoat, 6.25, 7.15, 1.1, rib{-4.6, 1.3}, rib{-2.4, 3.1}, rib{0.5, 3.1}),
		loft(coat, deck(6, -0.4, 4, 1, 1.5), deck(11, 1.1, 2.3, 0.35, 0.45)), yardarm(coat, 2.4).moved(vec{0, 9.6, 1.8}),
		radome(0.7).moved(vec{0, 7.4, -2}), sidelights(vec{3.4, 6.6, -1}, 0.18), ensign(1.8).moved(vec{0, 7.6, 3.3}),
		door(darkCoat, 0.8, 1.5).onFlanks(vec{3.9, 4.95, 2}, 19),
	)
}

// sawfishLauncher has the middle of its face at the origin, and stands on the deck 3 m below.
func sawfishLauncher() shape {
	return join(
		join(launcher(coat, 2, 2, 1.3, 10), box(accent, vec{0, 0, 1.4}, vec{2.95, 2.95, 0.6}), box(trim.bare(), vec{0, 0, 5}, vec{3, 3, 0.3}).row(2, axisZ.Mul(4))).turned(12, axisX),
		beam(gunmetal, 0.3, vec{1, -3, 1}, vec{1, -1.6, 2}, vec{1, -3, 4}).paired(),
	)
}
