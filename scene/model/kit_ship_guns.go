package model

// navalGun is a faceted turret whose barrel is 8 m long.
func navalGun(pivot vec) mount {
	cheek := loft(coat,
		section{{0.5, 0.4, -2.9}, {1.2, 0.4, -2.9}, {0.5, 1.2, -2.6}, {1, 1.2, -2.6}},
		section{{0.5, 0.4, -0.9}, {2.3, 0.4, -0.9}, {0.5, 3, -0.9}, {1.5, 3, -0.9}})
	return mount{
		pivot: pivot, trunnion: pivot.Add(vec{0, 1.7, -1.2}), recoilM: 1,
		house: join(
			disc(gunmetal, -0.3, 0.4, 2).upright(), cheek.paired(),
			loft(coat, trapezium(-0.9, 0.4, 3, 2.3, 1.5), trapezium(1.6, 0.4, 3, 2.3, 1.5), trapezium(2.8, 0.4, 2.5, 1.7, 1.2)),
			box(accent, vec{0, 3, 0.9}, vec{2.9, 0.08, 0.5}), hatch(darkCoat, 0.5).moved(vec{0.6, 3, -0.1}),
			sight(darkCoat, vec{0.6, 0.45, 0.6}).moved(vec{-0.8, 3, -0.3}), door(darkCoat, 0.9, 1.6).onFlanks(vec{1.94, 1.6, 0.5}, 17),
		),
		cradle: join(disc(trim.bare(), -0.48, 0.48, 1.05).sideways(), hull(canvas, circle(-2, 0.34), circle(-0.8, 0.46))),
		barrel: gunBarrel(paleCoat, 8, 0.19),
	}
}

// closeInGun is a gatling under the white drum of its own radar. Its barrel is 3.4 m long.
func closeInGun(pivot vec) mount {
	return mount{
		pivot: pivot, trunnion: pivot.Add(vec{0, 2, 0}), recoilM: 0.15,
		house: join(
			disc(gunmetal, 0, 0.4, 1.5).upright(), tapered(coat.bare(), vec{0, 0.4, 0}, vec{2.6, 0.7, 2.4}, 0.2),
			tapered(darkCoat.bare(), vec{1.05, 1, 0}, vec{0.5, 1.6, 1.6}, 0.12).paired(),
		),
		cradle: join(
			box(gunmetal, vec{0, 0, -0.2}, vec{1.2, 0.9, 1.9}),
			hull(white, circle(0.45, 0.8), circle(2.3, 0.8)).upright(), dome(white, 0.8).moved(vec{0, 2.3, 0}), cylinder(accent, 0.7, 1, 0.82).upright(),
		),
		barrel: gatling(3.4, 0.3),
	}
}

// missileCells is a block of vertical launchers, standing on the origin.
func missileCells(columns, rows int, height float32) shape {
	const pitch = 1.2
	width, length := pitch*float32(columns), pitch*float32(rows)
	lid := join(tapered(paleCoat.bare(), vec{}, vec{0.95, 0.12, 0.95}, 0.08), box(accent, vec{0, 0.1, 0.36}, vec{0.5, 0.08, 0.12}))
	return join(
		tapered(trim.bare(), vec{}, vec{width + 0.9, height, length + 0.9}, 0.25),
		lid.moved(vec{(pitch - width) / 2, height, (pitch - length) / 2}).row(columns, axisX.Mul(pitch)).row(rows, axisZ.Mul(pitch)),
	)
}

// torpedoTube has its mouth at the origin, where the nose of a torpedo shows.
func torpedoTube(length float32) shape {
	const radius = 0.31
	return join(
		hull(accent, circle(0, 0.1), circle(0.3, 0.25)), hull(darkCoat.bare(), circle(0.3, radius), circle(length-0.3, radius), circle(length, 0.18)),
		join(cylinder(gunmetal, 0, 0.12, radius+0.03), box(gunmetal, vec{0, -0.4, 0.06}, vec{0.5, 0.4, 0.16})).at(axisZ.Mul(0.12*length), axisZ.Mul(0.8*length)),
	)
}
