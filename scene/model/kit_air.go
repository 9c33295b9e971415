package model

import "github.com/go-gl/mathgl/mgl32"

// rotor is a set of blades on a hub. At speed each trails streaks, which fill out the disc and show edge on.
type rotor struct {
	blades          int
	radiusM, chordM float32
	gearing         float32 // turns for each of the Rotor channel's: whole, so that it may wrap, and negative to go clockwise
	coneDeg         float32 // by which the blades rise
}

// lifting returns the rotor level about the origin, with its head and a stub of mast below.
func (r rotor) lifting() recipe {
	c := r.chordM
	arm := join(
		plank(steel, vec{0.4 * c, 0, 0}, vec{2.2 * c, 0, 0}, 0.44*c, 0.28*c),
		beam(steel, 0.1*c, vec{0.5 * c, -0.7 * c, 0.3 * c}, vec{c, -0.06 * c, 0.24 * c}),
	)
	head := join(
		cylinder(steel, -0.9*c, -0.2*c, 0.24*c), cylinder(gunmetal, -0.74*c, -0.6*c, 0.68*c),
		cylinder(gunmetal, -0.22*c, 0.22*c, 0.72*c), hull(paleCoat.bare(), circle(0.22*c, 0.6*c), circle(0.52*c, 0.28*c)),
	)
	return r.spinning(join(head.upright(), arm.ring(r.blades, axisY)), 2*c, 4)
}

// propeller returns the rotor across the Z axis, with a spinner ahead of the origin.
func (r rotor) propeller() recipe {
	c := r.chordM
	spinner := hull(accent, circle(-0.5*c, 1.1*c), circle(0.8*c, 0.95*c), circle(1.7*c, 0.5*c), circle(2.1*c, 0.1*c))
	return r.spinning(spinner.upright(), 0.6*c, 24).turned(-90, axisX)
}

func (r rotor) spinning(hub shape, rootM, pitchDeg float32) recipe {
	const fastShare = 0.6
	blade := wing{
		root: vec{rootM, 0, -r.chordM / 2}, tip: vec{r.radiusM, 0, -0.4 * r.chordM},
		rootChord: 1.1 * r.chordM, tipChord: 0.85 * r.chordM, thickness: 0.16,
	}
	handed := func(s shape) shape {
		if r.gearing < 0 {
			return s.mirrored()
		}
		return s
	}
	blades := blade.tipped(gunmetal, accent, 0.88).turned(pitchDeg, axisX).turned(r.coneDeg, axisZ)
	part := moving(vec{}, handed(join(hub, blades.ring(r.blades, axisY))), turns(Rotor, axisY).times(r.gearing)).carrying(
		moving(vec{}, handed(r.streaks().ring(r.blades, axisY)), shown(RotorBlur, fastShare, unbounded)),
	)
	part.rotor = r
	return part
}

// largestRotor looks in the part and all that it carries.
func (r *recipe) largestRotor() rotor {
	largest := r.rotor
	for i := range r.carries {
		if carried := r.carries[i].largestRotor(); carried.radiusM > largest.radiusM {
			largest = carried
		}
	}
	return largest
}

// streaks are the arcs behind the blade that lies along +X, which thin out to nothing.
func (r rotor) streaks() (s shape) {
	steps := 3 * max(1, 4/r.blades) // few blades trail long arcs
	rise, _ := sinCos(mgl32.DegToRad(r.coneDeg))
	for _, arc := range []struct {
		paint               paint
		share, sweep, width float32 // of the radius, of the way to the next blade, and of the chord
	}{{accent, 0.97, 0.62, 0.2}, {iron, 0.76, 0.42, 0.16}, {iron, 0.52, 0.3, 0.14}} {
		sections := make([]section, steps+1)
		for i := range sections {
			gone := float32(i) / float32(steps)
			sin, cos := sinCos(mgl32.DegToRad(gone * arc.sweep * 360 / float32(r.blades)))
			half, out := arc.width*r.chordM*(1-0.9*gone)/2, vec{cos, 0, sin}
			sections[i] = rectangle(out.Add(axisY.Mul(rise)).Mul(arc.share*r.radiusM), out.Mul(half), axisY.Mul(half/2))
		}
		s = join(s, loft(arc.paint, sections...))
	}
	return s
}

// nozzle is a jet pipe from the origin along +Z, with petals round a glowing throat.
func nozzle(length, radius float32) shape {
	petal := loft(iron, trapezium(0.3*length, 0.92*radius, radius, 0.23*radius, 0.25*radius), trapezium(length, 0.76*radius, 0.8*radius, 0.19*radius, 0.2*radius))
	return join(cylinder(gunmetal, 0, 0.35*length, 0.96*radius), cylinder(ember, 0.35*length, 0.5*length, 0.7*radius), petal.ring(12, axisZ))
}

// afterburner is a flame from the origin along +Z, which grows with the Throttle.
func afterburner(radius, length float32) recipe {
	at := func(share, wide float32) station { return circle(share*length, wide*radius) }
	fire := join(hull(flame, at(0, 0.85), at(0.16, 1), at(0.45, 0.55)), hull(ember, at(0.45, 0.55), at(1, 0.05)))
	return moving(vec{}, fire, grows(Throttle))
}

// undercarriage is a leg from a hinge down to a wheel's axle, drawn lowered. As the Gear goes up it turns
// by so many degrees about an axis, and is then hidden.
func undercarriage(hinge, axle vec, radius float32, about vec, degrees float32) recipe {
	return oleo(hinge, axle, radius, SpringFrontLeft, turns(Gear, about).degrees(-degrees))
}

// surface is a control surface behind a stretch of a wing's span. For each unit of a channel its trailing edge
// turns so many degrees about the hinge, by the right-hand rule from root to tip: down, on a right wing.
func (w wing) surface(p paint, from, to, chord float32, c Channel, degrees float32) recipe {
	cut := func(span float32) (hinge vec, s section) {
		_, tail := w.slice(span)
		back, thin := axisZ.Mul(chord), tail[3].Sub(tail[1]).Mul(0.35)
		return lerp(tail[1], tail[3], 0.5), section{tail[1], tail[1].Add(back).Add(thin), tail[3], tail[3].Add(back).Sub(thin)}
	}
	inner, root := cut(from)
	outer, tip := cut(to)
	return moving(inner, loft(p, root, tip), turns(c, outer.Sub(inner)).degrees(degrees))
}

// navigationLights is the green lamp at a point on the right, and the red one opposite it.
func navigationLights(right vec) shape {
	size := vec{0.11, 0.11, 0.24}
	return join(box(greenLamp, right, size), box(redLamp, mirror(right), size))
}
