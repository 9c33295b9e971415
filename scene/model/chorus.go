package model

// chorus is an old bonneted lorry, with a bank of rocket rails that slopes up over its cab.
func chorus() recipe {
	wheels := wheelTrain{x: 0.95, radius: 0.5, width: 0.34, axles: []float32{-2.45, 1.3, 2.4}}
	cab := lorryCab{front: -1.6, back: -0.25, floor: 0.9, belt: 1.65, roof: 2.25, halfWidth: 0.88, rake: 0.18, panes: 2}
	return body(
		lorryFrame(-3.45, 3.1, 0.98, 1.1), cab.painted(coat), cab.wingMirrors(), wheels.mudguards(darkCoat, 0, 0), wheels.mudguards(darkCoat, 1, 2),
		lorryBonnet(coat, station{-3.25, 0.9, 1.58, 0.44}, station{-1.6, 0.9, 1.68, 0.62}),
		block(timber, vec{-0.74, 0.98, -0.15}, vec{0.74, 1.3, 3}), box(iron, vec{0, 0.72, -1}, vec{2.3, 0.05, 1.4}),
		tyre(0.46, 0.26).turned(-90, axisY).moved(vec{-0.3, 1.72, -0.05}), crate(olive, vec{0.5, 0.5, 0.8}).moved(vec{0.45, 1.3, 0.4}),
		lorryTank(vec{0.8, 0.75, 0.15}, 0.8).paired(), lorryJack(vec{0.3, 0.9, 3.2}, 0.5).paired(),
	).carrying(wheels.running(), chorusLauncher(), roofGun(vec{0, 2.25, -0.95}).on(1))
}

// chorusLauncher has a rocket on the front and on the back of each rail, until that is fired.
func chorusLauncher() recipe {
	const rails, pitchM, restDeg = 6, 0.4, 22
	trunnion, first, step := vec{0, 2.1, 2.5}, axisX.Mul(-pitchM*(rails-1)/2), axisX.Mul(pitchM)
	rocket := join(hull(accent, circle(-1.05, 0.02), circle(-0.65, 0.13)), box(white, vec{0, 0, 0.1}, vec{0.17, 0.17, 1.5}).turned(45, axisZ), crossedFins(gunmetal, 0.5, 0.9, 0.17))
	var rounds []vec
	for _, z := range []float32{-3.1, -0.1} {
		for i := range rails {
			rounds = append(rounds, trunnion.Add(first).Add(vec{pitchM * float32(i), 0.58, z}))
		}
	}
	turret := mount{
		pivot: vec{0, 1.3, 2.1}, trunnion: trunnion,
		house:  join(disc(gunmetal, 0, 0.12, 0.7).upright(), beam(darkCoat.bare(), 0.12, vec{0.5, 0.1, -0.45}, vec{0.7, 0.8, 0.4}, vec{0.5, 0.1, 0.5}).paired()),
		cradle: join(block(iron, vec{-0.04, 0.3, -4.3}, vec{0.04, 0.48, 0.9}).moved(first).row(rails, step), chorusTruss()),
	}.on(0)
	gun := &turret.carries[0]
	*gun = gun.carrying(stores(0, rocket, rounds...))
	return turret.propped(0, restDeg)
}

// chorusTruss holds the rails, about the trunnion.
func chorusTruss() shape {
	return join(
		cylinder(gunmetal, -0.9, 0.9, 0.1).sideways(),
		box(darkCoat.bare(), vec{0, 0.25, -3.2}, vec{2.3, 0.12, 0.12}).row(3, axisZ.Mul(1.8)),
		beam(darkCoat.bare(), 0.1, vec{0.85, 0.25, 0.4}, vec{0.85, 0, 0}, vec{0.85, -0.25, -1.2}, vec{0.85, 0.25, -3.2}).paired(),
		beam(darkCoat.bare(), 0.08, vec{0.85, -0.25, -1.2}, vec{0.85, 0.25, -1.4}, vec{0.85, 0, 0}).paired(),
	)
}
