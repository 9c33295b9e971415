package model

// The wire of a coil, and the light of its charge.
var (
	dynamoCopper = paint{colour: rgb(196, 108, 58), gloss: 0.7}
	dynamoGlow   = paint{colour: rgb(130, 200, 255), glow: 3}
)

// dynamo is a round-nosed van that carries a generator, four small coils and one tall one, with a sphere on top.
func dynamo() recipe {
	wheels := wheelTrain{x: 1.05, radius: 0.52, width: 0.4, axles: []float32{-1.7, 1.7}}
	top := vec{0, 5.6, 0.9}
	sphere := mount{
		pivot: top, trunnion: top,
		house:  lathe(chrome, 12, girth{-0.85, 0.25}, girth{-0.62, 0.6}, girth{-0.24, 0.85}, girth{0.24, 0.85}, girth{0.62, 0.6}, girth{0.85, 0.25}).upright(),
		cradle: join(hull(brass, circle(-1.3, 0.04), circle(-0.75, 0.16)), ball(dynamoGlow, 0.12).moved(axisZ.Mul(-1.38))),
	}
	return body(
		lorryFrame(-2.95, 2.8, 0.92, 1.15), wheels.mudguards(darkCoat, 0, 0), wheels.mudguards(darkCoat, 1, 1), dynamoVan(),
		dynamoCoil(2.9, 0.36, 9).moved(vec{0, 1.9, 0.9}),
		join(hoop(steel, 12, 4.2, 4.42, 0.85, 1.1), hoop(dynamoGlow, 12, 4.27, 4.35, 0.78, 0.85), box(iron, vec{0, 0.55, 4.3}, vec{0.07, 0.6, 0.07}).ring(3, axisZ)).upright().moved(axisZ.Mul(0.9)),
		join(dynamoCoil(1.1, 0.15, 4), ball(dynamoGlow, 0.16).moved(axisY.Mul(1.2))).turned(-22, axisZ).at(vec{0.8, 1.8, -0.2}, vec{0.8, 1.8, 2.1}).paired(),
	).carrying(wheels.running(), sphere.on(0))
}

// dynamoCoil stands on the origin: turns of copper round an insulator.
func dynamoCoil(height, radius float32, windings int) shape {
	pitch := height / float32(windings+1)
	return join(hull(ceramic, circle(0, radius), circle(height, 0.6*radius)), cylinder(dynamoCopper, 0.6*pitch, 1.15*pitch, 1.25*radius).row(windings, axisZ.Mul(pitch))).upright()
}

func dynamoVan() shape {
	return join(
		twoToneHull(coat, trim, station{-2.9, 0.9, 1.5, 0.6}, station{-2.4, 0.8, 1.75, 1}, station{-0.7, 0.8, 1.75, 1}),
		canopy(coat, trapezium(-2.45, 1.7, 1.75, 0.72, 0.7), trapezium(-1.95, 1.7, 2.35, 0.85, 0.6), trapezium(-0.9, 1.7, 2.35, 0.85, 0.6)),
		box(paleCoat, vec{0, 2.37, -1.4}, vec{1.24, 0.06, 1.1}), chevron(accent, 0.8).moved(vec{0, 2.4, -1.4}),
		grille(chrome, 0.7, 0.34, 3).on(vec{0, 1.2, -2.9}, axisZ.Mul(-1)),
		cutHull(coat, trim, 0.5, station{-0.7, 0.85, 1.9, 1.05}, station{2.75, 0.85, 1.9, 1.05}),
		join(disc(gunmetal, 0.9, 1.25, 0.55), hoop(dynamoCopper, 12, 1.2, 1.32, 0.3, 0.48), cylinder(dynamoGlow, 1.2, 1.28, 0.18)).sideways().moved(vec{0, 1.15, 0}).paired(),
		hazard(1.5, 0.25).on(vec{0, 1.4, 2.75}, axisZ), tapered(darkCoat, vec{0, 1.9, 0.9}, vec{1.3, 0.25, 1.3}, 0.2),
	)
}
