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
	asked := c.latched | c.holding
	c.advance()
	c.latched = 0
	in := pilot.Input{
		Forward: asked.axis(Forward, Back, c.move.Away),
		Right:   asked.axis(Right, Left, c.move.Right),
		Up:      asked.axis(Climb, Descend, 0),
	}
	for _, button := range [...]struct {
		held bool
		pilot.Buttons
	}{
		{asked.has(Primary), pilot.FirePrimary}, {asked.has(Secondary), pilot.FireSecondary},
		{asked.has(Special), pilot.FireSpecial}, {asked.has(Defend), pilot.Defend},
		{asked.has(Boost), pilot.Boost}, {asked.has(Act), pilot.Act},
		{c.manual, pilot.Manual}, {c.shown().Inside(), pilot.Inside},
	} {
		if button.held {
			in.Buttons |= button.Buttons
		}
	}
	return in.Aimed(number(c.head.aim.YawRad), number(c.head.aim.PitchRad))
}

// axis is the deflection that a stick and two opposite actions give.
func (a actions) axis(positive, negative Action, stick float64) pilot.Axis {
	return pilot.AxisOf(number(stick + a.balance(positive, negative)))
}

// balance is 1, -1 or, with both or neither, 0.
func (a actions) balance(positive, negative Action) float64 {
	return float64(a>>positive&1) - float64(a>>negative&1)
}

func number(f float64) fixed.Num { return fixed.Num(f * float64(fixed.One)) }
