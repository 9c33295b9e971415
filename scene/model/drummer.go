package model

// drummer is a light tank. Its turret stands far back, and the whole top of it pitches with the gun and its two drums.
func drummer() recipe {
	const lengthM, radiusM = 5, 0.075
	h := tankHull{tracks: tracks{x: 1, width: 0.42, front: -2.2, back: 2, height: 0.85, wheels: 5}, nose: -2.75, brow: -1.1, tail: 2.35, roof: 1.3, inset: 0.15}
	gun := mount{
		pivot: vec{0, 1.3, 1.1}, trunnion: vec{0, 2.2, 1.1}, recoilM: 0.35,
		house: join(
			tankCasting(darkArmour, girth{0, 0.7}, girth{0.25, 0.95}, girth{0.5, 0.9}), cylinder(canvas, 0.5, 0.72, 0.66).upright(),
			loft(darkArmour, trapezium(-0.6, 0.4, 0.55, 0.09, 0.09), trapezium(0, 0.4, 1.1, 0.09, 0.09), trapezium(0.6, 0.4, 0.55, 0.09, 0.09)).moved(vec{0.84, 0, 0}).paired(),
			cylinder(steel, -0.98, 0.98, 0.13).sideways().moved(vec{0, 0.88, 0}),
		),
		cradle: join(drummerTop(), drummerDrum().moved(vec{0.56, 0.52, 0}).paired(), tankCoaxial(vec{0.32, 0, -1.7})),
		barrel: join(cannonBarrel(armour, lengthM, radiusM), muzzleBrake(lengthM, radiusM)),
	}
	return body(
		h.plating(),
		h.onGlacis(drum(rubber, 0.2, 0.26).turned(90, axisZ), 0.55, 0.8), hatch(darkArmour, 0.28).moved(vec{-0.55, 1.3, -0.7}),
		grille(trim, 0.8, 0.9, 5).moved(vec{0.5, 1.3, -0.5}),
		pipe(rust, 0.09, vec{1.24, 1.16, -1}, vec{1.26, 1.2, 0.2}),
		crate(olive, vec{0.22, 0.26, 0.8}).at(vec{-1.2, 1.03, -0.5}, vec{-1.2, 1.03, 1.7}, vec{1.2, 1.03, 1.7}),
	).carrying(h.running(), gun.on(0))
}

func drummerTop() shape {
	return join(
		loft(armour, trapezium(-1.6, -0.13, 0.13, 0.2, 0.16), trapezium(-0.5, -0.28, 0.4, 0.72, 0.6), trapezium(0.55, -0.28, 0.4, 0.72, 0.6)),
		loft(darkArmour, trapezium(0.55, -0.28, 0.3, 0.72, 0.62), trapezium(2.05, -0.02, 0.3, 0.68, 0.62)),
		cupola(darkArmour, 0.28).moved(vec{-0.24, 0.4, -0.05}), sight(darkArmour, vec{0.24, 0.18, 0.26}).moved(vec{0.34, 0.4, -0.3}),
		aerial(1.3).moved(vec{0, 0.3, 1.95}),
	)
}

// drummerDrum is a revolver's cylinder, with the bases of its shells showing behind.
func drummerDrum() shape {
	return join(
		disc(trim.bare(), 0.65, 1.9, 0.5), disc(accent, 0.8, 1, 0.52), cylinder(steel, 0.55, 2, 0.08),
		cylinder(brass, 0.6, 1.96, 0.13).moved(vec{0, 0.3, 0}).ring(4, axisZ),
	)
}
