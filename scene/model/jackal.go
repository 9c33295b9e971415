package model

// jackal is a scout car: a faceted hull on four big wheels, under a small turret with an autocannon and a
// missile box. Its origin is on the ground, under the middle of the hull.
func jackal() recipe {
	const radius = 0.56
	pivot := vec{0, 1.7, 0}
	cannon := mount{
		pivot: pivot, trunnion: vec{0, 2, -0.6}, recoilM: 0.14, house: jackalTurret(),
		cradle: bevelled(darkArmour, vec{0, 0, -0.1}, vec{0.36, 0.32, 0.6}, 0.06),
		barrel: join(gunBarrel(gunmetal, 2, 0.045), cylinder(steel, -1.1, -1.05, 0.07).row(4, axisZ.Mul(0.13))),
	}
	missiles := join(launcher(olive, 1, 2, 0.24, 1.3).moved(vec{0, 0, -0.78}), box(gunmetal, vec{0, 0, -0.45}, vec{0.32, 0.56, 0.06}).row(2, axisZ.Mul(0.7)))
	wheel := tyre(radius, 0.44)
	return body(jackalHull(), jackalFlank().paired(), jackalTail()).carrying(
		axle{hub: vec{1.1, radius, -1.6}, radius: radius, wheel: wheel, steer: 1}.wheels(),
		axle{hub: vec{1.1, radius, 1.6}, radius: radius, wheel: wheel, rear: 1}.wheels(),
		cannon.on(0),
		mount{pivot: pivot, trunnion: vec{1, 2.2, 0}, house: beam(iron, 0.14, vec{0.55, 0.3, 0}, vec{0.9, 0.5, 0}), cradle: missiles}.on(1),
	)
}

func jackalHull() shape {
	bonnet, screen := vec{0, 1, -0.2}, vec{0, 0.6, -0.34}
	return join(
		loft(trimArmour, trapezium(-2.55, 0.85, 1.15, 0.6, 0.72), trapezium(-1.9, 0.45, 1.15, 0.5, 0.86), trapezium(2, 0.45, 1.15, 0.5, 0.86), trapezium(2.5, 0.7, 1.15, 0.6, 0.82)),
		loft(armour,
			trapezium(-2.6, 1.15, 1.22, 0.8, 0.78), trapezium(-1.6, 1.15, 1.42, 1.14, 1.03), trapezium(-1.1, 1.15, 1.7, 1.14, 0.91),
			trapezium(1.2, 1.15, 1.7, 1.14, 0.91), trapezium(2.5, 1.15, 1.52, 1.14, 0.985)),
		windows(3, 0.48, 0.34, 0.58).on(vec{0, 1.56, -1.35}, screen),
		chevron(accent, 0.9).on(vec{0, 1.32, -2.1}, bonnet),
		grille(gunmetal, 0.7, 0.26, 3).on(vec{0, 1, -2.55}, axisZ.Mul(-1)),
		beam(gunmetal, 0.08, vec{-0.78, 0.8, -2.45}, vec{-0.7, 0.8, -2.68}, vec{0.7, 0.8, -2.68}, vec{0.78, 0.8, -2.45}),
		beam(gunmetal, 0.06, vec{0.42, 0.8, -2.68}, vec{0.42, 1.22, -2.68}, vec{0, 1.22, -2.68}).paired(),
		rod(gunmetal, 0.09, vec{-1, 0.56, -1.6}, vec{1, 0.56, -1.6}).row(2, axisZ.Mul(3.2)),
	)
}

func jackalFlank() shape {
	guard := func(z float32) shape {
		cut := func(y, along float32) section {
			return rectangle(vec{1.1, y, z + along}, axisX.Mul(0.27), axisY.Mul(0.035))
		}
		return loft(darkArmour, cut(0.95, -0.8), cut(1.3, -0.46), cut(1.3, 0.46), cut(0.95, 0.8))
	}
	return join(
		guard(-1.6), guard(1.6),
		loft(armour, deck(0.62, -0.7, 0.7, 0.92, 0.92), deck(1.15, -0.82, 0.82, 1.14, 1.14)),
		door(darkArmour, 0.75, 0.42).turned(110, axisX).turned(90, axisY).moved(vec{1.04, 0.9, 0}),
		box(iron, vec{1.08, 0.56, 0}, vec{0.3, 0.04, 0.9}),
		windows(2, 0.42, 0.2, 0.56).turned(67, axisX).turned(90, axisY).moved(vec{1.005, 1.47, -0.45}),
		headlamp(0.18).moved(vec{0.62, 0.92, -2.52}),
		beam(gunmetal, 0.03, vec{1, 1.42, -1.4}, vec{1.26, 1.62, -1.45}), box(gunmetal, vec{1.27, 1.68, -1.45}, vec{0.12, 0.2, 0.04}),
		box(redLamp, vec{0.88, 1.32, 2.51}, vec{0.14, 0.08, 0.04}),
		crate(olive, vec{0.22, 0.26, 0.62}).moved(vec{1.2, 1.33, 1.62}),
	)
}

func jackalTail() shape {
	return join(
		grille(trim, 1.3, 0.85, 5).on(vec{0, 1.61, 1.85}, vec{0, 1.3, 0.18}),
		tyre(0.4, 0.26).turned(-90, axisY).moved(vec{-0.32, 1.38, 2.63}),
		crate(accent, vec{0.3, 0.42, 0.18}).moved(vec{0.48, 1.1, 2.6}),
		// The chute that lays mines.
		box(gunmetal, vec{0, 0.8, 2.6}, vec{0.8, 0.24, 0.38}), box(soot, vec{0, 0.8, 2.79}, vec{0.68, 0.14, 0.02}),
		aerial(1.7).moved(vec{-0.85, 1.55, 2.3}),
	)
}

func jackalTurret() shape {
	return join(
		disc(gunmetal, -0.02, 0.08, 0.66).upright(),
		slab(armour, 0.08, 0.56, 0.16, rib{-0.85, 0.36}, rib{-0.3, 0.78}, rib{0.5, 0.78}, rib{0.95, 0.52}),
		numerals(white, "14", 0.24).onFlanks(vec{0.705, 0.3, 0.18}, 18.4),
		cupola(darkArmour, 0.27).moved(vec{-0.2, 0.56, 0.22}),
		sight(darkArmour, vec{0.24, 0.18, 0.26}).moved(vec{0.3, 0.56, -0.2}),
		box(accent, vec{0, 0.56, 0.64}, vec{0.9, 0.03, 0.14}),
		smokeDischargers(3).moved(vec{0.55, 0.2, -0.5}).paired(),
		drum(canvas, 0.8, 0.13).moved(vec{0, 0.3, 1}),
	)
}
