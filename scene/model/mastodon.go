package model

// mastodon is a super-heavy tank, half as big again as any other, with two guns for tusks and a turret on its turret.
func mastodon() recipe {
	h := tankHull{tracks: tracks{x: 2.05, width: 1.3, front: -4.6, back: 4.6, height: 1.5, wheels: 7}, nose: -5.4, brow: -3.6, tail: 5.3, roof: 2.5, inset: 0.35}
	guns := mount{
		pivot: vec{0, 2.5, 0}, trunnion: vec{0, 3.35, -2.2}, recoilM: 0.7,
		house:  mastodonTurret(),
		cradle: join(disc(darkArmour.bare(), -1.3, 1.3, 0.62).sideways(), bevelled(darkArmour, vec{0.75, 0, -0.8}, vec{0.8, 0.8, 1.1}, 0.14).paired()),
		barrel: cannonBarrel(armour, 5.4, 0.21).moved(vec{0.75, 0, 0}).paired(),
	}
	howdah := mount{
		pivot: vec{0, 4.2, 0}, trunnion: vec{0, 4.65, -0.5}, recoilM: 0.1,
		house:  join(slab(darkArmour, 0, 0.8, 0.2, rib{-0.8, 0.45}, rib{-0.2, 0.85}, rib{0.9, 0.7}), hatch(armour, 0.3).moved(vec{0, 0.8, 0.15})),
		barrel: gunBarrel(gunmetal, 1.9, 0.055),
	}
	return body(
		h.plating(), h.skirts(5, 0.6, 0.22),
		join(
			h.onGlacis(bricks(darkArmour, 2, 2, 0.55), 1.55, 0.66),
			grille(trim, 1.4, 1.3, 5).moved(vec{0.9, 2.5, 4.3}),
			pipe(rust, 0.26, vec{1.9, 1.7, 5.45}, vec{1.9, 3.5, 5.6}), box(gunmetal, vec{1.9, 2.1, 5.45}, vec{0.7, 0.8, 0.5}),
		).paired(),
		drum(olive, 2, 0.36).moved(vec{0, 2.05, 5.65}),
	).carrying(h.running(), guns.on(0), howdah.on(1))
}

func mastodonTurret() shape {
	// Each corner has a radar and a pair of the charges that meet a shell.
	guard := join(
		box(gunmetal, vec{0, 0.2, 0}, vec{0.55, 0.4, 0.55}), box(white, vec{0.28, 0.2, 0}, vec{0.04, 0.3, 0.42}),
		beam(yellow, 0.16, vec{0, 0.35, -0.12}, vec{0.3, 0.7, -0.12}).row(2, axisZ.Mul(0.24)),
	)
	return join(
		disc(gunmetal, -0.02, 0.14, 1.9).upright(),
		slab(armour, 0.12, 1.7, 0.3, rib{-2.4, 1.5}, rib{-1.3, 2.3}, rib{1.9, 2.3}, rib{3.3, 1.7}),
		numerals(white, "01", 0.7).onFlanks(vec{2.15, 0.95, -0.1}, 10.8),
		box(accent, vec{}, vec{0.35, 0.04, 1.4}).onFlanks(vec{2.15, 0.92, 1.2}, 10.8),
		guard.at(vec{1.65, 1.7, -0.9}, vec{1.65, 1.7, 1.6}).paired(),
		door(darkArmour, 1.1, 0.9).moved(vec{0, 1.7, 2.1}), aerial(2).moved(vec{1.2, 1.7, 2.7}).paired(),
	)
}
