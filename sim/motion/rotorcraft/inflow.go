package rotorcraft

import "voxelstrike/fixed"

// Flow is how a rotor moves through the air, in units of its induced velocity in a hover.
type Flow struct {
	// Edgewise is its speed in the plane of the disc, and Axial that along the shaft, positive in a climb.
	Edgewise, Axial fixed.Num
}

// The bounds of the vortex ring, after Johnson's model of it.
const (
	// In a vertical descent it lies between ringTop and ringBottom.
	ringTop, ringBottom = -45 * fixed.One / 100, -3 * fixed.One / 2
	// ringEdge is the edgewise speed that blows it away.
	ringEdge = 95 * fixed.One / 100
	// windmill is the descent from which all of the air goes up through the disc.
	windmill = -2 * fixed.One
)

// descentCurve is the flow down through the disc in a vertical descent, where momentum theory has no answer. It
// grows with the descent all through the ring, which is why a helicopter there sinks ever faster.
var descentCurve = [...]struct{ axial, through fixed.Num }{
	{0, fixed.One}, {-fixed.One / 5, 905 * fixed.One / 1000}, {ringTop, 85 * fixed.One / 100},
	{ringBottom, 5 * fixed.One / 4}, {windmill, -fixed.One},
}

// Induced returns the induced velocity of a rotor that bears the helicopter's weight in free air.
func (f Flow) Induced() fixed.Num {
	if f.Axial >= 0 || f.Edgewise >= ringEdge {
		return f.glauert()
	}
	share := f.Edgewise.Div(ringEdge)
	return fixed.Lerp(inducedInDescent(f.Axial), Flow{ringEdge, f.Axial}.glauert(), share.Mul(share))
}

// glauert solves Glauert's v²(x² + (z + v)²) = 1 by Newton's method. The flow must be a climb or clear of the
// ring's edge, where there is one root.
func (f Flow) glauert() fixed.Num {
	const steps, most = 4, 9 * fixed.One / 8
	x2 := f.Edgewise.Mul(f.Edgewise)
	v := min(fixed.One.Div(max(f.Edgewise, f.Axial.Abs(), fixed.One)), most)
	for range steps {
		through := f.Axial + v
		speed2 := x2 + through.Mul(through)
		v = min(v-(v.Mul(speed2).Mul(v)-fixed.One).Div(2*v.Mul(speed2+v.Mul(through))), most)
	}
	return v
}

func inducedInDescent(axial fixed.Num) fixed.Num {
	for i, low := range descentCurve[1:] {
		if high := descentCurve[i]; axial >= low.axial {
			return fixed.Lerp(high.through, low.through, (axial-high.axial).Div(low.axial-high.axial)) - axial
		}
	}
	// Momentum theory holds again for a windmill brake.
	return -axial/2 - (axial.Mul(axial)/4 - fixed.One).Sqrt()
}

// Ring returns how deep the rotor is in its vortex ring: 1 in the middle, and 0 at the edge of an ellipse and beyond.
func (f Flow) Ring() fixed.Num {
	if f.Axial >= ringTop || f.Edgewise >= ringEdge {
		return 0
	}
	down, across := (2*f.Axial - ringTop - ringBottom).Div(ringTop-ringBottom), f.Edgewise.Div(ringEdge)
	return max(fixed.One-down.Mul(down)-across.Mul(across), 0)
}

// GroundEffect returns the thrust near the ground over that in free air for the same power, by Cheeseman and
// Bennett: 1 / (1 - (R/4z)² / (1 + (V/v)²)). The disc is so many radii up, taken as no less than a half, and drift
// is its edgewise speed over its induced velocity.
func GroundEffect(radii, drift fixed.Num) fixed.Num {
	image := fixed.One.Div(4 * max(radii, fixed.Half))
	return fixed.One.Div(fixed.One - image.Mul(image).Div(fixed.One+drift.Mul(drift)))
}
