package model

// condor is a gunship under two rotors in tandem, with a ramp behind. Its origin is in the middle of the hold.
func condor() recipe {
	chin := vec{0, -1.65, -6.7}
	gun := mount{
		pivot: chin, trunnion: chin, recoilM: 0.16, house: ball(trim, 0.44),
		cradle: box(gunmetal, vec{0, 0, -0.4}, vec{0.3, 0.26, 0.5}), barrel: join(gunBarrel(iron, 2, 0.06), muzzleBrake(2, 0.05)),
	}
	doorGun := func(index int, x float32) recipe {
		at := vec{x, 0.1, -4}
		return mount{
			pivot: at, trunnion: at, house: beam(iron, 0.08, vec{}, vec{0, -0.5, 0}), barrel: gatling(1.2, 0.07),
			cradle: join(box(gunmetal, vec{}, vec{0.2, 0.2, 0.5}), box(trimArmour, vec{0, 0.04, -0.3}, vec{0.56, 0.46, 0.04})),
		}.on(index)
	}
	blades := rotor{blades: 3, radiusM: 8, chordM: 0.66, gearing: 1, coneDeg: 2.5}
	fore := blades.main().moved(vec{0, 3.05, -5.1})
	blades.gearing = -1
	return body(condorHold(), condorNose(), condorPylons(), condorFlank().paired(), navigationLights(vec{3.95, -0.2, -0.3})).carrying(
		fore, blades.main().moved(vec{0, 4.3, 5.7}),
		turboshaft(2.6, 0.52, 8).moved(vec{1.28, 2, 3.3}).paired(),
		gun.on(0), doorGun(4, -1.75), doorGun(5, 1.75),
	)
}

// condorCut is the share of its half width that is cut from each corner of the hold.
const condorCut = 0.36

var condorBulkhead = station{-5.4, -1.5, 1.45, 1.45}

func condorHold() shape {
	at := func(z float32) station { s := condorBulkhead; s.z = z; return s }
	return join(
		cutHull(coat, paleCoat, condorCut, condorBulkhead, at(1.9)), cutHull(accent, accent, condorCut, at(1.9), at(2.6)),
		cutHull(coat, paleCoat, condorCut, at(2.6), at(4.4), station{7.4, 0.2, 1.45, 1.15}),
		door(darkCoat, 1.6, 2.8).on(vec{0, -0.66, 5.9}, vec{0, -1, 0.567}),
		box(soot, vec{0, 0.8, 7.4}, vec{1.5, 0.6, 0.04}), hazard(1.5, 0.16).on(vec{0, 0.38, 7.41}, axisZ),
		door(darkCoat, 0.6, 3).turned(180, axisZ).moved(vec{0.33, -1.5, 0}).paired(), // the bomb bay's
		roundel(0.5).onFlanks(vec{1.46, 0.2, 3.5}, 0),
		bladeAerial(white, 0.4).at(vec{0, 1.75, -1.8}, vec{0, 1.75, 0.6}),
	)
}

func condorNose() shape {
	sill, tip := station{-7.1, -1.35, 0.1, 1.15}, station{-7.95, -0.95, -0.2, 0.6}
	return join(
		cutHull(coat, paleCoat, condorCut, sill, station{-5.4, -1.5, 0.6, 1.45}), cutHull(accent, paleCoat, condorCut, tip, sill),
		canopy(paleCoat, trapezium(-7.35, -0.1, 0, 0.8, 0.78), trapezium(-6.6, -0.1, 1.05, 1.2, 0.85), trapezium(-6, 0, 1.25, 1.33, 0.92), trapezium(-5.4, 0.1, 1.36, 1.42, 0.98)),
		beam(paleCoat.bare(), 0.07, vec{0.28, 0, -7.35}, vec{0.3, 1.05, -6.6}).paired(),
		sensorBall(trim, 0.26).moved(vec{0, -0.58, -7.92}), headlamp(0.2).moved(vec{0.62, -1.1, -7.55}).paired(),
		numerals(white, "08", 0.42).onFlanks(vec{1.33, -0.55, -6.15}, 0).mapped(func(v vec) vec { return vec{v[0] * (1 + 0.135*(v[2]+6.15)), v[1], v[2]} }),
		rod(steel, 0.06, vec{1.3, -1, -5.6}, vec{1.15, -1, -9}), hull(accent, circle(-9.3, 0.04), circle(-9, 0.1)).moved(vec{1.15, -1, 0}), // the fuel probe
	)
}

// condorPylons bear the rotors, and the tunnel between them holds the shaft that keeps the two in step.
func condorPylons() shape {
	tall := func(y, front, width float32) section { return deck(y, front, front+1, 0.25*width, width) }
	aft := func(p paint, low, high float32) shape {
		front := func(y float32) float32 { return 3 + 0.55*(y-1.4) }
		width := func(y float32) float32 { return 0.78 - 0.1*(y-1.4) }
		rear := func(y float32) section { return deck(y, front(y)+1, 7.5, width(y), 0.4*width(y)) }
		return join(loft(p, tall(low, front(low), width(low)), tall(high, front(high), width(high))), loft(p, rear(low), rear(high)))
	}
	return join(
		hull(coat, station{-6.5, 1.1, 1.9, 0.4}, station{-5.8, 1.1, 2.45, 0.72}, station{-4.4, 1.1, 2.45, 0.72}, station{-3, 1.2, 1.8, 0.36}),
		grille(trim, 0.4, 0.4, 4).on(vec{0, 1.52, -6.5}, vec{0, 0, -1}), grille(trim, 0.9, 0.36, 3).onFlanks(vec{0.72, 1.8, -5.1}, 0),
		hull(trim, circle(2.4, 0.5), circle(2.6, 0.36)).upright().at(vec{0, 0, -5.1}, vec{0, 1.25, 5.7}),
		loft(trim, trapezium(-3.2, 1.4, 1.76, 0.42, 0.28), trapezium(3.6, 1.4, 1.76, 0.42, 0.28)),
		aft(coat, 1.4, 2.9), aft(paleCoat, 2.9, 3.05), aft(accent, 3.05, 3.7),
		plank(trim, vec{0.4, 1.85, 4.6}, vec{1.1, 1.95, 4.6}, 1.3, 0.3).paired(),
		beacon().moved(vec{0, 3.7, 7.2}), pipe(gunmetal, 0.16, vec{0, 2.1, 7.3}, vec{0, 2.1, 7.7}), box(whiteLamp, vec{0, 2.7, 7.52}, vec{0.12, 0.12, 0.1}),
	)
}

// condorFlank is the right side's fuel sponson, wing, wheels and windows.
func condorFlank() shape {
	stub := wing{root: vec{1.4, 0, -1.5}, tip: vec{3.9, -0.2, -1}, rootChord: 2.4, tipChord: 1.5, thickness: 0.16}
	wheel := join(disc(rubber, -0.17, 0.17, 0.42), cylinder(steel, -0.19, 0.19, 0.2)).sideways()
	leg := func(z float32) shape {
		return join(wheel.moved(vec{1.7, -1.88, z}), piston(0.1, vec{1.42, -1.3, z - 0.3}, vec{1.42, -1.88, z}))
	}
	onSide := func(s shape, y, z float32) shape { return s.turned(-90, axisZ).moved(vec{1.45, y, z}) }
	return join(
		hull(trim, station{-4.6, -1.2, -0.8, 0.15}, station{-3.5, -1.5, -0.45, 0.52}, station{3.6, -1.5, -0.45, 0.52}, station{5, -1.05, -0.6, 0.15}).moved(vec{1.4, 0, 0}),
		stub.liveried(0.68), box(trim.bare(), vec{3.3, -0.36, -0.4}, vec{0.16, 0.3, 1.1}), rocketPod(2.6, 0.46).moved(vec{3.3, -0.85, -1.8}),
		box(trim.bare(), vec{2.4, -0.3, -0.4}, vec{0.12, 0.36, 0.9}),
		hull(olive, circle(-1.5, 0.06), circle(-1, 0.24), circle(0, 0.24), circle(0.7, 0.08)).moved(vec{2.4, -0.7, 0}),
		crossedFins(olive, 0.3, 0.8, 0.3).moved(vec{2.4, -0.7, 0}), cylinder(yellow, -0.95, -0.85, 0.25).moved(vec{2.4, -0.7, 0}),
		leg(-2.9), leg(3.5),
		onSide(porthole(0.27), 0.52, -2.4).row(4, vec{0, 0, 1.15}),
		onSide(join(box(paleCoat.bare(), vec{}, vec{1.24, 0.06, 1.24}), box(soot, vec{}, vec{1.06, 0.08, 1.06})), 0.2, -4), // the gunner's window
		beam(iron, 0.08, vec{1.45, -0.4, -4}, vec{1.78, -0.4, -4}),
		flareBox(0.4).moved(vec{1.4, 0.3, 6.4}),
	)
}
