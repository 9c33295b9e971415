package input

import "math"

// Stick is a stick's deflection, to the right and away from the player, each from -1 to 1.
type Stick struct{ Right, Away float64 }

// Pad is the state of a game pad. The zero value is one at rest, or none.
type Pad struct {
	Move, Look Stick
	// Held is indexed by a Key from PadA on, less PadA.
	Held [keyCount - PadA]bool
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
	length := math.Hypot(s.Right, s.Away)
	if !(length > deadZone) {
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

// SetPad replaces what is known of the pad.
func (c *Controls) SetPad(pad Pad) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.move, c.look = pad.Move.shaped(1).squared(), pad.Look.shaped(2)
	c.padInUse = c.padInUse || c.move != Stick{} || c.look != Stick{}
	for i, held := range pad.Held {
		if key := PadA + Key(i); held && !c.held[key] {
			c.press(key)
		} else {
			c.held[key] = held
		}
	}
}

// PadInUse reports whether the pad was touched more lately than the keyboard.
func (c *Controls) PadInUse() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.padInUse
}
