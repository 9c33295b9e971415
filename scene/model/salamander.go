package model

// salamander is a flame tank: a round turret well forward, a sooty nozzle, and two tall bottles of fuel on its back.
func salamander() recipe {
	h := tankHull{tracks: tracks{x: 1.25, width: 0.6, front: -2.6, back: 2.6, height: 1, wheels: 5}, nose: -3.15, brow: -2.2, tail: 3.1, roof: 1.55, inset: 0.3}
	gun := mount{
		pivot: vec{0, 1.55, -1.1}, trunnion: vec{0, 2, -1.9},
		house: join(
			tankCasting(armour, girth{0, 1.05}, girth{0.4, 1.05}, girth{0.75, 0.8}, girth{0.9, 0.4}),
			tankCasting(accent, girth{0.14, 1.07}, girth{0.28, 1.07}),
		),
		cradle: join(
			ball(darkArmour, 0.42), box(iron, vec{0.7, 0.1, 0.3}, vec{1, 0.16, 0.3}),
			launcher(darkArmour, 2, 2, 0.3, 1.4).moved(vec{1.35, 0.2, -0.6}),
		),
		barrel: salamanderNozzle(),
	}
	return body(
		h.plating(), h.skirts(4, 0.62, 0.06),
		salamanderBottle().moved(vec{0.85, 1.5, 2.05}).paired(),
		rod(brass, 0.09, vec{0.85, 4.1, 2.05}, vec{0.85, 4.35, 1.9}, vec{0.3, 4.2, 1.1}, vec{0.3, 1.9, 0.9}, vec{0.3, 1.6, 0}).paired(),
		box(darkArmour, vec{0, 2, 2.05}, vec{3.1, 0.9, 0.5}),
		hazard(2.6, 0.3).on(vec{0, 1.36, 3.1}, axisZ),
	).carrying(h.running(), gun.on(0), tankRoofGun(vec{0, 2.45, -1.1}).on(2))
}

// salamanderNozzle flares at the end, where a pilot light burns under it.
func salamanderNozzle() shape {
	return join(
		cylinder(iron, -1.5, 0, 0.15), cylinder(gunmetal, -0.6, -0.52, 0.23).row(4, axisZ.Mul(-0.2)),
		hull(soot, circle(-1.99, 0.3), circle(-1.4, 0.14)), cylinder(ember, -2, -1.9, 0.16),
		beam(brass, 0.06, vec{0, -0.3, -0.2}, vec{0, -0.38, -1.9}), box(flame, vec{0, -0.36, -1.98}, vec{0.09, 0.12, 0.16}),
	)
}

func salamanderBottle() shape {
	return join(
		tankCasting(accent, girth{0, 0.6}, girth{0.25, 0.78}, girth{2.05, 0.78}, girth{2.45, 0.55}, girth{2.62, 0.18}),
		tankCasting(gunmetal, girth{0.7, 0.8}, girth{0.82, 0.8}), tankCasting(coat, girth{1.45, 0.8}, girth{1.9, 0.8}),
	)
}
