// Package pace says when each frame is due. It reads no clock and never waits: its caller sleeps.
package pace

import "time"

// Limits are all that may hold the frame rate down, in frames a second. A zero is no limit.
type Limits struct {
	// Cap is the player's own, and is kept exactly.
	Cap int
	// Imposed is the machine's, as on battery. With VSync it becomes the nearest rate that the monitor shows evenly.
	Imposed int
	// Idle holds while nobody is playing.
	Idle      int
	RefreshHz int // 0 if unknown
	VSync     bool
}

// Period is the least time from one frame to the next, or 0.
func (l Limits) Period() time.Duration {
	imposed, backstop := periodOf(l.Imposed), time.Duration(0)
	if refresh := periodOf(l.RefreshHz); l.VSync && refresh > 0 {
		// Some ways of showing a picture never wait for the monitor. The backstop is a little quicker than those that do,
		// since a system may call 59.94 Hz 59.
		backstop = periodOf(l.RefreshHz + 1)
		if imposed = imposed.Round(refresh); imposed == refresh {
			imposed = 0
		}
	}
	return max(periodOf(l.Cap), periodOf(l.Idle), imposed, backstop)
}

// Capped is the lower of Cap and Imposed, or 0 if there is neither.
func (l Limits) Capped() int {
	if l.Cap == 0 || l.Imposed == 0 {
		return l.Cap + l.Imposed
	}
	return min(l.Cap, l.Imposed)
}

func periodOf(perSec int) time.Duration {
	if perSec <= 0 {
		return 0
	}
	return time.Second / time.Duration(perSec)
}

// Pacer keeps frames on a steady beat, so that waking late from one sleep does not delay the frames after it.
type Pacer struct{ beat time.Time }

// Wait is how long to sleep before the next frame. A frame that is already late begins a new beat: none hurries to make up for it.
func (p *Pacer) Wait(now time.Time, period time.Duration) time.Duration {
	if p.beat = p.beat.Add(period); p.beat.Before(now) {
		p.beat = now
	}
	return p.beat.Sub(now)
}

// Restart begins a new beat, after a sleep that was cut short.
func (p *Pacer) Restart(now time.Time) { p.beat = now }
