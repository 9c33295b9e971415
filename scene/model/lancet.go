package model

// lancet is a slim hull slung high between four pods of track, under a railgun like a tuning fork.
func lancet() recipe {
	charge := paint{colour: rgb(90, 210, 255), glow: 3}
	gun := mount{
		pivot: vec{0, 2.3, 0.6}, trunnion: vec{0, 3.1, 0.6}, recoilM: 0.4,
		house: join(disc(gunmetal, -0.05, 0.2, 0.75).upright(), tapered(darkArmour, vec{0.55, 0.15, 0}, vec{0.3, 0.95, 1.2}, 0.08).paired()),
		cradle: join(
			hull(paleCoat, station{-1.4, -0.4, 0.4, 0.25}, station{-0.4, -0.5, 0.5, 0.42}, station{1, -0.4, 0.45, 0.42}, station{2.1, -0.05, 0.3, 0.2}),
			join(cylinder(gunmetal, 0.6, 1.8, 0.2), cylinder(charge, 0.8, 0.9, 0.22).row(3, axisZ.Mul(0.35))).moved(vec{0.56, 0.15, 0}).paired(),
			tankCoaxial(vec{0.4, -0.2, -1.5}),
		),
		barrel: join(lancetRail().ring(2, axisZ), beam(charge, 0.07, vec{0, 0, -1.3}, vec{0, 0, -4.4}), box(steel, vec{0, 0, -2}, vec{0.34, 1, 0.16}).row(2, axisZ.Mul(-1))),
	}
	return body(lancetHull(), lancetLeg(-1).paired(), lancetLeg(1).paired()).carrying(
		lancetPods(-2.6).rewired(SpringRearLeft, SpringFrontLeft, 1).rewired(SpringRearRight, SpringFrontRight, 1),
		lancetPods(2.6).rewired(SpringFrontLeft, SpringRearLeft, 1).rewired(SpringFrontRight, SpringRearRight, 1),
		gun.on(0),
	)
}

// lancetRail is the upper prong of the fork, which reaches past the muzzle.
func lancetRail() shape {
	return join(
		loft(gunmetal, trapezium(-7, 0.26, 0.32, 0.05, 0.05), trapezium(-5.6, 0.2, 0.46, 0.13, 0.13), trapezium(-1.1, 0.2, 0.46, 0.13, 0.13)),
		box(accent, vec{0, 0.34, -5.1}, vec{0.3, 0.3, 0.4}),
	)
}

func lancetPods(z float32) recipe {
	return tracks{x: 2.3, width: 0.7, front: z - 1.1, back: z + 1.1, height: 0.95, wheels: 2}.running()
}

func lancetHull() shape {
	return join(
		twoToneHull(armour, trimArmour, station{-3.3, 1.6, 1.8, 0.2}, station{-1.5, 1.25, 2.3, 0.9}, station{1.6, 1.25, 2.3, 0.9}, station{2.8, 1.6, 2.15, 0.5}),
		loft(glass, trapezium(-2.7, 1.85, 1.99, 0.2, 0.14), trapezium(-1.6, 2.1, 2.48, 0.46, 0.3), trapezium(-0.8, 2.1, 2.34, 0.46, 0.3)),
		numerals(white, "7", 0.34).onFlanks(vec{0.9, 1.78, 0}, 0), box(redLamp, vec{0, 1.9, 2.8}, vec{0.5, 0.08, 0.06}),
	)
}

// lancetLeg reaches from the hull to the cowl of the right pod: the front one for -1, and the rear one for 1.
func lancetLeg(end float32) shape {
	hip, knee, ankle := vec{0.7, 1.8, 1.1 * end}, vec{1.7, 2.05, 2 * end}, vec{2.3, 1.3, 2.6 * end}
	across := func(z, top float32) section { return trapezium(z, 1.1, top, 0.42, 0.42-0.3*(top-1.1)) }
	cowl := join(
		loft(armour, across(-1.45, 1.14), across(-0.5, 1.45), across(0.7, 1.45), across(1.4, 1.14)),
		box(accent, vec{0, 1.3, -0.3}, vec{0.8, 0.34, 0.2}),
	)
	return join(
		plank(darkArmour, hip, knee, 0.6, 0.36), plank(darkArmour, knee, ankle, 0.5, 0.3), ball(gunmetal, 0.33).moved(knee),
		piston(0.08, vec{0.7, 1.4, 1.2 * end}, ankle), cowl.moved(vec{2.3, 0, 2.6 * end}),
	)
}
