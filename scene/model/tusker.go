package model

// tusker is an armoured tank killer: a plank of a wing, two fans in pods on its back, and tusks beside a huge gun.
func tusker() recipe {
	centre := wing{root: vec{0.5, -0.55, -1.3}, tip: vec{2.8, -0.55, -1.3}, rootChord: 2.8, tipChord: 2.8, thickness: 0.14}
	outer := centre.continued(vec{8.6, 0.05, -0.9}, 1.7)
	tailplane := wing{root: vec{0, 0.25, 6.2}, tip: vec{3, 0.25, 6.2}, rootChord: 1.4, tipChord: 1.4, thickness: 0.1}
	fin := wing{root: vec{3, -0.4, 5.9}, tip: vec{3, 2.7, 6.4}, rootChord: 1.9, tipChord: 1.15, thickness: 0.09}
	pylons := hardpoint(vec{4, -0.55, 0}, 0.3, 1.5).row(2, vec{1.3, 0.13, 0})
	return body(
		tuskerFuselage(), join(centre.panel(darkCoat, 0, 1), planePod(trim, 3.8, 0.42).moved(vec{2.8, -0.75, -2.3}), pylons).paired(),
	).carrying(
		outer.mainplanes(), centre.flaps(0.15, 0.85, 0.55), tailplane.tailplanes(), fin.twinFins(), tuskerFan().moved(vec{1.6, 1.35, 1.7}).paired(),
		tricycle{nose: vec{0, -0.8, -5}, main: vec{2.8, -0.9, 0.7}, footY: -2.2, trackM: 5.6, noseRad: 0.32, mainRad: 0.46}.legs(),
		stores(1, bomb().shape.stretched(vec{1.2, 1.2, 0.9}), vec{-5.3, -0.98, 0}, vec{5.3, -0.98, 0}, vec{-4, -1.1, 0}, vec{4, -1.1, 0}),
	)
}

func tuskerFuselage() shape {
	snout := station{-6.2, -0.8, 0.5, 0.66}
	tusk := hull(white, circle(-1.5, 0.02), circle(-0.9, 0.1), circle(0, 0.15)).turned(16, axisX).turned(-14, axisY)
	return join(
		hull(trim, station{-7.2, -0.55, -0.05, 0.3}, station{-6.8, -0.72, 0.25, 0.54}, snout),
		cutHull(coat, paleCoat, 0.45, snout, station{-4.4, -0.95, 0.85, 0.8}, station{1.5, -0.9, 0.8, 0.8}, station{4.9, -0.45, 0.62, 0.55}),
		cutHull(accent, accent, 0.45, station{4.9, -0.45, 0.62, 0.55}, station{5.5, -0.35, 0.58, 0.5}), hull(coat, station{5.5, -0.35, 0.58, 0.5}, station{8, 0, 0.4, 0.18}),
		gatling(1.7, 0.24).moved(vec{0, -0.45, -6.7}), tusk.moved(vec{0.55, -0.6, -6.1}).paired(),
		planeCanopy(vec{0, 0.68, -5.7}, vec{1.05, 0.9, 3.1}), box(trimArmour, vec{0, 0, -4}, vec{1.7, 0.9, 2.2}),
		numerals(white, "10", 0.5).onFlanks(vec{0.87, 0, -4}, 0), bladeAerial(white, 0.4).at(vec{0, 0.82, -1.6}, vec{0, 0.82, 0}),
		flareBox(0.3).moved(vec{0, -0.5, 5}),
	)
}

// tuskerFan is the right engine, back from its mouth, on its stub.
func tuskerFan() recipe {
	return body(
		jetMouth(0.85), hull(steel, circle(-0.15, 0.04), circle(0.12, 0.26)), box(iron, vec{0, 0, 0.1}, vec{1.3, 0.08, 0.03}).ring(5, axisZ),
		lathe(darkCoat, 12, girth{0.42, 0.85}, girth{2, 0.85}, girth{2.9, 0.62}), hull(gunmetal, circle(2.9, 0.46), circle(3.5, 0.36)),
		plank(trim, vec{-0.4, -0.4, 1.5}, vec{-1.2, -0.9, 1.5}, 1.6, 0.3),
	).carrying(heat(0.28).moved(axisZ.Mul(3.5)))
}
