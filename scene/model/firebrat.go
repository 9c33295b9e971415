package model

// firebrat is an early jet: a barrel with a mouth for a nose, swept wings with fences, and its tail high on a big fin.
func firebrat() recipe {
	main := wing{root: vec{0.8, 0, -1.5}, tip: vec{5, -0.25, 1.7}, rootChord: 2.4, tipChord: 1.3, thickness: 0.1}
	fin := wing{root: vec{0, 0.6, 1.5}, tip: vec{0, 3.3, 4.6}, rootChord: 2.6, tipChord: 1.1, thickness: 0.08}
	tailplane := wing{root: vec{0, 2.3, 3.7}, tip: vec{1.9, 2.3, 5.1}, rootChord: 1.1, tipChord: 0.55, thickness: 0.08}
	fence := box(white, vec{2.1, 0.1, 0.45}, vec{0.04, 0.26, 1.9})
	return body(
		firebratBarrel(), join(fence, hardpoint(vec{2.2, -0.15, 0.4}, 0.3, 1.2), hardpoint(vec{3.4, -0.2, 1.2}, 0.22, 1)).paired(),
	).carrying(
		main.mainplanes(), fin.finned(), tailplane.tailplanes(), jetPipe(0.5).moved(vec{0, 0, 3.7}),
		airbrake(0.55, 0.9).turned(-90, axisZ).turned(-12, axisY).moved(vec{0.86, 0, 2}).paired(),
		tricycle{nose: vec{0, -0.9, -2.8}, main: vec{1.5, -0.15, 0.6}, footY: -1.95, trackM: 3.2, noseRad: 0.25, mainRad: 0.36}.legs(),
		stores(1, planePod(chrome, 2.8, 0.36).moved(axisZ.Mul(-1.4)), vec{-2.2, -0.75, 0.2}, vec{2.2, -0.75, 0.2}),
		stores(2, bomb().shape.scaled(0.75), vec{-3.4, -0.58, 1.1}, vec{3.4, -0.58, 1.1}),
	)
}

func firebratBarrel() shape {
	gun := join(gunBarrel(iron, 1.1, 0.055), planePod(trim, 1.5, 0.15).moved(axisZ.Mul(-0.3)))
	return join(
		jetMouth(0.84).moved(axisZ.Mul(-4)), box(steel, vec{0, 0, -3.92}, vec{0.07, 1.3, 0.16}),
		lathe(steel.sheeted(), 12, girth{-3.58, 0.84}, girth{-2.5, 1.05}), lathe(coat, 12, girth{-2.5, 1.05}, girth{-1.2, 1.12}, girth{0.6, 1.08}, girth{1.6, 0.94}),
		lathe(accent, 12, girth{1.6, 0.94}, girth{2, 0.86}), lathe(coat, 12, girth{2, 0.86}, girth{3.5, 0.54}),
		planeCanopy(vec{0, 1, -2.8}, vec{0.9, 0.72, 2.5}), gun.moved(vec{0.5, -0.82, -2.9}).paired(),
		numerals(white, "15", 0.46).onFlanks(vec{1.1, 0, -2}, 0), aerial(0.8).moved(vec{0.3, 1.05, 0}), flareBox(0.24).moved(vec{0, -0.78, 2.6}),
	)
}
