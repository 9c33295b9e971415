package model

// sirocco is a compound helicopter: a dart with long swept wings, a small rotor and a propeller in its tail. Its origin
// is under the mast.
func sirocco() recipe {
	pusher := rotor{blades: 6, radiusM: 1.45, chordM: 0.3, gearing: 3}
	return body(siroccoBody(), siroccoWing().paired(), siroccoTail(), navigationLights(vec{5.3, -0.05, 1.9})).carrying(
		heliMast(rotor{blades: 4, radiusM: 5, chordM: 0.5, gearing: 1}, vec{0, 1.75, 0}, 0.6),
		pusher.propeller().turned(180, axisY).moved(vec{0, 0.2, 6.9}),
		turboshaft(2.4, 0.36, 6).moved(vec{0.72, 0.5, -0.3}).paired(),
		stores(2, missile(2.2), vec{-5.15, -0.22, 1.4}, vec{5.15, -0.22, 1.4}, vec{-4.1, -0.48, 1.1}, vec{4.1, -0.48, 1.1}),
	)
}

var siroccoWaist = station{2.2, -0.6, 0.7, 0.6}

func siroccoBody() shape {
	brow := station{-5.5, -0.55, 0, 0.32}
	return join(
		twoToneHull(accent, accent, station{-6.7, -0.38, -0.3, 0.04}, brow), pitot(vec{0, -0.34, -6.6}, 0.9),
		twoToneHull(coat, paleCoat, brow, station{-3.6, -0.8, 0.3, 0.62}, station{-1, -0.85, 0.7, 0.74}, siroccoWaist),
		bubble(paleCoat, []int{1, 2}, station{-4.9, -0.1, 0.12, 0.16}, station{-3.9, -0.1, 0.75, 0.42}, station{-2.6, 0, 1, 0.48}, station{-1.5, 0.2, 1, 0.42}),
		hull(coat, station{-1.5, 0.2, 1.02, 0.44}, station{-0.3, 0.3, 1.25, 0.5}, station{0.9, 0.3, 1.2, 0.45}, station{3.6, 0.4, 0.66, 0.1}),
		numerals(white, "5", 0.42).onFlanks(vec{0.7, -0.18, -2.2}, 0),
		join(gunBarrel(iron, 1.6, 0.05), hull(trim, circle(-0.3, 0.12), circle(0.3, 0.18), circle(1.5, 0.08))).moved(vec{0.62, -0.6, -3.4}).paired(),
		heliWheel(vec{0.6, -0.6, -0.9}, vec{1.1, -1.32, -1}, 0.28).paired(),
	)
}

func siroccoWing() shape {
	main := wing{root: vec{0.5, -0.4, -1.1}, tip: vec{5.2, -0.05, 1.3}, rootChord: 2.9, tipChord: 1, thickness: 0.09}
	return join(
		main.liveried(0.74), main.marked(roundel(0.36), 0.52, 0.35),
		heliPod(vec{2.4, -0.72, -0.6}, 2, 0.27, 0.45), hardpoint(vec{4.1, -0.14, 1.3}, 0.26, 0.9),
	)
}

// siroccoTail has a deep keel, which keeps the propeller off the ground.
func siroccoTail() shape {
	keel := wing{root: vec{0, 0, 4.6}, tip: vec{0, -1.4, 5.7}, rootChord: 1.7, tipChord: 0.8, thickness: 0.1}
	plane := wing{root: vec{0, 0.25, 4.7}, tip: vec{2, 0.4, 5.6}, rootChord: 1.4, tipChord: 0.75, thickness: 0.09}
	finlet := wing{root: vec{2, 0.3, 5.5}, tip: vec{2.15, 1.3, 6.1}, rootChord: 0.95, tipChord: 0.5, thickness: 0.1}
	return join(
		heliBoom(siroccoWaist, station{6.8, -0.1, 0.5, 0.3}), keel.liveried(0.6), join(plane.panel(coat, 0, 1), finlet.panel(accent, 0, 1)).paired(),
		heliWheel(vec{0, -1.1, 6}, vec{0, -1.44, 6.1}, 0.16), flareBox(0.26).moved(vec{0.5, -0.2, 3.2}).paired(), beacon().moved(vec{0, 0.6, 4.2}),
	)
}
