package model

// grandsire is a landship: a rhomboid whose tracks run right round it, with a gun in a sponson on each side and one in the bow.
func grandsire() recipe {
	sponson := func(x float32) mount {
		return mount{
			pivot: vec{x, 1, -1.1}, trunnion: vec{x, 1.6, -1.1}, recoilM: 0.3,
			house:  tankCasting(darkArmour, girth{0, 0.58}, girth{1.15, 0.58}),
			barrel: join(gunBarrel(iron, 1.9, 0.13), hull(brass, circle(-1.88, 0.26), circle(-1.5, 0.14))),
		}
	}
	bow := mount{pivot: vec{0, 1.9, -3.3}, trunnion: vec{0, 1.9, -3.3}, cradle: ball(darkArmour, 0.45), barrel: gunBarrel(iron, 1.6, 0.1)}
	right := grandsireTrack()
	left := right.mirrored()
	left.film.channel = TravelLeft
	return body(grandsireHull(), grandsireFrame().paired(), numerals(white, "16", 0.7).onFlanks(vec{1.95, 1.5, 2.5}, 0)).carrying(
		right, left, sponson(2.6).on(0), sponson(-2.6).on(1), tankRoofGun(vec{0, 3.7, -2.2}).on(2), bow.on(3),
	)
}

// grandsireTrack is the right one. It has no springs.
func grandsireTrack() recipe {
	t := tracks{x: 1.5, width: 0.8}
	path := []vec{
		{t.x, 3.15, -4}, {t.x, 2.85, -4.6}, {t.x, 2.3, -4.7}, {t.x, 1.75, -4.3}, {t.x, beltM, -2}, {t.x, beltM, 2.6},
		{t.x, 0.65, 4.6}, {t.x, 1.05, 4.85}, {t.x, 1.45, 4.6}, {t.x, 2.7, 2.2}, {t.x, 3.15, -4},
	}
	r := body(t.belt(path))
	r.film = t.links(path)
	return r
}

// grandsireFrame is what the right track runs round, and its sponson.
func grandsireFrame() shape {
	across := func(z, bottom, top float32) section { return trapezium(z, bottom, top, 0.44, 0.44) }
	stripe := func(p paint, z, bottom, top float32) shape {
		return block(p, vec{1.9, bottom, z}, vec{1.99, top, z + 0.3})
	}
	return join(
		loft(armour, across(-4.58, 2.3, 2.76), across(-4, 1.62, 3.06), across(-2, 0.16, 2.92), across(2.3, 0.16, 2.56), across(4.6, 0.75, 1.36)).moved(vec{1.5, 0, 0}),
		stripe(white, -3.6, 1.45, 2.95), stripe(accent, -3.3, 1.25, 2.93), stripe(white, -3, 1.05, 2.9),
		cylinder(iron, 1.9, 2.04, 0.26).sideways().at(vec{0, 2.4, -4.1}, vec{0, 1.1, 4.1}),
		slab(armour, 0.9, 2.25, 0.08, rib{-1.1, 0.7}, rib{0.3, 0.7}, rib{1.4, 0.15}).moved(vec{2.4, 0, 0}),
		block(armour, vec{1.9, 0.95, -1}, vec{2.4, 2.2, 1.3}),
		box(darkArmour, vec{2.55, 2.22, -1.2}, vec{1.3, 0.12, 1.1}), hatch(darkArmour, 0.3).moved(vec{2.45, 2.25, 0}),
	)
}

func grandsireHull() shape {
	across := func(z, bottom, top float32) section { return trapezium(z, bottom, top, 1.06, 1.06) }
	return join(
		loft(trimArmour, across(-3.4, 1.4, 2.5), across(-2, 0.5, 2.8), across(2, 0.5, 2.6), across(3.6, 0.7, 1.7)),
		tapered(armour, vec{0, 2.5, -2.2}, vec{2, 1.2, 1.7}, 0.1), windows(2, 0.55, 0.16, 0.9).on(vec{0, 3.3, -2.99}, vec{0, 0.08, -1}),
		headlamp(0.24).moved(vec{0.75, 2.5, -3.25}).paired(), door(darkArmour, 1, 1).moved(vec{0, 2.74, -0.6}),
		pipe(rust, 0.2, vec{0, 2.6, 0.6}, vec{0, 4.1, 0.9}), grille(trim, 1.6, 1.2, 5).on(vec{0, 2.15, 2.8}, vec{0, 1.6, 0.9}),
		// The beam that it is chained to when it is ditched.
		box(timber, vec{0, 3.12, 1.7}, vec{4.3, 0.36, 0.36}), box(iron, vec{0.8, 2.98, 1.7}, vec{0.14, 0.7, 0.42}).paired(),
	)
}
