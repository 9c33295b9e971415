package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// propel works the screws, the rudder and the keel, none of which bites out of the water.
func (v *voyage) propel() {
	spec, bite := v.spec, min(3*v.Wet, fixed.One)
	slip := v.Velocity.Dot(v.right)
	push := v.ahead.Scale(v.surge()).Sub(v.right.Scale(slip.Mul(spec.Grip)))
	v.Velocity = v.Velocity.Add(motion.Travel(push.Scale(bite)))
	v.swing = motion.Ease(v.swing, v.Rudder.Mul(v.steerage()), spec.TurnResponse.Mul(max(bite, fixed.Half)))
}

// surge is the acceleration towards the speed that the engines are set for.
func (v *voyage) surge() fixed.MetresPerSecond2 {
	const fading = 4 // the pull fades over the last quarter of top speed
	spec, ordered := v.spec, v.orderedSpeed()
	most := spec.Acceleration
	switch {
	case ordered.Mul(v.way) < 0 || v.way > v.Limit:
		most = v.braking()
	case ordered.Abs() < v.way.Abs():
		most = spec.Coasting
	}
	return (fading * (ordered - v.way).Mul(spec.Acceleration).Div(v.Vehicle.TopSpeed)).Clamp(-most, most)
}

// braking is how quickly it stops with the engines full astern.
func (v *voyage) braking() fixed.MetresPerSecond2 { return v.spec.Acceleration + v.spec.Coasting }

func (v *voyage) orderedSpeed() fixed.MetresPerSecond {
	full := v.Vehicle.TopSpeed
	switch {
	case v.Throttle < 0:
		full = v.spec.AsternSpeed
	case v.Has(motion.EngineOut):
		full /= 2
	case v.Input.Holds(pilot.Boost):
		full = v.spec.FlankSpeed
	}
	return min(v.Throttle.Mul(full), v.Limit)
}

// steerage is the rate of turn under full rudder. The wash of the screws gives half of it at rest, and
// the bow goes the way of the helm astern too.
func (v *voyage) steerage() fixed.Num {
	return v.spec.TurnRate.Radians().Mul(min(fixed.Half+v.pace().Abs(), fixed.One))
}
