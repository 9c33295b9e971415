package model

// janus is an aeroplane's body between two rotors, which stand on the tips of a braced wing. Its origin is under the
// middle of that wing.
func janus() recipe {
	gun := heliChin(vec{0, -1.75, -4.6}, 0.55, join(gunBarrel(iron, 3.4, 0.1), muzzleBrake(3.4, 0.09)))
	side := body(janusWing()).carrying(
		heliMast(rotor{blades: 4, radiusM: 6.3, chordM: 0.52, gearing: 1, coneDeg: 2}, vec{6.8, 3.7, 0}, 0.9),
		turboshaft(3.8, 0.72, 0).moved(vec{6.8, 2.1, -2}),
	)
	return body(janusBody(), janusTail(), navigationLights(vec{7.6, 2.1, 0.2})).carrying(side.paired(), gun.on(0))
}

var janusWaist = station{2.6, -1.2, 1.3, 1.15}

func janusBody() shape {
	brow := station{-5.4, -1.2, 0.5, 1}
	return join(
		bubble(accent, []int{1, 2}, station{-6.9, -0.6, -0.25, 0.2}, station{-6.4, -0.98, 0.15, 0.66}, brow),
		twoToneHull(coat, paleCoat, brow, station{-3.4, -1.35, 1.3, 1.25}, station{0.5, -1.35, 1.3, 1.25}, janusWaist),
		canopy(paleCoat, trapezium(-5, 0.4, 0.7, 0.55, 0.5), trapezium(-4.3, 0.6, 1.75, 0.72, 0.48), trapezium(-3.2, 0.9, 1.85, 0.72, 0.48)),
		loft(coat, trapezium(-3.2, 0.9, 1.87, 0.75, 0.5), trapezium(0.8, 0.9, 1.7, 0.75, 0.5), trapezium(3, 1, 1.3, 0.3, 0.2)),
		porthole(0.24).onFlanks(vec{1.25, 0.15, -2.8}, 0).row(4, vec{0, 0, 0.95}), heliWheel(vec{0, -1.2, -3}, vec{0, -2.2, -3}, 0.4),
	)
}

// janusWing is the right one, which is widest at its tip, with its struts, its wheel and a box of missiles.
func janusWing() shape {
	span := wing{root: vec{0.5, 1.35, -0.7}, tip: vec{6.4, 2.1, -1.3}, rootChord: 1.6, tipChord: 2.7, thickness: 0.14}
	foot := vec{2.9, -1.2, 0.6}
	return join(
		span.liveried(0.78), span.marked(roundel(0.5), 0.58, 0.35),
		rod(paleCoat.bare(), 0.1, vec{1.1, -0.9, 0.6}, foot, vec{6.4, 1.7, 0.2}), rod(paleCoat.bare(), 0.1, foot, vec{2.9, 1.6, 0.2}),
		heliWheel(foot, vec{2.9, -2.05, 0.6}, 0.55),
		launcher(trim, 4, 3, 0.3, 2).moved(vec{4.1, 0.95, -1.9}), hardpoint(vec{4.1, 1.8, -0.6}, 0.45, 1.1),
	)
}

func janusTail() shape {
	fin := wing{root: vec{0, 1.1, 5}, tip: vec{0, 4.2, 7}, rootChord: 2.9, tipChord: 1.3, thickness: 0.11}
	plane := wing{root: vec{0, 1, 6}, tip: vec{3, 1.4, 6.8}, rootChord: 1.7, tipChord: 1, thickness: 0.11}
	return join(
		heliBoom(janusWaist, station{8, 0.65, 1.3, 0.25}), fin.liveried(0.66), plane.liveried(0.7).paired(),
		numerals(white, "22", 0.6).onFlanks(vec{0.14, 2.2, 6.7}, 0), beacon().moved(vec{0, 4.2, 7.6}),
	)
}
