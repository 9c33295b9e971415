package model

// stoat is a tankette: a narrow hull between bare tracks, a turret like a mushroom, and a skid for a tail.
func stoat() recipe {
	gun := mount{
		pivot: vec{0, 1.4, -0.05}, trunnion: vec{0, 1.75, -0.5},
		house: join(
			tankCasting(armour, girth{0, 0.6}, girth{0.62, 0.5}, girth{0.72, 0.3}),
			tankCasting(accent, girth{0.5, 0.535}, girth{0.58, 0.522}),
			cylinder(glass, 0.7, 0.88, 0.22).upright(), tankCasting(darkArmour, girth{0.86, 0.38}, girth{0.98, 0.3}, girth{1.06, 0.1}),
			crate(olive, vec{0.5, 0.36, 0.26}).moved(vec{0, 0.1, 0.62}),
		),
		cradle: join(
			bevelled(darkArmour, vec{0, 0, -0.08}, vec{0.42, 0.38, 0.36}, 0.07),
			disc(olive, -0.6, -0.36, 0.24).sideways().moved(vec{0, 0, 0.15}),
			// The limpet sits on the end of its spigot.
			box(iron, vec{0.45, 0, 0.1}, vec{0.5, 0.1, 0.16}),
			join(cylinder(gunmetal, -0.55, 0.35, 0.07), lathe(yellow, 8, girth{-0.7, 0.2}, girth{-0.6, 0.2}, girth{-0.45, 0.07})).moved(vec{0.68, 0, 0}),
		),
		barrel: gatling(1.3, 0.11),
	}
	return body(stoatHull(), stoatTail()).carrying(
		tracks{x: 0.74, width: 0.38, front: -1.3, back: 1.15, height: 0.85, wheels: 4}.running(),
		gun.on(0),
	)
}

func stoatHull() shape {
	across := func(z, bottom, top float32) section { return trapezium(z, bottom, top, 0.52, 0.52) }
	return join(
		loft(armour, across(-1.65, 0.55, 0.75), across(-0.95, 0.3, 1.02), across(-0.68, 0.3, 1.4), across(0.55, 0.3, 1.4)),
		loft(darkArmour, across(0.55, 0.3, 1.25), across(1.55, 0.45, 1)),
		chevron(accent, 0.7).on(vec{0, 0.89, -1.3}, vec{0, 0.7, -0.27}),
		windows(2, 0.3, 0.1, 0.42).on(vec{0, 1.25, -0.79}, vec{0, 0.27, -0.38}),
		grille(trim, 0.7, 0.7, 4).on(vec{0, 1.13, 1.05}, vec{0, 1, 0.25}),
		numerals(white, "5", 0.26).onFlanks(vec{0.52, 1.2, -0.1}, 0),
		headlamp(0.16).moved(vec{0.38, 0.78, -1.5}).paired(),
		pipe(rust, 0.09, vec{0.62, 1.12, 0.4}, vec{0.62, 1.16, 1.5}),
		aerial(1.7).moved(vec{-0.42, 1, 1.4}), box(accent, vec{-0.42, 2.55, 1.74}, vec{0.02, 0.2, 0.42}),
	)
}

// stoatTail keeps it from tipping over backwards.
func stoatTail() shape {
	heel, toe := vec{0, 0.5, 2.05}, vec{0, 1.05, 2.45}
	return join(
		plank(iron, vec{0, 0.4, 1.45}, heel, 0.8, 0.06), plank(iron, heel, toe, 0.8, 0.06),
		beam(gunmetal, 0.06, vec{0.36, 0.98, 1.5}, vec{0.36, 1.02, 2.42}).paired(),
		drum(canvas, 0.66, 0.22).moved(vec{0, 0.78, 1.88}),
	)
}
