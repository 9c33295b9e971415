package input

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/pilot"
)

// Sample returns the input for one tick: the aim, the keys that are held, and any that were pressed
// and released since the last sample. Call it once a tick.
func (c *Controls) Sample() pilot.Input {
	c.mu.Lock()
	defer c.mu.Unlock()
	asked := c.latched
	c.latched = 0
	for key, held := range c.held {
		if held {
			asked |= bindings[key]
		}
	}
	var manual pilot.Buttons
	if c.manual {
		manual = pilot.Manual
	}
	return pilot.Input{
		Forward: asked.axis(forward, back),
		Right:   asked.axis(strafeRight, strafeLeft),
		Up:      asked.axis(climb, descend),
		Buttons: asked.button(firePrimary, pilot.FirePrimary) |
			asked.button(fireSecondary, pilot.FireSecondary) |
			asked.button(fireSpecial, pilot.FireSpecial) |
			asked.button(defend, pilot.Defend) |
			asked.button(act, pilot.Act) |
			asked.button(boost, pilot.Boost) | manual,
	}.Aimed(angle(c.yawRad), angle(c.pitchRad))
}

// axis is the deflection that two opposite actions give. Together they cancel.
func (a actions) axis(positive, negative actions) pilot.Axis {
	var deflection pilot.Axis
	if a.has(positive) {
		deflection += pilot.FullAxis
	}
	if a.has(negative) {
		deflection -= pilot.FullAxis
	}
	return deflection
}

func (a actions) button(action actions, button pilot.Buttons) pilot.Buttons {
	if a.has(action) {
		return button
	}
	return 0
}

func angle(radians float64) fixed.Angle { return fixed.Angle(radians * float64(fixed.One)) }
