package model

// harrow is an attack plane: a big radial engine, an armoured cabin and cranked wings hung with weapons. Its origin
// is its centre of mass.
func harrow() recipe {
	inner := wing{root: vec{0.6, -0.3, -1.75}, tip: vec{2.2, -0.78, -1.65}, rootChord: 2.9, tipChord: 2.65, thickness: 0.15}
	outer := wing{root: vec{2.1, -0.78, -1.65}, tip: vec{7.3, 0.05, -1.05}, rootChord: 2.65, tipChord: 1.4, thickness: 0.14}
	tailplane := wing{root: vec{0.1, 0.5, 5.1}, tip: vec{2.9, 0.55, 5.65}, rootChord: 1.3, tipChord: 0.75, thickness: 0.11}
	fin := wing{root: vec{0, 0.5, 4.7}, tip: vec{0, 2.8, 5.85}, rootChord: 1.9, tipChord: 0.75, thickness: 0.11}
	return body(
		harrowEngine(), harrowFuselage(), join(inner.panel(coat, 0, 1), harrowWing(outer), tailplane.liveried(0.7)).paired(),
		fin.liveried(0.64), wing{root: vec{0, 0.6, 2.6}, tip: vec{0, 1.2, 4.9}, rootChord: 2.6, tipChord: 0.6, thickness: 0.05}.panel(trim, 0, 1),
		navigationLights(vec{7.36, 0.06, -0.7}), beacon().moved(vec{0, 2.8, 6.2}),
	).carrying(
		rotor{blades: 4, radiusM: 1.9, chordM: 0.35, gearing: 2}.propeller().moved(vec{0, 0.1, -4.55}),
		inner.flaps(0.15, 0.92, 0.6), outer.flaps(0.03, 0.46, 0.55), outer.ailerons(0.48, 0.95, 0.45),
		tailplane.surface(paleCoat, 0.12, 0.97, 0.55, Elevator, -26).paired(), fin.rudder(0.02, 0.97, 0.6),
		airbrake(0.5, 1.3).turned(-90, axisZ).turned(-6, axisY).moved(vec{0.59, 0.15, 2.9}).paired(), arresterHook(2).turned(-8, axisX).moved(vec{0, -0.42, 4.2}),
		tricycle{nose: vec{0, -0.8, -3}, main: vec{1.9, -0.85, 0.7}, footY: -2.3, trackM: 4.2, noseRad: 0.33, mainRad: 0.48}.legs(),
		stores(2, torpedo().shape.scaled(0.9), vec{0, -1.33, 0.1}),
	)
}

// harrowEngine is the cowling, the cylinders that show in its mouth, and the gills and exhausts behind it.
func harrowEngine() shape {
	pot := join(box(steel, vec{0, 0.48, -4.3}, vec{0.2, 0.34, 0.12}), box(brass, vec{0, 0.45, -4.37}, vec{0.035, 0.42, 0.035}))
	gill := loft(darkCoat.bare(), trapezium(-3, 0.94, 0.99, 0.23, 0.24), trapezium(-2.55, 1.02, 1.06, 0.24, 0.25))
	stack := beam(rust, 0.13, vec{0.8, -0.3, -2.6}, vec{1, -0.32, -2.25})
	return join(
		hoop(accent, 12, -4.42, -4.2, 0.72, 0.88), lathe(accent, 12, girth{-4.22, 0.88}, girth{-3.85, 0.98}), disc(trim, -3.85, -2.9, 0.98),
		disc(soot, -4.26, -4.2, 0.74), pot.ring(9, axisZ), cylinder(iron, -4.5, -4.2, 0.27), gill.ring(12, axisZ), stack.row(3, vec{0, 0.17, 0.06}).paired(),
	).moved(axisY.Mul(0.1))
}

func harrowFuselage() shape {
	band, rear := station{2.2, -0.72, 0.86, 0.66}, station{2.8, -0.6, 0.83, 0.59}
	return join(
		cutHull(coat, paleCoat, 0.5, station{-2.9, -0.82, 1, 0.88}, station{-1.4, -1.05, 1, 0.9}, station{0.8, -1, 0.92, 0.8}, band),
		cutHull(accent, accent, 0.5, band, rear), cutHull(coat, paleCoat, 0.5, rear, station{6.2, 0.02, 0.66, 0.2}, station{6.9, 0.22, 0.5, 0.08}),
		canopy(paleCoat,
			trapezium(-2, 0.8, 1.02, 0.44, 0.36), trapezium(-1.35, 0.8, 1.66, 0.58, 0.32), trapezium(-0.5, 0.8, 1.74, 0.58, 0.33),
			trapezium(0.3, 0.8, 1.66, 0.54, 0.3)),
		loft(trim, trapezium(0.3, 0.8, 1.7, 0.56, 0.32), trapezium(1.3, 0.7, 1.38, 0.46, 0.2), trapezium(3.2, 0.6, 0.85, 0.2, 0.08)),
		box(trimArmour, vec{0, 0.2, -0.75}, vec{1.84, 0.7, 1.9}), numerals(white, "33", 0.42).onFlanks(vec{0.935, 0.2, -0.75}, 0),
		roundel(0.34).onFlanks(vec{0.76, 0.08, 1.4}, 0), bladeAerial(white, 0.6).moved(vec{0, 1.4, 1}),
		beam(soot, 0.016, vec{0, 1.98, 1.25}, vec{0, 2.7, 5.85}), box(whiteLamp, vec{0, 0.3, 6.92}, vec{0.1, 0.1, 0.08}),
		sight(trim, vec{0.4, 0.16, 0.6}).moved(vec{0, 1, -2.4}), flareBox(0.28).moved(vec{0.46, -0.26, 4}).paired(),
		hardpoint(vec{0, -0.95, 0}, 0.2, 1.8),
	)
}

func harrowWing(w wing) shape {
	cannon := join(
		gunBarrel(iron, 1.2, 0.06), muzzleBrake(1.2, 0.06),
		hull(trim.bare(), circle(-0.35, 0.11), circle(0.1, 0.2), circle(1.2, 0.14)),
	)
	return join(
		w.liveried(0.78), w.marked(roundel(0.5), 0.6, 0.45), w.marked(door(darkCoat, 0.6, 0.9), 0.17, 0.35),
		hull(trim, circle(-2, 0.08), circle(-1.5, 0.29), circle(0.6, 0.31), circle(1.5, 0.08)).moved(vec{2.1, -0.84, 0}), // over the crank and the leg
		cannon.moved(vec{2.9, -0.62, -1.5}),
		hardpoint(vec{4.1, -0.55, -0.4}, 0.2, 1.2), rocketPod(1.9, 0.29).moved(vec{4.1, -1, -1.5}),
		hardpoint(vec{5.2, -0.38, -0.3}, 0.2, 1.1), rocketPod(1.9, 0.29).moved(vec{5.2, -0.83, -1.4}),
		box(whiteLamp, vec{6, -0.16, -1.2}, vec{0.24, 0.08, 0.04}),
	)
}
