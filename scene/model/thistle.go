package model

// thistle is an anti-aircraft tank: a narrow tower with a gun and a missile outside each wall, under a big turning radar.
func thistle() recipe {
	h := tankHull{tracks: tracks{x: 1.2, width: 0.5, front: -2.4, back: 2.4, height: 0.92, wheels: 6}, nose: -2.95, brow: -1.7, tail: 2.85, roof: 1.4, inset: 0.12}
	guns := mount{
		pivot: vec{0, 1.4, 0}, trunnion: vec{0, 2.8, 0}, recoilM: 0.15,
		house:  thistleTower(),
		cradle: thistlePod().paired(),
		barrel: join(gunBarrel(gunmetal, 3.9, 0.06), muzzleBrake(3.9, 0.06)).moved(vec{1.2, 0, 0}).paired(),
	}
	return body(
		h.plating(), h.skirts(5, 0.7, 0.05), h.onGlacis(hatch(darkArmour, 0.26), -0.7, 0.78),
		grille(trim, 1, 0.9, 5).moved(vec{0.65, 1.4, 2.2}).paired(),
	).carrying(h.running(), guns.on(0).carrying(thistleRadar().moved(vec{0, 4.3, 0.9})))
}

func thistleTower() shape {
	return join(
		disc(gunmetal, -0.02, 0.2, 0.95).upright(),
		slab(armour, 0.18, 2, 0.12, rib{-1, 0.55}, rib{-0.5, 0.88}, rib{1.3, 0.88}),
		dish(white, 0.55).moved(vec{0, 1.1, -1}), box(accent, vec{0, 2, -0.3}, vec{1.4, 0.04, 0.25}),
		hatch(darkArmour, 0.28).moved(vec{0, 2, 0.2}), tapered(darkArmour, vec{0, 2, 0.9}, vec{0.55, 0.9, 0.5}, 0.14),
		crate(darkArmour, vec{1.4, 0.8, 0.5}).moved(vec{0, 0.45, 1.5}), numerals(white, "8", 0.42).onFlanks(vec{0.86, 0.58, 0.5}, 4),
	)
}

// thistlePod is the right gun's breech, with a missile's tube outside it.
func thistlePod() shape {
	return join(
		disc(gunmetal, 0.75, 1, 0.45).sideways(), bevelled(darkArmour, vec{1.2, 0, -0.1}, vec{0.5, 0.66, 2}, 0.12),
		box(iron, vec{1.55, 0.1, 0}, vec{0.3, 0.14, 0.6}),
		join(cylinder(olive, -1.1, 0.9, 0.17), cylinder(accent, -1.2, -1.05, 0.2), cylinder(soot, 0.85, 0.95, 0.2)).moved(vec{1.8, 0.1, 0}),
	)
}

// thistleRadar is a curved reflector, about the top of its post.
func thistleRadar() recipe {
	wing := plank(white, vec{0.45, 0.45, 0.1}, vec{1.3, 0.45, -0.25}, 0.07, 0.62)
	return moving(vec{}, join(
		box(white, vec{0, 0.45, 0.1}, vec{0.94, 0.8, 0.08}), wing.paired(), box(accent, vec{0, 0.45, 0.1}, vec{0.25, 0.84, 0.12}),
		beam(iron, 0.08, vec{0, 0, 0.1}, vec{0, 0.1, -0.6}, vec{0, 0.45, -0.7}),
	), turns(Radar, axisY).times(2))
}
