package model

// biped is a robot that does not fold. Its joints are those of the catalogue's skeleton, and each shape is drawn
// about its own. Limbs are drawn as right ones, the left forearm too.
type biped struct {
	waist, neck, shoulder, elbow vec
	hipM, thighM, shinM          float32

	pelvis, chest, head, upperArm, thigh, shin, foot shape
	right, left                                      recipe // the forearms
	pack                                             recipe // whatever moves on the chest
}

func (b biped) assembled() recipe {
	arm := func(held recipe) recipe {
		return bone(upperArm, b.upperArm, nil).carrying(bone(forearm, held.shape, nil).carrying(held.carries...).moved(b.elbow)).moved(b.shoulder)
	}
	torso := bone(chest, b.chest, nil).carrying(bone(head, b.head, nil).moved(b.neck), b.pack, arm(b.right), leftSide(arm(b.left)))
	lower := bone(shin, b.shin, nil).carrying(bone(foot, b.foot, nil).moved(axisY.Mul(-b.shinM)))
	leg := bone(thigh, b.thigh, nil).carrying(lower.moved(axisY.Mul(-b.thighM))).moved(axisX.Mul(b.hipM))
	return body().carrying(moving(vec{}, b.pelvis, slides(Sway, axisX)).named(BoneNames[0], 0).carrying(torso.moved(b.waist), bothSides(leg)))
}

// jumpJets is a pair of thrusters that point down and back, of which the right one is at a point.
func jumpJets(radius float32, at vec) recipe {
	return thruster(Jets, radius, 10*radius).turned(70, axisX).moved(at).paired()
}

// pin is a plain hinge along X about the origin, with a coloured cap at each end.
func pin(radius, width float32, ends paint) shape {
	end := width / 2
	return join(disc(gunmetal, -end, end, radius), cylinder(ends.bare(), -end-0.15*radius, end+0.15*radius, 0.55*radius)).sideways()
}

// girdle is a pelvis of some width and depth, with an axle through its hips and a ring for the waist to turn on.
func girdle(p paint, halfWidth, halfDepth, waistM float32) shape {
	return join(
		pillar(p, 0.3*halfDepth, tier{-waistM, -0.55 * halfDepth, 0.55 * halfDepth, 0.4 * halfWidth},
			tier{-0.2 * waistM, -halfDepth, halfDepth, 0.8 * halfWidth}, tier{0.75 * waistM, -halfDepth, halfDepth, halfWidth}),
		disc(gunmetal, 0.7*waistM, 1.3*waistM, 0.85*min(halfWidth, halfDepth)).upright(),
		cylinder(iron, -1.2*halfWidth, 1.2*halfWidth, 0.4*halfDepth).sideways(),
	)
}

// talons is a bird's foot, with three toes and a spur, whose sole is some way under the origin.
func talons(p paint, ankleM, toeM float32) shape {
	w := 0.11 * toeM
	toe := join(
		loft(p, trapezium(-0.7*toeM, -ankleM, -0.5*ankleM, w, 0.7*w), trapezium(0, -ankleM, 0, 1.2*w, 0.8*w)),
		loft(steel, trapezium(-toeM, -ankleM, -0.9*ankleM, 0.3*w, 0.2*w), trapezium(-0.7*toeM, -ankleM, -0.5*ankleM, w, 0.7*w)),
	)
	return join(pin(0.6*ankleM, 3.2*w, accent), toe, toe.stretched(vec{1, 1, 0.8}).turned(34, axisY).paired(), toe.stretched(vec{1, 1, 0.55}).turned(180, axisY))
}

// clog is a heavy foot with square toes, whose sole is some way under the origin.
func clog(p paint, ankleM, halfWidth, toeM, heelM float32, toes int) shape {
	sole, w := -ankleM, halfWidth/float32(toes)
	toe := loft(paleArmour, trapezium(-toeM, sole, 0.7*sole, 0.75*w, 0.6*w), trapezium(-0.55*toeM, sole, 0.25*sole, 0.92*w, 0.75*w))
	return join(
		pin(0.5*ankleM, 1.7*halfWidth, steel),
		block(gunmetal, vec{-halfWidth, sole, -0.6 * toeM}, vec{halfWidth, 0.8 * sole, heelM}),
		loft(p, trapezium(-0.6*toeM, 0.8*sole, 0.25*sole, halfWidth, 0.8*halfWidth), trapezium(0, 0.8*sole, 0, halfWidth, 0.7*halfWidth),
			trapezium(heelM, 0.8*sole, 0.45*sole, 0.9*halfWidth, 0.7*halfWidth)),
		toe.moved(axisX.Mul(w-halfWidth)).row(toes, axisX.Mul(2*w)),
	)
}

// lens is an eye that looks along -Z from the origin.
func lens(glow paint, radius float32) shape {
	r := radius
	return join(disc(gunmetal, -0.3*r, 0.4*r, r), disc(glass, -0.36*r, -0.3*r, 0.82*r), lathe(glow, 12, girth{-0.56 * r, 0.25 * r}, girth{-0.36 * r, 0.58 * r}))
}

// badge is a chevron at a robot's scale.
func badge(p paint, width float32) shape { return chevron(p, width).stretched(vec{1, 3, 1}) }
