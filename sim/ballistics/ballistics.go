// Package ballistics is the closed-form flight of a bullet under gravity and
// linear (Stokes) drag k:
//
//	p(t) = p0 + (v0 - vT)(1 - e^(-kt))/k + vT t,  vT = (0, -g/k, 0)
//
// The simulation and the GPU both evaluate this formula, so a bullet is
// described once, at launch.
package ballistics

import "voxelstrike/fixed"

// Gravity is g, 9.81 m/s².
const Gravity fixed.MetresPerSecond2 = 981 * fixed.One / 100

// Moment holds the terms of the formula that depend only on k and t. Bullets of
// one kind share a table of them, which makes a position three multiplications.
type Moment struct {
	// decay is e^(-kt), the share of the launch velocity that is left.
	decay fixed.Num
	// coast is (1 - decay)/k, the time the distance would take without drag.
	coast fixed.Seconds
	// drop is how far the bullet is below its line of departure.
	drop fixed.Metres
}

// At returns the moment t after launch.
func At(drag fixed.PerSecond, t fixed.Seconds) Moment {
	decay := fixed.Exp(-drag.Mul(t))
	coast := (fixed.One - decay).Div(drag)
	return Moment{decay: decay, coast: coast, drop: Gravity.Mul(t - coast).Div(drag)}
}

// Position returns where a bullet launched from origin is at this moment.
func (m Moment) Position(origin, velocity fixed.Vec3) fixed.Vec3 {
	return fixed.Vec3{
		X: origin.X + velocity.X.Mul(m.coast),
		Y: origin.Y + velocity.Y.Mul(m.coast) - m.drop,
		Z: origin.Z + velocity.Z.Mul(m.coast),
	}
}

// Velocity returns what the launch velocity has become at this moment.
func (m Moment) Velocity(launch fixed.Vec3) fixed.Vec3 {
	velocity := launch.Scale(m.decay)
	velocity.Y -= Gravity.Mul(m.coast)
	return velocity
}
