package model

import "github.com/go-gl/mathgl/mgl32"

// colossusArm is the right one. As it folds, the cannon runs up to the shoulder and becomes one of the turret's.
func colossusArm() recipe {
	barrel := moving(vec{}, colossusBarrel(), slides(Recoil, axisZ.Mul(1.3)))
	cannon := bone(forearm, colossusBreech(), []joint{shifted(vec{0, 3.9, 0}, 0.45, 0.95)}, hinged(90, axisX, 0.35, 0.9), turns(GunPitch, axisX))
	return bone(upperArm, colossusShoulder(), []joint{shifted(vec{-0.8, 0, 0.5}, 0.5, 0.95)}).carrying(
		cannon.carrying(barrel).moved(vec{0.3, -3.9, 0}),
	)
}

func colossusShoulder() shape {
	// The pauldron is built along Z and laid sideways, so that it tapers outward.
	pauldron := join(
		hull(armour, station{-1.2, -0.6, 2, 1.9}, station{0.9, -0.9, 1.9, 2.1}),
		hull(accent, station{0.9, -0.9, 1.9, 2.1}, station{1.3, -0.95, 1.75, 2.03}),
		hull(paleArmour, station{1.3, -0.95, 1.75, 2.03}, station{2.2, -0.9, 0.9, 1.5}),
	).sideways()
	return join(
		pauldron,
		blade(darkArmour, tier{-2.3, -1, 1, 0.16}, tier{-0.7, -1.5, 1.5, 0.25}).turned(8, axisZ).moved(vec{1.6, 0, 0}),
		chevron(white, 1.3).stretched(vec{1, 3, 1}).turned(90, axisY).on(vec{2.2, 0, 0}, axisX),
		box(steel, vec{-0.7, 2, -0.7}, vec{0.3, 0.2, 0.3}).row(2, vec{1, -0.05, 0}).row(2, vec{0, 0, 1.4}),
		pillar(trimArmour, 0.35, tier{-3.1, -0.85, 0.85, 0.8}, tier{-0.6, -1.05, 1.05, 1}).moved(vec{0.3, 0, 0}),
		piston(0.24, vec{0.3, -0.8, -1.3}, vec{0.3, -3.1, -1.1}), piston(0.24, vec{0.3, -0.8, 1.3}, vec{0.3, -3.1, 1.1}),
	)
}

func colossusBreech() shape {
	fin := hull(steel, circle(0, 1.02), circle(0.12, 1.02))
	return join(
		knuckle(0.95, 2.5, furnace),
		hull(darkArmour, station{-0.9, -1.1, 1, 1.1}, station{1.2, -1.1, 1, 1.1}, station{1.9, -0.7, 0.6, 0.8}),
		hull(armour, station{-4.2, -1.05, 1.05, 1.05}, station{-3.2, -1.35, 1.3, 1.35}, station{-0.9, -1.35, 1.3, 1.35}),
		hull(accent, station{-4.5, -0.98, 0.98, 0.98}, station{-4.2, -1.05, 1.05, 1.05}),
		hull(gunmetal, circle(-5.7, 0.8), circle(-4.5, 0.85)), fin.moved(vec{0, 0, -5.6}).row(4, axisZ.Mul(0.28)),
		loft(paleArmour, trapezium(-4.4, 0.9, 1.15, 0.5, 0.4), trapezium(-3, 1.1, 1.6, 0.8, 0.6), trapezium(-1.2, 1.1, 1.6, 0.8, 0.6)),
		vent(gunmetal, furnace, 0.8, 1.7, 5).on(vec{1.35, 0, -2.1}, axisX),
		drum(darkArmour, 0.7, 0.34).scaled(2.4).moved(vec{0, -1.45, -1.5}),
		vent(gunmetal, soot, 1, 0.8, 3).on(vec{0, 0, 1.9}, astern),
	)
}

func colossusBarrel() shape {
	return join(
		hull(iron, circle(-8.2, 0.46), circle(-4, 0.56)), cylinder(chrome, -6.3, -5, 0.58), cylinder(darkCoat.bare(), -7.5, -6.6, 0.66),
		hull(gunmetal, station{-9.5, -0.55, 0.55, 0.7}, station{-9.2, -0.65, 0.65, 0.85}, station{-8.2, -0.65, 0.65, 0.85}, circle(-7.9, 0.48)),
		cylinder(soot, -9.52, -9.4, 0.38), box(soot, vec{0, 0, -9}, vec{1.74, 0.5, 0.2}).row(3, axisZ.Mul(0.32)),
	)
}

// colossusLeg is the right one. It swings up level in front, with its tracks down and its foot for a ram.
func colossusLeg() recipe {
	ram := bone(foot, colossusFoot(), []joint{shifted(vec{0, -1.5, -0.3}, 0.3, 0.8)}, hinged(-90, axisX, 0.12, 0.7))
	lower := bone(shin, colossusShin(), nil).carrying(calfTrack(-4.7, -0.2, 3), ram.moved(vec{0, -5, 0}))
	shifts := []joint{shifted(vec{1.5, 0, 0}, 0.05, 0.4), shifted(vec{0, -0.2, 5.6}, 0.25, 0.8)}
	return bone(thigh, colossusThigh(), shifts, hinged(90, axisX, 0.12, 0.7)).carrying(calfTrack(-3.8, 0.8, 3), lower.moved(vec{0, -4.6, 0}))
}

// calfTrack is a track down the back of a leg, between two heights.
func calfTrack(low, high float32, wheels int) recipe {
	const scale, behind = 2.4, 1.9
	track := tracks{width: 1.05, front: low / scale, back: high / scale, height: 0.68, wheels: wheels}.side()
	track = track.transformed(mgl32.Ident3().Mul(scale), vec{})
	// It has no springs of its own, and its larger links and wheels come round less often.
	track.joints, track.film.period = nil, TravelWrapM/float32(int(TravelWrapM/(scale*track.film.period)))
	for i := range track.carries {
		wheel := &track.carries[i]
		wheel.joints = []joint{rolls(TravelRight, scale/mgl32.Abs(wheel.joints[0].gain))}
	}
	return track.turned(-90, axisX).moved(axisZ.Mul(behind))
}

func colossusThigh() shape {
	return join(
		knuckle(1.1, 2.7, furnace),
		pillar(armour, 0.45, tier{-3.7, -1.2, 0.2, 1.15}, tier{-1.6, -1.6, 0.2, 1.4}, tier{0.2, -1.5, 0.2, 1.3}),
		blade(paleArmour, tier{-3, -1.5, -1, 0.6}, tier{-1.5, -1.9, -1, 0.9}, tier{0.5, -1.75, -1, 0.9}),
		box(accent, vec{0, -0.4, -1.8}, vec{1.84, 0.3, 0.1}),
		blade(darkArmour, tier{-3.2, -0.7, 0.2, 0.12}, tier{-1.3, -1.1, 0.3, 0.16}).moved(vec{1.45, 0, 0}),
		piston(0.22, vec{1.25, -2, -0.7}, vec{1.2, -4.3, -0.6}).paired(),
		block(gunmetal, vec{-0.8, -4.6, -0.7}, vec{0.8, -3.4, 0.3}),
	)
}

func colossusShin() shape {
	return join(
		knuckle(0.95, 2.7, furnace),
		pillar(armour, 0.5, tier{-4.5, -1.6, 0.25, 1.65}, tier{-2.6, -1.45, 0.25, 1.55}, tier{-0.7, -1.3, 0.25, 1.35}),
		pillar(paleArmour, 0.4, tier{-1.7, -1.6, -0.8, 0.7}, tier{-0.3, -2.15, -0.8, 1.1}, tier{1.1, -1.75, -1.1, 0.8}),
		chevron(accent, 1.3).stretched(vec{1, 3, 1}).on(vec{0, 0.3, -1.98}, sloping(16)),
		vent(gunmetal, soot, 1.5, 1.4, 4).on(vec{0, -3.1, -1.49}, sloping(4.5)),
		hazard(2.2, 0.4).stretched(vec{1, 3, 1}).on(vec{0, -4.2, -1.58}, sloping(4.5)),
		blade(darkArmour, tier{-4.3, -1.1, 0.3, 0.12}, tier{-2.4, -0.95, 0.3, 0.14}, tier{-1.4, -0.8, 0, 0.1}).moved(vec{1.62, 0, 0}).paired(),
		block(gunmetal, vec{-0.7, -5, -0.7}, vec{0.7, -4.3, 0.5}),
	)
}

func colossusFoot() shape {
	toe := loft(paleArmour, trapezium(-3.3, -1.6, -1.3, 0.36, 0.28), trapezium(-2.5, -1.6, -0.65, 0.52, 0.42), trapezium(-1.5, -1.6, -0.45, 0.52, 0.42))
	return join(
		knuckle(0.55, 2.5, furnace).moved(vec{0, -0.35, 0}),
		tapered(armour, vec{0, -0.4, 0}, vec{2.1, 0.9, 2}, 0.3),
		block(gunmetal, vec{-1.6, -1.6, -1.6}, vec{1.6, -1.3, 1.9}),
		loft(darkArmour, trapezium(-1.7, -1.3, -0.5, 1.65, 1.3), trapezium(-0.7, -1.3, 0, 1.7, 1.1), trapezium(0.9, -1.3, -0.3, 1.6, 1.1), trapezium(2.1, -1.3, -1, 1.3, 1.1)),
		toe.at(vec{-1.15, 0, 0.2}, vec{0, 0, 0}, vec{1.15, 0, 0.2}),
		plank(accent, vec{0, -0.6, -2.2}, vec{0, 0, -0.9}, 0.6, 0.25),
		headlamp(0.3).moved(vec{0.85, -0.42, -1.3}).paired(),
	)
}
