package model

// whippet is a three-wheeled racer: a needle with one wheel at its point, two huge ones behind, and a high wing
// that carries its missiles.
func whippet() recipe {
	const noseRadius = 0.4
	nose := tyre(noseRadius, 0.2)
	steered := moving(vec{}, join(nose, nose.mirrored()),
		sprung(slides(SpringFrontLeft, axisY.Mul(0.5))), sprung(slides(SpringFrontRight, axisY.Mul(0.5))),
		turns(Steer, axisY).times(-0.5), rolls(TravelRight, noseRadius))
	gun := mount{
		pivot: vec{0, 1.2, 0.9}, trunnion: vec{0, 1.5, 0.9}, recoilM: 0.08, house: dome(darkCoat, 0.36),
		cradle: bevelled(gunmetal, vec{}, vec{0.22, 0.2, 0.6}, 0.04), barrel: gunBarrel(iron, 1.3, 0.04),
	}
	dart := missile(1.9)
	return body(whippetBody(), whippetWing().paired()).carrying(
		steered.moved(vec{0, noseRadius, -2.9}),
		wheelTrain{x: 1.25, radius: 0.72, width: 0.62, axles: []float32{1.9}}.running(),
		gun.on(0),
		stores(1, dart, vec{-1.2, 1.92, 2.3}, vec{1.2, 1.92, 2.3}, vec{0, 1.92, 2.3}),
	)
}

func whippetBody() shape {
	return join(
		twoToneHull(coat, trim, station{-2.35, 0.36, 0.62, 0.14}, station{-0.9, 0.24, 0.86, 0.38}, station{0.7, 0.24, 1.22, 0.56}, station{2, 0.34, 1.2, 0.56}, station{2.7, 0.5, 1.05, 0.34}),
		canopy(darkCoat, trapezium(-1.15, 0.76, 0.8, 0.16, 0.14), trapezium(-0.35, 0.85, 1.28, 0.33, 0.17), trapezium(0.5, 1, 1.3, 0.33, 0.2)),
		numerals(white, "12", 0.3).onFlanks(vec{0.86, 0.6, 0.8}, 0),
		plank(accent, vec{0, 0.63, -2.3}, vec{0, 0.82, -1.15}, 0.14, 0.03),
		pipe(iron, 0.25, vec{0, 0.78, 2.6}, vec{0, 0.8, 3.05}), cylinder(ember, 3.05, 3.07, 0.12).moved(axisY.Mul(0.8)),
		join(
			plank(coat, vec{0.15, 0.5, -2}, vec{0.22, 0.4, -3}, 0.06, 0.2),
			loft(accent, rectangle(vec{0.1, 0.45, -2.05}, axisZ.Mul(0.25), axisY.Mul(0.02)), rectangle(vec{0.75, 0.42, -1.8}, axisZ.Mul(0.1), axisY.Mul(0.02))),
			hull(darkCoat, station{0.1, 0.35, 0.75, 0.2}, station{1.7, 0.35, 0.95, 0.2}).moved(axisX.Mul(0.66)),
			box(soot, vec{0.66, 0.55, 0.1}, vec{0.24, 0.26, 0.03}),
			pipe(chrome, 0.05, vec{0.35, 1.1, 1.45}, vec{0.62, 1.42, 1.65}).row(3, axisZ.Mul(0.2)),
			box(whiteLamp, vec{0.2, 0.58, -2.1}, vec{0.07, 0.07, 0.1}),
		).paired(),
	)
}

func whippetWing() shape {
	return join(
		loft(darkCoat, rectangle(vec{0.3, 1.05, 2.2}, axisZ.Mul(0.35), axisX.Mul(0.03)), rectangle(vec{0.45, 2.1, 2.75}, axisZ.Mul(0.22), axisX.Mul(0.03))),
		plank(coat, vec{0.75, 2.06, 2.3}, vec{0.75, 2.2, 3.15}, 1.5, 0.07),
		box(accent, vec{1.52, 2.18, 2.75}, vec{0.04, 0.5, 1}),
	)
}
