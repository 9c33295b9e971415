package model

// narwhal is a submarine running awash: a dark round back, a tall sail with planes, a hump of missile hatches, a
// cruciform tail and a net cutter like a tusk.
func narwhal() recipe {
	return body(narwhalHull(), narwhalSail()).carrying(
		gunhouse(vec{0, 1.6, -19}, 1.3, gunBarrel(gunmetal, 5, 0.13)).on(0), radarBar(1.4).moved(vec{0, 10.4, -7.2}),
		moving(vec{0, -2, 37}, box(brass, vec{0, 1, 0}, vec{0.8, 1.8, 0.1}).turned(30, axisY).ring(7, axisZ).moved(vec{0, -2, 37}), turns(Rotor, axisZ)),
	)
}

func narwhalHull() shape {
	hide := coat.toned(0.5)
	back := lathe(hide, 12, girth{-35, 0.9}, girth{-33, 2.2}, girth{-28.5, 3.1}, girth{-22, 3.4}, girth{14, 3.4}, girth{25, 2.6}, girth{36.6, 0.5})
	fin := wing{root: vec{0, -2, 28}, tip: vec{0, 4.4, 32}, rootChord: 6, tipChord: 2.6, thickness: 0.1}
	plane := wing{root: vec{0, -2, 28.5}, tip: vec{5.6, -2, 32}, rootChord: 5.5, tipChord: 2.4, thickness: 0.1}
	lid := join(cylinder(accent, 0, 0.08, 0.8), cylinder(gunmetal, 0, 0.16, 0.62)).upright()
	return join(
		back.moved(axisY.Mul(-2)), fin.tipped(hide, accent, 0.8), plane.panel(hide, 0, 1).paired(),
		loft(deckGrey, trapezium(-31, 0, 0.9, 0.9, 0.4), trapezium(-24, 0.6, 1.6, 2, 1.4), trapezium(-5, 0.6, 1.6, 2, 1.4)),
		loft(hide, trapezium(-6, 0, 1.6, 2.7, 1.4), trapezium(-2, 0, 2.7, 2.8, 2), trapezium(12, 0, 2.7, 2.8, 2), trapezium(22, 0, 0.9, 1.2, 0.6)),
		lid.moved(vec{1, 2.7, 0}).row(6, axisZ.Mul(2.1)).paired(), box(soot, vec{2.36, 1.5, -1}, vec{0.12, 0.3, 1}).row(8, axisZ.Mul(1.7)).paired(),
		hull(white, circle(0, 0.4), circle(10, 0.06)).along(vec{0, 0.3, -1}).moved(vec{0, 0.5, -30.5}),
		hatch(rescue, 0.6).moved(vec{0, 1.6, -23}), stripe(white, 0.14, vec{1.2, 1.6, -24}, vec{1.2, 1.6, -14}).paired(),
	)
}

func narwhalSail() shape {
	hide, outline := coat.toned(0.6), []rib{{-14, 0.4}, {-12.6, 1.4}, {-8, 1.4}, {-4.5, 0.25}}
	plane := wing{root: vec{0, 5.6, -12.6}, tip: vec{5.4, 5.6, -11.6}, rootChord: 3, tipChord: 1.7, thickness: 0.13}
	return join(
		slab(hide, 1.2, 7.6, 0, outline...), slab(accent, 7.6, 8.1, 0, outline...), slab(hide, 8.1, 8.7, 0.15, outline...), plane.tipped(hide, accent, 0.85).paired(),
		numerals(white, "90", 1.5).stretched(vec{1, 3, 1}).onFlanks(vec{1.42, 3.8, -10.2}, 0), windows(3, 0.6, 0.4, 0.9).onFlanks(vec{1.41, 7, -11.2}, 0),
		beam(steel, 0.22, vec{0, 8.6, -10.6}, vec{0, 12.6, -10.6}), sight(gunmetal, vec{0.4, 0.4, 0.6}).moved(vec{0, 12.5, -10.7}),
		beam(gunmetal, 0.45, vec{0, 8.6, -9}, vec{0, 11.2, -9}), beam(steel, 0.16, vec{0, 8.6, -7.2}, vec{0, 10.4, -7.2}),
		sailor().moved(vec{0, 7.9, -12.3}), sidelights(vec{1.5, 6.6, -9}, 0.18), ensign(1.8).moved(vec{0, 8.6, -6}),
	)
}
