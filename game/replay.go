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
		o.Controls.SetAim(stage.Float(control.Input.AimYaw()), stage.Float(control.Input.AimPitch()))
		o.Session.play(control, time.Time{})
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
