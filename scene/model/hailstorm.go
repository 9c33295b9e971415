package model

// hailstorm is rocket artillery: a long flat carrier with a low cab in front, and a box of 24 tubes high behind it.
func hailstorm() recipe {
	h := tankHull{tracks: tracks{x: 1.2, width: 0.5, front: -3.5, back: 3.3, height: 0.92, wheels: 7}, nose: -4.2, brow: -4, tail: 3.8, roof: 1.3}
	rack := mount{
		pivot: vec{0, 1.3, 2}, trunnion: vec{0, 2.5, 3},
		house: join(
			disc(gunmetal, -0.02, 0.22, 1.1).upright(),
			loft(darkArmour, deck(0.2, -0.9, 1.2, 0.14, 0.14), deck(1.35, 0.7, 1.3, 0.14, 0.14)).moved(vec{0.85, 0, 0}).paired(),
		),
		cradle: hailstormBox(),
	}
	return body(
		h.plating(), hailstormCab(),
		grille(trim, 1.6, 1, 5).moved(vec{0, 1.3, -0.9}), crate(olive, vec{0.45, 0.4, 1.3}).moved(vec{1.2, 1.3, -0.6}).paired(),
		pipe(rust, 0.11, vec{1.2, 1.3, -1.75}, vec{1.2, 2.6, -1.7}),
	).carrying(h.running(), rack.on(0), tankRoofGun(vec{0.6, 2.5, -2.8}).on(1))
}

func hailstormCab() shape {
	screen := vec{0, 0.5, -0.7}
	across := func(z, top float32) section { return trapezium(z, 1.3, top, 1.45, 1.45-0.12*(top-1.3)) }
	return join(
		loft(armour, across(-4.05, 1.8), across(-3.55, 2.5), across(-1.95, 2.5)),
		windows(3, 0.7, 0.52, 0.84).on(vec{0, 2.15, -3.8}, screen), box(darkArmour.bare(), vec{0, 2.52, -3.6}, vec{2.6, 0.06, 0.45}),
		door(darkArmour, 0.85, 0.95).onFlanks(vec{1.38, 1.9, -2.9}, 6.8), windows(1, 0.55, 0.3, 0).onFlanks(vec{1.41, 2.12, -2.9}, 6.8),
		box(accent, vec{0, 1.6, -4.05}, vec{1.7, 0.2, 0.08}), hatch(darkArmour, 0.3).moved(vec{-0.6, 2.5, -2.7}),
	)
}

// hailstormBox is about the trunnion, which is under its tail.
func hailstormBox() shape {
	const columns, rows, pitchM, lengthM = 6, 4, 0.44, 4.6
	face := vec{0, 1, -3.9}
	vent := box(soot, vec{-2.5 * pitchM, -1.5 * pitchM, lengthM}, vec{0.3, 0.3, 0.06}).row(columns, axisX.Mul(pitchM)).row(rows, axisY.Mul(pitchM))
	return join(
		join(
			launcher(armour, columns, rows, pitchM, lengthM), vent,
			box(darkArmour.bare(), vec{0, 0, 0.3}, vec{2.86, 1.98, 0.2}).row(3, axisZ.Mul(2)),
			numerals(white, "24", 0.7).onFlanks(vec{1.39, 0, 3.3}, 0),
			chevron(accent, 1.2).turned(-90, axisZ).moved(vec{1.39, 0, 1.3}).paired(),
		).moved(face),
		cylinder(steel, -1.1, 1.1, 0.16).sideways(), beam(iron, 0.2, vec{0.5, 0, 0.3}, vec{0.5, 0, -3}).paired(),
	)
}
