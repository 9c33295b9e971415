package model

var (
	pearl = paint{colour: rgb(226, 230, 236), gloss: 0.45}.sheeted()
	azure = paint{colour: rgb(70, 214, 255), glow: 3.5}
)

// seraph is a strike robot, long in the leg, with a lance on each forearm and three feathers on each shoulder. To
// fold, it lies on the air: the feathers close into wings, its legs draw in as engines, and the nose that hangs down
// its back swings over its head.
func seraph() recipe {
	pelvis := moving(vec{}, seraphPelvis(), slides(Sway, axisX), hinged(-90, axisX, 0.1, 0.75)).named(BoneNames[0], 0)
	return body().carrying(
		pelvis.carrying(seraphTorso().moved(vec{0, 1.2, 0}), bothSides(seraphLeg().moved(vec{1.5, 0, 0}))),
		undercarriage(vec{0, -0.3, -7.5}, vec{0, -2.6, -7.5}, 0.5, axisX, 90),
		undercarriage(vec{2.2, -0.6, 1.4}, vec{2.2, -2.5, 1.4}, 0.6, axisX, 90).paired(),
	)
}

// standing turns a part that was drawn in the jet, with its nose ahead, to the way that the robot carries it.
func standing(inJet recipe) recipe { return inJet.turned(90, axisX) }

func seraphTorso() recipe {
	pod := join(
		launcher(coat, 2, 2, 0.2, 0.75).scaled(2.2).moved(vec{0, 0, -0.8}),
		loft(pearl, trapezium(-1.1, 0.45, 0.5, 0.5, 0.4), trapezium(-0.4, 0.4, 0.7, 0.56, 0.4), trapezium(1.3, 0.3, 0.5, 0.5, 0.4)),
	)
	return bone(chest, seraphChest(), nil).carrying(
		bone(head, seraphHead(), []joint{shifted(vec{0, -1.9, 0.2}, 0.1, 0.45)}).moved(vec{0, 5, -0.2}),
		moving(vec{}, pod, shifted(vec{0, -0.8, 0.3}, 0.3, 0.7), hinged(90, axisX, 0.3, 0.7)).moved(vec{1.7, 5.5, 0.9}).paired(),
		standing(seraphNose()).moved(vec{0, 4.7, 0}),
		standing(seraphWing()).moved(vec{1.2, 3.6, 1.6}).paired(),
		thruster(Jets, 0.55, 7).turned(75, axisX).moved(vec{1.25, 1.7, 1.6}).paired(),
		bothSides(seraphArm().moved(vec{3.1, 3.9, 0})),
	)
}

func seraphPelvis() shape {
	tasset := join(
		blade(pearl, tier{-2.4, 0.1, 0.4, 0.05}, tier{-0.6, -0.8, 0.9, 0.14}, tier{0.3, -0.6, 0.7, 0.12}),
		blade(accent, tier{-1.7, 0, 0.3, 0.11}, tier{-0.5, -0.15, 0.25, 0.17}),
	)
	return join(
		pillar(trim, 0.35, tier{-1.2, -0.6, 0.6, 0.45}, tier{0, -1, 1, 1.1}, tier{0.9, -0.95, 0.95, 1.4}),
		pillar(brass, 0.4, tier{0.75, -1.08, 1.08, 1.55}, tier{1.05, -1, 1, 1.4}),
		blade(pearl, tier{-1.5, -1, -0.6, 0.12}, tier{0, -1.6, -0.6, 0.55}, tier{0.95, -1.25, -0.6, 0.7}),
		box(azure, vec{0, 0.3, -1.48}, vec{0.3, 0.3, 0.14}),
		blade(coat, tier{-2, 1, 1.2, 0.2}, tier{-0.2, 0.6, 1.5, 0.8}, tier{0.95, 0.6, 1.6, 0.9}),
		cylinder(gunmetal, -1.3, 1.3, 0.5).sideways(),
		tasset.turned(14, axisZ).moved(vec{2.45, 0.6, 0}).paired(),
	)
}

func seraphChest() shape {
	breast := loft(pearl,
		section{{0.3, 2.3, -1.55}, {1.4, 2.7, -1.2}, {0.3, 2.3, -0.8}, {1.4, 2.7, -0.8}},
		section{{0.45, 3.7, -2}, {2.25, 3.8, -1.4}, {0.45, 3.7, -0.8}, {2.25, 3.8, -0.8}},
		section{{0.6, 4.8, -1.15}, {2.1, 4.8, -0.95}, {0.6, 4.8, -0.6}, {2.1, 4.8, -0.6}})
	return join(
		pillar(soot, 0.3, tier{-0.2, -0.65, 0.65, 0.75}, tier{2, -0.8, 0.8, 0.9}),
		pillar(gunmetal, 0.3, tier{0, -0.8, 0.8, 0.9}, tier{0.36, -0.92, 0.85, 1.05}).row(3, vec{0, 0.52, 0}),
		pillar(trim, 0.45, tier{1.5, -1, 0.95, 1.15}, tier{2.7, -1.3, 1.2, 1.8}),
		pillar(coat, 0.45, tier{2.7, -1.3, 1.2, 1.8}, tier{4, -1.35, 1.35, 2.3}, tier{4.9, -0.95, 1.15, 2}),
		blade(coat, tier{1, -1.1, -0.6, 0.15}, tier{3.4, -2.15, -0.6, 0.42}, tier{4.6, -1.4, -0.6, 0.5}),
		join(cylinder(brass, -0.1, 0.2, 0.46), hull(azure, circle(-0.28, 0.12), circle(-0.1, 0.33))).moved(vec{0, 3.5, -2.12}),
		pillar(trim, 0.25, tier{0.4, 0.6, 1.5, 0.6}, tier{1.8, 0.6, 2, 1.75}, tier{4.2, 0.6, 1.9, 1.6}),
		join(
			breast,
			vent(brass, soot, 1, 0.5, 3).on(vec{1.3, 3.25, -1.55}, vec{0.32, -0.3, -1}),
			plank(accent, vec{1.85, 3.82, -1.55}, vec{1.8, 4.8, -1.02}, 0.3, 0.08),
			piston(0.16, vec{1.05, 0, 0}, vec{1.55, 2.2, 0}),
			blade(pearl, tier{4.7, -0.9, 0.8, 0.14}, tier{5.5, -0.1, 0.9, 0.06}).moved(vec{0.95, 0, 0}),
			disc(gunmetal, 2, 2.5, 0.75).sideways().moved(vec{0, 3.9, 0}), cylinder(ember, 2.5, 2.55, 0.45).sideways().moved(vec{0, 3.9, 0}),
		).paired(),
	)
}

func seraphHead() shape {
	plume := blade(brass, tier{0, -0.25, 0.3, 0.05}, tier{0.7, 0, 0.5, 0.05}, tier{1.6, 0.95, 1, 0.02})
	return join(
		cylinder(gunmetal, -0.3, 0.5, 0.36).upright(),
		pillar(steel, 0.3, tier{0.2, -0.75, 0, 0.14}, tier{0.85, -0.85, 0.4, 0.52}),
		pillar(soot, 0.3, tier{0.85, -0.74, 0.4, 0.5}, tier{1.25, -0.74, 0.4, 0.55}),
		plank(azure, vec{0.02, 0.96, -0.84}, vec{0.52, 1.12, -0.5}, 0.12, 0.15).paired(),
		pillar(pearl.bare(), 0.4, tier{1.2, -1.1, 0.85, 0.68}, tier{1.6, -0.8, 0.9, 0.62}, tier{1.95, -0.2, 0.7, 0.35}),
		pillar(coat.bare(), 0.2, tier{0.35, -0.2, 0.6, 0.5}, tier{1.2, -0.35, 0.85, 0.68}),
		blade(accent, tier{1.15, -1.18, -0.9, 0.06}, tier{1.8, -0.9, 0.2, 0.09}, tier{2.3, 0.3, 1.1, 0.03}),
		plume.turned(-16, axisZ).moved(vec{0.68, 1, 0}).paired(),
	)
}

// seraphNose is drawn in the jet, from the shoulders forward. It rolls as it swings, to keep its canopy outward.
func seraphNose() recipe {
	at := func(z, bottom, top, halfWidth float32) station { return station{z, bottom, top, halfWidth} }
	nose := join(
		twoToneHull(pearl, coat, at(-5, -0.35, 0.95, 0.65), at(-2.6, -0.6, 1.35, 1), at(0, -0.6, 1.5, 1.15)),
		hull(accent, at(-5.3, -0.3, 0.86, 0.58), at(-5, -0.35, 0.95, 0.65)),
		hull(trim, at(-6.8, 0.1, 0.22, 0.06), at(-5.3, -0.3, 0.86, 0.58)),
		canopy(brass, trapezium(-4.4, 0.9, 1.08, 0.25, 0.15), trapezium(-3, 1.1, 1.85, 0.6, 0.35), trapezium(-1.7, 1.2, 2, 0.65, 0.38), trapezium(-1, 1.2, 1.9, 0.6, 0.35)),
		loft(coat, trapezium(-1, 1.2, 1.9, 0.6, 0.35), trapezium(0.6, 1.2, 1.9, 0.75, 0.5)),
		wing{root: vec{0.8, 0.5, -3.2}, tip: vec{2.1, 0.6, -1.9}, rootChord: 1.7, tipChord: 0.5, thickness: 0.08}.tipped(coat, accent, 0.75).paired(),
		box(azure, vec{1.06, 0.35, -1.1}, vec{0.1, 0.12, 1.6}).paired(),
	)
	const from, to = 0.2, 0.8
	return moving(vec{0, 0.45, 0}, nose,
		shifted(vec{0, -2.2, 0}, 0.55, 0.95).from(1), hinged(-170, axisX, from, to).from(1), hinged(180, axisZ, from, to).from(1))
}

// seraphWing is the right one, drawn in the jet about its root. The robot holds its feathers fanned, and spreads them
// as its jets burn.
func seraphWing() recipe {
	feather := func(p paint, rootZ, span, tipZ, chord, fanDeg float32) recipe {
		w := wing{root: vec{0.2, 0, rootZ}, tip: vec{span, 0, tipZ}, rootChord: chord, tipChord: 0.36 * chord, thickness: 0.13}
		edge := plank(azure, w.root.Add(vec{1.5, 0, 0.9 * chord}).Add(axisZ.Mul((tipZ-rootZ)*1.5/span)), w.tip.Add(vec{-0.2, 0, 0.36 * chord}), 0.12, 0.1)
		s := join(w.panel(coat, 0, 0.22), w.panel(p, 0.22, 0.8), w.panel(brass, 0.8, 0.83), w.panel(accent, 0.83, 1), edge)
		return moving(vec{0, 0, rootZ + chord/2}, s, hinged(-fanDeg, axisY, 0.3, 0.85).from(1), turns(Jets, axisY).degrees(fanDeg/4))
	}
	root := join(disc(gunmetal, -0.3, 0.35, 0.7), cylinder(brass, 0.35, 0.45, 0.45), cylinder(azure, 0.45, 0.5, 0.22)).upright()
	return moving(vec{}, root, hinged(-28, axisZ, 0.15, 0.6).from(1), turns(Jets, axisZ).degrees(-14)).carrying(
		feather(pearl, -1, 8.6, 3, 2.7, 58), feather(pearl, 1.4, 7.2, 3.9, 2.1, 26), feather(paleCoat, 3.2, 4.6, 4.6, 1.6, -4),
	)
}
