package model

var grampusLines = hullLines{
	{z: -14, keel: -2, deck: 5.4, keelHalf: 0.05, water: 0.1, deckHalf: 0.3, rake: 0.45},
	{z: -11.5, keel: -2.4, deck: 4.6, keelHalf: 0.2, water: 1.8, deckHalf: 2.9, rake: 0.3},
	{z: -6, keel: -2.4, deck: 3, keelHalf: 1, water: 3.6, deckHalf: 4.1},
	{z: 2, keel: -2.4, deck: 2.4, keelHalf: 1.4, water: 4, deckHalf: 4.2},
	{z: 11, keel: -2.2, deck: 2.7, keelHalf: 0.8, water: 3.4, deckHalf: 4},
	{z: 15, keel: -0.6, deck: 3.2, keelHalf: 0.4, water: 1.6, deckHalf: 2.6, rake: -0.4},
}

// grampus is a trawler gone to war: a harpoon on a towering bow, derricks spread with nets, and a wheelhouse and a sail aft.
func grampus() recipe {
	lines := grampusLines
	barb := join(gunBarrel(iron, 1.4, 0.13), beam(steel, 0.07, vec{0, 0, -1.4}, vec{0, 0, -2.2}), crossedFins(antifouling, -2.2, -1.7, 0.35))
	spigots := beam(gunmetal, 0.2, vec{}, vec{0, 0.8, -0.7}).abreast(4, 0.45).row(3, axisZ.Mul(0.5))
	return body(
		lines.liveried("61", -9), lines.railed(-16, -7, 0.9, 2), lines.onSides(anchor(1.1), -13, 0.78), grampusRig(), grampusHouse(),
		lines.onSides(cylinder(rubber, 0, 0.3, 0.5).upright().abreast(3, 2.6), 0, 0.72),
		join(spigots, tapered(olive, vec{0, -0.7, 0.4}, vec{2.2, 0.8, 2}, 0.1)).moved(vec{0, 4, -9}),
		join(cylinder(coat, 2.3, 4.2, 0.9), disc(accent, 4.2, 4.4, 1.7)).upright().moved(axisZ.Mul(-0.5)),
		disc(darkCoat.bare(), 4.7, 5.5, 1.3).upright().moved(axisZ.Mul(-14.6)),
	).carrying(
		pedestalGun(vec{0, 4.4, -0.5}, 1.3, gatling(2.4, 0.16)).on(0), pedestalGun(vec{0, 5.5, -14.6}, 1.2, barb).on(1),
		stores(3, marlinMine().scaled(1.5), vec{-0.9, 3.6, 15.2}, vec{0.9, 3.6, 15.2}, vec{-2, 3.45, 13.8}, vec{2, 3.45, 13.8}),
		radarBar(1.8).moved(vec{0, 8.5, 5}), funnelTop(vec{0, 10, 9.3}), sternGear(0.8).moved(vec{0, -1.4, 14}),
	)
}

func grampusRig() shape {
	head, heel, tip := vec{0, 14, -5.4}, vec{0.4, 4, -5.2}, vec{9.5, 10, -3.5}
	net := hull(ceramic, circle(0, 0.5), circle(0.7, 0.95), circle(1.8, 0.8), circle(4, 0.08)).upright()
	return join(
		poleMast(yellow, 12.5).moved(vec{0, 2.8, -5.4}), cylinder(white, 10, 11.1, 0.6).upright().moved(axisZ.Mul(-5.6)), beam(soot, 0.06, head, vec{0, 12.6, 11.4}),
		join(
			beam(yellow, 0.32, heel, tip), beam(soot, 0.07, head, tip, tip.Sub(vec{0, 1.2, 0})), beam(soot, 0.06, head, vec{3.9, 2.9, -4}),
			net.moved(tip.Sub(vec{0, 5, 0})), ball(rescue, 0.3).moved(vec{0.9, 0, 0}).ring(3, axisY).moved(tip.Sub(vec{0, 3.9, 0})),
			crate(timber, vec{1.2, 0.8, 1.6}).moved(vec{2.8, 2.45, 1.4}),
		).paired(),
		drum(rust, 2.6, 0.6).moved(vec{0, 3.3, -3.6}),
	)
}

func grampusHouse() shape {
	sail := loft(rust, rectangle(vec{0, 6.4, 13.8}, axisX.Mul(0.04), axisZ.Mul(2.3)), rectangle(vec{0, 12.2, 11.8}, axisX.Mul(0.04), axisZ.Mul(0.25)))
	return join(
		deckhouse(white.sheeted(), 2.4, 5, rib{3, 2}, rib{3.8, 2.7}, rib{12, 2.5}), deckhouse(paleCoat, 5, 7, rib{3.3, 1.5}, rib{4, 2.1}, rib{7, 2.1}),
		wheelhouse(white, 7, 8.2, 0.9, rib{3.3, 1.5}, rib{4, 2.1}, rib{7, 2.1}), shipFunnel(5, 0.9, 1.25, 0.1).moved(vec{0, 5, 8.8}),
		join(windows(3, 0.5, 0.5, 1.3), door(darkCoat, 0.8, 1.7).moved(vec{3, 0, 0.3})).onFlanks(vec{2.58, 4, 7.8}, 4), lifebuoy(0.45).onFlanks(vec{2.03, 6, 5.5}, 4),
		sidelights(vec{2.3, 6.8, 4.4}, 0.18), beam(timber, 0.22, vec{0, 12.8, 11.4}, vec{0, 5, 11.4}), beam(timber, 0.16, vec{0, 6.3, 11.4}, vec{0, 6.3, 16.3}), sail,
	)
}
