package model

// tank is the enemy's battle tank. Its origin is on the ground, under the middle of the hull.
func tank() recipe {
	return recipe{
		shape: join(tankHull(), tankEngineDeck(), join(tankTrack(), tankWheels(), tankSkirt()).paired()),
		carries: []recipe{
			{joint: turretYaw, pivot: vec{0, 1.6, 0}, shape: join(tankTurret(), tankTurretFittings()), carries: []recipe{
				{joint: gunPitch, pivot: vec{0, 2.1, -1.3}, shape: tankGun()},
			}},
		},
	}
}

func tankHull() shape {
	foot, head := vec{0, 1.1, -3.4}, vec{0, 1.6, -1.95}
	onGlacis := func(x, share float32) section {
		return rectangle(lerp(foot, head, share).Add(axisX.Mul(x)), head.Sub(foot).Mul(0.13), axisY.Mul(0.025))
	}
	return join(
		loft(darkSand, deck(0.4, -2.7, 2.9, 1.05, 1.05), deck(1.1, -3.4, 3.25, 1.05, 1.05)),
		loft(khaki, deck(1.1, -3.4, 3.25, 1.72, 1.72), deck(1.6, -1.95, 3.1, 1.5, 1.5)),
		loft(red, onGlacis(0, 0.2), onGlacis(0.9, 0.62)).paired(),
		box(darkSand, vec{0, 1.57, -1.95}, vec{0.7, 0.14, 0.5}),
		box(glass, vec{0, 1.58, -2.2}, vec{0.5, 0.07, 0.06}),
		join(
			box(gunmetal, vec{1.3, 1.36, -2.85}, vec{0.32, 0.22, 0.3}),
			box(whiteLamp, vec{1.3, 1.38, -3}, vec{0.2, 0.11, 0.04}),
			box(rust, vec{1.6, 1.42, 0.9}, vec{0.24, 0.28, 1.1}),
			box(darkSand, vec{1.6, 1.42, -0.6}, vec{0.24, 0.28, 1.5}),
			box(rust, vec{0.65, 0.92, -3.28}, vec{0.12, 0.2, 0.24}),
			box(redLamp, vec{1.42, 1.36, 3.19}, vec{0.16, 0.08, 0.06}),
		).paired(),
	)
}

func tankEngineDeck() shape {
	drum := join(cylinder(rust, 0.15, 1.15, 0.24), cylinder(gunmetal, 0.6, 0.7, 0.255))
	return join(
		box(soot, vec{0.65, 1.6, 2.45}, vec{0.95, 0.04, 0.95}),
		box(darkSand, vec{0.65, 1.62, 2.12}, vec{1, 0.05, 0.1}).row(4, vec{0, 0, 0.22}),
		drum.sideways().moved(vec{0, 1.33, 3.24}),
		box(soot, vec{0.6, 0.82, 3.12}, vec{0.5, 0.2, 0.2}),
	).paired()
}

// trackX is the distance from the hull's centre line to the middle of a track.
const trackX = 1.4

func tankTrack() shape {
	const width, thickness = 0.66, 0.1
	path := []vec{
		{trackX, 1.04, -3.15}, {trackX, 0.86, -3.4}, {trackX, 0.52, -3.36}, {trackX, 0.05, -2.45},
		{trackX, 0.05, 2.45}, {trackX, 0.52, 3.32}, {trackX, 0.86, 3.36}, {trackX, 1.04, 3.1},
	}
	s := box(soot, vec{1.2, 0.6, 0}, vec{0.2, 1, 5.2})
	for i, to := range path[1:] {
		s = join(s, plank(trackPad, path[i], to, width, thickness))
	}
	cleats := func(from, to vec) shape {
		first := plank(gunmetal, lerp(from, to, 0.16), lerp(from, to, 0.3), width+0.04, thickness+0.08)
		return first.row(3, to.Sub(from).Mul(0.32))
	}
	endCleats := box(gunmetal, vec{trackX, 0.6, -3.4}, vec{width + 0.04, 0.1, 0.16}).row(2, vec{0, 0.2, 0})
	return join(s, cleats(path[3], path[2]), cleats(path[4], path[5]), endCleats.row(2, vec{0, 0, 6.76}))
}

func tankWheels() shape {
	wheel := func(radius float32) shape {
		return join(
			cylinder(gunmetal, -0.1, 0.24, radius),
			cylinder(darkSand, 0.2, 0.27, radius-0.08),
			box(rust, vec{0, 0, 0.28}, vec{0.16, 0.16, 0.06}),
		).sideways()
	}
	return join(
		wheel(0.39).moved(vec{trackX, 0.49, -2.2}).row(6, vec{0, 0, 0.88}),
		wheel(0.28).moved(vec{trackX, 0.72, -3.02}).row(2, vec{0, 0, 6}),
	)
}

// tankSkirt is the armour that hangs over the top of a track.
func tankSkirt() shape {
	plate := func(p paint, z float32) shape { return box(p, vec{1.76, 0.97, z}, vec{0.08, 0.42, 1.12}) }
	return join(
		plate(red, -2.32),
		plate(sand, -1.16).row(2, vec{0, 0, 2.32}),
		plate(darkSand, 0),
		plate(rust, 2.32),
		plank(darkSand, vec{trackX, 1.26, -2.95}, vec{trackX, 1.06, -3.49}, 0.74, 0.07),
	)
}

func tankTurret() shape {
	// The armour leans in by the same amount all round, so a band of it has flat faces.
	band := func(p paint, bottom, top float32) shape {
		ring := func(y float32) (front, back section) {
			in := 0.3 * (y - 0.15)
			return deck(y, -1.5+in, -0.5, 0.72-in*0.3, 1.42-in), deck(y, -0.5, 1.75-in, 1.42-in, 1.15-in*0.88)
		}
		lowFront, lowBack := ring(bottom)
		highFront, highBack := ring(top)
		return join(loft(p, lowFront, highFront), loft(p, lowBack, highBack))
	}
	return join(
		cylinder(gunmetal, -0.02, 0.15, 1.05).upright(),
		band(sand, 0.15, 0.42), band(red, 0.42, 0.62), band(sand, 0.62, 0.82),
	)
}

func tankTurretFittings() shape {
	cupola := join(cylinder(darkSand, 0.8, 0.93, 0.36), hull(rust, circle(0.93, 0.3), circle(1, 0.22)))
	smokeTube := beam(gunmetal, 0.11, vec{1.2, 0.5, 0.3}, vec{1.45, 0.78, 0.15})
	return join(
		cupola.upright().moved(vec{0.5, 0, 0.1}),
		cylinder(darkSand, 0.8, 0.88, 0.3).upright().moved(vec{-0.52, 0, 0.15}),
		box(darkSand, vec{-0.45, 0.89, -0.75}, vec{0.36, 0.2, 0.36}),
		box(glass, vec{-0.45, 0.9, -0.93}, vec{0.26, 0.11, 0.04}),
		box(gunmetal, vec{0.5, 0.92, -0.45}, vec{0.12, 0.14, 0.42}),
		beam(gunmetal, 0.05, vec{0.5, 0.95, -0.6}, vec{0.5, 0.95, -1.25}),
		box(red, vec{0, 0.82, 1.05}, vec{1.4, 0.04, 0.55}),
		smokeTube.row(3, vec{-0.02, 0, 0.18}).paired(),
		box(rust, vec{-0.4, 0.48, 1.82}, vec{0.9, 0.44, 0.4}),
		box(darkSand, vec{0.5, 0.44, 1.8}, vec{0.7, 0.38, 0.34}),
	)
}

func tankGun() shape {
	return join(
		loft(darkSand, trapezium(-0.55, -0.18, 0.18, 0.26, 0.26), trapezium(0.2, -0.3, 0.28, 0.46, 0.46)),
		hull(sand, circle(-4.2, 0.1), circle(-0.5, 0.14)),
		cylinder(rust, -2.6, -1.95, 0.18),
		cylinder(red, -3.95, -3.7, 0.12),
		cylinder(gunmetal, -4.59, -4.15, 0.15),
		cylinder(soot, -4.6, -4.5, 0.09),
	)
}
