package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/pilot"
)

// afterburner is the power that the boost asks for.
const afterburner = 2 * fixed.One

// byHand gives the pilot the stick and the throttle lever. The rudder follows the aim.
func (c *craft) byHand() Controls {
	const leverStep = 2 // of a pilot.Axis, each tick
	const rudderGain = 3
	in := c.Input
	c.Clearance = 0
	if c.Phase == Circuit || c.Phase == Final {
		c.Phase = Flying
	}
	if in.Holds(pilot.Act) && !c.Acted {
		c.GearDown = !c.GearDown || c.grounded()
	}
	c.Lever = pilot.Axis(min(max(int(c.Lever)+(in.Up.Share()*leverStep).Round(), 0), int(pilot.FullAxis)))
	controls := Controls{
		Elevator: -in.Forward.Share(), Aileron: in.Right.Share(), Power: c.Lever.Share(),
		Rudder: (rudderGain * in.Direction().Dot(c.right)).Clamp(-fixed.One, fixed.One),
	}
	switch {
	case in.Holds(pilot.Boost):
		controls.Power = afterburner
	case c.Lever == 0 && in.Up < 0:
		controls.Power = in.Up.Share()
	}
	return controls
}
