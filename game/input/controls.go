// Package input turns keys, the mouse and a pad into the camera's gaze and the simulation's input. It knows no window
// system, so tests press keys through the same door as the window.
package input

import (
	"math"
	"sync"

	"voxelstrike/sim"
)

const (
	// RadiansPerCount is how far one count of the mouse turns the aim: a tenth of a degree.
	RadiansPerCount = 0.1 * math.Pi / 180
	// MaxPitchRad is how far the aim goes above or below the horizon: 85 degrees.
	MaxPitchRad = 85 * math.Pi / 180
)

// Controls is the state of the player's hands. The window writes it, the renderer reads the gaze on every frame and
// the simulation samples it on every tick, each from its own goroutine. No method allocates. The zero value aims north
// from the chase view, assisted, with nothing pressed.
type Controls struct {
	mu      sync.Mutex
	held    [keyCount]bool
	latched actions // pressed since the last sample, though perhaps released again

	move, look Stick
	padInUse   bool

	manual     bool
	view       View
	aim, orbit Bearing
	guide      Guide
}

// Guide is how the game leads the player's hand through the next tick.
type Guide struct {
	// OnEnemy slows a stick, which cannot stop on a target as a mouse does.
	OnEnemy bool
	// Drift turns the aim, in radians a second.
	Drift Bearing
}

// Press holds a key down. The next sample sees it even if it is released before then.
func (c *Controls) Press(key Key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.press(key)
}

func (c *Controls) press(key Key) {
	action := bindings[key]
	c.held[key], c.latched, c.padInUse = true, c.latched|action, key >= PadA
	c.manual = c.manual != action.has(toggleManual)
	if action.has(nextView) {
		c.view, c.orbit = (c.view+1)%views, c.aim
	}
}

// Release lets a key go.
func (c *Controls) Release(key Key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.held[key] = false
}

// ReleaseAll lets every key and stick go and forgets presses not yet sampled, so that nothing fires when play resumes.
func (c *Controls) ReleaseAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.held[:])
	c.latched, c.move, c.look, c.guide = 0, Stick{}, Stick{}, Guide{}
}

// Choose sets what the keys for the view and for the full controls change.
func (c *Controls) Choose(view View, manual bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.view, c.manual, c.orbit = view, manual, c.aim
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
	bearing, gain := c.steered()
	*bearing = bearing.turned(Bearing{dx, -dy}, gain*RadiansPerCount)
}

// Gaze returns where the player looks, without waiting for a tick. A stick turns it once a tick, so between ticks it
// takes the share of the next one that has gone by.
func (c *Controls) Gaze(share float64) Gaze {
	c.mu.Lock()
	defer c.mu.Unlock()
	aim, orbit := c.after(share / sim.TicksPerSecond)
	if view := c.shown(); view != Orbit {
		return Gaze{view, aim}
	}
	return Gaze{Orbit, orbit}
}

// Aim returns where the player aims.
func (c *Controls) Aim() (yawRad, pitchRad float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.aim.YawRad, c.aim.PitchRad
}

// SetAim points the aim, within the same limits as the mouse.
func (c *Controls) SetAim(yawRad, pitchRad float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.aim = Bearing{}.turned(Bearing{yawRad, pitchRad}, 1)
}

// holding is what the keys that are down ask for.
func (c *Controls) holding() (asked actions) {
	for key, held := range c.held {
		if held {
			asked |= bindings[key]
		}
	}
	return asked
}

func (c *Controls) shown() View {
	if c.holding().has(peer) {
		return Gunsight
	}
	return c.view
}

// steered is the bearing that the mouse and the stick turn, and how readily.
func (c *Controls) steered() (bearing *Bearing, gain float64) {
	switch c.shown() {
	case Orbit:
		return &c.orbit, 1
	case Gunsight:
		return &c.aim, 1.0 / Zoom
	}
	return &c.aim, 1
}

// after gives the bearings as the stick and the guide will have left them after some time.
func (c *Controls) after(sec float64) (aim, orbit Bearing) {
	const upright = 0.7 // the share of its speed at which a stick turns up and down
	aim, orbit = c.aim.turned(c.guide.Drift, sec), c.orbit
	turn := Bearing{c.look.Right, upright * c.look.Away}
	steered, gain := c.steered()
	if steered == &c.orbit {
		return aim, orbit.turned(turn, fullTurnRadPerSec*sec)
	}
	if c.guide.OnEnemy {
		gain *= stickiness
	}
	return aim.turned(turn, gain*fullTurnRadPerSec*sec), orbit
}
