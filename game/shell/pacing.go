package shell

import (
	"time"

	"voxelstrike/game/pace"
	"voxelstrike/game/window"
)

// A window without the focus draws this many frames a second. One that is minimised draws none, and follows the game as often.
const (
	idleRate    = 2
	watchedRate = 15 // while a match goes on, land is on its way, or the player waits for a clip
)

// pacing holds the frames to their rate. Off-screen it is unused.
type pacing struct {
	// imposedCap is in frames a second, or 0. Whatever the player's own cap, frames come no faster.
	imposedCap int
	// desktop is how the window last stood. Its On.RefreshHz is the monitor's rate.
	desktop window.Status
	// idle says that the window is unfocused or minimised.
	idle bool

	pacer pace.Pacer
	alarm *time.Timer
}

// limits are those in force.
func (s *Shell) limits() pace.Limits {
	p := &s.pacing
	limits := pace.Limits{Cap: s.prefs.FrameCap, Imposed: p.imposedCap, RefreshHz: p.desktop.On.RefreshHz, VSync: s.prefs.VSync}
	if t := s.filming.Theatre; p.idle && (s.party != nil || s.curtain > 0) || !p.idle && t != nil && s.clip.busy() && !t.Playing() {
		limits.Idle = watchedRate
	} else if p.idle {
		limits.Idle = idleRate
	}
	return limits
}

// awaitFrame sleeps until a frame is due, and reports false if the window is closed instead.
func (s *Shell) awaitFrame(w *window.Window, closed <-chan struct{}) bool {
	p := &s.pacing
	var stirred <-chan struct{}
	if p.idle {
		stirred = w.Stirred()
	}
	if p.alarm == nil {
		p.alarm = time.NewTimer(0)
	}
	p.alarm.Reset(p.pacer.Wait(time.Now(), s.limits().Period()))
	select {
	case <-closed:
		return false
	case <-stirred:
		p.pacer.Restart(time.Now())
	case <-p.alarm.C:
	}
	if s.followDesktop(w); p.idle {
		s.metering.before = time.Time{}
	}
	return true
}
