package model

// samSite is two great finned missiles beside a post that carries their dish, on four splayed legs.
func samSite() recipe {
	const restDeg = 24
	round := join(
		hull(accent, circle(-5, 0.04), circle(-3.9, 0.3)), cylinder(white, -3.9, 1.4, 0.3), cylinder(trim.bare(), 1.4, 3.6, 0.42),
		crossedFins(white, -1.6, 0, 0.95), crossedFins(accent, 2.2, 3.6, 1.4),
	)
	arms := mount{
		pivot: vec{0, 1, 0}, trunnion: vec{0, 3, 0},
		house: join(
			disc(gunmetal, 0, 0.3, 1.6).upright(), tapered(armour, vec{0, 0.3, 0}, vec{2.4, 2.9, 2.8}, 0.5),
			tapered(darkArmour, vec{0, 3.2, 0.3}, vec{0.8, 1.8, 0.8}, 0.2), dish(white, 1.3).moved(vec{0, 4.9, -0.1}),
		),
		cradle: join(cylinder(gunmetal, -1.8, 1.8, 0.3).sideways(), box(darkArmour, vec{1.6, 0.45, 0}, vec{0.3, 0.35, 4.6}).paired()),
	}
	loaded := moving(vec{}, nil, turns(GunPitch, axisX)).carrying(stores(0, round, vec{1.6, 0.9, 0}, vec{-1.6, 0.9, 0})).moved(arms.trunnion)
	leg := join(plank(darkArmour, vec{0, 0.7, 1.6}, vec{0, 0.3, 4.2}, 0.7, 0.5), box(castConcrete, vec{0, -0.1, 4.2}, vec{1.3, 0.8, 1.3}))
	return body(plinth(1, 2.5, 2.1), leg.ring(4, axisY).turned(45, axisY)).carrying(arms.on(0).carrying(loaded).propped(0, restDeg))
}

// silo is a slab of concrete whose two doors stand open, with a missile's nose up between them.
func silo() recipe {
	leaf := join(
		box(darkArmour, vec{0, 1.8, 0}, vec{0.55, 3.6, 4.4}), box(accent, vec{0, 3.4, 0}, vec{0.62, 0.5, 4.46}),
		box(iron, vec{-0.35, 1.6, -1.4}, vec{0.2, 2.8, 0.25}).row(3, vec{0, 0, 1.4}),
	).turned(-22, axisZ).moved(vec{2.6, 1.7, 0})
	round := join(
		hull(white, circle(0, 0.85), circle(4.6, 0.85)), hull(soot, circle(4.6, 0.85), circle(5, 0.85)),
		hull(accent, circle(5, 0.85), circle(6.3, 0.6), circle(7.2, 0.08)), crossedFins(trim, 0.2, 2, 1.6).turned(180, axisY).moved(vec{0, 0, 2.2}),
	).upright()
	return body(
		tapered(castConcrete, vec{0, -footingM, 0}, vec{11.6, 1.8 + footingM, 9.6}, 0.9), box(soot, vec{0, 1.8, 0}, vec{4.4, 0.06, 4.4}), leaf.paired(),
		hazard(5, 0.7).at(vec{0, 1.8, -2.8}, vec{0, 1.8, 2.8}), grille(trim, 1.2, 1.2, 4).moved(vec{3.9, 1.8, -3}).paired(),
		join(beam(iron, 0.15, vec{}, vec{0, 2.2, 0}), box(redLamp, vec{0, 2.3, 0}, vec{0.3, 0.3, 0.3})).moved(vec{4.2, 1.8, 3.2}).paired(),
	).carrying(stores(0, round, vec{0, 1.8, 0}))
}
