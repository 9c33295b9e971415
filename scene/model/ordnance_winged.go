package model

// loiteringDrone is a delta with a fin at each tip, and a propeller behind.
func loiteringDrone() recipe {
	blade := box(gunmetal, vec{0, 0.25, 0}, vec{0.09, 0.5, 0.02}).ring(2, axisZ)
	half := join(
		wing{root: vec{0.15, 0, -0.75}, tip: vec{1.25, 0, 0.7}, rootChord: 1.8, tipChord: 0.45, thickness: 0.07}.panel(white, 0, 1),
		box(accent, vec{1.25, 0.05, 0.98}, vec{0.05, 0.6, 0.55}),
	)
	return body(
		hull(glass, circle(-1.3, 0.05), circle(-1.15, 0.16)), hull(accent, circle(-1.15, 0.16), circle(-0.7, 0.21)),
		hull(white, circle(-0.7, 0.21), circle(0.8, 0.2), circle(1.2, 0.1)), half.paired(),
	).carrying(moving(vec{}, blade, turns(Rotor, axisZ).times(2)).moved(vec{0, 0, 1.25}))
}

// cruiseMissile is long, with straight wings and an intake under its tail.
func cruiseMissile() recipe {
	const r = 0.27
	return body(
		hull(gunmetal, circle(-2.6, 0.06), circle(-2.4, 0.19), circle(-2.05, r)), hull(accent, circle(-2.05, r), circle(-1.4, r)),
		hull(white, circle(-1.4, r), circle(1.2, r), circle(1.6, 0.17)),
		box(trim, vec{0, -0.05, -0.5}, vec{3, 0.05, 0.5}), box(iron, vec{0, -0.32, 0.7}, vec{0.26, 0.2, 0.8}),
		crossedFins(trim, 1, 1.55, 0.6), hull(flame, circle(1.6, 0.14), circle(1.95, 0.04)),
	)
}

// glideBomb is a bomb with a glass nose, slung under a long wing.
func glideBomb() recipe {
	const r = 0.25
	return body(
		hull(glass, circle(-1.3, 0.06), circle(-1.15, 0.17)), hull(accent, circle(-1.15, 0.17), circle(-0.7, r)),
		hull(olive, circle(-0.7, r), circle(0.4, r), circle(1.3, 0.08)),
		box(steel, vec{0, r, -0.1}, vec{3.2, 0.05, 0.36}), crossedFins(iron, 0.8, 1.3, 0.45),
	)
}

// balloonMine is a spiked ball under a gas bag.
func balloonMine() recipe {
	spike := beam(brass, 0.06, vec{0.4, 0, 0}, vec{0.8, 0, 0})
	return body(
		join(
			lathe(gunmetal, 8, girth{-0.45, 0.15}, girth{-0.2, 0.45}, girth{0.2, 0.45}, girth{0.45, 0.15}), cylinder(iron, 0.45, 1.1, 0.03),
			lathe(accent, 10, girth{1.1, 0.1}, girth{1.9, 0.9}, girth{2.5, 0.95}, girth{3.1, 0.3}),
		).upright(),
		spike.ring(6, axisY),
	)
}
