package model

// packrat is a minelayer: a snub cab on six wheels, with a reel of mines on its back like a snail's shell, and a
// chute for a tail.
func packrat() recipe {
	const reelM = 1.45
	wheels := wheelTrain{x: 1.15, radius: 0.55, width: 0.46, axles: []float32{-1.9, 0, 1.9}}
	cab := lorryCab{front: -3.1, back: -1.5, floor: 1.26, belt: 1.6, roof: 2.2, halfWidth: 1.2, rake: 0.6, panes: 3}
	barrel := pipe(darkArmour.bare(), 0.15, vec{0, 0, 0.3}, vec{0, 0, -0.9})
	thrower := mount{
		pivot: vec{0, 2.2, -2}, trunnion: vec{0, 2.55, -2}, recoilM: 0.2, barrel: join(barrel, cylinder(yellow, -0.8, -0.65, 0.17)).moved(axisX.Mul(0.75)).paired(),
		cradle: beam(iron, 0.12, vec{-0.75, 0, 0.1}, vec{0.75, 0, 0.1}),
	}
	return body(
		lorryFrame(-3.15, 2.8, 1.05, 1.25), cab.painted(armour), packratChute(),
		loft(trimArmour, deck(0.7, -2.7, 2.7, 0.75, 0.75), deck(1.26, -3.1, 2.8, 0.88, 0.88)), block(armour, vec{-1.4, 1.26, -1.5}, vec{1.4, 1.42, 2.8}),
		join(
			beam(darkArmour.bare(), 0.18, vec{1.15, 1.4, -0.7}, vec{0.98, 2.9, 0.75}, vec{1.15, 1.4, 2.2}), disc(accent, 0.85, 1.14, 0.28).sideways().moved(vec{0, 2.9, 0.75}),
			crate(olive, vec{0.4, 0.4, 1.2}).moved(vec{1.16, 1.42, 0.75}),
		).paired(),
	).carrying(
		wheels.running(), roofCannon(thrower.pivot, gunBarrel(gunmetal, 1.6, 0.045)).on(0), thrower.on(1),
		moving(vec{}, packratReel(reelM), rolls(TravelRight, 4*reelM)).moved(vec{0, 2.9, 0.75}),
	)
}

// packratMine lies flat about the origin.
func packratMine() shape {
	return join(cylinder(olive, -0.08, 0.08, 0.3), box(yellow, vec{}, vec{0.2, 0.2, 0.22})).upright()
}

func packratReel(radius float32) shape {
	cheek := join(disc(coat.bare(), 0.72, 0.8, radius), box(soot, vec{0, 0.62 * radius, 0.8}, vec{0.34, 0.5, 0.02}).ring(6, axisZ)).sideways()
	return join(
		cheek.paired(), disc(gunmetal, -0.72, 0.72, radius-0.2).sideways(),
		packratMine().moved(vec{0.35, radius - 0.12, 0}).paired().ring(12, axisX),
	)
}

func packratChute() shape {
	top, foot := vec{0, 2, 2}, vec{0, 0.55, 4.5}
	facing := vec{0, 2.5, 1.45}
	return join(
		plank(rubber, top, foot, 0.8, 0.14), plank(yellow, top, foot, 0.08, 0.3).moved(axisX.Mul(0.44)).paired(),
		packratMine().on(lerp(top, foot, 0.25).Add(axisY.Mul(0.16)), facing).row(3, foot.Sub(top).Mul(0.3)),
		beam(iron, 0.08, vec{0.4, 0.95, 2.8}, vec{0.4, 0.8, 4}).paired(),
	)
}
