package model

// castConcrete shows the seams of its shuttering.
var castConcrete = concrete.sheeted()

// footingM is how far an emplacement goes into the ground, so that no rough ground shows daylight under it.
const footingM = 0.5

// plinth is an eight-sided block that stands in the ground, and is narrower at the top.
func plinth(height, foot, top float32) shape {
	return hull(castConcrete, circle(-footingM, foot), circle(height, top)).upright()
}

// accentBand is a band in the side's accent round something eight-sided and upright.
func accentBand(bottom, top, radius float32) shape {
	return cylinder(accent, bottom, top, radius).upright()
}

// sandbags is a ring of them about the origin, in courses that break joint.
func sandbags(radius float32, count, courses int) (s shape) {
	const courseM = 0.45
	for course := range courses {
		up := float32(course)
		bag := box(canvas.toned(1.12-0.12*float32(course%2)), vec{0, (up + 0.5) * courseM, radius}, vec{6.1 * radius / float32(count), courseM, 1.2 - 0.18*up})
		s = join(s, bag.ring(count, axisY).turned(180*up/float32(count), axisY))
	}
	return s
}
