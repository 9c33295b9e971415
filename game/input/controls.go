// Package input turns key presses and mouse motion into the camera's aim and the simulation's input.
// It knows no window system, so tests press keys through the same door as the window.
package input

import (
	"math"
	"sync"
)

const (
	// RadiansPerCount is how far one count of the mouse turns the aim: a tenth of a degree.
	RadiansPerCount = 0.1 * math.Pi / 180
	// MaxPitchRad is how far the aim goes above or below the horizon: 85 degrees.
	MaxPitchRad = 85 * math.Pi / 180
)

// Controls is the state of the player's hands. The window writes it, the renderer reads the aim on
// every frame and the simulation samples it on every tick, each from its own goroutine. No method
// allocates. The zero value aims north with nothing pressed.
type Controls struct {
	mu       sync.Mutex
	held     [keyCount]bool
	latched  actions // pressed since the last sample, though perhaps released again
	manual   bool
	yawRad   float64
	pitchRad float64
}

// Press holds a key down. The next sample sees it even if it is released before then.
func (c *Controls) Press(key Key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.held[key] = true
	c.manual = c.manual != bindings[key].has(toggleManual)
	c.latched |= bindings[key]
}

// Release lets a key go.
func (c *Controls) Release(key Key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.held[key] = false
}

// ReleaseAll lets every key go and forgets presses not yet sampled, so that nothing fires when play
// resumes.
func (c *Controls) ReleaseAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.held[:])
	c.latched = 0
}

// Look turns the aim by raw mouse counts. As on a screen, positive dx is right and positive dy is
// down.
func (c *Controls) Look(dx, dy float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.aimAt(c.yawRad+dx*RadiansPerCount, c.pitchRad-dy*RadiansPerCount)
}

// Aim returns where the player aims right now, without waiting for a tick. Yaw is 0 to the north and
// positive toward the east, within ±π; positive pitch looks up.
func (c *Controls) Aim() (yawRad, pitchRad float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.yawRad, c.pitchRad
}

// SetAim points the aim, within the same limits as the mouse.
func (c *Controls) SetAim(yawRad, pitchRad float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.aimAt(yawRad, pitchRad)
}

func (c *Controls) aimAt(yawRad, pitchRad float64) {
	c.yawRad = math.Remainder(yawRad, 2*math.Pi)
	c.pitchRad = min(max(pitchRad, -MaxPitchRad), MaxPitchRad)
}
