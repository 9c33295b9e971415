package model

import "math"

// girth is a circle about the Z axis, with its radius from centre to flat.
type girth struct{ z, radius float32 }

// lathe joins each circle to the next, as polygons with a multiple of four sides. Each stretch takes one box
// fewer than half the sides.
func lathe(p paint, sides int, profile ...girth) shape {
	step := 2 * math.Pi / float32(sides)
	_, flat := sinCos(step / 2)
	var s shape
	for i, to := range profile[1:] {
		for strip := range sides/2 - 1 {
			lowX, lowY := sinCos((float32(strip) + 0.5) * step)
			highX, highY := sinCos((float32(strip) + 1.5) * step)
			slice := func(g girth) section {
				r := g.radius / flat
				return trapezium(g.z, -lowY*r, -highY*r, lowX*r, highX*r)
			}
			s = append(s, loft(p, slice(profile[i]), slice(to))...)
		}
	}
	return s
}

// disc is a twelve-sided cylinder along the Z axis.
func disc(p paint, front, back, radius float32) shape {
	return lathe(p, 12, girth{front, radius}, girth{back, radius})
}

// rod is an eight-sided bar from each point to the next.
func rod(p paint, radius float32, points ...vec) (s shape) {
	for i, to := range points[1:] {
		run := to.Sub(points[i])
		s = append(s, cylinder(p, 0, run.Len(), radius).along(run).moved(points[i])...)
	}
	return s
}

// dome is half a ball, standing on the origin.
func dome(p paint, radius float32) shape {
	return hull(p.bare(), circle(0, radius), circle(0.5*radius, 0.88*radius), circle(0.85*radius, 0.55*radius), circle(radius, 0.2*radius)).upright()
}

// ball is about the origin.
func ball(p paint, radius float32) shape {
	return hull(p.bare(), circle(-radius, 0.42*radius), circle(-0.42*radius, radius), circle(0.42*radius, radius), circle(radius, 0.42*radius))
}

// hoop is a hollow cylinder along the Z axis, of a box for each side: a duct, a collar or a rim.
func hoop(p paint, sides int, front, back, inner, outer float32) shape {
	sin, cos := sinCos(math.Pi / float32(sides))
	slice := func(z float32) section { return trapezium(z, inner, outer, inner*sin/cos, outer*sin/cos) }
	return loft(p, slice(front), slice(back)).ring(sides, axisZ)
}
