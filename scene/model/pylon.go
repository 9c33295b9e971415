package model

import "github.com/go-gl/mathgl/mgl32"

// PylonHooks are the points in a pylon's body space where wires hang: the ends of its six
// insulators, in pairs from the lowest up and right before left, then the tip for the earth wire.
var PylonHooks = [7]mgl32.Vec3{
	{6.5, 17.2, 0}, {-6.5, 17.2, 0},
	{8, 21.7, 0}, {-8, 21.7, 0},
	{5.5, 26.2, 0}, {-5.5, 26.2, 0},
	{0, pylonTipY, 0},
}

// The heights at which a pylon's legs begin, bend and end.
const (
	pylonFootY     = -5 // below the ground, so that no leg ends in the air on a slope
	pylonWaistY    = 19
	pylonShoulderY = 30
	pylonTipY      = 34
)

const (
	insulatorLength = 1.8
	crossArmDepth   = 2 // where it meets the tower
)

// pylon is a lattice tower for a line that runs along Z. Its origin is on the ground.
func pylon() recipe {
	ground, waist, shoulder := pylonLeg(0), pylonLeg(pylonWaistY), pylonLeg(pylonShoulderY)
	quarter := join(
		beam(steel, 0.45, ground, waist),
		beam(steel, 0.36, waist, shoulder),
		beam(steel, 0.28, shoulder, vec{0, pylonTipY - 0.05, 0}),
		beam(concrete, 1, pylonLeg(pylonFootY), pylonLeg(0.6)),
		pylonBracing(0.8, 8, 14, pylonWaistY, 23.5, 28),
	)
	for _, y := range []float32{8, 14, pylonWaistY, 23.5, 28, pylonShoulderY} {
		quarter = join(quarter, beam(steel, 0.24, pylonLeg(y), mirror(pylonLeg(y))))
	}
	return recipe{shape: join(quarter.ring(4, axisY), crossArms(latticeArm))}
}

// farPylon has a pylon's outline in a few thicker boxes.
func farPylon() recipe {
	square := func(y, half float32) section { return deck(y, -half, half, half, half) }
	low, high := pylonLeg(0.8), pylonLeg(14)
	brace := beam(steel, 0.4, low, vec{-high.X(), high.Y(), -high.Z()})
	return recipe{shape: join(
		beam(steel, 0.6, pylonLeg(pylonFootY), pylonLeg(pylonWaistY)).ring(4, axisY),
		brace.ring(2, axisY),
		loft(steel, square(pylonWaistY-0.5, 1.15), square(pylonShoulderY, 0.55), square(pylonTipY, 0.15)),
		crossArms(solidArm),
	)}
}

// pylonLeg is where the right rear leg passes a height.
func pylonLeg(y float32) vec {
	waist := vec{1.3, pylonWaistY, 1.3}
	end := vec{0.85, pylonShoulderY, 0.85}
	if y < pylonWaistY {
		end = vec{5, pylonFootY, 5}
	}
	return lerp(waist, end, (y-pylonWaistY)/(end.Y()-pylonWaistY))
}

// pylonBracing is a cross on the rear face between each height and the next.
func pylonBracing(heights ...float32) shape {
	var s shape
	for i, top := range heights[1:] {
		s = join(s, beam(steel, 0.22, pylonLeg(heights[i]), mirror(pylonLeg(top))).paired())
	}
	return s
}

// crossArms builds an arm over each conductor's hook.
func crossArms(arm func(end vec) shape) shape {
	var s shape
	for right := 0; right < len(PylonHooks)-1; right += 2 {
		s = join(s, arm(PylonHooks[right].Add(vec{0, insulatorLength, 0})).paired())
	}
	return s
}

func latticeArm(end vec) shape {
	opposite := func(v vec) vec { return vec{v.X(), v.Y(), -v.Z()} }
	low, high := pylonLeg(end.Y()), pylonLeg(end.Y()+crossArmDepth)
	return join(
		beam(steel, 0.26, low, end, opposite(low)),
		beam(steel, 0.2, high, end, opposite(high)),
		beam(steel, 0.2, lerp(high, end, 0.5), lerp(opposite(low), end, 0.25)),
		beam(ceramic, 0.36, end, end.Sub(vec{0, insulatorLength, 0})),
	)
}

func solidArm(end vec) shape {
	root := vec{0, end.Y() + 0.6, 0}
	return loft(steel, rectangle(root, axisZ.Mul(0.6), axisY.Mul(0.6)), rectangle(end, axisZ.Mul(0.18), axisY.Mul(0.18)))
}
