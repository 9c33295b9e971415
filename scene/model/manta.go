package model

// manta is a bomber that is all wing: a boomerang with a saw for a trailing edge, no fin, and its engines buried.
func manta() recipe {
	const sweep = 0.68 // metres back for each metre out
	edge := func(x float32) vec { return vec{x, 0, sweep*x - 5.6} }
	centre := wing{root: edge(0), tip: edge(2.6), rootChord: 10.6, tipChord: 7, thickness: 0.15}
	inner := centre.continued(edge(4.8), 7)
	inner.thickness = 0.1
	waist := inner.continued(edge(7.8), 2.9)
	outer := waist.continued(edge(11.8), 2.9)
	point := outer.continued(edge(13.4), 0.3)
	return body(
		join(
			centre.panel(trim, 0, 1), inner.panel(darkCoat, 0, 1), waist.panel(darkCoat, 0, 1), outer.panel(darkCoat, 0, 0.8), outer.panel(paleCoat, 0.8, 1),
			point.panel(accent, 0, 1), outer.marked(roundel(0.55), 0.35, 0.4), mantaDuct().moved(vec{2.9, 0.3, -1.9}),
			beam(accent, 0.16, edge(0), edge(2.6)),
		).paired(),
		mantaCabin(), navigationLights(edge(13.3).Add(axisZ.Mul(0.2))),
	).carrying(
		outer.ailerons(0.05, 0.95, 0.45), waist.elevators(0.08, 0.92, 0.45), slotNozzle(1.4, 0.3).moved(vec{2.9, 0.4, 2.7}).paired(),
		airbrake(1.3, 1).moved(vec{6, 0.26, 0.2}).paired(),
		tricycle{nose: vec{0, -0.5, -3.6}, main: vec{2.6, -0.35, 1}, footY: -2, trackM: 5.6, noseRad: 0.34, mainRad: 0.5}.legs(),
	)
}

func mantaCabin() shape {
	return join(
		hull(trim, station{-5.2, -0.1, 0.2, 0.2}, station{-4.2, -0.3, 0.85, 0.85}, station{-2.8, -0.4, 1.45, 1.2}, station{-0.6, -0.4, 1.35, 1.2}, station{4, -0.1, 0.25, 0.3}),
		canopy(trim, trapezium(-4.3, 0.5, 0.84, 0.75, 0.45), trapezium(-3.5, 0.6, 1.24, 1.06, 0.58), trapezium(-2.9, 0.7, 1.47, 1.2, 0.62)),
		chevron(accent, 1.1).moved(vec{0, 1.42, -1.6}), gunBarrel(iron, 0.8, 0.06).moved(vec{0, -0.3, -4.6}),
		box(soot, vec{0.7, -0.6, -0.6}, vec{0.9, 0.2, 3.6}).paired(), flareBox(0.3).moved(vec{0, -0.25, 3.4}),
	)
}

// mantaDuct is the hump over an engine, back from its mouth.
func mantaDuct() shape {
	mouth := trapezium(0, -0.1, 0.65, 1.05, 0.7)
	return join(
		loft(coat, mouth, trapezium(1.4, -0.1, 0.75, 1.1, 0.7), trapezium(4.2, -0.2, 0.3, 0.9, 0.7)),
		loft(soot, trapezium(-0.03, 0.1, 0.55, 0.85, 0.62), trapezium(0.1, 0.1, 0.55, 0.85, 0.62)), chevron(accent, 1.4).moved(vec{0, 0.7, 0.3}),
	)
}
