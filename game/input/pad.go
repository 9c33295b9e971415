package input

import (
	"math"
	"slices"
)

// Stick is a stick's deflection, to the right and away from the player, each from -1 to 1.
type Stick struct{ Right, Away float64 }

// Pad is the state of a game pad. The zero value is one at rest, or none.
type Pad struct {
	Move, Look Stick
	// Held is indexed by a Key from PadA on, less PadA.
	Held [KeyCount - PadA]bool
}

const (
	deadZone = 0.16
	// fullTurnRadPerSec is how fast the aim turns with its stick all the way over: 170 degrees a second.
	fullTurnRadPerSec = 170 * math.Pi / 180
	// stickiness is the share of that which is left while the reticle is on an enemy.
	stickiness = 0.45
)

// shaped takes out a round dead zone, and spreads what is left from 0 to 1 along a power curve.
func (s Stick) shaped(power float64) Stick {
	length := finite(math.Hypot(s.Right, s.Away))
	if length <= deadZone {
		return Stick{}
	}
	scale := math.Pow(min((length-deadZone)/(1-deadZone), 1), power) / length
	return Stick{s.Right * scale, s.Away * scale}
}

// squared stretches a stick's circle to a square, so that full throttle and full lock can be had together.
func (s Stick) squared() Stick {
	if most := max(math.Abs(s.Right), math.Abs(s.Away)); most > 0 {
		scale := math.Hypot(s.Right, s.Away) / most
		return Stick{s.Right * scale, s.Away * scale}
	}
	return s
}

// lean is the way of the d-pad that the left stick stands for in a menu. It holds the way that it had until the stick
// is well back, so that a trembling thumb gives one step.
func (p *Pad) lean(was Key) Key {
	const pushed, eased = 0.6, 0.35
	ways := [...]float64{p.Move.Away, -p.Move.Away, -p.Move.Right, p.Move.Right} // from PadUp on
	if was != NoKey && ways[was-PadUp] > eased {
		return was
	}
	if most := slices.Max(ways[:]); most > pushed {
		return PadUp + Key(slices.Index(ways[:], most))
	}
	return NoKey
}

// SetPad replaces what is known of the pad. A pad sends no focus, so it is ignored while the window has none.
func (c *Controls) SetPad(pad Pad) {
	c.mu.Lock()
	defer c.mu.Unlock()
	was := c.pad
	if c.pad = pad; c.unfocused {
		return
	}
	move, look := pad.Move.shaped(1).squared(), pad.Look.shaped(2)
	c.padInUse = c.padInUse || move != Stick{} || look != Stick{}
	switch {
	case c.filming:
		c.crew.move, c.crew.look = move, look
	case c.inMenu || c.writing:
		c.menu.tilt(pad.lean(c.menu.lean))
	default:
		c.move, c.look = move, look
	}
	for i, held := range pad.Held {
		if key := PadA + Key(i); held && !was.Held[i] {
			c.press(key)
		} else if !held && was.Held[i] {
			c.release(key)
		}
	}
}

// PadInUse reports whether the pad was touched more lately than the keyboard and the mouse.
func (c *Controls) PadInUse() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.padInUse
}
