package shell

import (
	"errors"
	"math"

	"voxelstrike/game"
	"voxelstrike/game/settings"
	"voxelstrike/game/tune"
)

// Retune times the title's battle off-screen, as a first start does in a window, and replaces the player's tunings. The monitor
// is taken to be the one that was last tuned for. It changes no setting.
func Retune(options Options, progress game.Progress) error {
	options.Override = func(s *settings.Settings) { s.Preset = settings.Auto }
	options.GPU.Width, options.GPU.Height = 1, 1
	o, err := NewOffscreen(options)
	if err != nil {
		return err
	}
	o.Size.X, o.Size.Y = o.prefs.Window.Width, o.prefs.Window.Height
	if last := o.tuning.Tunings; len(last) > 0 {
		if o.pacing.desktop.On.RefreshHz = last[0].Hz; o.prefs.FullScreen {
			o.Size.Y = min(max(int(math.Sqrt(float64(last[0].Pixels)*9/16)), o.Size.Y), 4320)
			o.Size.X = o.Size.Y * 16 / 9
		}
	}
	o.tuning.Tunings = nil
	err = o.timeTitle(progress)
	if err = errors.Join(err, o.Close()); err != nil {
		return err
	}
	return tune.Save(options.Folder, o.tuning.Tunings) // again, for the error that the title would only have shown
}

func (o *Offscreen) timeTitle(progress game.Progress) error {
	for t := &o.tuning; len(t.Tunings) == 0 || t.Timing() || o.drawing.wanted != nil || t.renderer != o.Renderer(); {
		progress("timing", min(len(t.Tunings), 1), 2)
		if err := o.advance(); err != nil {
			return err
		}
		o.shown.landed, o.curtain = true, 0 // since advance has waited for the land
		if err := o.send(); err != nil {
			return err
		}
	}
	return nil
}
