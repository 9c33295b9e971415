package model

// gnat is a scout helicopter: a glass egg on skids, with a fan in its tail. Its origin is in the cabin, under the mast.
func gnat() recipe {
	fan := rotor{blades: 7, radiusM: 0.4, chordM: 0.1, gearing: 3}
	return body(
		gnatEgg(), gnatRoof(), gnatTail(), gnatArms().paired(), navigationLights(vec{2.7, -0.6, -0.17}).scaled(0.6),
		skids(vec{0.95, -1.45, -1.3}, vec{0.95, -1.45, 1}, 0.045, vec{0.4, -0.75, -0.8}, vec{0.4, -0.7, 0.55}),
	).carrying(
		rotor{blades: 5, radiusM: 4, chordM: 0.26, gearing: 1, coneDeg: 2.5}.main().moved(vec{0, 1.45, 0}),
		fan.spinning(cylinder(steel, -0.08, 0.08, 0.1).upright(), 0.08, 30).turned(90, axisZ).moved(gnatFan),
		heat(0.12).turned(10, axisX).moved(vec{0, -0.04, 1.95}),
	)
}

var gnatFan = vec{0, 0.68, 4.55}

// gnatEgg is the cabin, glazed above the floor as far back as the mast.
func gnatEgg() shape {
	const sides, floorStrips = 16, 2
	profile := []girth{{-1.82, 0.22}, {-1.65, 0.52}, {-1.25, 0.79}, {-0.65, 0.92}, {0.05, 0.9}, {0.75, 0.76}, {1.35, 0.5}, {1.7, 0.26}}
	var s shape
	for i, to := range profile[1:] {
		from, upper := profile[i], coat
		if to.z < 0.1 {
			upper = glass
		}
		floor := floorStrips
		if i == 3 {
			floor++ // the doors' lower halves
		}
		s = join(s, lathe(paleCoat, sides, from, to)[:floorStrips], lathe(coat, sides, from, to)[floorStrips:floor], lathe(upper, sides, from, to)[floor:])
		if upper == glass {
			s = join(s, beam(accent, 0.06, vec{0, from.radius, from.z}, vec{0, to.radius, to.z}),
				beam(accent, 0.06, vec{0.85 * from.radius, -0.56 * from.radius, from.z}, vec{0.85 * to.radius, -0.56 * to.radius, to.z}).paired())
		}
	}
	frame := func(p paint, g girth, width float32) shape {
		return hoop(p.bare(), sides, g.z-width/2, g.z+width/2, g.radius-0.04, g.radius+0.025)
	}
	s = join(s, frame(coat, profile[2], 0.05), frame(coat, profile[3], 0.1), frame(accent, profile[4], 0.14),
		lathe(accent, sides, girth{-1.87, 0.11}, girth{-1.81, 0.24}), cylinder(whiteLamp, -1.885, -1.86, 0.07))
	// The nose droops and the tail rises.
	egg := s.mapped(func(v vec) vec { return vec{0.9 * v[0], v[1] + 0.11*v[2], v[2]} })
	return join(egg,
		numerals(white, "3", 0.3).onFlanks(vec{0.755, 0.08, 0.42}, 0),
		box(steel, vec{0.82, -0.12, -0.15}, vec{0.03, 0.03, 0.14}).paired(),
		sensorBall(trim, 0.17).moved(vec{0, -1.02, -1.4}),
		pipe(gunmetal, 0.17, vec{0, 0.05, 1.45}, vec{0, -0.04, 1.95}),
		flareBox(0.26).moved(vec{0, -0.37, 1.46}),
	)
}

// gnatRoof is the engine's cowl, and the mast with a sight on top.
func gnatRoof() shape {
	return join(
		hull(accent, station{-0.55, 0.72, 1.06, 0.22}, station{-0.35, 0.65, 1.14, 0.3}),
		hull(coat, station{-0.35, 0.65, 1.14, 0.3}, station{0.6, 0.55, 1.16, 0.32}, station{1.7, 0.42, 0.82, 0.19}),
		box(soot, vec{0, 0.95, -0.55}, vec{0.28, 0.12, 0.03}),
		grille(trim, 0.22, 0.5, 4).on(vec{0, 1.04, 1}, vec{0, 1, 0.31}), grille(trim, 0.5, 0.2, 3).onFlanks(vec{0.31, 0.92, 0.3}, 0),
		cylinder(iron, 1.1, 1.7, 0.05).upright(), sensorBall(paleCoat, 0.22).moved(vec{0, 1.88, 0}),
	)
}

// gnatArms is the right end of a plank through the cabin, with a gun and a rocket pod.
func gnatArms() shape {
	return join(
		plank(trim, vec{0.6, -0.36, -0.1}, vec{1.62, -0.36, -0.1}, 0.5, 0.07), beam(steel, 0.04, vec{0.78, 0.1, 0.1}, vec{1.35, -0.33, 0}),
		gatling(0.9, 0.075).moved(vec{1.1, -0.55, -0.4}), bevelled(gunmetal, vec{1.1, -0.53, -0.15}, vec{0.2, 0.26, 0.6}, 0.04),
		crate(olive, vec{0.26, 0.22, 0.36}).moved(vec{1.02, -0.33, -0.08}), beam(brass, 0.07, vec{1.02, -0.2, 0.1}, vec{1.06, -0.3, 0.26}, vec{1.1, -0.5, 0.16}),
		box(iron, vec{1.55, -0.44, -0.1}, vec{0.07, 0.14, 0.44}), rocketPod(1.35, 0.21).moved(vec{1.55, -0.68, -0.8}),
	)
}

func gnatTail() shape {
	at := func(z, radius float32) station { return station{z, 0.62 - radius, 0.62 + radius, radius} }
	fin := wing{root: vec{0, 1.05, 4.3}, tip: vec{0, 1.75, 4.8}, rootChord: 0.7, tipChord: 0.42, thickness: 0.18}
	keel := wing{root: vec{0, 0.3, 4.3}, tip: vec{0, -0.15, 4.7}, rootChord: 0.6, tipChord: 0.3, thickness: 0.16}
	tee := wing{root: vec{0, 1.76, 4.75}, tip: vec{0.8, 1.8, 4.9}, rootChord: 0.5, tipChord: 0.34, thickness: 0.13}
	duct := join(hoop(coat.bare(), 12, -0.1, 0.1, 0.46, 0.6), hoop(accent, 12, -0.13, 0.13, 0.42, 0.48), box(iron, vec{0, 0.22, 0.08}, vec{0.04, 0.44, 0.03}).ring(3, axisZ))
	return join(
		twoToneHull(coat, paleCoat, at(1.5, 0.2), at(2.8, 0.15)), hull(accent, at(2.8, 0.15), at(3.15, 0.14)), twoToneHull(coat, paleCoat, at(3.15, 0.14), at(4.04, 0.12)),
		duct.sideways().moved(gnatFan), fin.panel(coat, 0, 1), keel.panel(trim, 0, 1), tee.liveried(0.55).paired(),
		aerial(0.7).moved(vec{0, 0.72, 3.5}), bladeAerial(white, 0.22).turned(180, axisZ).moved(vec{0, 0.46, 2.5}),
		beacon().moved(vec{0, 1.78, 4.95}), box(whiteLamp, vec{0, 0.68, 5.17}, vec{0.07, 0.07, 0.07}),
	)
}
