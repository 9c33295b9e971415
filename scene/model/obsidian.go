package model

// obsidian is a stealth trimaran, all facets: a needle of a hull with a ram bow, a pyramid, and a swept wing that
// comes down to a float on each side.
func obsidian() recipe {
	rail := join(
		loft(gunmetal, trapezium(-11, -0.15, 0.15, 0.1, 0.1), trapezium(0, -0.5, 0.5, 0.22, 0.22)).moved(axisX.Mul(0.32)).paired(),
		box(obsidianGlow, vec{0, 0, -5.5}, vec{0.4, 0.14, 11}), box(iron, vec{0, 0, -3}, vec{1.2, 0.9, 0.35}).row(3, axisZ.Mul(-2.4)),
	)
	gun := gunhouse(vec{0, 5, -22}, 2.6, rail.abreast(2, 1.3))
	gun.house = join(slab(obsidianHide, 0, 2.6, 1.7, rib{-4.4, 0.8}, rib{-0.5, 2.9}, rib{3.6, 2.4}), chevron(accent, 1.8).moved(vec{0, 2.6, 0}))
	return body(obsidianHull(), obsidianPyramid()).carrying(gun.on(0))
}

var (
	obsidianHide = coat.toned(0.62)
	obsidianGlow = paint{colour: rgb(90, 210, 255), glow: 2.5}
)

// obsidianFloat is a hull whose sides lean in above the water, through stations that give its keel, its deck and its half
// breadth at the waterline.
func obsidianFloat(stations ...station) shape {
	var bottom, side []section
	for _, s := range stations {
		bottom = append(bottom, trapezium(s.z, s.bottom, 0.3, 0.3*s.halfWidth, s.halfWidth))
		side = append(side, trapezium(s.z, 0.3, s.top, s.halfWidth, 0.7*s.halfWidth))
	}
	return join(loft(bootTop, bottom...), loft(obsidianHide, side...))
}

func obsidianHull() shape {
	cells := tapered(gunmetal, vec{}, vec{1.3, 0.2, 1.3}, 0.15).abreast(2, 1.6).row(5, axisZ.Mul(1.6))
	return join(
		obsidianFloat(station{-54, -2, 0.5, 0.1}, station{-40, -3, 4.4, 2.2}, station{-22, -3, 5, 4.6}, station{0, -3, 5, 5.6}, station{42, -1.2, 5, 5.2}),
		loft(obsidianHide, trapezium(-8, 3.4, 5, 4.2, 3.6), trapezium(20, 3, 6, 17, 14), trapezium(42, 3, 6, 17, 14)),
		slab(flightDeck, 6, 6.06, 0, rib{23, 9}, rib{41.5, 9}), landingSpot(6).moved(vec{0, 6.08, 32.5}),
		join(
			obsidianFloat(station{0, -0.8, 0.5, 0.08}, station{14, -1.8, 3.6, 1.6}, station{46, -1, 3.6, 1.6}).moved(axisX.Mul(16)),
			beam(accent, 0.45, vec{0.1, 0.6, -53.6}, vec{1.5, 4.3, -40}, vec{3.15, 4.9, -22}, vec{3.6, 4.9, -8}, vec{13.9, 5.9, 20}, vec{13.9, 5.9, 42}),
			cells.moved(vec{11.4, 6, 24}), wing{root: vec{13.4, 5.5, 34}, tip: vec{16.5, 12, 41}, rootChord: 7.5, tipChord: 2.8, thickness: 0.07}.tipped(obsidianHide, accent, 0.8),
			box(obsidianGlow, vec{2.2, 1, 42}, vec{2.4, 0.6, 0.2}),
		).paired(),
		numerals(white, "00", 1.8).stretched(vec{1, 6, 1}).onFlanks(vec{4.42, 2.6, -10}, 19),
	)
}

func obsidianPyramid() shape {
	level := func(y float32) section {
		up := (y - 5) / 15
		return deck(y, -13+17*up, 22-11*up, 2.6-2*up, 8.6-7*up)
	}
	return join(
		loft(obsidianHide, level(5), level(10)), loft(glass, level(10), level(11.2)), loft(obsidianHide, level(11.2), level(17.6)),
		loft(accent, level(17.6), level(18.4)), loft(obsidianHide, level(18.4), level(20)),
		arrayFace(1.6).on(vec{2.9, 14, 8}, vec{1, 0.33, -0.15}).paired(), box(obsidianGlow, vec{0, 11.4, -5.8}, vec{3.2, 0.16, 0.3}),
		tapered(gunmetal, vec{0, 20, 8}, vec{0.7, 3.5, 2}, 0.28), grille(darkCoat, 4, 1.6, 5).scaled(2).turned(54, axisX).moved(vec{0, 8, 19.85}),
	)
}
