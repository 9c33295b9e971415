package model

// pillbox is a squat drum of concrete under a thick lid, with a slit round its front and a door behind.
func pillbox() recipe {
	gun := mount{
		pivot: vec{0, 1.5, 0}, trunnion: vec{0, 1.5, -2.7}, recoilM: 0.08,
		cradle: ball(gunmetal, 0.34), barrel: gunBarrel(gunmetal, 1.5, 0.08),
	}
	return body(
		plinth(1.2, 3.2, 2.85), cylinder(soot, 1.2, 1.8, 2.5).upright(), accentBand(1.8, 2, 2.95),
		hull(castConcrete, circle(2, 3.1), circle(2.35, 3.1), circle(2.75, 2.2)).upright(),
		block(castConcrete, vec{-2.2, -footingM, 1.2}, vec{2.2, 1.9, 3}), box(darkArmour, vec{0, 0.9, 3}, vec{1.2, 1.7, 0.16}),
		hazard(1.6, 0.25).on(vec{0, 1.85, 3.11}, axisZ), cylinder(darkArmour, 2.7, 2.85, 1.5).upright(),
		cupola(armour, 0.6).moved(vec{0, 2.85, 0.2}), aerial(2).moved(vec{1.6, 2.6, 1.3}),
	).carrying(gun.on(0))
}

// flakPit is one long gun on a pedestal, behind a winged shield, in a ring of sandbags.
func flakPit() recipe {
	wing := plank(armour, vec{0.4, 2, -1.1}, vec{1.6, 2, -0.5}, 0.1, 2)
	gun := mount{
		pivot: vec{0, 0.4, 0}, trunnion: vec{0, 2.5, 0}, recoilM: 0.7,
		house: join(
			hull(darkArmour, circle(0, 1.3), circle(1.2, 0.7)).upright(), tapered(armour, vec{0.55, 1.1, 0}, vec{0.3, 1.4, 1.3}, 0.08).paired(),
			wing.paired(), plank(accent, vec{0.4, 3, -1.1}, vec{1.6, 3, -0.5}, 0.14, 0.22).paired(), sailor().moved(vec{1.3, 0, 1}),
		),
		cradle: join(bevelled(darkArmour, vec{0, 0, 0.4}, vec{0.75, 0.75, 2.8}, 0.12), cylinder(steel, -2.4, 0, 0.16).moved(vec{0, 0.45, 0})),
		barrel: join(gunBarrel(coat, 6.5, 0.14), muzzleBrake(6.5, 0.14)),
	}
	rounds := join(crate(olive, vec{1.2, 0.6, 0.7}), cylinder(brass, 0.6, 1.6, 0.1).upright().abreast(3, 0.3))
	return body(
		lathe(canvas.toned(0.7), 16, girth{-footingM, 5.1}, girth{0.15, 4.6}).upright(), sandbags(4.1, 14, 3),
		rounds.moved(vec{0, 0.15, 2.8}).ring(3, axisY),
	).carrying(gun.on(0))
}

// coastGun is a ship's turret on a stepped barbette, with the arms of a rangefinder across its roof.
func coastGun() recipe {
	gun := mount{
		pivot: vec{0, 2.2, 0}, trunnion: vec{0, 3.6, -2.4}, recoilM: 1.2,
		house: join(
			disc(gunmetal, -0.05, 0.3, 3.2).upright(), slab(armour, 0.3, 2.8, 0.7, rib{-3.4, 1.7}, rib{-1.4, 3.1}, rib{2.6, 3.1}, rib{4.2, 2.2}),
			box(accent, vec{0, 2.8, -0.8}, vec{4.4, 0.06, 0.7}), cupola(darkArmour, 0.6).moved(vec{-1.1, 2.8, 0.5}),
			cylinder(darkCoat.bare(), -4, 4, 0.3).sideways().moved(vec{0, 3.1, 2.2}), sight(darkArmour, vec{0.8, 0.8, 0.9}).moved(vec{4, 2.7, 2.2}).paired(),
			numerals(white, "12", 0.9).onFlanks(vec{2.8, 1.5, 0.6}, 16),
		),
		cradle: join(disc(trim.bare(), -0.8, 0.8, 1.1).sideways(), hull(canvas, circle(-2.2, 0.42), circle(-0.8, 0.66))),
		barrel: gunBarrel(paleCoat, 10, 0.25),
	}
	buttress := loft(castConcrete, trapezium(4.4, -footingM, 1.9, 0.7, 0.5), trapezium(7, -footingM, 0.3, 0.7, 0.5))
	return body(plinth(1.3, 6, 5.6), plinth(2.2, 4.8, 4.5), accentBand(1.75, 2, 4.62), buttress.ring(4, axisY).turned(45, axisY)).carrying(gun.on(0))
}
