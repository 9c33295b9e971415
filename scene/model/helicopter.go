package model

// helicopter is a gunship. Its origin is in the cabin, under the rotor mast.
func helicopter() recipe {
	chin := vec{0, -1.25, -4.2}
	sides := join(helicopterEngine(), helicopterWing(), helicopterSkid()).paired()
	main := rotor{blades: 4, radiusM: 7, chordM: 0.5, gearing: 1, coneDeg: 2}
	tail := rotor{blades: 4, radiusM: 0.95, chordM: 0.2, gearing: 3}
	gun := mount{pivot: chin, trunnion: chin, house: chinTurret(), barrel: gatling(1.6, 0.09), cradle: box(gunmetal, vec{0, 0, -0.05}, vec{0.28, 0.22, 0.7})}
	return body(helicopterCabin(), helicopterSpine(), helicopterTail(), sides, navigationLights(vec{2.98, 0.06, 0.2})).carrying(
		main.lifting().moved(vec{0, 2.1, 0}),
		tail.lifting().turned(90, axisZ).moved(vec{-0.42, 1.35, 8}),
		gun.on(0),
	)
}

// boomRoot is where the cabin ends and the tail begins.
var boomRoot = station{2.9, -0.42, 0.66, 0.48}

func helicopterCabin() shape {
	nose, brow := station{-5.15, -0.66, -0.1, 0.36}, station{-4.5, -0.9, 0.08, 0.6}
	return join(
		hull(gunmetal, station{-5.46, -0.56, -0.22, 0.22}, nose),
		box(glass, vec{0, -0.39, -5.46}, vec{0.26, 0.16, 0.08}),
		twoToneHull(accent, paleCoat, nose, brow),
		twoToneHull(coat, paleCoat, brow,
			station{-2.9, -1.1, 0.25, 0.8}, station{-1, -1.2, 0.6, 0.88}, station{1.4, -1.12, 0.7, 0.88}, boomRoot),
		canopy(paleCoat,
			trapezium(-4.45, -0.1, 0.1, 0.4, 0.35),
			trapezium(-3.7, -0.15, 0.72, 0.6, 0.38),
			trapezium(-2.75, -0.05, 0.86, 0.68, 0.45),
			trapezium(-2.2, 0, 1.25, 0.71, 0.4),
			trapezium(-1.2, 0.15, 1.3, 0.72, 0.43)),
		// The avionics bays bulge from the cheeks.
		hull(trim,
			station{-3.9, -0.62, -0.42, 0.1}, station{-3.1, -0.86, -0.22, 0.32},
			station{0.9, -0.92, -0.22, 0.36}, station{1.9, -0.55, -0.25, 0.12}).moved(vec{0.66, 0, 0}).paired(),
	)
}

// helicopterSpine is the fairing over the gearbox, and the mast that stands on it.
func helicopterSpine() shape {
	return join(
		loft(coat,
			trapezium(-1.2, 0.15, 1.36, 0.78, 0.47), trapezium(-0.6, 0.15, 1.5, 0.8, 0.46),
			trapezium(0.9, 0.15, 1.45, 0.76, 0.43), trapezium(2.1, 0.4, 1.1, 0.44, 0.26),
			trapezium(3.2, 0.4, 0.72, 0.2, 0.12)),
		loft(trim, trapezium(0.9, 1.4, 1.47, 0.2, 0.2), trapezium(2.1, 1.05, 1.12, 0.13, 0.13),
			trapezium(3.2, 0.67, 0.74, 0.07, 0.07)),
		hull(trim, circle(1.4, 0.44), circle(1.72, 0.28)).upright(),
	)
}

func helicopterEngine() shape {
	intake, waist, collar := circle(-0.7, 0.42), circle(1.1, 0.44), circle(1.3, 0.43)
	exhaust := join(
		hull(gunmetal, circle(-0.2, 0.3), circle(0.55, 0.33)),
		cylinder(soot, 0.5, 0.57, 0.27),
		cylinder(ember, 0.5, 0.59, 0.2),
		box(gunmetal, vec{0, -0.075, 0.58}, vec{0.58, 0.04, 0.1}).row(2, vec{0, 0.15, 0}),
	)
	return join(
		cylinder(soot, -1.02, -0.9, 0.27),
		hull(accent, circle(-1, 0.34), intake),
		hull(coat, intake, waist),
		hull(paleCoat, waist, collar),
		hull(trim, collar, circle(1.7, 0.38)),
		box(trim, vec{0, 0.44, 0}, vec{0.28, 0.08, 0.12}).row(4, vec{0, 0, 0.26}),
		exhaust.turned(12, axisY).moved(vec{0, 0, 1.7}),
	).moved(vec{0.98, 0.78, 0})
}

// helicopterWing is a stub wing, with a rocket pod under it and a missile at its tip.
func helicopterWing() shape {
	stub := wing{root: vec{0.7, 0.2, -0.75}, tip: vec{2.9, 0.06, -0.4}, rootChord: 1.7, tipChord: 1.1, thickness: 0.17}
	return join(
		stub.liveried(0.66),
		box(trim, vec{2.1, -0.05, 0}, vec{0.14, 0.3, 0.9}),
		rocketPod(2.04, 0.37).moved(vec{2.1, -0.5, -1.2}),
		box(trim, vec{2.86, -0.14, 0.1}, vec{0.12, 0.34, 0.9}),
		missile(1.6).moved(vec{2.86, -0.38, -0.05}),
	)
}

func helicopterSkid() shape {
	const x, y = 1.35, -1.83
	return join(
		beam(gunmetal, 0.14, vec{x, -1.52, -3.55}, vec{x, y, -3}, vec{x, y, 1.7}, vec{x, -1.72, 2}),
		beam(trim, 0.12, vec{0.5, -0.95, -2}, vec{1.12, -1.25, -2}, vec{x, y, -2}).row(2, vec{0, 0, 2.8}),
	)
}

func helicopterTail() shape {
	bandFront, bandBack := station{4.9, -0.14, 0.62, 0.34}, station{5.6, -0.06, 0.6, 0.3}
	fin := wing{root: vec{0, 0.4, 7.05}, tip: vec{0, 2.2, 8.25}, rootChord: 1.5, tipChord: 0.75, thickness: 0.22}
	keel := wing{root: vec{0, 0.3, 6.7}, tip: vec{0, -0.35, 7.4}, rootChord: 1.5, tipChord: 0.6, thickness: 0.14}
	stabiliser := wing{root: vec{0, 0.3, 5.9}, tip: vec{1.65, 0.2, 6.55}, rootChord: 1.1, tipChord: 0.7, thickness: 0.12}
	endPlate := wing{root: vec{1.58, 0.02, 6.4}, tip: vec{1.84, 0.62, 6.9}, rootChord: 0.95, tipChord: 0.55, thickness: 0.15}
	return join(
		twoToneHull(coat, paleCoat, boomRoot, bandFront),
		hull(accent, bandFront, bandBack),
		twoToneHull(coat, paleCoat, bandBack, station{8.2, 0.14, 0.56, 0.19}, station{8.75, 0.26, 0.48, 0.1}),
		plank(trim, vec{0, 0.68, 3.1}, vec{0, 0.6, 7.3}, 0.13, 0.12), // the drive shaft's cover
		fin.liveried(0.62),
		keel.panel(trim, 0, 1),
		join(stabiliser.liveried(0.66), endPlate.panel(accent, 0, 1)).paired(),
		hull(trim, circle(-0.28, 0.12), circle(0.16, 0.2)).sideways().moved(vec{0, 1.35, 8}),
		box(whiteLamp, vec{0, 0.37, 8.78}, vec{0.1, 0.1, 0.1}),
		box(redLamp, vec{0, 2.24, 8.55}, vec{0.09, 0.1, 0.2}),
	)
}

func chinTurret() shape {
	return join(
		hull(trim, circle(0.14, 0.26), circle(0.42, 0.34)).upright(),
		box(trim, vec{0.19, 0.02, 0}, vec{0.07, 0.3, 0.3}).paired(),
	)
}
