package model

var garfishLines = hullLines{
	{z: -21, keel: -1, deck: 1.5, keelHalf: 0.02, water: 0.04, deckHalf: 0.08, rake: -0.3},
	{z: -16, keel: -1.3, deck: 1.5, keelHalf: 0.1, water: 1, deckHalf: 1.3},
	{z: -8, keel: -1.3, deck: 1.5, keelHalf: 0.7, water: 1.95, deckHalf: 2.1},
	{z: 10, keel: -1.3, deck: 1.5, keelHalf: 0.7, water: 1.95, deckHalf: 2.1},
	{z: 21, keel: -0.4, deck: 1.5, keelHalf: 0.3, water: 1, deckHalf: 1.3, rake: -0.4},
}

// garfish is a steam torpedo boat, ten times as long as it is wide: a turtle back with tubes along it, four raked
// funnels, and a rack of depth charges.
func garfish() recipe {
	lines := garfishLines
	var charges []vec
	for z := float32(20.6); z > 17; z -= 0.65 {
		charges = append(charges, vec{0, 1.6, z})
	}
	return body(
		lines.liveried("17", -14.5), lines.railed(-7, 17, 0.8, 3), garfishTurtleBack(), garfishWaist(),
		beam(iron, 0.1, vec{0.35, 1.55, 16.8}, vec{0.35, 1.55, 21.8}).paired(),
	).carrying(
		pedestalGun(vec{0, 3.3, -9}, 1.1, gunBarrel(gunmetal, 2.8, 0.07)).on(0), pedestalGun(vec{0, 2.2, 13}, 1.1, gunBarrel(gunmetal, 2, 0.05)).on(3),
		stores(2, deckCharge(), charges...), funnelTop(vec{0, 6.2, 1.2}), sternGear(0.5).moved(vec{0, -0.9, 19.6}),
	)
}

func garfishTurtleBack() shape {
	return join(
		loft(darkCoat, trapezium(-20.5, 1.5, 1.6, 0.08, 0.04), trapezium(-16, 1.5, 2.3, 1.25, 0.5), trapezium(-10, 1.5, 2.7, 1.85, 0.9)),
		torpedoTube(6).at(vec{1.45, 2.2, -16}, vec{2.15, 2, -12.6}).paired(), chevron(accent, 1).turned(-4, axisX).moved(vec{0, 2.52, -13}),
		join(cylinder(coat, 1.5, 3.1, 1.2), disc(accent, 3.1, 3.3, 1.6)).upright().moved(axisZ.Mul(-9)),
		deckhouse(paleCoat, 1.5, 3.3, rib{-7, 0.8}, rib{-6.4, 1.2}, rib{-4.4, 1.2}), wheelhouse(paleCoat, 3.3, 3.9, 0.7, rib{-6.8, 0.7}, rib{-6.3, 1.1}, rib{-4.7, 1.1}),
		door(darkCoat, 0.6, 1.3).onFlanks(vec{1.14, 2.3, -5.3}, 4), sidelights(vec{1.3, 3.2, -6}, 0.12),
		poleMast(timber, 7.5).turned(9, axisX).moved(vec{0, 1.5, -4}),
	)
}

func garfishWaist() shape {
	cowl := join(beam(white, 0.26, vec{}, vec{0, 1.3, 0}), pipe(white, 0.26, vec{0, 1.4, 0.15}, vec{0, 1.45, -0.35}))
	return join(
		tapered(coat, vec{0, 1.5, 3.2}, vec{2.4, 0.6, 13.6}, 0.2), shipFunnel(4, 0.55, 1.3, 0.2).moved(vec{0, 2.1, -2.4}).row(4, axisZ.Mul(3.3)),
		cowl.at(vec{0.9, 2, -0.6}, vec{0.9, 2, 6}).paired(), cylinder(coat, 1.5, 2.2, 1).upright().moved(axisZ.Mul(13)), ensign(2.6).moved(vec{0, 1.5, 15.8}),
	)
}
