package model

// cauldron is a siege mortar: a pot as wide as a room is high, on a squat carrier that is nearly square.
func cauldron() recipe {
	h := tankHull{tracks: tracks{x: 1.6, width: 0.9, front: -1.9, back: 1.9, height: 1.05, wheels: 4}, nose: -2.5, brow: -1.9, tail: 2.4, roof: 1.5, inset: 0.1}
	cheek := loft(armour, deck(0.15, -1.2, 1.2, 0.16, 0.16), deck(1.9, -0.3, 0.5, 0.16, 0.16)).moved(vec{1.42, 0, 0})
	mortar := mount{
		pivot: vec{0, 1.5, 0.3}, trunnion: vec{0, 3.1, 0.4}, recoilM: 0.35,
		house: join(
			disc(gunmetal, -0.02, 0.18, 1.6).upright(), cheek.paired(),
			join(disc(iron, 1.55, 1.68, 0.42), cylinder(brass, 1.6, 1.76, 0.16)).sideways().moved(vec{0, 1.55, 0.1}).paired(),
			chevron(accent, 1.1).onFlanks(vec{1.6, 0.65, 0}, 0),
		),
		cradle: join(cylinder(steel, -1.4, 1.4, 0.25).sideways(), piston(0.16, vec{0.45, 1.24, 0.5}, vec{0.45, 1.16, -1.3}).paired()),
		barrel: cauldronPot(),
	}
	return body(
		h.plating(), cauldronSpade().paired(),
		cauldronBomb().moved(vec{0, 1.5, 2.85}), box(iron, vec{0, 1.08, 2.8}, vec{2, 0.1, 0.9}),
		cupola(darkArmour, 0.3).moved(vec{-1.55, 1.5, -1.5}),
	).carrying(h.running(), mortar.on(0), tankRoofGun(vec{1.6, 1.5, -1.55}).on(2))
}

func cauldronPot() shape {
	return join(
		lathe(darkArmour.bare(), 12, girth{-1.9, 0.85}, girth{-0.9, 1.15}, girth{0.5, 1.15}, girth{1.05, 0.8}, girth{1.25, 0.3}),
		disc(accent, -0.8, -0.55, 1.17), disc(gunmetal, 0.2, 0.4, 1.19), disc(soot, -2, -1.85, 0.8),
		hoop(iron, 12, -2.5, -1.85, 0.76, 1.06),
	)
}

// cauldronBomb is the next round, which lies across the tail.
func cauldronBomb() shape {
	return join(
		hull(olive, circle(-1.05, 0.08), circle(-0.5, 0.42), circle(0.5, 0.42), circle(0.95, 0.25)), cylinder(yellow, -0.4, -0.2, 0.44),
	).sideways()
}

func cauldronSpade() shape {
	return join(
		beam(darkArmour.bare(), 0.3, vec{1.6, 1.35, 2.3}, vec{1.75, 1.1, 3.2}),
		loft(iron, deck(0.35, 3.45, 3.5, 0.1, 0.1), deck(0.8, 3.25, 3.37, 0.5, 0.5), deck(1.5, 3.05, 3.17, 0.5, 0.5)).moved(vec{1.75, 0, 0}),
	)
}
