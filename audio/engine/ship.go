package engine

// Wash is a hull's way through the water, by Speed, and the churning of its screws, by Revs and Load. Both stop when the
// Surface is air.
type Wash struct {
	// ScrewHz is the rate of a screw's blades at full revs.
	ScrewHz float32
	// SprayHz is the pitch of the bow wave, which is the lower for a larger hull.
	SprayHz float32
}

func (w Wash) start() layer {
	var screw beat
	var bow rush
	var slip wander
	return func(out *chunk, m *moment) {
		wet := min(m.ground.gain, 1)
		churn := wet * m.revs * m.load
		screw.add(out, m, &beating{
			hz:   w.ScrewHz * m.revs * (1 + 0.03*slip.next(m, 1)),
			gain: 0.1 * churn, widthSec: 0.006, rough: 0.3,
			puff: churn * (0.25 + 0.15*m.boost), puffHz: w.SprayHz / 6, puffQ: 1.2, puffSec: 0.02,
		})
		bow.add(out, m, rushing{
			hz: w.SprayHz * (0.5 + 0.5*m.speed), q: 0.7, gain: wet * (0.016 + 0.07*m.speed), flutter: 0.6, flutterHz: w.SprayHz / 900,
			grit: 5, grainsHz: 300,
		})
	}
}
