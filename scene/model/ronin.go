package model

// roninEdge is the colour of the blade's cut.
var roninEdge = paint{colour: rgb(255, 50, 130), glow: 4}

// ronin is a swordsman, in a wide hat and skirts of lapped plates, with a banner on its back.
func ronin() recipe {
	return biped{
		waist: vec{0, 0.9, 0}, neck: vec{0, 4, -0.1}, shoulder: vec{2.1, 3.3, 0}, elbow: vec{0.2, -2.4, 0}, hipM: 1.1, thighM: 3.8, shinM: 4.2,
		pelvis: join(
			girdle(trim, 1.1, 0.9, 0.9), pillar(accent, 0.3, tier{0.45, -1, 1, 1.25}, tier{0.95, -0.95, 0.95, 1.15}),
			lames(0.55, 3).turned(90, axisY).moved(vec{0, 0.5, -1}), plank(soot, vec{-1.7, 0.9, -1.2}, vec{-2, -1.6, 5}, 0.25, 0.5),
		),
		chest: roninChest(), head: roninHead(),
		upperArm: join(
			pin(0.6, 1, brass), pillar(trim, 0.15, tier{-2.3, -0.35, 0.35, 0.33}, tier{-0.2, -0.5, 0.5, 0.45}).moved(vec{0.2, 0, 0}),
			lames(1.05, 3).turned(14, axisZ).moved(vec{0.5, 0.9, 0}),
		),
		right: body(roninBracer(), roninSword().turned(32, axisX).moved(vec{0, 0, -2.9})),
		left: body(
			roninBracer(), hull(gunmetal, circle(-3.9, 0.5), circle(-3.2, 0.62), circle(-2.3, 0.45)),
			cylinder(azure, -3.96, -3.9, 0.34), cylinder(azure, -3.1, -2.95, 0.64).row(2, vec{0, 0, 0.35}),
		),
		thigh: join(
			pin(0.6, 1.1, brass), pillar(darkCoat, 0.3, tier{-3.6, -0.6, 0.6, 0.55}, tier{-2.6, -1, 1, 0.9}, tier{0, -0.65, 0.65, 0.6}),
			lames(0.9, 4).turned(6, axisZ).moved(vec{0.55, 0.6, 0}),
		),
		shin: join(
			pin(0.48, 1, brass), pillar(trim, 0.2, tier{-4.1, -0.3, 0.3, 0.28}, tier{-1.3, -0.45, 0.7, 0.48}, tier{-0.2, -0.4, 0.4, 0.4}),
			blade(paleCoat, tier{-3.7, -0.45, -0.2, 0.25}, tier{-0.5, -0.8, -0.3, 0.45}, tier{0.7, -0.85, -0.65, 0.15}),
			box(accent, vec{0, -2.6, 0}, vec{0.85, 0.2, 1.2}),
		),
		foot: clog(darkCoat, 0.9, 0.6, 2, 0.9, 2), pack: jumpJets(0.45, vec{0.8, 2.1, 1.3}),
	}.assembled()
}

// lames is a skirt of lapped plates that hangs from the origin, and flares towards +X.
func lames(halfLength float32, count int) shape {
	plate := join(box(coat, vec{0, -0.4, 0}, vec{0.14, 0.8, 2 * halfLength}), box(accent, vec{0, -0.82, 0}, vec{0.2, 0.12, 2.06 * halfLength}))
	return plate.turned(20, axisZ).row(count, vec{0.15, -0.66, 0})
}

func roninChest() shape {
	return join(
		pillar(gunmetal, 0.25, tier{0, -0.65, 0.65, 0.75}, tier{1.5, -0.75, 0.75, 0.9}),
		pillar(darkCoat, 0.3, tier{0, -0.75, 0.7, 0.85}, tier{0.45, -0.9, 0.8, 1}).moved(vec{0, 0.35, 0}).row(2, vec{0, 0.55, 0}),
		pillar(coat, 0.45, tier{1.45, -0.95, 0.85, 1.1}, tier{3, -1.35, 1.1, 1.7}, tier{4, -0.8, 0.9, 1.5}),
		join(disc(brass, -0.12, 0.1, 0.5), disc(roninEdge, -0.18, -0.12, 0.3)).moved(vec{0, 2.7, -1.3}),
		plank(paleCoat, vec{0.2, 3.1, -1.38}, vec{0.9, 4.1, -0.7}, 0.45, 0.16).paired(),
		gunBarrel(iron, 0.9, 0.09).moved(vec{1.1, 3.2, -0.9}),
		bevelled(trim, vec{0, 2.8, 1.3}, vec{2.2, 1.5, 0.8}, 0.25),
		beam(soot, 0.16, vec{0, 3, 1.7}, vec{0, 9, 2.7}, vec{0, 9, 4.4}),
		blade(accent, tier{4.8, 2.1, 3.8, 0.04}, tier{8.85, 2.8, 4.4, 0.04}), disc(white, -0.07, 0.07, 0.55).sideways().moved(vec{0, 7.5, 3.4}),
	)
}

func roninHead() shape {
	return join(
		cylinder(gunmetal, -0.2, 0.5, 0.32).upright(), pillar(soot, 0.2, tier{0.3, -0.5, 0.5, 0.42}, tier{1.5, -0.6, 0.6, 0.55}),
		pillar(white, 0.25, tier{0.15, -0.55, 0, 0.25}, tier{0.8, -0.75, 0, 0.56}), box(roninEdge, vec{0, 1, -0.56}, vec{0.8, 0.14, 0.14}),
		join(lathe(accent, 12, girth{0, 2.4}, girth{0.1, 2.25}), lathe(paleCoat.bare(), 12, girth{0.1, 2.25}, girth{1.05, 0.25}), cylinder(brass, 1, 1.3, 0.18)).
			upright().moved(vec{0, 1.3, 0}),
	)
}

func roninBracer() shape {
	return join(pin(0.42, 0.9, brass), hull(coat, circle(-2.4, 0.36), circle(-0.9, 0.55), circle(-0.3, 0.42)), hull(trim, circle(-0.3, 0.36), circle(0.9, 0.1)))
}

// roninSword is gripped at the origin, and curves up along -Z with its edge beneath.
func roninSword() shape {
	curved := func(p paint, low, high, lowWidth, highWidth float32) shape {
		at := func(z, rise, share float32) section {
			return trapezium(z, rise+share*low, rise+share*high, lowWidth, highWidth)
		}
		return loft(p, at(-9.6, 1.05, 0.1), at(-8.6, 0.62, 0.9), at(-5, 0.15, 1), at(-0.7, 0, 1))
	}
	return join(
		bevelled(gunmetal, vec{}, vec{0.75, 0.8, 0.9}, 0.15), cylinder(soot, -0.6, 1.3, 0.17), disc(brass, -0.72, -0.58, 0.58),
		curved(chrome, -0.1, 0.3, 0.07, 0.09), curved(roninEdge, -0.34, -0.1, 0.02, 0.07),
	)
}
