package model

// behemoth is a quarry's dump truck made into a fort: its tipper has battlements, with a gun on the canopy, a mortar
// in the bed and a harpoon over the radiator.
func behemoth() recipe {
	gun := mount{
		pivot: vec{0, 6.3, -3.2}, trunnion: vec{0, 7, -4}, recoilM: 0.4,
		house: join(
			lathe(armour, 12, girth{0, 1.3}, girth{1.25, 1.15}).upright(), cupola(darkArmour, 0.4).moved(vec{0, 1.25, 0.2}),
			box(accent, vec{0, 1.35, 1.05}, vec{0.42, 0.3, 0.2}).ring(8, axisY),
		),
		cradle: join(bevelled(darkArmour, vec{0.15, 0, -0.3}, vec{1.2, 0.7, 0.7}, 0.12), gunBarrel(gunmetal, 1.9, 0.05).moved(axisX.Mul(0.55))),
		barrel: join(hull(iron, circle(-2.6, 0.36), circle(-2, 0.22), circle(0, 0.28)), cylinder(soot, -2.61, -2.55, 0.28)),
	}
	harpoon := mount{
		pivot: vec{1.7, 3.9, -4.9}, trunnion: vec{1.7, 4.7, -4.9},
		house:  join(tapered(iron, vec{}, vec{0.7, 0.7, 0.7}, 0.2), drum(canvas, 0.7, 0.3).moved(vec{0, 0.35, 0.6})),
		cradle: join(cylinder(gunmetal, -1.1, 0.5, 0.17), beam(steel, 0.09, vec{}, vec{0, 0, -1.7}), crossedFins(chrome, -2, -1.5, 0.3)),
	}
	mortar := mount{
		pivot: vec{0, 5.4, 2.4}, trunnion: vec{0, 6.4, 2.4}, recoilM: 0.2, house: tapered(darkArmour, vec{}, vec{1.6, 1, 1.6}, 0.4),
		barrel: join(pipe(olive, 0.3, vec{0, 0, 0.4}, vec{0, 0, -1.7}), cylinder(accent, -1.5, -1.3, 0.33)),
	}
	return body(behemothFront(), behemothTipper()).carrying(
		wheelTrain{x: 2.55, radius: 1.7, width: 1.2, axles: []float32{-2.9}}.running(),
		wheelTrain{x: 2.25, radius: 1.7, width: 1.9, axles: []float32{2.9}}.running(),
		gun.on(0), harpoon.on(1), mortar.on(2),
	)
}

func behemothFront() shape {
	cab := lorryCab{front: -5, back: -3.2, floor: 3.9, belt: 4.6, roof: 5.5, halfWidth: 0.9, rake: 0.2, panes: 2}
	return join(
		block(gunmetal, vec{-1.1, 1.2, -5}, vec{1.1, 3, 4}), block(darkArmour, vec{-1.4, 1.5, -5.5}, vec{1.4, 3.6, -2}),
		grille(iron, 2.2, 1.7, 6).on(vec{0, 2.6, -5.5}, axisZ.Mul(-1)),
		block(armour, vec{-3.2, 3.6, -5.6}, vec{3.2, 3.9, -1.6}), cab.painted(armour).moved(axisX.Mul(-2)),
		ladder(yellow, vec{2.6, 1.5, -5.8}, vec{-1.6, 3.8, -5.8}, 0.5), railing(yellow, 0.8, 1.1, vec{-1, 3.9, -5.5}, vec{0.9, 3.9, -5.5}),
		plank(rust, vec{0, 0.6, -6.4}, vec{0, 1.6, -5.6}, 6.2, 0.2), hazard(6, 0.5).on(vec{0, 1.32, -5.96}, vec{0, 0.8, -1}),
		join(
			headlamp(0.4).moved(vec{2.6, 3.15, -5.45}), pipe(rust, 0.2, vec{3, 3.9, -2.1}, vec{3.5, 7.4, -1.7}),
			piston(0.22, vec{1.3, 1.7, -0.6}, vec{1.5, 3.9, 0.2}), drum(steel, 1.5, 0.6).moved(vec{2, 2.1, 0}),
			beam(gunmetal, 0.3, vec{1.2, 1.7, -5.2}, vec{1.2, 1.1, -5.85}), beam(iron, 0.2, vec{3, 3.9, -3.6}, vec{3, 6, -3.6}),
		).paired(),
	)
}

func behemothTipper() shape {
	const rimM = 6.3
	side := func(z, bottom float32) section {
		return section{{2.9, bottom, z}, {3.2, bottom, z}, {2.9, rimM, z}, {3.2, rimM, z}}
	}
	merlon := box(darkArmour.bare(), vec{3.05, rimM + 0.27, -4.6}, vec{0.34, 0.55, 0.75})
	return join(
		loft(trimArmour, trapezium(-1.6, 3.2, 5.4, 1.6, 2.9), trapezium(1, 3.6, 5.4, 2.9, 2.9), trapezium(4.4, 3.7, 5.4, 2.9, 2.9), trapezium(6, 5.2, 5.4, 2.9, 2.9)),
		block(armour, vec{-3.2, 6, -5}, vec{3.2, rimM, -1.5}), block(armour, vec{-2.9, 3.9, -1.8}, vec{2.9, 6, -1.5}),
		block(rust, vec{-2.9, 5.3, 5.7}, vec{2.9, rimM, 5.9}),
		join(
			loft(armour, side(-1.8, 3.6), side(4.4, 3.7), side(6.2, 5.4)), merlon.row(8, axisZ.Mul(1.48)),
			box(darkArmour.bare(), vec{3.25, 4.9, -1.2}, vec{0.2, 2.4, 0.26}).at(vec{}, vec{0, 0, 1.4}, vec{0, 0, 4}, vec{0, 0, 5.4}),
			box(accent, vec{3.22, 6.1, 0.5}, vec{0.2, 0.24, 11}), box(redLamp, vec{2.4, 5.6, 5.92}, vec{0.4, 0.2, 0.06}),
		).paired(),
		numerals(white, "99", 1.2).onFlanks(vec{3.2, 4.9, 1.5}, 0),
		crate(timber, vec{1, 0.7, 1.4}).at(vec{-2, 5.4, 0}, vec{1.9, 5.4, 4.6}), crate(olive, vec{1.2, 0.6, 0.9}).at(vec{1.8, 5.4, -0.4}, vec{-1.8, 5.4, 4.7}),
	)
}
