package model

// augurEye is the colour of the lance.
var augurEye = paint{colour: rgb(255, 170, 30), glow: 4}

// augur is a gaunt sniper, whose head is one eye in a halo. Its right arm is a lance as long as its legs, and its left a repulsor's dish.
func augur() recipe {
	vane := blade(darkCoat, tier{-7.5, 2.3, 2.4, 0.1}, tier{-2.5, 1.7, 1.9, 0.65}, tier{0, 0.6, 0.9, 0.35})
	return biped{
		waist: vec{0, 0.9, 0}, neck: vec{0, 5.6, -0.9}, shoulder: vec{2.3, 4.4, 0}, elbow: vec{0.4, -3, 0}, hipM: 1.3, thighM: 5.6, shinM: 6.6,
		pelvis: girdle(trim, 1.2, 0.95, 0.9),
		chest: join(
			cylinder(gunmetal, 0, 3, 0.42).upright(), disc(steel, 0, 0.2, 0.68).upright().moved(vec{0, 0.6, 0}).row(4, vec{0, 0.5, 0}),
			pillar(coat, 0.4, tier{2.4, -0.6, 0.7, 0.6}, tier{4.2, -1.5, 1.2, 1.8}, tier{5.3, -1, 1.1, 1.5}),
			blade(accent, tier{2.3, -0.75, 0, 0.12}, tier{4.2, -1.65, 0, 0.35}), rod(gunmetal, 0.35, vec{0, 5, 0}, vec{0, 6, -0.9}),
			join(vane.turned(7, axisZ).moved(vec{0.55, 5.1, 0.3}), vane.scaled(0.8).turned(20, axisZ).moved(vec{1.2, 5, 0.5})).paired(),
		),
		head: augurHead(),
		upperArm: join(
			pin(0.6, 1.1, augurEye), hull(paleCoat, station{-0.6, 0.1, 1, 0.9}, station{0.5, -0.2, 0.9, 1}, station{1.3, -0.6, -0.1, 0.4}).sideways(),
			plank(trim, vec{0.2, 0, 0}, vec{0.4, -3, 0}, 0.55, 0.65), piston(0.13, vec{0.25, -0.4, 0.6}, vec{0.4, -2.7, 0.5}),
		),
		right: body(augurLance()),
		left: body(
			pin(0.5, 1, augurEye), hull(coat, circle(-3.2, 0.3), circle(-1, 0.55), circle(0.8, 0.25)),
			lathe(paleCoat.bare(), 12, girth{-3.9, 1.5}, girth{-3, 0.35}), hoop(accent, 12, -4.1, -3.85, 1.3, 1.6), lens(violet, 1.2).moved(vec{0, 0, -3.65}),
		),
		thigh: join(
			pin(0.7, 1.1, accent), pillar(coat, 0.2, tier{-5.3, -0.35, 0.35, 0.3}, tier{-1.2, -0.8, 0.65, 0.55}, tier{0.2, -0.6, 0.6, 0.45}),
			piston(0.14, vec{0, -1.4, 0.85}, vec{0, -5.2, 0.5}),
		),
		shin: join(
			pin(0.55, 1, augurEye), pillar(darkCoat, 0.2, tier{-6.5, -0.25, 0.25, 0.22}, tier{-1.6, -0.4, 0.75, 0.45}, tier{-0.2, -0.35, 0.35, 0.35}),
			blade(paleCoat, tier{-4, -0.4, -0.2, 0.12}, tier{-0.2, -0.95, -0.3, 0.42}, tier{2, -1, -0.9, 0.05}), box(accent, vec{0, -4.8, 0.08}, vec{0.68, 0.5, 0.9}),
		),
		foot: talons(coat, 1, 2.9), pack: jumpJets(0.45, vec{0.6, 3.3, 0.9}),
	}.assembled()
}

func augurHead() shape {
	ray := blade(accent, tier{2.7, 0.7, 0.9, 0.22}, tier{3.7, 0.77, 0.83, 0.03})
	return join(
		lathe(paleCoat.bare(), 12, girth{-1.4, 1.25}, girth{-0.5, 1.55}, girth{0.6, 1.4}, girth{1.7, 0.5}), lens(augurEye, 1.15).moved(vec{0, 0, -1.35}),
		loft(darkCoat, trapezium(-2.4, 1.1, 1.2, 0.6, 0.5), trapezium(-0.5, 1.1, 1.7, 1.2, 0.6)),
		hoop(brass, 16, 0.68, 0.92, 2.4, 2.75), ray.turned(-36, axisZ).paired(), ray.turned(-72, axisZ).paired(), ray,
		box(gunmetal, vec{0, 1.85, 0.8}, vec{0.16, 1.3, 0.16}).ring(3, axisZ),
	).moved(vec{0, 1.6, 0})
}

func augurLance() shape {
	return join(
		pin(0.6, 1.7, augurEye),
		hull(coat, station{-5, -0.5, 0.5, 0.45}, station{-3, -0.95, 0.8, 0.75}, station{1.2, -0.8, 0.8, 0.7}), hull(trim, circle(1.2, 0.6), circle(3.4, 0.75), circle(3.8, 0.4)),
		cylinder(accent, 2.2, 2.7, 0.78), cylinder(augurEye, -14.6, -5, 0.13),
		loft(paleCoat, trapezium(-15, 0.2, 0.3, 0.07, 0.05), trapezium(-4.6, 0.2, 0.62, 0.32, 0.18)).ring(2, axisZ),
		disc(brass, -6.6, -6.4, 0.95), disc(brass, -9.1, -8.9, 0.78), disc(brass, -11.6, -11.4, 0.6),
		join(cylinder(gunmetal, -3.6, -0.9, 0.3), lens(augurEye, 0.38).moved(vec{0, 0, -3.6})).moved(vec{0, 1.1, 0}),
	)
}
