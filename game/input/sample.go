package input

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

// Sample returns the input for one tick: the aim, the keys that are held, and any that were pressed
// and released since the last sample. Call it once a tick.
func (c *Controls) Sample() pilot.Input {
	c.mu.Lock()
	defer c.mu.Unlock()
	asked := c.latched | c.holding()
	c.latched = 0
	c.aim, c.orbit = c.after(1.0 / sim.TicksPerSecond)
	in := pilot.Input{
		Forward: asked.axis(forward, back, c.move.Away),
		Right:   asked.axis(strafeRight, strafeLeft, c.move.Right),
		Up:      asked.axis(climb, descend, 0),
	}
	for _, button := range [...]struct {
		held bool
		pilot.Buttons
	}{
		{asked.has(firePrimary), pilot.FirePrimary}, {asked.has(fireSecondary), pilot.FireSecondary},
		{asked.has(fireSpecial), pilot.FireSpecial}, {asked.has(defend), pilot.Defend},
		{asked.has(boost), pilot.Boost}, {asked.has(act), pilot.Act},
		{c.manual, pilot.Manual}, {c.shown().Inside(), pilot.Inside},
	} {
		if button.held {
			in.Buttons |= button.Buttons
		}
	}
	return in.Aimed(number(c.aim.YawRad), number(c.aim.PitchRad))
}

// axis is the deflection that a stick and two opposite actions give. Together the two cancel.
func (a actions) axis(positive, negative actions, stick float64) pilot.Axis {
	if a.has(positive) {
		stick++
	}
	if a.has(negative) {
		stick--
	}
	return pilot.AxisOf(number(stick))
}

func number(f float64) fixed.Num { return fixed.Num(f * float64(fixed.One)) }
