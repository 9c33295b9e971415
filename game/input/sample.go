package input

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// Sample returns the input for one tick: the aim, the keys that are held, and any that were pressed
// and released since the last sample. Call it once a tick.
func (c *Controls) Sample() sim.Input {
	c.mu.Lock()
	defer c.mu.Unlock()
	asked := c.latched
	c.latched = 0
	for key, held := range c.held {
		if held {
			asked |= bindings[key]
		}
	}
	return sim.Input{
		Forward: asked.axis(forward, back),
		Right:   asked.axis(strafeRight, strafeLeft),
		Up:      asked.axis(climb, descend),
		Buttons: asked.button(firePrimary, sim.FirePrimary) |
			asked.button(fireSecondary, sim.FireSecondary) |
			asked.button(boost, sim.Boost),
	}.Aimed(angle(c.yawRad), angle(c.pitchRad))
}

// axis is the deflection that two opposite actions give. Together they cancel.
func (a actions) axis(positive, negative actions) sim.Axis {
	var deflection sim.Axis
	if a.has(positive) {
		deflection += sim.FullAxis
	}
	if a.has(negative) {
		deflection -= sim.FullAxis
	}
	return deflection
}

func (a actions) button(action actions, button sim.Buttons) sim.Buttons {
	if a.has(action) {
		return button
	}
	return 0
}

func angle(radians float64) fixed.Angle { return fixed.Angle(radians * float64(fixed.One)) }
