package model

var (
	furnace = paint{colour: rgb(255, 132, 36), glow: 3}
	violet  = paint{colour: rgb(170, 92, 255), glow: 4}
	// paleArmour picks out the plates that face the enemy.
	paleArmour = armour.toned(1.38)
)

// colossus is a siege robot, broad and hunched, with a cannon for each forearm. To fold, it swings its legs up in
// front and settles on the tracks behind them; its hips draw out into a hull, and its chest tips over into a turret.
func colossus() recipe {
	pelvis := moving(vec{}, colossusPelvis(), slides(Sway, axisX), shifted(vec{0, 2.1, 0}, 0.45, 1)).named(BoneNames[0], 0)
	return body().carrying(pelvis.carrying(
		moving(vec{}, colossusBow(), shifted(vec{0, 0, -4}, 0.4, 0.85)),
		moving(vec{}, colossusStern(), shifted(vec{0, 0, 3.9}, 0.4, 0.85)),
		moving(vec{}, block(darkArmour, vec{-1.7, -1, -1.5}, vec{1.7, 1.2, 1.5}), shifted(vec{0, 0, -2}, 0.4, 0.85)),
		moving(vec{}, block(darkArmour, vec{-1.7, -1, -1.5}, vec{1.7, 1.2, 1.5}), shifted(vec{0, 0, 2}, 0.4, 0.85)),
		colossusTorso().moved(vec{0, 1.5, 0}),
		bothSides(colossusLeg().moved(vec{2.5, 0, 0})),
	))
}

func colossusTorso() recipe {
	shifts := []joint{shifted(vec{0, 1.6, 0}, 0.2, 0.55), turns(TurretYaw, axisY).times(-1), shifted(vec{0, 0, 3.3}, 0.35, 0.9)}
	return bone(chest, colossusChest(), shifts, hinged(-90, axisX, 0.35, 0.9)).carrying(
		bone(head, colossusHead(), []joint{shifted(vec{0, -2.9, 0.7}, 0.05, 0.4)}).moved(vec{0, 6.5, -0.7}),
		moving(vec{0, 4, 0}, colossusCore().moved(vec{0, 4, -2.3}), shifted(vec{0, 0.3, 0}, 0.35, 0.9), hinged(90, axisX, 0.35, 0.9), turns(GunPitch+3, axisX)),
		colossusPack().moved(vec{0, 3.9, 2.2}),
		colossusPod().moved(vec{2.8, 7.8, 0}).paired(),
		bothSides(colossusArm().moved(vec{5.4, 5.1, 0})),
	)
}

func colossusPelvis() shape {
	return join(
		pillar(trimArmour, 0.5, tier{-1.7, -1.1, 1.1, 0.9}, tier{-0.6, -1.7, 1.7, 1.9}, tier{0.7, -1.8, 1.8, 2.2}),
		pillar(darkArmour, 0.6, tier{0.7, -2, 2, 2.7}, tier{1.35, -1.85, 1.85, 2.5}),
		disc(gunmetal, 1.3, 1.65, 1.85).upright(),
		box(steel, vec{0, 1.5, 1.85}, vec{0.3, 0.22, 0.16}).ring(16, axisY),
		cylinder(iron, -2, 2, 0.8).sideways(),
	)
}

// colossusBow guards the robot's groin, and is the tank's glacis.
func colossusBow() shape {
	return join(
		blade(armour, tier{-1.5, -1.7, -0.2, 0.7}, tier{-0.2, -2.9, 0, 1.25}),
		blade(paleArmour, tier{-0.2, -2.9, 0, 1.25}, tier{1.25, -1.9, 0, 1.75}),
		chevron(accent, 1.7).stretched(vec{1, 3, 1}).on(vec{0, 0.5, -2.43}, sloping(35)),
		headlamp(0.36).moved(vec{1.15, 0.72, -2.2}).paired(),
	)
}

// colossusStern is the tank's engine.
func colossusStern() shape {
	return join(
		blade(darkArmour, tier{-1.3, 0, 1.9, 1}, tier{-0.3, 0, 2.6, 1.3}, tier{1.25, 0, 2.3, 1.75}),
		vent(gunmetal, furnace, 1.9, 1, 3).on(vec{0, 0.45, 2.46}, vec{0, 0.19, 1}),
		box(redLamp, vec{1.35, 1.05, 2.36}, vec{0.4, 0.16, 0.1}).paired(),
	)
}

func colossusChest() shape {
	breast := loft(paleArmour,
		section{{1.25, 3.1, -2.75}, {3.3, 3.5, -2.2}, {1.25, 3.1, -1.5}, {3.3, 3.5, -1.5}},
		section{{1.45, 5, -3.15}, {3.75, 5, -2.5}, {1.45, 5, -1.5}, {3.75, 5, -1.5}},
		section{{1.3, 6.3, -2.2}, {3.5, 6.3, -1.9}, {1.3, 6.3, -1.5}, {3.5, 6.3, -1.5}})
	band := pillar(gunmetal, 0.5, tier{0, -1.55, 1.5, 1.8}, tier{0.42, -1.7, 1.55, 1.95})
	return join(
		pillar(soot, 0.5, tier{0, -1.3, 1.3, 1.5}, tier{2.2, -1.4, 1.4, 1.7}),
		vent(iron, soot, 2.2, 1.9, 4).on(vec{}, axisY.Mul(-1)),
		band.moved(vec{0, 0.25, 0}).row(3, vec{0, 0.6, 0}),
		pillar(darkArmour, 0.7, tier{1.9, -1.8, 1.7, 2.2}, tier{3.3, -2.2, 2.1, 3.4}),
		pillar(armour, 0.7, tier{3.3, -2.2, 2.1, 3.4}, tier{5.4, -2.2, 2.2, 3.9}, tier{6.5, -1.8, 1.9, 3.5}),
		blade(trimArmour, tier{0.6, -1.95, -1, 0.6}, tier{2.6, -2.5, -1, 1.1}),
		join(
			breast,
			vent(gunmetal, furnace, 1.5, 0.9, 3).on(vec{2.5, 4.25, -2.68}, vec{0.27, -0.2, -1}),
			plank(accent, vec{3.05, 5.05, -2.7}, vec{2.85, 6.3, -2}, 0.42, 0.12),
			piston(0.3, vec{2.1, 0.1, -0.7}, vec{2.9, 2.9, -1.2}), piston(0.3, vec{2.1, 0.1, 0.7}, vec{2.9, 2.9, 1.2}),
			blade(trimArmour, tier{6.4, -2, 1.2, 0.3}, tier{7.5, -1.2, 1.2, 0.2}).moved(vec{1.5, 0, 0}),
			disc(gunmetal, 3.6, 4.3, 1.35).sideways().moved(vec{0, 5.1, 0}), cylinder(ember, 4.3, 4.36, 0.8).sideways().moved(vec{0, 5.1, 0}),
			hatch(darkArmour, 0.3).scaled(2.2).on(vec{2.5, 5, 2.18}, astern),
		).paired(),
		blade(trimArmour, tier{6.4, 0.8, 1.8, 1.7}, tier{7.5, 0.9, 1.4, 1.5}),
		numerals(white, "01", 0.25).scaled(2.6).turned(180, axisY).on(vec{2.15, 5.62, -2.5}, vec{0.2, 0.55, -0.9}),
	)
}

// colossusCore throws gravity wells, from the origin along -Z.
func colossusCore() shape {
	claw := loft(steel, trapezium(-1.15, 0.72, 0.9, 0.1, 0.1), trapezium(-0.3, 0.85, 1.35, 0.2, 0.2))
	return join(
		lathe(gunmetal, 12, girth{-0.55, 1.2}, girth{0.4, 1.4}), hoop(brass, 12, -0.8, -0.5, 0.82, 1.02),
		lathe(violet, 12, girth{-0.9, 0.35}, girth{-0.55, 0.8}), claw.turned(45, axisZ).ring(4, axisZ),
	)
}

func colossusHead() shape {
	return join(
		cylinder(gunmetal, -0.3, 0.6, 0.7).upright(),
		pillar(soot, 0.3, tier{0.4, -1, 0.9, 0.85}, tier{1.6, -1.1, 1, 0.95}),
		pillar(furnace.bare(), 0.35, tier{1.18, -1.2, 0, 0.92}, tier{1.44, -1.22, 0, 0.98}),
		pillar(paleArmour.bare(), 0.45, tier{1.48, -1.55, 1.15, 1.15}, tier{1.95, -1.25, 1.15, 1.1}, tier{2.35, -0.6, 0.9, 0.75}),
		pillar(steel, 0.4, tier{0.2, -1.15, 0, 0.5}, tier{0.75, -1.5, 0, 0.85}, tier{1.08, -1.35, 0, 0.9}),
		box(soot, vec{-0.3, 0.68, -1.42}, vec{0.1, 0.5, 0.16}).row(4, vec{0.2, 0, 0}),
		blade(accent, tier{1.5, -1.66, -1, 0.14}, tier{2.1, -1.4, 1, 0.16}, tier{2.65, -0.4, 1.2, 0.1}),
		join(
			blade(armour.bare(), tier{0.35, -0.7, 0.8, 0.16}, tier{1.55, -0.55, 1.1, 0.2}).moved(vec{1, 0, 0}),
			cylinder(gunmetal, 1.1, 1.35, 0.36).sideways().moved(vec{0, 1.3, 0.3}),
			blade(steel, tier{1.3, 0.1, 0.5, 0.06}, tier{2.8, 0.9, 1, 0.03}).moved(vec{1.3, 0, 0}),
		).paired(),
	)
}

// colossusPack holds the jump jets, and slides down the back to be the turret's bustle.
func colossusPack() recipe {
	stack := join(pipe(iron, 0.36, vec{0, 0, 0}, vec{0, 2.9, 0.3}), rod(gunmetal, 0.46, vec{0, 0.9, 0.09}, vec{0, 2.1, 0.22}))
	pack := join(
		pillar(darkArmour, 0.4, tier{-1.7, -0.3, 1.2, 2.3}, tier{-0.6, -0.3, 1.7, 2.7}, tier{1.5, -0.3, 1.7, 2.7}, tier{2.1, -0.3, 1.1, 2.3}),
		blade(paleArmour, tier{-1.5, 1, 1.6, 0.5}, tier{-0.5, 1, 2.1, 0.7}, tier{1.7, 1, 2, 0.7}),
		box(violet, vec{0, -0.1, 2.06}, vec{0.7, 0.2, 0.1}).row(4, vec{0, 0.45, -0.02}),
		vent(gunmetal, furnace, 1.2, 1.6, 5).on(vec{1.55, 0.5, 1.7}, astern).paired(),
		hazard(1.3, 0.3).stretched(vec{1, 3, 1}).on(vec{1.55, -0.85, 1.6}, vec{0, -0.45, 1}).paired(),
		stack.moved(vec{0.75, 1, 0.6}).paired(),
	)
	jet := thruster(Jets, 0.85, 9).turned(72, axisX).moved(vec{1.5, -1.5, 0.6})
	return moving(vec{}, pack, shifted(vec{0, -3.1, -1.1}, 0.5, 0.95)).carrying(jet.paired())
}

// colossusPod is the right rocket pod, which rides over the shoulder onto the turret's roof.
func colossusPod() recipe {
	pod := join(
		launcher(darkArmour, 3, 2, 0.26, 1.25).scaled(2.5).moved(vec{0, 0, -1.6}),
		loft(paleArmour, trapezium(-2, 0.72, 0.85, 1.15, 1), trapezium(-1, 0.6, 1.05, 1.2, 1), trapezium(1.7, 0.6, 0.95, 1.2, 1)),
		box(accent, vec{0, 0.2, 0.6}, vec{2.3, 1.72, 0.4}),
		block(gunmetal, vec{-0.6, -1.5, -0.6}, vec{0.6, -0.6, 1}),
		vent(gunmetal, soot, 1.6, 1, 3).on(vec{0, 0, 1.53}, astern),
	)
	return moving(vec{}, pod, shifted(vec{-0.4, 0, 3.1}, 0.1, 0.5), shifted(vec{0, -4.8, 0}, 0.4, 0.9), hinged(90, axisX, 0.35, 0.9), turns(GunPitch+2, axisX))
}
