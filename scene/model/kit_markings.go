package model

// Markings lie on the origin, facing up, with their tops towards -Z.

const markingM = 0.016 // thick

// chevron points forward.
func chevron(p paint, width float32) shape {
	cut := func(x, z float32) section { return rectangle(vec{x, 0, z}, axisZ.Mul(0.13*width), axisY.Mul(markingM)) }
	return loft(p.bare(), cut(0, -0.18*width), cut(width/2, 0.18*width)).paired()
}

// roundel is a disc in the side's accent, round one of white.
func roundel(radius float32) shape {
	return join(disc(accent, -markingM, markingM, radius), cylinder(white, 0, 1.5*markingM, 0.45*radius)).upright()
}

// hazard is a strip of slanted yellow bars on black, along X.
func hazard(width, length float32) shape {
	bars := max(int(width/length/1.5), 1)
	pitch := width / (float32(bars) + 0.5)
	cut := func(x, z float32) section {
		return rectangle(vec{x - width/2, 0, z}, axisX.Mul(pitch/4), axisY.Mul(markingM))
	}
	bar := loft(yellow, cut(0.4*pitch, 0.49*length), cut(0.9*pitch, -0.49*length))
	return join(box(soot, vec{}, vec{width, markingM, length}), bar.row(bars, axisX.Mul(pitch)))
}

// numerals is a number in stencilled figures of seven strokes, along X.
func numerals(p paint, digits string, height float32) (s shape) {
	const stroke, wide, pitch = 0.16, 0.5, 0.78 // of the height
	lit := [10]uint8{0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f}
	middles := [7][2]float32{{0, -1}, {1, -0.5}, {1, 0.5}, {0, 1}, {-1, 0.5}, {-1, -0.5}, {0, 0}}
	for n, digit := range digits {
		left := pitch * (float32(n) - float32(len(digits)-1)/2)
		for i, m := range middles {
			size := vec{wide * height, 2 * markingM, stroke * height}
			if m[0] != 0 {
				size[0], size[2] = stroke*height, (0.5+stroke/2)*height
			}
			if lit[digit-'0']>>i&1 != 0 {
				s = join(s, box(p.bare(), vec{left + m[0]*(wide-stroke)/2, 0, m[1] * (1 - stroke) / 2}.Mul(height), size))
			}
		}
	}
	return s
}

// onFlanks puts a marking or a fitting at a point of a right side that leans in by some degrees, and on the
// left side too, upright and reading the right way on both.
func (s shape) onFlanks(at vec, leanDeg float32) shape {
	standing := s.turned(90-leanDeg, axisX)
	return join(standing.turned(90, axisY).moved(at), standing.turned(-90, axisY).moved(mirror(at)))
}
