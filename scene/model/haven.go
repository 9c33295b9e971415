package model

var havenLines = hullLines{
	{z: -76, keel: -4, deck: 11.6, keelHalf: 0.2, water: 0.2, deckHalf: 3, rake: 0.6},
	{z: -64, keel: -5, deck: 11.6, keelHalf: 0.8, water: 4.4, deckHalf: 10, rake: 0.3},
	{z: -40, keel: -5, deck: 11.6, keelHalf: 7, water: 11.5, deckHalf: 14.5},
	{z: 50, keel: -5, deck: 11.6, keelHalf: 9, water: 13, deckHalf: 14.5},
	{z: 80, keel: -1.6, deck: 11.6, keelHalf: 9, water: 12, deckHalf: 14},
}

// havenDeckM is the height of the flight deck.
const havenDeckM = 12

// haven is a helicopter carrier: slab sides over a well dock, a ski jump on the bow, two towers, and drones ranged on deck.
func haven() recipe {
	gun := gunBarrel(gunmetal, 4, 0.1)
	mender := gunhouse(vec{11, 19, 2}, 1.6, join(dish(white, 1.7).moved(axisZ.Mul(-1.2)), beam(greenLamp, 0.3, vec{0, 0, -1}, vec{0, 0, -3})))
	return body(havenHull(), havenRamp(), havenDeck().moved(axisY.Mul(havenDeckM+0.02)), havenIsland().moved(vec{11, havenDeckM, 0})).carrying(
		gunhouse(vec{7, 12, -60}, 1.8, gun).on(0), gunhouse(vec{-17, 11, 62}, 1.8, gun).on(1), mender.on(3), closeInGun(vec{11, 19, 32}).on(4),
		radarGrid(6).moved(vec{11, 36, -14}), funnelTop(vec{11, 29, 19}), sternGear(1.8).moved(vec{6, -3.6, 72}).paired(),
	)
}

func havenHull() shape {
	lines := havenLines
	bay := join(box(soot, vec{}, vec{13, 0.4, 3.4}), box(rescue, vec{0, 0.2, 0.7}, vec{9, 0.8, 1.3}), box(white, vec{0, 0.2, -0.3}, vec{6, 0.7, 0.8}))
	return join(
		lines.liveried("12", -58), lines.onSides(anchor(3), -72, 0.78), lines.portholes(-36, 6, 18, 0.4, 0.7), lines.onSides(bay, -14, 0.78), lines.onSides(bay, 30, 0.78),
		slab(flightDeck, 11.4, havenDeckM, 0, rib{-68, 11}, rib{-44, 15.5}, rib{81, 15.5}),
		box(soot, vec{0, 3.6, 80}, vec{16, 6.4, 0.4}), hazard(17, 1).stretched(vec{1, 8, 1}).turned(90, axisX).moved(vec{0, 7.5, 80.1}),
		slab(coat.bare(), 8, 11, -1.6, rib{57, 2}, rib{60, 3.4}, rib{64, 3.4}, rib{67, 2}).moved(axisX.Mul(-16.4)),
		box(darkCoat.bare(), vec{-20, 11.6, 8}, vec{10, 0.8, 16}), beam(darkCoat.bare(), 0.7, vec{-13.4, 5, 2}, vec{-24, 11.3, 2}).row(2, axisZ.Mul(12)),
		hazard(16, 0.8).stretched(vec{1, 5, 1}).turned(90, axisY).moved(vec{-24.5, havenDeckM, 8}), havenDrone().moved(vec{-20, havenDeckM, 8}),
		lifeRafts(5, 2).at(vec{15.8, 10, -36}, vec{15.8, 10, 42}).paired(),
	)
}

// havenRamp curves up from the deck as a parabola.
func havenRamp() (s shape) {
	const steps, footZ, runM, riseM, x, half = 5, -50, 36, 7.5, -4, 7
	point := func(step int) vec {
		along := float32(step) / steps
		return vec{x, havenDeckM + riseM*along*along, footZ - runM*along}
	}
	cut := func(p vec) section { return trapezium(p.Z(), 11.4+(p.Y()-havenDeckM)/3, p.Y(), half-1, half) }
	for step := range steps {
		from, to := point(step), point(step+1)
		s = join(s,
			loft(topsides, cut(from), cut(to)).moved(axisX.Mul(x)), plank(flightDeck, from, to, 2*half-0.6, 0.2), plank(yellow, from, to, 0.8, 0.3),
			plank(accent, from, to, 0.9, 0.4).at(axisX.Mul(half-0.4), axisX.Mul(0.4-half)),
		)
	}
	return s
}

// havenDeck lies on the origin.
func havenDeck() shape {
	return join(
		landingSpot(7).moved(vec{-4, 0, -32}).row(5, axisZ.Mul(24)), stripe(white, 0.5, vec{5, 0, -50}, vec{5, 0, 80}), stripe(accent, 0.8, vec{-14, 0, -44}, vec{-14, 0, 80}),
		box(greenLamp, vec{-15, 0.05, -40}, vec{0.3, 0.14, 0.3}).row(11, axisZ.Mul(12)), havenDrone().turned(60, axisY).moved(vec{10.5, 0, 46}).row(4, axisZ.Mul(9)),
		deckTractor().moved(vec{11, 0, -46}), launcher(darkCoat, 3, 2, 1.3, 5).turned(35, axisX).moved(vec{11, 4.4, -38}), tapered(gunmetal, vec{11, 0, -35}, vec{3, 2.2, 3}, 0.4),
	)
}

// havenDrone is parked on the origin.
func havenDrone() shape {
	return join(
		slab(white, 0.7, 1, 0, rib{-2.6, 0.2}, rib{1.8, 3.4}, rib{2.4, 3.4}), hull(accent, station{-3.2, 0.8, 1, 0.1}, station{-1.6, 0.4, 1.5, 0.55}, station{2.6, 0.6, 1.3, 0.35}),
		box(accent, vec{3.4, 1.2, 2}, vec{0.12, 1.3, 1.1}).paired(), box(gunmetal, vec{0, 0.35, 0.6}, vec{1.6, 0.7, 0.3}),
	)
}

// havenIsland stands on the origin.
func havenIsland() shape {
	tower := func(front, back float32) []rib { return []rib{{front, 2.2}, {front + 2, 3.8}, {back, 3.8}} }
	return join(
		deckhouse(coat, 0, 7, tower(-26, 36)...), deckhouse(paleCoat, 7, 12, tower(-24, -8)...), slab(accent, 12, 12.8, 0, tower(-24, -12)...),
		wheelhouse(paleCoat, 12.8, 14.6, 1.6, rib{-24.4, 2.6}, rib{-22, 4.8}, rib{-17, 4.8}), tapered(paleCoat, vec{0, 12, -14}, vec{6, 12, 7}, 2), yardarm(paleCoat, 6).moved(vec{0, 21, -14}),
		deckhouse(paleCoat, 7, 10, tower(12, 27)...), shipFunnel(7, 2.4, 1.6, 0.1).moved(vec{0, 10, 18}), wheelhouse(paleCoat, 10, 11.6, 1.6, rib{23, 4.4}, rib{27, 4.4}),
		radome(1.6).moved(vec{0, 15, -20.5}), ensign(4).moved(vec{0, 12, -9}), sidelights(vec{5, 12.4, -20}, 0.4),
		join(
			join(box(greenLamp, vec{}, vec{4.4, 0.3, 1.3}), box(greenLamp, vec{}, vec{1.3, 0.3, 4.4})), box(white, vec{}, vec{5.6, 0.2, 5.6}),
			door(darkCoat, 1.1, 2.1).at(vec{9, 0, 2.3}, vec{-9, 0, 2.3}), windows(5, 0.9, 0.7, 2.4).stretched(vec{1, 5, 1}).at(vec{17, 0, -1}, vec{-17, 0, -1}),
		).onFlanks(vec{3.55, 3.5, 4}, 4.6),
	)
}
