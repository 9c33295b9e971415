package input

import (
	"math"

	"voxelstrike/sim"
)

const (
	// RadiansPerCount is how far one count of the mouse turns the aim at the usual sensitivity: a tenth of a degree.
	RadiansPerCount = 0.1 * math.Pi / 180
	// MaxPitchRad is how far the aim goes above or below the horizon: 85 degrees.
	MaxPitchRad = 85 * math.Pi / 180

	// The keys that aim start slowly, so that a tap is a fine correction. These are shares of a stick's full speed.
	keysFirst, keysMost = 0.06, 0.65
	keysRampSec         = 0.6

	// A head that has looked round swings back exponentially, and is home within settledRad.
	swingBackSec = 0.06
	settledRad   = 0.002
)

// head is all the ways in which the player faces.
type head struct {
	aim, orbit Bearing
	aside      Bearing // of free look, from the aim
}

// Guide is how the game leads the player's hand through the next tick.
type Guide struct {
	// OnEnemy slows a stick, which cannot stop on a target as a mouse does.
	OnEnemy bool
	// Drift turns the aim, in radians a second.
	Drift Bearing
}

// Lead replaces the guide.
func (c *Controls) Lead(guide Guide) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.guide = guide
}

// Look turns the gaze by raw mouse counts. As on a screen, positive dx is right and positive dy is down.
func (c *Controls) Look(dx, dy float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if t := c.tuning(); !c.inMenu && (dx != 0 || dy != 0) {
		c.padInUse = false
		if by, times := (Bearing{finite(dx), -finite(dy) * sign(t.InvertMouse)}), t.MouseSensitivity*RadiansPerCount; c.filming {
			c.crew.turn = c.crew.turn.turned(by, times)
		} else {
			c.head = c.turned(c.head, by, times)
		}
	}
}

// Gaze returns where the player looks, without waiting for a tick. A stick turns it once a tick, so between ticks it
// takes the share of the next one that has gone by.
func (c *Controls) Gaze(share float64) Gaze {
	c.mu.Lock()
	defer c.mu.Unlock()
	h := c.after(share / sim.TicksPerSecond)
	if view := c.shown(); view != Orbit {
		return Gaze{view, h.aim.turned(h.aside, 1), h.aside != Bearing{}}
	}
	return Gaze{Orbit, h.orbit, true}
}

// Aim returns where the player aims.
func (c *Controls) Aim() (yawRad, pitchRad float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.head.aim.YawRad, c.head.aim.PitchRad
}

// SetAim points the aim, within the same limits as the mouse, and the head with it.
func (c *Controls) SetAim(yawRad, pitchRad float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.head.aim, c.head.aside = Bearing{}.turned(Bearing{yawRad, pitchRad}, 1), Bearing{}
}

func (c *Controls) shown() View {
	if c.holding.has(Peer) {
		return Gunsight
	}
	return c.view
}

// turned turns whichever bearing the mouse and the stick have just now.
func (c *Controls) turned(h head, by Bearing, times float64) head {
	if c.shown() == Gunsight {
		times /= Zoom
	}
	switch {
	case c.shown() == Orbit:
		h.orbit = h.orbit.turned(by, times)
	case c.holding.has(FreeLook):
		gaze := h.aim.turned(h.aside, 1).turned(by, times)
		h.aside = Bearing{math.Remainder(h.aside.YawRad+by.YawRad*times, 2*math.Pi), gaze.PitchRad - h.aim.PitchRad}
	default:
		h.aim = h.aim.turned(by, times)
	}
	return h
}

// after gives the head as the stick, the keys and the guide will have left it after some time.
func (c *Controls) after(sec float64) head {
	const upright = 0.7 // the share of its speed at which a stick turns up and down
	h, t, asked := c.head, c.tuning(), c.holding|c.latched
	h.aim = h.aim.turned(c.guide.Drift, sec)
	free := c.holding.has(FreeLook)
	if !free {
		h.aside = swungBack(h.aside, sec)
	}
	keyed := keysFirst + (keysMost-keysFirst)*min(c.keyedSec/keysRampSec, 1)
	turn := Bearing{
		c.look.Right + keyed*asked.balance(AimRight, AimLeft),
		upright * (c.look.Away*sign(t.InvertStick) + keyed*asked.balance(AimUp, AimDown)),
	}
	speed := t.StickSensitivity * fullTurnRadPerSec
	if c.guide.OnEnemy && t.AimSlowdown && !free && c.shown() != Orbit {
		speed *= stickiness
	}
	if turn == (Bearing{}) {
		return h
	}
	return c.turned(h, turn, speed*sec)
}

// advance moves the head on by a tick.
func (c *Controls) advance() {
	const tickSec = 1.0 / sim.TicksPerSecond
	c.head = c.after(tickSec)
	if c.keyedSec += tickSec; c.holding.balance(AimRight, AimLeft) == 0 && c.holding.balance(AimUp, AimDown) == 0 {
		c.keyedSec = 0
	}
}

func swungBack(aside Bearing, sec float64) Bearing {
	left := math.Exp(-sec / swingBackSec)
	if left*math.Hypot(aside.YawRad, aside.PitchRad) < settledRad {
		return Bearing{}
	}
	return Bearing{left * aside.YawRad, left * aside.PitchRad}
}

func sign(inverted bool) float64 {
	if inverted {
		return -1
	}
	return 1
}

// finite takes what a faulty device reports for no motion.
func finite(x float64) float64 {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return 0
	}
	return x
}
