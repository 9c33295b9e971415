package model

// hoverfly is a spotter's helicopter: a glass bubble, a bare engine and a lattice boom. Its origin is in the engine.
func hoverfly() recipe {
	return body(
		hoverflyBubble(), hoverflyEngine(), hoverflyTail(),
		join(
			beam(steel, 0.08, vec{0.4, -0.5, 0.1}, vec{1.75, -0.5, 0.1}, vec{0.45, 0.3, 0.2}),
			heliTube(1.5, 0.13).at(vec{1.75, -0.35, -0.7}, vec{1.75, -0.66, -0.7}),
		).paired(),
		skids(vec{1.2, -1.7, -2.1}, vec{1.2, -1.7, 1}, 0.055, vec{0.4, -0.9, -1.4}, vec{0.4, -0.7, 0.5}),
	).carrying(
		heliMast(rotor{blades: 2, radiusM: 5.4, chordM: 0.36, gearing: 1, coneDeg: 2}, vec{0, 2.3, 0}, 1.5),
		heliTailRotor(2, 0.8, vec{0, 0.95, 7.1}),
		heliChin(vec{0, -1.25, -1.9}, 0.2, gatling(1.1, 0.07)).on(0),
		heliChin(vec{}, 0.24, heliLens(redLamp, 0.5, 0.11)).perched(vec{0, 1.62, -1.35}).on(2),
	)
}

func hoverflyBubble() shape {
	const sides, floorStrips = 16, 2
	profile := []girth{{-1.2, 0.3}, {-0.98, 0.74}, {-0.5, 1.12}, {0.1, 1.22}, {0.6, 1.08}}
	var s shape
	for i, to := range profile[1:] {
		from := profile[i]
		s = join(s, lathe(coat, sides, from, to)[:floorStrips], lathe(glass, sides, from, to)[floorStrips:],
			beam(paleCoat.bare(), 0.05, vec{0, from.radius, from.z}, vec{0, to.radius, to.z}),
			beam(accent, 0.07, vec{0.85 * from.radius, -0.56 * from.radius, from.z}, vec{0.85 * to.radius, -0.56 * to.radius, to.z}).paired())
	}
	return join(s,
		hoop(paleCoat.bare(), sides, -0.53, -0.47, 1.08, 1.145), hoop(accent, sides, 0.5, 0.64, 1, 1.14),
		lathe(coat, sides, girth{0.6, 1.08}, girth{0.9, 0.75}), headlamp(0.16).moved(vec{0, -0.72, -1.02}),
	).moved(vec{0, 0.15, -1.4})
}

// hoverflyEngine stands upright in a cage, between two saddle tanks.
func hoverflyEngine() shape {
	tank := join(
		hull(accent, circle(-0.6, 0.14), circle(-0.4, 0.32)), hull(coat, circle(-0.4, 0.32), circle(0.6, 0.32), circle(0.85, 0.12)),
		cylinder(steel, -0.2, -0.13, 0.335).row(2, vec{0, 0, 0.55}),
	)
	return join(
		heliTruss(trapezium(-0.6, -0.75, 0.75, 0.5, 0.5), hoverflyWaist, 2, 0.08), tank.moved(vec{0.62, 1.1, 0.15}).paired(),
		cylinder(gunmetal, -0.65, 0.8, 0.3).upright(), box(steel, vec{0, -0.35, 0.1}, vec{0.92, 0.16, 0.42}).row(3, vec{0, 0.26, 0}),
		pipe(rust, 0.07, vec{0.3, -0.4, 0.3}, vec{0.36, -0.8, 1.1}).paired(), flareBox(0.28).moved(vec{0, -0.6, 1.3}),
	)
}

var hoverflyWaist = trapezium(1.1, -0.55, 0.7, 0.42, 0.42)

func hoverflyTail() shape {
	keel := wing{root: vec{0, 0.45, 5.6}, tip: vec{0, -0.5, 6.4}, rootChord: 1.2, tipChord: 0.45, thickness: 0.08}
	plane := wing{root: vec{0, 0.55, 4.6}, tip: vec{1.1, 0.55, 4.65}, rootChord: 0.6, tipChord: 0.5, thickness: 0.12}
	return join(
		heliTruss(hoverflyWaist, trapezium(6.5, 0.4, 0.62, 0.08, 0.08), 7, 0.085), rod(steel, 0.04, vec{0, 0.76, 0.3}, vec{0, 0.68, 6.5}),
		beam(coat.bare(), 0.18, vec{0, 0.5, 6.4}, vec{0, 0.95, 7.1}), keel.liveried(0.5), plane.liveried(0.6).paired(),
		beam(accent, 0.06, vec{0, -0.4, 6.7}, vec{0, -0.1, 7.6}, vec{0, 0.6, 8.1}, vec{0, 1.3, 8.1}), // the tail rotor's guard
		beacon().moved(vec{0, 0.76, 3}),
	)
}
