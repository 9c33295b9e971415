package model

// A soldier's channels. Each leg has LegChannels of them: the left's come first.
const (
	HipSwing    = Limb + iota // rad forward
	HipSplay                  // rad to the right
	KneeBend                  // rad
	AnkleBend                 // rad, toes up
	LegChannels = 4
	Stoop       = Limb + 2*LegChannels // rad that the trunk leans forward; the head and the weapon stay level
)

var skin = paint{colour: rgb(214, 160, 122), gloss: 0.1}

// rifleman stands with his rifle at his shoulder. A soldier's origin is at the hips.
func rifleman() recipe {
	pack := join(
		bevelled(trim.bare(), vec{0, 0.36, 0.24}, vec{0.34, 0.36, 0.2}, 0.04),
		box(canvas, vec{0, 0.3, 0.35}, vec{0.2, 0.16, 0.05}),
		cylinder(canvas, -0.21, 0.21, 0.075).sideways().moved(vec{0, 0.6, 0.25}),
	)
	return soldier{pack: pack, hat: helmet(), weapon: rifle(), trunnion: vec{0.13, 0.56, 0}, right: vec{0, -0.1, -0.36}, left: vec{-0.02, -0.06, -0.58}}.standing()
}

// rocketeer has a launcher on his shoulder, and two more rockets on his back.
func rocketeer() recipe {
	spare := join(cylinder(gunmetal, -0.45, 0, 0.03), warhead().turned(180, axisY)).upright().moved(vec{-0.06, 0.58, 0.24})
	pack := join(bevelled(trim.bare(), vec{-0.02, 0.28, 0.23}, vec{0.32, 0.3, 0.17}, 0.03), spare.at(vec{-0.07, 0, 0}, vec{0.1, 0, 0}))
	tube := join(
		cylinder(olive, -0.6, 0.4, 0.06), hull(gunmetal, circle(0.4, 0.06), circle(0.58, 0.1)), cylinder(accent, -0.58, -0.5, 0.068),
		box(gunmetal, vec{0, -0.12, -0.28}, vec{0.04, 0.14, 0.05}).row(2, vec{0, 0, -0.18}),
		box(gunmetal, vec{-0.09, 0.06, -0.27}, vec{0.06, 0.07, 0.14}),
	)
	weapon := body(tube).carrying(moving(vec{}, warhead().moved(vec{0, 0, -0.6}), shown(Recoil, -1, 0.01)))
	return soldier{pack: pack, hat: helmet(), weapon: weapon, trunnion: vec{0.22, 0.68, 0}, right: vec{0, -0.15, -0.27}, left: vec{-0.02, -0.15, -0.45}}.standing()
}

// warhead points forward from the origin.
func warhead() shape {
	return join(hull(olive, circle(-0.16, 0.07), circle(0, 0.035)), hull(yellow, circle(-0.32, 0.012), circle(-0.16, 0.07)))
}

// rifle has its butt near the origin, and its bore along the Z axis.
func rifle() recipe {
	return moving(vec{}, join(
		loft(timber, trapezium(-0.3, -0.04, 0.02, 0.022, 0.022), trapezium(-0.08, -0.1, 0.02, 0.026, 0.026)),
		box(gunmetal, vec{0, -0.005, -0.41}, vec{0.055, 0.085, 0.24}),
		box(timber, vec{0, -0.005, -0.64}, vec{0.06, 0.07, 0.22}),
		box(gunmetal, vec{0, 0, -0.88}, vec{0.028, 0.028, 0.28}),
		box(iron, vec{0, 0, -1.02}, vec{0.042, 0.042, 0.07}),
		box(gunmetal, vec{0, 0.04, -0.82}, vec{0.014, 0.06, 0.02}),
		box(soot, vec{0, 0.07, -0.4}, vec{0.04, 0.045, 0.15}),
		plank(gunmetal, vec{0, -0.04, -0.47}, vec{0, -0.2, -0.52}, 0.035, 0.07),
	), slides(Recoil, axisZ.Mul(0.03)))
}

// soldier is what tells one from another.
type soldier struct {
	pack        shape  // on the trunk
	hat         shape  // about the foot of the neck
	weapon      recipe // about its trunnion
	trunnion    vec
	right, left vec // the hands, about the trunnion
}

func (s soldier) standing() recipe {
	const neckY, shoulderY = 0.62, 0.52
	arms := join(
		soldierArm(vec{0.26, shoulderY, 0}, vec{0.33, 0.34, -0.16}, s.trunnion.Add(s.right)),
		soldierArm(vec{-0.25, shoulderY, -0.03}, vec{-0.14, 0.37, -0.3}, s.trunnion.Add(s.left)),
	)
	trunk := moving(vec{0, 0.1, 0}, join(soldierTrunk(), s.pack), turns(TurretYaw, axisY).times(-1), turns(Stoop, axisX).times(-1)).carrying(
		moving(vec{0, neckY, 0}, join(soldierFace(), s.hat).moved(vec{0, neckY, 0}), turns(Stoop, axisX), turns(GunPitch, axisX).times(0.6)),
		moving(vec{0, s.trunnion.Y(), 0}, arms, turns(Stoop, axisX), turns(GunPitch, axisX)).carrying(s.weapon.moved(s.trunnion)),
	)
	return body(
		bevelled(darkCoat.bare(), vec{0, 0.01, 0}, vec{0.38, 0.22, 0.25}, 0.04),
		box(rubber, vec{0, 0.1, 0}, vec{0.4, 0.055, 0.27}),
		box(brass, vec{0, 0.1, -0.14}, vec{0.06, 0.045, 0.015}),
		bevelled(canvas, vec{0.21, 0.03, 0.07}, vec{0.08, 0.15, 0.11}, 0.02).paired(),
	).carrying(trunk, soldierLeg(-1, 0), soldierLeg(1, LegChannels))
}

func soldierTrunk() shape {
	return join(
		loft(coat.bare(), deck(0.1, -0.115, 0.115, 0.18, 0.18), deck(0.5, -0.135, 0.135, 0.22, 0.22), deck(0.61, -0.08, 0.1, 0.15, 0.15)),
		bevelled(trim.bare(), vec{0, 0.35, -0.005}, vec{0.35, 0.38, 0.32}, 0.035),
		box(canvas, vec{-0.1, 0.27, -0.18}, vec{0.08, 0.13, 0.05}).row(3, vec{0.1, 0, 0}),
		beam(canvas, 0.05, vec{0.12, 0.5, -0.145}, vec{0.12, 0.6, -0.07}, vec{0.12, 0.6, 0.1}, vec{0.12, 0.5, 0.17}).paired(),
	)
}

// soldierHead stands on the origin.
func soldierHead() shape { return join(soldierFace(), helmet()) }

func soldierFace() shape {
	return join(
		box(accent, vec{0, 0.005, 0}, vec{0.19, 0.06, 0.19}),
		bevelled(skin, vec{0, 0.125, -0.01}, vec{0.19, 0.2, 0.2}, 0.025),
		box(skin.toned(0.9), vec{0, 0.105, -0.118}, vec{0.035, 0.04, 0.025}),
		box(glass, vec{0, 0.155, -0.095}, vec{0.2, 0.05, 0.06}),
	)
}

func helmet() shape {
	return join(
		box(rubber, vec{0.097, 0.11, -0.02}, vec{0.012, 0.16, 0.025}).paired(),
		hull(coat.bare(), circle(0.185, 0.145), circle(0.205, 0.132), circle(0.28, 0.12), circle(0.34, 0.065)).upright(),
		cylinder(accent, 0.21, 0.24, 0.135).upright(),
		loft(coat.bare(), deck(0.11, 0.02, 0.15, 0.135, 0.11), deck(0.19, -0.03, 0.14, 0.135, 0.1)),
	)
}

func soldierArm(shoulder, elbow, hand vec) shape {
	wrist := lerp(elbow, hand, 0.82)
	return join(
		bevelled(accent, shoulder, vec{0.15, 0.15, 0.16}, 0.035),
		rod(coat.bare(), 0.06, shoulder, elbow), ball(darkCoat.bare(), 0.064).moved(elbow), rod(coat.bare(), 0.052, elbow, wrist),
		box(rubber, hand, vec{0.085, 0.085, 0.1}),
	)
}

// soldierLeg is on the left or the right, by a sign.
func soldierLeg(side float32, channels Channel) recipe {
	const kneeY, ankleY, soleY = -0.44, -0.84, -0.95
	limb := func(p paint, top, bottom, upper, lower float32) shape {
		return hull(p, circle(bottom, lower), circle(top, upper)).upright()
	}
	thigh := join(limb(darkCoat.bare(), 0, kneeY, 0.1, 0.08), box(coat.bare(), vec{0.09 * side, -0.22, 0}, vec{0.04, 0.15, 0.11}))
	shin := join(
		limb(darkCoat.bare(), kneeY, -0.7, 0.08, 0.072), limb(rubber, -0.7, ankleY, 0.068, 0.062),
		bevelled(trim.bare(), vec{0, kneeY - 0.01, -0.025}, vec{0.15, 0.16, 0.15}, 0.035),
	)
	boot := join(
		loft(rubber, trapezium(-0.19, soleY+0.025, soleY+0.075, 0.055, 0.04), trapezium(-0.05, soleY+0.025, ankleY+0.01, 0.066, 0.055), trapezium(0.075, soleY+0.025, ankleY+0.01, 0.06, 0.055)),
		block(soot, vec{-0.068, soleY, -0.2}, vec{0.068, soleY + 0.025, 0.08}),
	)
	return moving(vec{}, thigh, turns(HipSplay+channels, axisZ), turns(HipSwing+channels, axisX)).carrying(
		moving(vec{0, kneeY, 0}, shin, turns(KneeBend+channels, axisX).times(-1)).carrying(
			moving(vec{0, ankleY, 0}, boot, turns(AnkleBend+channels, axisX)),
		),
	).moved(vec{0.11 * side, 0, 0})
}
