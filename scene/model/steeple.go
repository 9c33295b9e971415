package model

// steeple is a long, low lorry with a cab on each side of its engine, and four missile tubes that stand on its tail.
func steeple() recipe {
	wheels := wheelTrain{x: 1.25, radius: 0.66, width: 0.5, axles: []float32{-3.5, -1.9, 1.9, 3.5}}
	cab := lorryCab{front: -5.7, back: -4.3, floor: 1.1, belt: 1.8, roof: 2.45, halfWidth: 0.5, rake: 0.4, panes: 1}
	panel := join(
		beam(iron, 0.16, vec{}, vec{0, 0.7, 0}),
		join(bevelled(darkCoat.bare(), vec{}, vec{1.9, 0.18, 1.3}, 0.06), bricks(white, 4, 3, 0.38).moved(axisY.Mul(0.06))).on(vec{0, 1.1, -0.1}, vec{0, 0.4, -1}),
	)
	return body(
		lorryFrame(-5.75, 5.2, 1.2, 1.5), cab.painted(coat).moved(axisX).paired(), steepleDeck(), steepleTubes(),
		lorryJack(vec{0.5, 1.15, 0}, 1.1).row(2, axisZ.Mul(4.7)).paired(),
	).carrying(
		wheels.running(), roofCannon(vec{0, 2.3, -3.5}, gunBarrel(gunmetal, 1.7, 0.05)).on(0),
		moving(vec{}, panel, turns(Radar, axisY)).moved(vec{0, 2.6, -0.8}),
	)
}

func steepleDeck() shape {
	return join(
		block(darkCoat, vec{-0.5, 1.2, -5.55}, vec{0.5, 1.9, -4.3}), grille(steel, 0.8, 0.55, 4).on(vec{0, 1.55, -5.55}, axisZ.Mul(-1)),
		block(trim, vec{-1.5, 1.48, -4.3}, vec{1.5, 1.62, 4.4}), block(gunmetal, vec{-0.6, 1.2, -4.3}, vec{0.6, 1.48, 4.4}),
		tapered(coat, vec{0, 1.62, -3.3}, vec{2.8, 0.68, 2}, 0.2), grille(trim, 1.2, 0.4, 3).onFlanks(vec{1.3, 1.96, -3.3}, 16),
		bevelled(coat, vec{0, 2.1, -0.8}, vec{2.7, 1, 2.2}, 0.14), numerals(white, "30", 0.45).onFlanks(vec{1.35, 2.1, -0.8}, 0),
		crate(olive, vec{0.6, 0.4, 1.3}).moved(vec{1.1, 1.62, 1.4}).paired(),
	)
}

func steepleTubes() shape {
	const footM, topM, radiusM = 0.9, 8, 0.46
	tube := join(
		cylinder(paleCoat.bare(), footM, topM-0.2, radiusM), hull(accent, circle(topM-0.2, radiusM+0.04), circle(topM, 0.7*radiusM)),
		cylinder(darkCoat.bare(), footM, footM+0.2, radiusM+0.05).row(4, axisZ.Mul(2.1)),
	).upright()
	return join(
		tube.at(vec{0.52, 0, 4.75}, vec{0.52, 0, 5.75}).paired(),
		block(trim, vec{-0.7, 1.3, 4.05}, vec{0.7, 5.4, 4.3}), hazard(1.3, 0.3).on(vec{0, 5.1, 4.05}, axisZ.Mul(-1)),
		piston(0.14, vec{0.42, 1.65, 1}, vec{0.42, 4.6, 4.05}).paired(),
	)
}
