package model

// midge is an autogyro: a seat on a keel, with a propeller behind it and a free rotor on a pole. Its origin is in the
// pilot's lap.
func midge() recipe {
	blades := rotor{blades: 2, radiusM: 3.6, chordM: 0.22, gearing: 1, coneDeg: 3}
	pusher := rotor{blades: 3, radiusM: 0.8, chordM: 0.15, gearing: 3}
	return body(midgeFrame(), midgePilot(), midgeEngine(), midgeTail(), midgeArms().paired()).carrying(
		blades.main().turned(5, axisX).moved(vec{0, 1.95, 0.15}),
		pusher.propeller().turned(180, axisY).moved(vec{0, 0.35, 1.15}),
	)
}

func midgeFrame() shape {
	brow := station{-1.55, -0.6, -0.05, 0.32}
	return join(
		beam(trim.bare(), 0.12, vec{0, -0.62, -1.2}, vec{0, -0.62, 1.6}, vec{0, -0.45, 2.7}),
		beam(coat.bare(), 0.13, vec{0, -0.6, 0.4}, vec{0, 1.1, 0.35}, vec{0, 1.8, 0.15}),
		beam(steel, 0.03, vec{0.12, -0.4, 0.2}, vec{0.1, 1.8, 0.05}).paired(),
		twoToneHull(accent, paleCoat, station{-2, -0.44, -0.28, 0.1}, brow),
		twoToneHull(coat, paleCoat, brow, station{-0.8, -0.68, 0.1, 0.42}), twoToneHull(coat, paleCoat, station{-0.8, -0.68, -0.2, 0.42}, station{0.25, -0.64, -0.28, 0.36}),
		loft(glass, trapezium(-1.15, 0, 0.05, 0.22, 0.2), trapezium(-0.82, 0.05, 0.48, 0.28, 0.16)),
		numerals(white, "1", 0.22).onFlanks(vec{0.39, -0.3, -1.1}, 0),
		heliWheel(vec{0, -0.55, -1.4}, vec{0, -0.92, -1.55}, 0.18), heliWheel(vec{0, -0.55, 0.4}, vec{1, -0.86, 0.5}, 0.24).paired(),
		hull(accent, station{0.1, -0.82, -0.72, 0.04}, station{0.45, -0.88, -0.56, 0.13}, station{1.05, -0.8, -0.72, 0.03}).moved(vec{1, 0, 0}).paired(),
		ball(olive, 0.09).moved(vec{0.1, -0.76, -0.6}).row(4, vec{0, 0, 0.21}).paired(),
	)
}

func midgePilot() shape {
	return join(
		plank(rubber, vec{0, -0.3, 0.05}, vec{0, 0.55, 0.24}, 0.5, 0.09), plank(canvas, vec{0, -0.28, -0.14}, vec{0, 0.42, 0}, 0.42, 0.26),
		ball(white, 0.16).moved(vec{0, 0.6, -0.04}), box(glass, vec{0, 0.61, -0.16}, vec{0.24, 0.1, 0.12}),
		beam(canvas, 0.11, vec{0.26, 0.33, -0.02}, vec{0.3, 0.02, -0.25}, vec{0.08, 0.04, -0.58}).paired(),
		beam(canvas, 0.16, vec{0.12, -0.2, -0.2}, vec{0.17, -0.06, -0.8}).paired(),
		plank(accent, vec{0, 0.44, 0.08}, vec{0.3, 0.5, 0.45}, 0.03, 0.1), // his scarf
	)
}

// midgeEngine is a flat four, under its tank.
func midgeEngine() shape {
	pot := join(box(iron, vec{0.28, 0.35, 0.6}, vec{0.3, 0.16, 0.16}), box(steel, vec{0.44, 0.35, 0.6}, vec{0.06, 0.2, 0.19}))
	return join(
		bevelled(gunmetal, vec{0, 0.33, 0.74}, vec{0.36, 0.42, 0.68}, 0.06), pot.row(2, vec{0, 0, 0.24}).paired(),
		beam(rust, 0.06, vec{0.34, 0.28, 0.6}, vec{0.3, -0.1, 0.75}, vec{0.3, -0.14, 1}).paired(),
		drum(coat, 0.7, 0.2).moved(vec{0, 0.8, 0.62}),
	)
}

func midgeTail() shape {
	fin := wing{root: vec{0, -0.5, 1.85}, tip: vec{0, 1.05, 2.35}, rootChord: 1.1, tipChord: 0.6, thickness: 0.09}
	plane := wing{root: vec{0, -0.4, 2.1}, tip: vec{0.95, -0.36, 2.25}, rootChord: 0.7, tipChord: 0.55, thickness: 0.1}
	finlet := wing{root: vec{0.95, -0.55, 2.15}, tip: vec{1.02, 0.2, 2.45}, rootChord: 0.7, tipChord: 0.4, thickness: 0.1}
	return join(fin.liveried(0.62), join(plane.panel(coat, 0, 1), finlet.panel(accent, 0, 1)).paired(), beacon().scaled(0.6).moved(vec{0, 1.05, 2.6}))
}

// midgeArms is the right side's two guns and its launcher.
func midgeArms() shape {
	return join(
		plank(trim.bare(), vec{0.3, -0.42, -0.55}, vec{0.85, -0.42, -0.55}, 0.24, 0.05),
		join(gunBarrel(iron, 0.9, 0.03), box(gunmetal, vec{0, 0, 0.2}, vec{0.11, 0.14, 0.5})).at(vec{0.52, -0.33, -0.8}, vec{0.52, -0.52, -0.8}),
		heliTube(1.2, 0.09).moved(vec{0.85, -0.35, -1.2}),
	)
}
