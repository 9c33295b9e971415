package game

import (
	"time"

	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// Replay plays a trace through the loop, and draws so many frames for each second of it, at the moments between the
// ticks at which a display of that rate would. It gives the number of frames.
func (o *Offscreen) Replay(trace *netplay.Trace, framesPerSec int) (frames int, err error) {
	state := &o.Game().State
	start := state.Tick
	err = trace.Replay(state, func(control sim.Control) error {
		o.follow(control)
		for played := time.Duration(state.Tick-start) * TickTime; ; frames++ {
			due := time.Duration(frames) * time.Second / time.Duration(framesPerSec)
			if due >= played {
				return nil
			}
			if _, err := o.drawAt(time.Time{}.Add(due - played + TickTime)); err != nil {
				return err
			}
		}
	})
	return frames, err
}

// follow plays a tick by a control that did not come from the player's hands, and turns the camera to its aim.
func (s *Session) follow(control sim.Control) {
	s.Controls.SetAim(stage.Float(control.Input.AimYaw()), stage.Float(control.Input.AimPitch()))
	s.play(control, time.Time{})
}
