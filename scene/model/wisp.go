package model

// wisp is a stealthy helicopter, all flat facets, with a fan sunk in a butterfly tail. Its origin is in the cabin,
// under the mast.
func wisp() recipe {
	fan := rotor{blades: 8, radiusM: 0.62, chordM: 0.14, gearing: 3}
	cowl := hull(trim.bare(), circle(1.7, 0.85), circle(2.05, 0.2)).upright()
	return body(wispHull(), wispTail(), wispBay().paired(), cowl).carrying(
		rotor{blades: 5, radiusM: 5.9, chordM: 0.4, gearing: 1, coneDeg: 1}.main().moved(vec{0, 1.6, 0}),
		heliFan(darkCoat, accent, fan, 0.5).turned(90, axisZ).moved(vec{0, 0.2, 6.6}),
		heliChin(vec{0, -0.95, -4.3}, 0.24, gunBarrel(gunmetal, 1.5, 0.05)).on(0),
	)
}

// wispFrame is a slice of the hull: widest at the chine, from which it leans in to a flat back and a flat belly.
type wispFrame struct{ z, bottom, chine, top, halfWidth float32 }

func wispFacets(upper paint, frames ...wispFrame) shape {
	const flatShare = 0.36
	var backs, bellies []section
	for _, f := range frames {
		backs = append(backs, trapezium(f.z, f.chine, f.top, f.halfWidth, flatShare*f.halfWidth))
		bellies = append(bellies, trapezium(f.z, f.bottom, f.chine, flatShare*f.halfWidth, f.halfWidth))
	}
	return join(loft(upper, backs...), loft(trim, bellies...))
}

func wispHull() shape {
	brow, shoulder, hip := wispFrame{-5.2, -0.55, -0.3, -0.05, 0.45}, wispFrame{-1.6, -1.05, -0.3, 0.75, 1.5}, wispFrame{1.3, -1.05, -0.3, 0.75, 1.5}
	waist := wispFrame{3.3, -0.55, -0.1, 0.45, 0.55}
	chine := func(f wispFrame) vec { return vec{f.halfWidth, f.chine, f.z} }
	return join(
		wispFacets(accent, wispFrame{-6.2, -0.34, -0.3, -0.26, 0.04}, brow),
		wispFacets(darkCoat, brow, shoulder, hip, waist, wispFrame{5.95, -0.25, 0.15, 0.5, 0.28}),
		beam(accent, 0.07, chine(brow), chine(shoulder), chine(hip), chine(waist)).paired(),
		loft(brass, trapezium(-4.7, -0.1, 0.06, 0.25, 0.14), trapezium(-3.3, 0, 0.8, 0.62, 0.24), trapezium(-1.7, 0.2, 1.05, 0.8, 0.3)), // a gilded canopy
		loft(darkCoat, trapezium(-1.7, 0.2, 1.07, 0.84, 0.32), trapezium(-0.6, 0.2, 1.4, 1.1, 0.42), trapezium(0.9, 0.2, 1.35, 1.1, 0.42), trapezium(3.3, 0.2, 0.47, 0.3, 0.12)),
		grille(trim, 1.1, 0.4, 3).onFlanks(vec{0.74, 0.85, 0.15}, 30), chevron(accent, 0.6).on(vec{0, 0.94, 2.05}, vec{0, 1, 0.37}),
		plank(soot, vec{0.5, -0.22, 3.3}, vec{0.3, -0.02, 5.4}, 0.08, 0.1).paired(), // the slots that cool its exhaust
		heliWheel(vec{0.5, -0.8, -1.6}, vec{0.9, -1.26, -1.4}, 0.24).paired(), heliWheel(vec{0, -0.6, 2.4}, vec{0, -1.32, 2.9}, 0.18),
	)
}

// wispBay is the right door of the bay, which stands open with a missile on it.
func wispBay() shape {
	hatch := wing{root: vec{1.3, -0.4, -1.5}, tip: vec{2.1, -0.55, -0.6}, rootChord: 2.8, tipChord: 1.2, thickness: 0.04}
	return join(hatch.panel(trim, 0, 1), missile(2.2).moved(vec{1.75, -0.64, -0.2}))
}

func wispTail() shape {
	fin := wing{root: vec{0.1, 0.9, 5.9}, tip: vec{1.6, 2.2, 7.5}, rootChord: 1.5, tipChord: 0.55, thickness: 0.1}
	return join(
		fin.tipped(darkCoat, accent, 0.75).paired(),
		loft(darkCoat, trapezium(4.4, 0.4, 0.48, 0.15, 0.1), trapezium(6, 0.5, 1.1, 0.24, 0.15)),
		loft(darkCoat, trapezium(7.3, -0.3, 0.95, 0.22, 0.2), trapezium(8.1, 0.45, 0.55, 0.03, 0.03)),
	)
}
