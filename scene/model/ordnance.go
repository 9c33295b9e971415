package model

// rocket is in flight, with its motor alight. Its origin is its centre.
func rocket() recipe {
	return recipe{shape: join(missile(1.56).moved(vec{0, 0, -0.02}), cylinder(flame, 0.76, 0.8, 0.07))}
}

// missile is a finned round of the given length, about its centre.
func missile(length float32) shape {
	const radius = 0.1
	nose, tail := -length/2, length/2
	shoulder := circle(nose+0.35, radius)
	return join(
		hull(orange, circle(nose, 0.02), shoulder),
		hull(paleSlate, shoulder, circle(tail, radius)),
		crossedFins(gunmetal, tail-0.4, tail-0.02, 0.24),
	)
}

// bomb has its origin at its centre.
func bomb() recipe {
	bandFront, bandBack := circle(-0.7, 0.24), circle(-0.52, 0.25)
	return recipe{shape: join(
		hull(darkSlate, circle(-1.2, 0.05), circle(-1, 0.17), bandFront),
		hull(orange, bandFront, bandBack),
		hull(darkSlate, bandBack, circle(0.25, 0.25), circle(1.15, 0.07)),
		crossedFins(paleSlate, 0.5, 1.2, 0.38),
	)}
}

// crossedFins is four swept fins around the Z axis, made of two plates that pass through it.
func crossedFins(p paint, front, back, reach float32) shape {
	const half = 0.012
	across := func(z, halfWidth float32) section { return trapezium(z, -half, half, halfWidth, halfWidth) }
	plate := loft(p, across(front, reach/3), across(back, reach))
	return plate.turned(45, axisZ).paired()
}
