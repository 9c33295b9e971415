package shell

import (
	"fmt"
	"time"

	"voxelstrike/game/crash"
	"voxelstrike/game/meter"
	"voxelstrike/game/settings"
	"voxelstrike/game/tune"
	"voxelstrike/hw"
	"voxelstrike/scene"
)

// metering is what is kept about the frames: for the log, the panel and a crash's report.
type metering struct {
	log   *meter.Log // nil off-screen
	panel meter.Panel
	shown bool // the panel
	// began is when this frame's work did, by the real clock. before is that of the frame before, if it was played.
	began, before time.Time

	describedSettings settings.Settings
	described         meter.Conditions
}

// beginRecords starts the log, and tells of any crash since the last start. Close the log.
func (s *Shell) beginRecords() {
	folder := string(s.options.Folder)
	if folder != "" {
		s.metering.log = meter.OpenLog(folder)
	}
	if path, found := crash.TakeUnseen(folder); found {
		s.notices.addFault(fmt.Errorf("the game crashed last time. There is a report in %s", path))
	}
	s.describe(meter.Conditions{Device: "not yet opened"})
}

// describe keeps what a crash's report would say up to date.
func (s *Shell) describe(c meter.Conditions) {
	m := &s.metering
	if c == m.described && s.prefs.Settings == m.describedSettings {
		return
	}
	m.described, m.describedSettings = c, s.prefs.Settings
	s.options.Crashes.Describe(fmt.Sprintf("Drawing: %+v\nSettings:\n%s", c, s.prefs.Summary()))
}

// meterFrame takes up the frame that was just drawn. An idle one says nothing of the machine.
func (s *Shell) meterFrame(width, height int) {
	m, under := &s.metering, s.drawnUnder(width, height)
	s.describe(under)
	before, passes := m.before, s.Renderer().Timings()
	if m.before = m.began; before.IsZero() || s.pacing.idle {
		return
	}
	f := meter.Frame{Interval: m.began.Sub(before), Prepare: time.Since(m.began), Passes: scene.Total(passes), Scale: s.presenter.Frame.Scale()}
	m.log.Add(m.began, f, under)
	m.panel.Add(f, passes, under)
}

func (s *Shell) drawnUnder(width, height int) meter.Conditions {
	limits := s.limits()
	preset, _ := s.tuning.InForce(&s.prefs.Settings)
	c := meter.Conditions{
		Device: hw.CPURenderer.Name, Preset: tune.Key(preset), Power: string(s.tuning.conditions.Power), Showing: "menu",
		Width: width, Height: height, FullScreen: s.prefs.FullScreen, VSync: limits.VSync, Cap: limits.Capped(),
	}
	if r := s.presenter.GPU(); r != nil {
		c.Device = r.Device().Name
	}
	switch {
	case s.curtain >= 1:
		c.Showing = "loading"
	case s.filming.Theatre != nil || s.clip.busy():
		c.Showing = "film"
	case s.fighting() && !s.Menu.IsOpen():
		c.Showing = "play"
	}
	return c
}
