package model

// smallShip is the grade of a hull that is too long for the usual plates, and plainer than a destroyer.
var smallShip = grade{boxes: 2400, plateM: 1.7}

// liveried is the plated hull with a line in the side's accent, and its number on each bow at a z. Both are sized by its freeboard.
func (lines hullLines) liveried(number string, z float32) shape {
	const lineUp = 0.56
	freeboard, first, last := lines.at(0, 1).Y(), lines[0], lines[len(lines)-1]
	stem, stern := first.side(lineUp*first.deck).Z(), last.side(lineUp*last.deck).Z()
	return join(
		lines.plated(0.09*freeboard), beam(accent, 0.09*freeboard, lines.run(stem, stern, lineUp, 0.02*freeboard)...).paired(),
		lines.onSides(numerals(white, number, 0.34*freeboard).stretched(vec{1, 1.5 * freeboard, 1}), z, 0.8),
	)
}

// railed is the railing along both sides between two z's.
func (lines hullLines) railed(from, to, height, spacing float32) shape {
	return railing(steel, height, spacing, lines.run(from, to, 1, 0.18*height)...).paired()
}

// deckhouse is a storey whose walls lean in a little, under a grey deck.
func deckhouse(p paint, floor, top float32, outline ...rib) shape {
	high := top - floor
	return join(slab(p, floor, top-0.04*high, 0.08*high, outline...), slab(deckGrey, top-0.04*high, top, 0, outline...))
}

// shipFunnel stands on the origin with a band and a black top. It is longer than it is wide by a ratio, and leans aft
// by a rake, in metres for each of height.
func shipFunnel(height, radius, ratio, rake float32) shape {
	h := height
	return join(
		cylinder(paleCoat, 0, 0.7*h, radius), cylinder(accent, 0.7*h, 0.84*h, radius), cylinder(bootTop, 0.84*h, 0.97*h, radius),
		cylinder(gunmetal, 0.97*h, h, 1.1*radius), cylinder(soot, h, 1.004*h, 0.8*radius),
	).upright().mapped(func(v vec) vec { return vec{v[0], v[1], ratio*v[2] + rake*v[1]} })
}

// poleMast stands on the origin, with a yard and a lamp.
func poleMast(p paint, height float32) shape {
	h := height
	return join(
		tapered(p.bare(), vec{}, vec{0.04 * h, h, 0.04 * h}, 0.012*h), yardarm(p, 0.2*h).moved(axisY.Mul(0.8*h)),
		box(whiteLamp, axisY.Mul(h), vec{0.025 * h, 0.025 * h, 0.025 * h}),
	)
}

// sailor stands on the origin in a life jacket, with both hands forward.
func sailor() shape {
	return join(
		join(
			beam(darkCoat.bare(), 0.17, vec{0.16, 0, 0.05}, vec{0.13, 0.45, -0.08}, vec{0.1, 0.85, 0.03}),
			beam(coat.bare(), 0.11, vec{0.26, 1.34, 0}, vec{0.28, 1.12, -0.18}, vec{0.14, 1.18, -0.46}),
		).paired(),
		bevelled(rescue, vec{0, 1.12, 0}, vec{0.44, 0.6, 0.3}, 0.06), box(skin, vec{0, 1.52, -0.02}, vec{0.19, 0.2, 0.2}),
		box(glass, vec{0, 1.55, -0.11}, vec{0.2, 0.05, 0.05}), dome(coat, 0.15).moved(vec{0, 1.58, 0}),
	)
}

// pedestalGun is a barrel on a post of some height, behind an open shield.
func pedestalGun(pivot vec, height float32, barrel shape) mount {
	return mount{
		pivot: pivot, trunnion: pivot.Add(axisY.Mul(height)), recoilM: 0.1 * height,
		house: join(
			hull(gunmetal, circle(0, 0.34), circle(0.85, 0.14)).upright(),
			join(
				loft(paleCoat.bare(), rectangle(vec{0.37, 0.45, -0.42}, vec{0.25, 0, 0.1}, axisZ.Mul(0.02)), rectangle(vec{0.33, 1.3, -0.25}, vec{0.21, 0, 0.1}, axisZ.Mul(0.02))),
				beam(iron, 0.05, vec{0, 0.7, 0}, vec{0.3, 0.75, -0.36}),
			).paired(),
		).scaled(height),
		cradle: join(box(gunmetal, vec{0, 0, 0.1}, vec{0.2, 0.2, 0.6}), box(olive, vec{-0.22, -0.08, 0.1}, vec{0.22, 0.2, 0.2})).scaled(height),
		barrel: barrel,
	}
}

// gunhouse is a faceted turret of some half width. Its trunnion is half of that over its pivot, and as far ahead.
func gunhouse(pivot vec, half float32, barrel shape) mount {
	return mount{
		pivot: pivot, trunnion: pivot.Add(vec{0, half / 2, -half / 2}), recoilM: 0.25 * half,
		house: join(
			join(disc(gunmetal, -0.15, 0.1, 0.85).upright(), box(accent, vec{0, 0.9, 0.5}, vec{1.2, 0.04, 0.22})).scaled(half),
			slab(paleCoat, 0.1*half, 0.9*half, 0.24*half, rib{-1.1 * half, 0.6 * half}, rib{-0.4 * half, half}, rib{1.2 * half, 0.85 * half}),
			sight(darkCoat, vec{0.25, 0.18, 0.3}.Mul(half)).moved(vec{0.35, 0.9, -0.1}.Mul(half)),
		),
		cradle: cylinder(trim.bare(), -0.5*half, 0.5*half, 0.36*half).sideways().moved(axisZ.Mul(-0.2 * half)),
		barrel: barrel,
	}
}

// abreast is some copies of a shape side by side, about the centre line.
func (s shape) abreast(count int, pitch float32) shape {
	return s.moved(axisX.Mul(-pitch*float32(count-1)/2)).row(count, axisX.Mul(pitch))
}

// deckCharge is a depth charge, which lies across the deck on the origin.
func deckCharge() shape {
	return join(cylinder(gunmetal, -0.4, 0.4, 0.28), cylinder(yellow, -0.08, 0.08, 0.3)).sideways().moved(axisY.Mul(0.3))
}
