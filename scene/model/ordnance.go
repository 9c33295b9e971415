package model

// Each round has its origin at its centre, and flies along -Z.

// rocket has its motor alight.
func rocket() recipe {
	return body(missile(1.56).moved(vec{0, 0, -0.02}), cylinder(flame, 0.76, 0.8, 0.07))
}

// guidedMissile has a glass seeker, canards, and its motor alight.
func guidedMissile() recipe {
	const r = 0.13
	return body(
		hull(glass, circle(-1.5, 0.03), circle(-1.42, 0.085)),
		hull(iron, circle(-1.42, 0.09), circle(-1.1, r)),
		hull(accent, circle(-1.1, r), circle(-0.75, r)),
		hull(white, circle(-0.75, r), circle(1.3, r)),
		cylinder(yellow, -0.3, -0.2, r+0.006),
		hull(gunmetal, circle(1.3, r), circle(1.44, 0.1)),
		crossedFins(gunmetal, -1.1, -0.8, 0.3), crossedFins(trim, 0.65, 1.3, 0.46),
		hull(flame, circle(1.44, 0.085), circle(1.7, 0.03)),
	)
}

func bomb() recipe {
	bandFront, bandBack := circle(-0.7, 0.24), circle(-0.52, 0.25)
	return body(
		cylinder(brass, -1.2, -1.1, 0.04),
		hull(olive, circle(-1.12, 0.07), circle(-0.97, 0.17), bandFront),
		hull(accent, bandFront, bandBack),
		hull(olive, bandBack, circle(0.25, 0.25), circle(1.15, 0.07)),
		crossedFins(iron, 0.5, 1.18, 0.36), hoop(iron, 8, 1, 1.2, 0.25, 0.27),
	)
}

// torpedo has a screw, which the Rotor channel turns.
func torpedo() recipe {
	const r = 0.27
	screw := box(brass, vec{0, 0.12, 0}, vec{0.12, 0.2, 0.02}).turned(30, axisY).ring(4, axisZ)
	return body(
		hull(accent, circle(-2.2, 0.1), circle(-2.08, 0.21), circle(-1.8, r), circle(-1.5, r)),
		hull(iron, circle(-1.5, r), circle(1.2, r), circle(2.05, 0.07)),
		cylinder(steel, -1.5, -1.42, r+0.008).row(3, axisZ.Mul(1.25)),
		crossedFins(gunmetal, 1.45, 2, 0.36), hoop(gunmetal, 8, 1.95, 2.2, 0.25, 0.28),
	).carrying(moving(vec{}, screw, turns(Rotor, axisZ).times(2)).moved(vec{0, 0, 2.1}))
}

// mine is squat and horned, so that it reads as one on land and afloat.
func mine() recipe {
	horn := join(beam(iron, 0.09, vec{0.3, 0.16, 0}, vec{0.46, 0.34, 0}), beam(brass, 0.05, vec{0.46, 0.34, 0}, vec{0.55, 0.44, 0}))
	return body(
		join(
			lathe(gunmetal, 12, girth{-0.25, 0.36}, girth{-0.05, 0.55}), disc(accent, -0.05, 0.05, 0.58),
			lathe(gunmetal, 12, girth{0.05, 0.55}, girth{0.26, 0.32}), cylinder(iron, 0.26, 0.31, 0.18),
		).upright(),
		horn.ring(6, axisY), box(redLamp, vec{0, 0.34, 0}, vec{0.09, 0.07, 0.09}),
	)
}
