package model

// wheelhouse is a band of windows that lean outward between two heights, with mullions at a spacing and a roof.
func wheelhouse(p paint, sill, top, spacing float32, outline ...rib) shape {
	high := top - sill
	grown := func(by float32) (ribs []rib) {
		for _, r := range outline {
			ribs = append(ribs, rib{r.z, r.halfWidth + by})
		}
		ribs[0].z, ribs[len(ribs)-1].z = ribs[0].z-by, ribs[len(ribs)-1].z+by
		return ribs
	}
	corners := []vec{{0, sill, outline[0].z}}
	for _, r := range outline {
		corners = append(corners, vec{r.halfWidth, sill, r.z})
	}
	corners = append(corners, vec{0, sill, outline[len(outline)-1].z})
	var mullions shape
	for i, to := range corners[1:] {
		run := to.Sub(corners[i])
		panes := max(int(run.Len()/spacing+0.5), 1)
		mullions = join(mullions, beam(p.bare(), 0.13*high, to, to.Add(axisY.Mul(high))).row(panes, run.Mul(-1/float32(panes))))
	}
	return join(slab(glass, sill, top, 0, outline...), mullions.paired(), slab(p.bare(), top, top+0.26*high, 0.08*high, grown(0.26*high)...))
}

// latticeMast stands on the origin and tapers between two half widths, with a platform on top.
func latticeMast(p paint, height, foot, top float32, bays int) (s shape) {
	p = p.bare()
	bar := 0.014 * height
	corner := func(bay int, side float32) vec {
		up := float32(bay) / float32(bays)
		half := foot + (top-foot)*up
		return vec{side * half, up * height, half}
	}
	for bay := range bays {
		side := float32(bay%2*2 - 1)
		s = join(s, beam(p, bar, corner(bay, side), corner(bay+1, -side), corner(bay+1, side)))
	}
	return join(join(s, beam(p, 1.8*bar, corner(0, 1), corner(bays, 1))).ring(4, axisY), box(p, axisY.Mul(height), vec{3.2 * top, 1.5 * bar, 3.2 * top}))
}

// yardarm reaches to both sides of the origin, with aerials along it.
func yardarm(p paint, reach float32) shape {
	r := reach
	return join(
		beam(p.bare(), 0.05*r, vec{}, vec{r, 0, 0}), beam(p.bare(), 0.025*r, vec{0, -0.3 * r, 0}, vec{0.65 * r, 0, 0}),
		box(white, vec{0.5 * r, 0.1 * r, 0}, vec{0.04 * r, 0.2 * r, 0.04 * r}).row(3, axisX.Mul(0.24*r)),
	).paired()
}

// radarGrid is a long-range radar's curved screen, which sweeps the other way from a scanner.
func radarGrid(width float32) recipe {
	slat := beam(steel, 0.022, vec{0, 0.2, 0}, vec{0.28, 0.2, -0.03}, vec{0.5, 0.2, -0.12}).row(5, vec{0, 0.07, 0.018})
	ribs := beam(gunmetal, 0.03, vec{0.28, 0.18, -0.01}, vec{0.28, 0.5, 0.07}).at(vec{}, vec{0.22, 0, -0.09})
	return moving(vec{}, join(
		join(slat, ribs).paired(), cylinder(iron, 0, 0.18, 0.07).upright(),
		beam(gunmetal, 0.04, vec{0, 0.5, 0.1}, vec{0, 0.16, 0.02}, vec{0, 0.22, -0.36}), box(white, vec{0, 0.25, -0.36}, vec{0.1, 0.08, 0.07}),
	).scaled(width), turns(Radar, axisY).times(-1))
}

// radome is a white ball on a short post.
func radome(radius float32) shape {
	r := radius
	return join(
		cylinder(iron, 0, 0.6*r, 0.5*r),
		lathe(white, 8, girth{0.5 * r, 0.65 * r}, girth{1.05 * r, r}, girth{1.6 * r, r}, girth{2.1 * r, 0.7 * r}, girth{2.35 * r, 0.25 * r}),
	).upright()
}

// arrayFace is the eight-sided panel of a fixed radar, lying on the origin.
func arrayFace(radius float32) shape {
	return join(cylinder(trim.bare(), -0.1, 0.1, radius), cylinder(white.toned(0.86), 0, 0.16, 0.86*radius), cylinder(steel, 0, 0.2, 0.2*radius)).upright()
}

// lifeRafts is a row of white canisters along Z.
func lifeRafts(count int, size float32) shape {
	raft := join(cylinder(white, -0.5, 0.5, 0.28).moved(vec{0, 0.4, 0}), box(rescue, vec{0, 0.35, 0}, vec{0.6, 0.7, 0.12}))
	return raft.row(count, axisZ.Mul(1.25)).scaled(size)
}

// lifebuoy lies on the origin.
func lifebuoy(radius float32) shape {
	return hoop(rescue, 8, 0, 0.3*radius, 0.55*radius, radius).upright()
}

// bollards is a pair of them along Z.
func bollards(height float32) shape {
	post := join(box(gunmetal, vec{0, 0.5, -0.6}, vec{0.45, 1, 0.45}), box(steel, vec{0, 1, -0.6}, vec{0.62, 0.14, 0.62}))
	return join(post.row(2, axisZ.Mul(1.2)), box(gunmetal, vec{0, 0.06, 0}, vec{0.8, 0.12, 2.1})).scaled(height)
}

// dinghy is a rigid inflatable boat that sits on the origin.
func dinghy(length float32) shape {
	return join(
		slab(white, 0, 0.12, -0.07, rib{-0.46, 0.02}, rib{-0.2, 0.15}, rib{0.44, 0.15}),
		rod(rescue, 0.045, vec{0.01, 0.17, -0.5}, vec{0.15, 0.14, -0.22}, vec{0.16, 0.13, 0.5}).paired(),
		box(rubber, vec{0, 0.12, 0.1}, vec{0.24, 0.02, 0.64}), box(white, vec{0, 0.19, 0.02}, vec{0.1, 0.14, 0.08}),
		box(gunmetal, vec{0, 0.17, 0.18}, vec{0.14, 0.08, 0.1}), tapered(soot, vec{0, 0.1, 0.47}, vec{0.09, 0.15, 0.12}, 0.015),
	).scaled(length)
}

// sidelights are red to port and green to starboard.
func sidelights(at vec, size float32) shape {
	lamp := vec{size, size, 1.6 * size}
	return join(box(greenLamp, at, lamp), box(redLamp, mirror(at), lamp), box(soot, at.Sub(vec{0.6 * size, 0, 0}), vec{0.4 * size, 1.5 * size, 3 * size}).paired())
}

// ensign streams aft from a staff on the origin.
func ensign(height float32) shape {
	cloth := func(p paint, low, high float32) shape {
		fold := func(x, y, z float32) section {
			return rectangle(vec{x, y + (low+high)/2, z + 0.18}, axisX.Mul(0.006), axisY.Mul((high-low)/2))
		}
		return loft(p, fold(0, 0, 0), fold(0.04, -0.01, 0.18), fold(-0.03, -0.03, 0.36), fold(0.02, -0.06, 0.52))
	}
	return join(beam(steel, 0.025, vec{}, vec{0, 1, 0.2}), cloth(accent, 0.66, 0.78), cloth(white, 0.78, 0.86), cloth(accent, 0.86, 0.98)).scaled(height)
}

// ventilator is a mushroom that stands on the origin.
func ventilator(height float32) shape {
	return join(box(paleCoat.bare(), vec{0, 0.35, 0}, vec{0.4, 0.7, 0.4}), hull(white, circle(0.7, 0.45), circle(1, 0.3)).upright()).scaled(height)
}

// hoseBox is a red locker with a pipe beside it, lying on the origin.
func hoseBox(size float32) shape {
	red := antifouling.toned(1.4)
	return join(box(red, vec{0, 0.15, 0}, vec{1, 0.3, 0.8}), box(white, vec{0, 0.3, 0}, vec{0.6, 0.04, 0.16}), beam(red, 0.12, vec{0.7, 0.1, 1.6}, vec{0.7, 0.1, -0.2})).scaled(size)
}

// deckCrane stands on the origin, with its jib raised towards -Z.
func deckCrane(reach float32) shape {
	return join(
		cylinder(gunmetal, 0, 0.12, 0.09).upright(), tapered(yellow, vec{0, 0.12, 0.03}, vec{0.2, 0.16, 0.28}, 0.02), box(glass, vec{0.05, 0.22, -0.1}, vec{0.07, 0.07, 0.03}),
		beam(yellow, 0.06, vec{0, 0.26, 0.08}, vec{0, 0.5, -0.55}), beam(steel, 0.035, vec{0, 0.5, -0.55}, vec{0, 0.66, -0.97}),
		piston(0.018, vec{0, 0.16, -0.1}, vec{0, 0.4, -0.34}), beam(soot, 0.008, vec{0, 0.66, -0.97}, vec{0, 0.4, -0.97}), box(rescue, vec{0, 0.38, -0.97}, vec{0.03, 0.05, 0.03}),
	).scaled(reach)
}

// funnelTop marks where a ship's smoke comes out.
func funnelTop(at vec) recipe { return moving(at, nil).named("funnel", 0) }

// stripe is a line painted on a level deck.
func stripe(p paint, width float32, points ...vec) (s shape) {
	const thickM = 0.05
	for i, to := range points[1:] {
		s = join(s, plank(p.bare(), points[i], to, width, thickM))
	}
	return s
}

// landingSpot is a ring round an H, painted about the origin.
func landingSpot(radius float32) shape {
	r := radius
	return join(
		hoop(yellow, 16, -0.03, 0.03, 0.9*r, r).upright(),
		stripe(white, 0.12*r, vec{0.3 * r, 0, -0.45 * r}, vec{0.3 * r, 0, 0.45 * r}).paired(), stripe(white, 0.12*r, vec{-0.24 * r, 0, 0}, vec{0.24 * r, 0, 0}),
	)
}
