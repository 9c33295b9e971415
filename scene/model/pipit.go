package model

// pipit is a biplane: staggered wings braced with struts and wires, a rotary engine, and a pilot in the open.
func pipit() recipe {
	upper := wing{root: vec{0, 1.45, -1.25}, tip: vec{3.9, 1.55, -1.05}, rootChord: 1.35, tipChord: 1.35, thickness: 0.11}
	lower := wing{root: vec{0.3, -0.5, -0.6}, tip: vec{3.4, -0.3, -0.5}, rootChord: 1.2, tipChord: 1.2, thickness: 0.11}
	tailplane := wing{root: vec{0, 0.25, 3.1}, tip: vec{1.5, 0.25, 3.5}, rootChord: 0.95, tipChord: 0.55, thickness: 0.08}
	fin := wing{root: vec{0, 0.2, 3.2}, tip: vec{0, 1.5, 3.7}, rootChord: 1.1, tipChord: 0.4, thickness: 0.08}
	return body(
		pipitFuselage(), join(upper.roundTip(), lower.liveried(0.76), lower.roundTip(), pipitRigging(), tailplane.roundTip()).paired(),
		fin.elliptical(),
	).carrying(
		upper.mainplanes(), tailplane.tailplanes(), body().carrying(fin.ofEllipse(0, 0.72).rudder(0, 1, 0.4)),
		rotor{blades: 2, radiusM: 1.2, chordM: 0.22, gearing: 3}.propeller().moved(vec{0, 0, -2.2}),
		tricycle{nose: vec{0, -0.5, -1.5}, main: vec{0.35, -0.45, 0.2}, footY: -1.6, trackM: 2, noseRad: 0.2, mainRad: 0.42}.fixedLegs(nil),
		stores(1, bomb().shape.scaled(0.4), vec{-1.5, -0.62, 0}, vec{1.5, -0.62, 0}),
		stores(2, missile(1.3), vec{-2.85, 0.5, -0.3}, vec{2.85, 0.5, -0.3}),
	)
}

func pipitFuselage() shape {
	gun := join(box(gunmetal, vec{0, 0, 0.9}, vec{0.14, 0.16, 0.7}), gunBarrel(iron, 0.9, 0.05).moved(axisZ.Mul(0.6)))
	head := join(ball(timber, 0.19), box(chrome, vec{0, 0.03, -0.17}, vec{0.3, 0.09, 0.08}))
	return join(
		radialCowling(0.66).moved(axisZ.Mul(-2.1)),
		planeBody(2, station{-1.3, -0.6, 0.6, 0.58}, station{0.9, -0.6, 0.55, 0.5}, station{2.1, -0.4, 0.48, 0.37}, station{2.5, -0.33, 0.45, 0.32},
			station{4.3, 0, 0.3, 0.07}),
		join(cylinder(timber, 0, 0.1, 0.36), cylinder(soot, 0, 0.11, 0.29)).upright().moved(vec{0, 0.5, 0.85}), head.moved(vec{0, 0.8, 0.9}),
		plank(glass, vec{0, 0.55, 0.35}, vec{0, 0.88, 0.5}, 0.5, 0.03),
		beam(white, 0.1, vec{0.1, 0.66, 1}, vec{0.3, 0.8, 1.5}, vec{0.25, 0.72, 1.85}, vec{0.38, 0.84, 2.2}), // the pilot's scarf
		gun.moved(vec{0.22, 0.68, -1.2}).paired(), exhaustStubs(3).moved(vec{0.56, -0.1, -1.2}).paired(),
		numerals(white, "5", 0.42).onFlanks(vec{0.53, 0, 0.4}, 0), flareBox(0.2).moved(vec{0, -0.4, 2.4}),
		beam(iron, 0.06, vec{-1, -1.18, 0.2}, vec{1, -1.18, 0.2}), beam(timber, 0.07, vec{0, 0, 3.7}, vec{0, -0.4, 4.1}),
	)
}

// pipitRigging holds the right wings apart.
func pipitRigging() shape {
	lowFront, lowBack, highFront, highBack := vec{2.7, -0.35, -0.35}, vec{2.7, -0.35, 0.4}, vec{2.9, 1.5, -0.85}, vec{2.9, 1.5, -0.05}
	return join(
		beam(timber, 0.1, lowFront, highFront, lowBack, highBack),
		beam(timber, 0.035, vec{0.4, 0.45, -1}, vec{0.7, 1.45, -0.95}, vec{0.4, 0.45, -0.1}, vec{0.7, 1.45, -0.2}),
		beam(steel, 0.03, vec{0.5, -0.45, -0.3}, highFront), beam(steel, 0.03, vec{0.7, 1.45, -0.95}, lowFront),
	)
}
