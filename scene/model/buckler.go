package model

var bucklerLines = hullLines{
	{z: -36, keel: -2.4, deck: 6, keelHalf: 0.05, water: 0.08, deckHalf: 0.25, rake: 0.9},
	{z: -31, keel: -2.8, deck: 5.6, keelHalf: 0.2, water: 1.6, deckHalf: 3.2, rake: 0.5},
	{z: -20, keel: -2.8, deck: 4.8, keelHalf: 1.4, water: 4.4, deckHalf: 5.8},
	{z: -6, keel: -2.8, deck: 4.4, keelHalf: 3.2, water: 5.8, deckHalf: 6.5},
	{z: 22, keel: -2.8, deck: 4.4, keelHalf: 3, water: 5.8, deckHalf: 6.5},
	{z: 38, keel: -0.8, deck: 4.4, keelHalf: 3, water: 4.6, deckHalf: 5.4, rake: -0.2},
}

// buckler is an anti-aircraft frigate, short and tall: a spire with a great ball on it, a black search radar, a bank of
// upright missiles and a twin gun at each end.
func buckler() recipe {
	lines, twin := bucklerLines, gunBarrel(paleCoat, 6, 0.15).abreast(2, 1.2)
	return body(
		lines.liveried("46", -26), lines.railed(-40.5, -15, 1.1, 3.5), lines.railed(23, 38, 1.1, 3.5), lines.onSides(anchor(1.7), -34, 0.78),
		bucklerHouse(), bucklerSpire(), missileCells(4, 3, 1.8).moved(vec{0, 4.6, -18.4}), disc(darkCoat.bare(), 4.8, 5.6, 2.3).upright().moved(axisZ.Mul(-26)),
	).carrying(
		gunhouse(vec{0, 5.6, -26}, 2.4, twin).on(0), gunhouse(vec{0, 4.6, 30}, 2.4, twin).on(1), closeInGun(vec{0, 9, 20}).on(3),
		bucklerSearchRadar().moved(vec{0, 15, 13}), funnelTop(vec{0, 14, 5}), sternGear(1).moved(vec{2.6, -2, 34}).paired(),
	)
}

func bucklerHouse() shape {
	return join(
		slab(coat, 4.4, 8.9, 0.9, rib{-15.5, 3.6}, rib{-11, 6.1}, rib{-6, 6.45}, rib{25, 6.3}), slab(deckGrey, 8.9, 9, 0, rib{-12.6, 3}, rib{-8.8, 5.2}, rib{22, 5.3}),
		slab(accent, 9, 9.6, 0, rib{-12.4, 2.9}, rib{-9, 5.2}, rib{-6, 5.2}), wheelhouse(paleCoat, 9.6, 10.9, 1.3, rib{-12.2, 2.8}, rib{-8.9, 5.1}, rib{-6.2, 5.1}),
		shipFunnel(5, 1.7, 1.5, 0.08).moved(vec{0, 9, 4.6}), tapered(paleCoat, vec{0, 9, 13}, vec{5.4, 6, 5.4}, 1.6),
		join(
			radome(1.2).moved(vec{3.7, 9, 8.8}), lifeRafts(3, 1.3).moved(vec{4.6, 9, 0}), aerial(5).moved(vec{4.4, 11.2, -7}),
			railing(steel, 1, 3, vec{5.2, 9, 5}, vec{5.2, 9, 21.8}),
		).paired(),
		join(box(soot, vec{}, vec{7.4, 0.3, 2.2}), box(rescue, vec{0, 0.15, 0.5}, vec{5.6, 0.4, 0.7}), door(darkCoat, 1, 2).stretched(vec{1, 4, 1}).at(vec{8, 0.1, 0.6}, vec{-9, 0.1, 0.6})).onFlanks(vec{5.95, 6.6, 6}, 11),
		sidelights(vec{5.4, 9.4, -8}, 0.3), ensign(3).moved(vec{0, 4.4, 38}),
	)
}

func bucklerSpire() shape {
	const z, radius = -3, 3.6
	globe := lathe(white, 12, girth{-radius, 0.4 * radius}, girth{-0.55 * radius, 0.86 * radius}, girth{0, radius}, girth{0.55 * radius, 0.86 * radius}, girth{radius, 0.3 * radius})
	return join(
		tapered(paleCoat, vec{0, 9, 0}, vec{8, 15, 8}, 2.7), tapered(accent, vec{0, 24, 0}, vec{3.4, 1, 3.4}, 0), globe.upright().moved(vec{0, 25 + radius, 0}),
		arrayFace(1.7).on(vec{0, 15, -2.92}, vec{0, 0.18, -1}).ring(4, axisY), yardarm(paleCoat, 5.5).moved(vec{0, 21.5, 0}),
		beam(steel, 0.14, vec{0, 32, 0}, vec{0, 35, 0}), box(redLamp, vec{0, 35, 0}, vec{0.3, 0.3, 0.3}),
	).moved(axisZ.Mul(z))
}

func bucklerSearchRadar() recipe {
	panel := join(bevelled(bootTop, vec{}, vec{7.5, 3.6, 0.9}, 0.2), box(accent, vec{0, 1.9, 0}, vec{7, 0.3, 0.5}))
	return moving(vec{}, join(cylinder(iron, 0, 1.2, 0.7).upright(), panel.turned(15, axisX).moved(vec{0, 2.6, 0})), turns(Radar, axisY))
}
