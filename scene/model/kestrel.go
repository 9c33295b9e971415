package model

// kestrel is an attack helicopter: narrow, with stepped cockpits and a radar over its rotor. Its origin is in the
// cabin, under the mast.
func kestrel() recipe {
	chin := vec{0, -1.25, -4.2}
	gun := mount{
		pivot: chin, trunnion: chin, recoilM: 0.08, barrel: gatling(1.6, 0.1),
		house:  join(hull(trim, circle(0.14, 0.26), circle(0.42, 0.34)).upright(), box(trim.bare(), vec{0.19, 0.02, 0}, vec{0.07, 0.3, 0.3}).paired()),
		cradle: join(box(gunmetal, vec{0, 0, -0.05}, vec{0.28, 0.22, 0.7}), beam(brass, 0.07, vec{0.1, 0, 0.3}, vec{0.12, 0.1, 0.46}, vec{0.1, 0.26, 0.4})),
	}
	radome := hull(paleCoat.bare(), circle(2.45, 0.3), circle(2.55, 0.55), circle(2.75, 0.55), circle(2.87, 0.3))
	return body(
		kestrelCabin(), kestrelSpine(), kestrelTail(), kestrelWing().paired(), navigationLights(vec{3.1, 0.08, 0.1}),
		skids(vec{1.35, -1.9, -2.9}, vec{1.35, -1.9, 1.8}, 0.075, vec{0.5, -0.95, -2}, vec{0.5, -0.95, 0.9}),
		join(cylinder(iron, 2.2, 2.5, 0.09), radome, cylinder(accent, 2.62, 2.68, 0.56)).upright(),
	).carrying(
		rotor{blades: 4, radiusM: 7, chordM: 0.5, gearing: 1, coneDeg: 2}.main().moved(vec{0, 2.1, 0}),
		rotor{blades: 4, radiusM: 0.95, chordM: 0.2, gearing: 3}.lifting().turned(90, axisZ).moved(vec{-0.42, 1.35, 8}),
		turboshaft(2.7, 0.42, 12).moved(vec{0.98, 0.78, -1}).paired(),
		gun.on(0),
		stores(2, missile(1.6), vec{-2.97, -0.45, -0.1}, vec{2.97, -0.45, -0.1}, vec{-2.63, -0.45, -0.1}, vec{2.63, -0.45, -0.1}),
	)
}

// kestrelWaist is where the cabin ends and the tail begins.
var kestrelWaist = station{2.9, -0.42, 0.66, 0.48}

func kestrelCabin() shape {
	nose, brow := station{-5, -0.72, -0.06, 0.42}, station{-4.5, -0.9, 0.08, 0.6}
	cheek := join(
		hull(trim, station{-3.9, -0.62, -0.42, 0.1}, station{-3.1, -0.86, -0.22, 0.32}, station{0.9, -0.92, -0.22, 0.36}, station{1.9, -0.55, -0.25, 0.12}),
		box(rubber, vec{0.06, -0.215, -2.3}, vec{0.16, 0.02, 1.2}),
	)
	return join(
		sensorBall(trim, 0.33).moved(vec{0, -0.44, -5.14}),
		twoToneHull(accent, paleCoat, nose, brow),
		twoToneHull(coat, paleCoat, brow, station{-2.9, -1.1, 0.25, 0.8}, station{-1, -1.2, 0.6, 0.88}, station{1.4, -1.12, 0.7, 0.88}, kestrelWaist),
		canopy(paleCoat,
			trapezium(-4.45, -0.1, 0.1, 0.4, 0.35), trapezium(-3.7, -0.15, 0.72, 0.6, 0.38), trapezium(-2.75, -0.05, 0.86, 0.68, 0.45),
			trapezium(-2.2, 0, 1.25, 0.71, 0.4), trapezium(-1.2, 0.15, 1.3, 0.72, 0.43)),
		cheek.moved(vec{0.66, 0, 0}).paired(),
		numerals(white, "14", 0.24).onFlanks(vec{0.99, -0.55, -2.6}, 0),
		door(trim, 0.6, 0.24).onFlanks(vec{0.995, -0.56, -1.7}, 0),
		beam(steel, 0.03, vec{0.5, -0.3, -4.4}, vec{0.72, -0.28, -4.5}, vec{0.72, -0.28, -5.1}).paired(),
		bladeAerial(steel, 0.34).mapped(func(v vec) vec { return vec{v[0], v[1] + 1.28, -1.5 - v[2]} }),
		bladeAerial(white, 0.3).turned(180, axisZ).at(vec{0, -1.14, -2}, vec{0, -1.1, 1.2}),
		headlamp(0.16).turned(180, axisZ).moved(vec{0, -1.06, -3.1}),
	)
}

// kestrelSpine is the fairing over the gearbox, and the mast that stands on it.
func kestrelSpine() shape {
	return join(
		loft(coat,
			trapezium(-1.2, 0.15, 1.36, 0.78, 0.47), trapezium(-0.6, 0.15, 1.5, 0.8, 0.46), trapezium(0.9, 0.15, 1.45, 0.76, 0.43),
			trapezium(2.1, 0.4, 1.1, 0.44, 0.26), trapezium(3.2, 0.4, 0.72, 0.2, 0.12)),
		grille(trim, 0.46, 0.7, 5).on(vec{0, 1.3, 1.42}, vec{0, 1, 0.29}),
		join(cylinder(trim.bare(), 1, 1.2, 0.13), cylinder(brass, 1.2, 1.36, 0.11), cylinder(gunmetal, 1.36, 1.4, 0.13)).upright().moved(vec{0, 0, 2.2}),
		hull(trim, circle(1.4, 0.44), circle(1.72, 0.28)).upright(),
	)
}

// kestrelWing is a stub, with a rocket pod under it and rails for two missiles at its tip.
func kestrelWing() shape {
	stub := wing{root: vec{0.7, 0.2, -0.75}, tip: vec{3.05, 0.06, -0.4}, rootChord: 1.7, tipChord: 1.1, thickness: 0.17}
	return join(
		stub.liveried(0.7),
		box(trim.bare(), vec{1.95, -0.05, 0}, vec{0.14, 0.3, 0.9}), rocketPod(2.04, 0.37).moved(vec{1.95, -0.5, -1.2}),
		cylinder(gunmetal, -0.5, -0.42, 0.385).row(2, vec{0, 0, 0.7}).moved(vec{1.95, -0.5, 0}),
		box(trim.bare(), vec{2.8, -0.1, 0.1}, vec{0.12, 0.3, 0.8}), box(gunmetal, vec{2.8, -0.26, 0.05}, vec{0.46, 0.06, 0.5}),
		box(iron, vec{2.63, -0.32, 0}, vec{0.07, 0.07, 1.1}).row(2, vec{0.34, 0, 0}),
	)
}

func kestrelTail() shape {
	bandFront, bandBack := station{4.9, -0.14, 0.62, 0.34}, station{5.6, -0.06, 0.6, 0.3}
	fin := wing{root: vec{0, 0.4, 7.05}, tip: vec{0, 2.2, 8.25}, rootChord: 1.5, tipChord: 0.75, thickness: 0.22}
	keel := wing{root: vec{0, 0.3, 6.7}, tip: vec{0, -0.35, 7.4}, rootChord: 1.5, tipChord: 0.6, thickness: 0.14}
	stabiliser := wing{root: vec{0, 0.3, 5.9}, tip: vec{1.65, 0.2, 6.55}, rootChord: 1.1, tipChord: 0.7, thickness: 0.12}
	endPlate := wing{root: vec{1.58, 0.02, 6.4}, tip: vec{1.84, 0.62, 6.9}, rootChord: 0.95, tipChord: 0.55, thickness: 0.15}
	return join(
		twoToneHull(coat, paleCoat, kestrelWaist, bandFront), hull(accent, bandFront, bandBack),
		twoToneHull(coat, paleCoat, bandBack, station{8.2, 0.14, 0.56, 0.19}, station{8.75, 0.26, 0.48, 0.1}),
		plank(trim, vec{0, 0.68, 3.1}, vec{0, 0.6, 7.3}, 0.13, 0.12), // the drive shaft's cover
		bladeAerial(white, 0.36).at(vec{0, 0.7, 3.9}, vec{0, 0.68, 4.5}),
		flareBox(0.3).moved(vec{0.52, 0.1, 3.6}).paired(), roundel(0.2).onFlanks(vec{0.4, 0.2, 4.25}, 0),
		fin.liveried(0.62), keel.panel(trim, 0, 1), beam(steel, 0.05, vec{0, -0.3, 7.6}, vec{0, -0.62, 8.2}, vec{0, -0.6, 8.45}),
		join(stabiliser.liveried(0.66), endPlate.panel(accent, 0, 1)).paired(),
		hull(trim, circle(-0.28, 0.12), circle(0.16, 0.2)).sideways().moved(vec{0, 1.35, 8}),
		box(whiteLamp, vec{0, 0.37, 8.78}, vec{0.1, 0.1, 0.1}), beacon().moved(vec{0, 2.2, 8.55}),
	)
}
