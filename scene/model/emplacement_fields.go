package model

var (
	winding   = paint{colour: rgb(196, 108, 58), gloss: 0.6}
	fieldGlow = paint{colour: rgb(140, 210, 255), glow: 3}
)

// coilTower is a copper winding on a transformer, under a bright ring and the ball from which it strikes.
func coilTower() recipe {
	spike := mount{
		pivot: vec{0, 13, 0}, trunnion: vec{0, 13, 0},
		cradle: ball(fieldGlow, 1.15), barrel: hull(chrome, circle(-2.6, 0.05), circle(-1, 0.3)),
	}
	insulator := join(cylinder(iron, 0, 1.7, 0.12), cylinder(ceramic, 0.3, 0.5, 0.36).row(3, vec{0, 0, 0.45})).upright()
	return body(
		plinth(0.6, 3.2, 2.9), tapered(armour, vec{0, 0.6, 0}, vec{4.6, 1.8, 4.6}, 0.3), box(accent, vec{0, 2.1, 0}, vec{4.25, 0.3, 4.25}),
		insulator.moved(vec{1.6, 2.4, 1.6}).ring(4, axisY), hull(darkArmour, circle(2.4, 1.3), circle(4.2, 0.8)).upright(),
		cylinder(winding, 4.2, 10.6, 0.75).upright(), accentBand(10, 10.6, 0.95), cylinder(ceramic, 10.6, 12.1, 0.4).upright(),
		disc(winding.toned(1.2), 4.6, 4.9, 1.6).upright(), disc(winding.toned(1.2), 6.2, 6.5, 1.4).upright(), disc(winding.toned(1.2), 7.8, 8.1, 1.2).upright(),
		hoop(chrome, 12, 10.6, 11.5, 1.7, 2.6).upright(), beam(iron, 0.18, vec{0, 10.4, 0}, vec{0, 11, 1.9}).ring(4, axisY),
	).carrying(spike.on(0))
}

// warden is four horns that hold a bright orb over its close-in gun.
func warden() recipe {
	rung := func(y, z, half, depth float32) section { return deck(y, z-depth, z+depth, half, half) }
	horn := join(
		loft(armour, rung(1, 3.2, 0.8, 0.8), rung(4.6, 4.3, 0.65, 0.6), rung(7.4, 3.6, 0.45, 0.45)),
		loft(accent, rung(7.4, 3.6, 0.45, 0.45), rung(9.4, 1.9, 0.12, 0.12)), beam(fieldGlow, 0.12, vec{0, 7.2, 3.2}, vec{0, 7.2, 1.2}),
	)
	gun := closeInGun(vec{})
	gun = mount{pivot: vec{0, 2, 0}, trunnion: vec{0, 3, 0}, recoilM: gun.recoilM, house: gun.house.scaled(0.5), cradle: gun.cradle.scaled(0.5), barrel: gun.barrel.scaled(0.5)}
	halo := moving(vec{}, hoop(trim.bare(), 12, -0.15, 0.15, 1.9, 2.25).upright().turned(20, axisX), turns(Radar, axisY)).moved(vec{0, 7.2, 0})
	return body(
		plinth(1.2, 4.5, 4.1), hull(darkArmour, circle(1.2, 3), circle(2, 2.4)).upright(), accentBand(0.85, 1.1, 4.22),
		horn.ring(4, axisY).turned(45, axisY), ball(fieldGlow, 1.5).moved(vec{0, 7.2, 0}),
	).carrying(gun.on(0), halo)
}
