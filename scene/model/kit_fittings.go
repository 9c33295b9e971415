package model

// Fittings stand on the origin, facing up; shape.on puts them on any other surface.

// hatch is round, with a hinge behind and a handle.
func hatch(p paint, radius float32) shape {
	p = p.bare()
	return join(
		join(cylinder(gunmetal, 0, 0.03, radius), hull(p, circle(0.03, 0.94*radius), circle(0.09, 0.78*radius))).upright(),
		box(p.toned(0.76), vec{0, 0.06, 0.92 * radius}, vec{0.9 * radius, 0.1, 0.3 * radius}),
		box(steel, vec{0, 0.105, -0.35 * radius}, vec{0.5 * radius, 0.03, 0.035}),
	)
}

// door is a square hatch, with hinges on its right.
func door(p paint, width, length float32) shape {
	hinge := box(gunmetal, vec{width / 2, 0.035, -0.28 * length}, vec{0.12 * width, 0.07, 0.12 * length})
	return join(
		box(soot, vec{0, 0.004, 0}, vec{width + 0.04, 0.016, length + 0.04}), tapered(p.bare(), vec{}, vec{width, 0.05, length}, 0.025),
		hinge.row(2, axisZ.Mul(0.56*length)), box(steel, vec{-0.33 * width, 0.06, 0}, vec{0.035, 0.03, 0.2 * length}),
	)
}

// cupola is a hatch on a ring of vision blocks.
func cupola(p paint, radius float32) shape {
	p = p.bare()
	return join(
		hull(p, circle(0, 1.1*radius), circle(0.18, radius)).upright(),
		box(glass, vec{0, 0.1, 1.02 * radius}, vec{0.5 * radius, 0.08, 0.06}).ring(8, axisY),
		hatch(p, 0.9*radius).moved(vec{0, 0.18, 0}),
	)
}

// sight is a hooded window that looks forward.
func sight(p paint, size vec) shape {
	p = p.bare()
	return join(
		box(p, vec{0, size.Y() / 2, 0}, size),
		box(glass, vec{0, 0.55 * size.Y(), -size.Z() / 2}, vec{0.76 * size.X(), 0.56 * size.Y(), 0.02}),
		box(p.toned(0.76), vec{0, size.Y() + 0.012, -0.1 * size.Z()}, vec{1.1 * size.X(), 0.025, 1.25 * size.Z()}),
	)
}

// grille is a dark opening behind slats that run across it.
func grille(p paint, width, length float32, slats int) shape {
	p = p.bare()
	pitch := length / float32(slats)
	return join(
		box(soot, vec{0, 0.005, 0}, vec{width, 0.02, length}),
		box(p, vec{0, 0.025, (pitch - length) / 2}, vec{width, 0.03, 0.5 * pitch}).row(slats, axisZ.Mul(pitch)),
		box(p, vec{width / 2, 0.025, 0}, vec{0.05, 0.05, length + 0.04}).paired(),
	)
}

// bricks is a field of blocks of reactive armour.
func bricks(p paint, columns, rows int, pitch float32) shape {
	corner := vec{float32(1 - columns), 0, float32(1 - rows)}.Mul(pitch / 2)
	return tapered(p.bare(), corner, vec{0.9, 0.22, 0.9}.Mul(pitch), 0.06*pitch).row(columns, axisX.Mul(pitch)).row(rows, axisZ.Mul(pitch))
}

// windows is a row of panes along X.
func windows(count int, width, length, pitch float32) shape {
	return box(glass, vec{-pitch * float32(count-1) / 2, 0, 0}, vec{width, 0.04, length}).row(count, axisX.Mul(pitch))
}

// headlamp shines forward from under a guard.
func headlamp(size float32) shape {
	return join(
		box(gunmetal, vec{0, 0.5 * size, 0}, vec{1.3 * size, size, size}),
		box(whiteLamp, vec{0, 0.5 * size, -0.5 * size}, vec{0.9 * size, 0.6 * size, 0.1 * size}),
		box(iron, vec{0, 1.06 * size, -0.2 * size}, vec{1.45 * size, 0.12 * size, 1.3 * size}),
	)
}

// aerial is a whip that leans back a little.
func aerial(height float32) shape {
	return join(box(gunmetal, vec{0, 0.07, 0}, vec{0.08, 0.14, 0.08}), beam(gunmetal, max(0.022, 0.008*height), vec{0, 0.1, 0}, vec{0, height, 0.08 * height}))
}

// railing runs through points on a deck, with a post at about every spacing.
func railing(p paint, height, spacing float32, points ...vec) (s shape) {
	p = p.bare()
	thickness, up := max(0.05*height, 0.028), axisY.Mul(height)
	post := beam(p, thickness, vec{}, up)
	for i, to := range points[1:] {
		from := points[i]
		posts := max(int(to.Sub(from).Len()/spacing+0.5), 1)
		s = join(s, beam(p, thickness, from.Add(up), to.Add(up)), post.moved(from).row(posts, to.Sub(from).Mul(1/float32(posts))))
		if height > 0.5 {
			s = join(s, beam(p, 0.7*thickness, from.Add(up.Mul(0.5)), to.Add(up.Mul(0.5))))
		}
	}
	return join(s, post.moved(points[len(points)-1]))
}

// ladder climbs between two points, with its rungs level.
func ladder(p paint, from, to vec, width float32) shape {
	const rungPitchM, barM = 0.33, 0.04
	length := to.Sub(from).Len()
	rungs := box(p.bare(), vec{0, 0, rungPitchM / 2}, vec{width, barM * 0.8, barM}).row(max(int(length/rungPitchM), 1), axisZ.Mul(rungPitchM))
	return join(rungs, box(p.bare(), vec{width / 2, 0, length / 2}, vec{barM, barM, length}).paired()).along(to.Sub(from)).moved(from)
}

// pipe is an open tube between two points: an exhaust, a funnel or a smoke discharger.
func pipe(p paint, radius float32, from, to vec) shape {
	run := to.Sub(from)
	return join(cylinder(p, 0, run.Len(), radius), cylinder(soot, run.Len()-0.01, run.Len()+0.008, 0.7*radius)).along(run).moved(from)
}

// piston is a ram between two points.
func piston(radius float32, from, to vec) shape {
	middle := lerp(from, to, 0.55)
	return join(rod(gunmetal, radius, from, middle), rod(chrome, 0.6*radius, middle, to))
}

// smokeDischargers is a fan of short tubes that point up and to the right.
func smokeDischargers(count int) (s shape) {
	for i := range count {
		foot := axisZ.Mul(0.15 * float32(i))
		s = join(s, beam(gunmetal, 0.1, foot, foot.Add(vec{0.17, 0.22, -0.1})))
	}
	return s
}

// crate has a lid and two straps.
func crate(p paint, size vec) shape {
	p = p.bare()
	return join(
		box(p, vec{0, 0.4 * size.Y(), 0}, vec{size.X(), 0.8 * size.Y(), size.Z()}),
		tapered(p.toned(1.12), axisY.Mul(0.8*size.Y()), vec{size.X() + 0.02, 0.2 * size.Y(), size.Z() + 0.02}, 0.025),
		box(gunmetal, vec{0, 0.52 * size.Y(), -0.28 * size.Z()}, vec{size.X() + 0.035, size.Y(), 0.045}).row(2, axisZ.Mul(0.56*size.Z())),
	)
}

// drum lies along X about the origin, with two bands: a fuel drum, or a rolled tarpaulin.
func drum(p paint, length, radius float32) shape {
	band := cylinder(gunmetal, -0.3*length, 0.05-0.3*length, radius+0.012)
	return join(cylinder(p.bare(), -length/2, length/2, radius), band.row(2, axisZ.Mul(0.6*length-0.05))).sideways()
}

// radarBar is a scanner that sweeps on a short post.
func radarBar(width float32) recipe {
	w := width
	return moving(vec{}, join(cylinder(iron, 0, 0.12*w, 0.06*w).upright(), bevelled(white, axisY.Mul(0.16*w), vec{w, 0.09 * w, 0.1 * w}, 0.02*w)), turns(Radar, axisY))
}

// dish looks along -Z from the origin.
func dish(p paint, radius float32) shape {
	r := radius
	return join(
		lathe(p.bare(), 12, girth{-0.3 * r, r}, girth{-0.1 * r, 0.7 * r}, girth{0, 0.25 * r}), disc(p.bare().toned(0.8), -0.31*r, -0.29*r, 0.88*r),
		beam(steel, 0.04*r, vec{0, 0.8 * r, -0.3 * r}, vec{0, 0, -0.9 * r}).ring(3, axisZ), box(gunmetal, axisZ.Mul(-0.9*r), vec{0.14 * r, 0.14 * r, 0.14 * r}),
	)
}

// radarDish is a dish that sweeps on a short post.
func radarDish(radius float32) recipe {
	post := cylinder(iron, 0, 1.1*radius, 0.14*radius).upright()
	return moving(vec{}, join(post, dish(white, radius).turned(15, axisX).moved(axisY.Mul(1.1*radius))), turns(Radar, axisY))
}
