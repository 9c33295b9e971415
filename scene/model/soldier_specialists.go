package model

// marksman is a bush on legs: a hood and a ragged cloak to the knees, with a rifle as long as himself.
func marksman() recipe {
	leaves := olive.toned(1.15)
	rag := plank(olive.toned(0.8), vec{0, 0.5, 0.24}, vec{0, -0.1, 0.5}, 0.12, 0.03)
	cloak := join(
		loft(coat.bare().toned(0.8), deck(-0.5, 0.12, 0.5, 0.46, 0.4), deck(0.2, 0, 0.36, 0.38, 0.3), deck(0.6, -0.1, 0.2, 0.33, 0.24)),
		loft(leaves, deck(0.36, -0.14, 0.36, 0.44, 0.36), deck(0.66, -0.1, 0.18, 0.24, 0.2)), rag.moved(vec{-0.24, 0, 0}).row(3, vec{0.24, 0, 0}),
	)
	hood := loft(leaves, deck(0, -0.04, 0.2, 0.18, 0.17), deck(0.24, -0.15, 0.2, 0.15, 0.14), deck(0.44, 0.08, 0.16, 0.03, 0.03))
	long := moving(vec{}, join(
		block(olive, vec{-0.03, -0.09, -0.8}, vec{0.03, 0.03, -0.08}), block(gunmetal, vec{-0.02, -0.02, -1.6}, vec{0.02, 0.02, -0.8}),
		box(iron, vec{0, 0, -1.63}, vec{0.09, 0.06, 0.14}), cylinder(soot, -0.62, -0.26, 0.04).moved(vec{0, 0.1, 0}),
		box(whiteLamp, vec{0, 0.1, -0.625}, vec{0.04, 0.04, 0.01}), beam(iron, 0.02, vec{0, 0, -1.1}, vec{0.12, -0.3, -1.2}).paired(),
	), slides(Recoil, axisZ.Mul(0.06)))
	return soldier{pack: cloak, hat: hood, weapon: long, trunnion: vec{0.13, 0.56, 0}, right: vec{0, -0.1, -0.34}, left: vec{-0.02, -0.08, -0.6}}.standing()
}

// gunner is twice as broad as the rest, in plates, with a drum of rounds on his back and his gun at the hip.
func gunner() recipe {
	pack := join(
		bevelled(trim.bare(), vec{0.36, 0.6, 0}, vec{0.3, 0.24, 0.36}, 0.07).paired(),
		join(cylinder(gunmetal, -0.36, 0.36, 0.3), cylinder(accent, -0.08, 0.08, 0.31)).sideways().moved(vec{0, 0.42, 0.44}),
		beam(brass, 0.09, vec{0.36, 0.3, 0.44}, vec{0.5, -0.05, 0.2}, vec{0.36, 0.08, -0.2}),
		box(trim.bare(), vec{0, -0.1, -0.17}, vec{0.36, 0.42, 0.05}),
	)
	mask := join(bevelled(darkCoat.bare(), vec{0, 0.15, 0}, vec{0.3, 0.3, 0.3}, 0.05), box(ember, vec{0, 0.17, -0.15}, vec{0.2, 0.035, 0.02}))
	gun := moving(vec{}, join(box(gunmetal, vec{0, 0, -0.22}, vec{0.2, 0.22, 0.5}), gatling(0.76, 0.09).moved(vec{0, 0, -0.44})), slides(Recoil, axisZ.Mul(0.03)))
	return soldier{pack: pack, hat: mask, weapon: gun, trunnion: vec{0.28, 0.12, 0}, right: vec{0.04, 0.13, -0.08}, left: vec{-0.06, 0.15, -0.42}}.standing()
}

// fowler has a long white tube on his shoulder under a cage of aerials, and its spare across his back.
func fowler() recipe {
	tube := join(cylinder(white, -0.95, 0.85, 0.075), cylinder(accent, -1.05, -0.88, 0.12), cylinder(gunmetal, 0.75, 0.95, 0.11))
	cage := join(box(gunmetal, vec{0.12, 0.26, -0.6}, vec{0.3, 0.34, 0.22}), box(yellow, vec{0.12, 0.26, -0.715}, vec{0.22, 0.26, 0.02}))
	grip := box(gunmetal, vec{0, -0.16, -0.36}, vec{0.07, 0.2, 0.26})
	beret := hull(accent, circle(0.21, 0.13), circle(0.26, 0.16), circle(0.3, 0.08)).upright()
	return soldier{
		pack: tube.scaled(0.85).upright().turned(35, axisZ).moved(vec{-0.1, 0.4, 0.27}), hat: beret, weapon: body(tube, cage, grip),
		trunnion: vec{0.24, 0.7, 0}, right: vec{0, -0.2, -0.27}, left: vec{-0.02, -0.2, -0.45},
	}.standing()
}

// sapper holds a charge over his head, ready to throw, and is hung about with more.
func sapper() recipe {
	charge := join(bevelled(yellow, vec{}, vec{0.34, 0.3, 0.4}, 0.04), box(soot, vec{}, vec{0.35, 0.31, 0.08}))
	pack := join(charge.scaled(0.85).moved(vec{0.36, -0.08, 0.02}).paired(), charge.moved(vec{0, 0.36, 0.3}))
	scarf := join(box(accent, vec{0, 0.22, 0}, vec{0.22, 0.08, 0.23}), plank(accent, vec{0, 0.22, 0.1}, vec{-0.1, 0.14, 0.42}, 0.03, 0.09))
	held := moving(vec{}, join(charge, box(flame, vec{0, 0.18, 0.1}, vec{0.06, 0.07, 0.06})), shown(Recoil, -1, 0.01))
	return soldier{pack: pack, hat: scarf, weapon: held, trunnion: vec{0.42, 1.15, 0}, right: vec{0, -0.18, 0}, left: vec{-0.72, -0.6, -0.58}}.standing()
}

// mortarman has a fat tube at his hip, a dish of a helmet, and the round baseplate on his back like a shell.
func mortarman() recipe {
	pack := join(
		hull(trim.bare(), circle(0.17, 0.52), circle(0.24, 0.52), circle(0.4, 0.16)).moved(vec{0, 0.42, 0}),
		join(hull(olive, circle(-0.2, 0.03), circle(0.05, 0.08)), hull(yellow, circle(0.05, 0.08), circle(0.2, 0.02))).upright().at(vec{-0.3, -0.02, -0.08}, vec{-0.16, -0.02, -0.2}),
	)
	hat := hull(coat.bare(), circle(0.19, 0.26), circle(0.23, 0.13), circle(0.33, 0.08)).upright()
	tube := moving(vec{}, join(cylinder(gunmetal, -1.05, 0.3, 0.11), cylinder(accent, -0.9, -0.75, 0.125), muzzle(1.15, 0.12, 0.145)), slides(Recoil, axisZ.Mul(0.1)))
	return soldier{pack: pack, hat: hat, weapon: tube, trunnion: vec{0.36, 0.1, 0}, right: vec{0.04, 0.13, -0.15}, left: vec{-0.12, 0.1, -0.4}}.standing()
}

// spotter has both hands to his glasses, and a radio on his back whose whip flies a pennant.
func spotter() recipe {
	pack := join(
		bevelled(olive, vec{0, 0.42, 0.3}, vec{0.44, 0.62, 0.28}, 0.04), beam(iron, 0.035, vec{-0.16, 0.7, 0.36}, vec{-0.16, 2, 0.45}),
		loft(accent, trapezium(0.44, 1.62, 2, 0.012, 0.012), trapezium(1, 1.78, 1.84, 0.012, 0.012)).moved(vec{-0.16, 0, 0}),
		dish(white, 0.22).moved(vec{0.26, 1.08, 0.32}), beam(iron, 0.035, vec{0.16, 0.7, 0.36}, vec{0.26, 1.08, 0.36}),
	)
	hat := join(cylinder(coat.bare(), 0.2, 0.3, 0.125).upright(), box(rubber, vec{0.12, 0.14, 0}, vec{0.07, 0.12, 0.12}).paired())
	glasses := body(box(gunmetal, vec{0, 0, -0.32}, vec{0.28, 0.13, 0.34}), box(redLamp, vec{0.07, 0, -0.49}, vec{0.09, 0.08, 0.02}).paired())
	return soldier{pack: pack, hat: hat, weapon: glasses, trunnion: vec{0, 0.76, 0}, right: vec{0.16, -0.04, -0.28}, left: vec{-0.16, -0.04, -0.28}}.standing()
}
