package shell

import (
	"errors"
	"time"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/settings"
	"voxelstrike/game/store"
	"voxelstrike/game/tune"
	"voxelstrike/hw"
	"voxelstrike/scene"
)

// System is the machine that a shell fits its picture to.
type System struct {
	Machine hw.Machine
	// Power must never wait.
	Power func() hw.Power
}

// tuning is unused by a shell that has no System.
type tuning struct {
	tune.Picture
	survey     *tune.Survey // nil until the devices have been looked at
	inUse      hw.GPU
	judged     bool          // the race, since the last trial
	automatic  bool          // the command line named no renderer, or the player has since chosen in the menu
	renderer   game.Renderer // which inUse describes
	advice     string        // the last that was given
	conditions hw.Conditions

	drawn time.Time // the frame before, by the real clock
}

// chooseRenderer settles what to open, by the settings and by what was measured. Only a machine that has had to time a software
// device pays for a survey first.
func (s *Shell) chooseRenderer() {
	t, output := &s.tuning, &s.options.GPU
	if s.options.System == nil {
		return
	}
	t.Tunings, t.automatic, output.Device = tune.Load(s.options.Folder), output.Renderer == game.Automatic, tune.Device(&s.prefs.Settings)
	if t.automatic && (s.prefs.GPU == settings.CPU || t.Tunings.Has(hw.Software)) {
		if chosen, _ := s.surveyed().Choose(s.options.System.Machine, &s.prefs.Settings, t.Tunings); chosen.Kind == hw.CPU && t.survey.Best.Kind != hw.CPU {
			output.Renderer = game.CPU
		}
	}
}

// openChosen leaves the choice to the machine again if the CPU's pictures cannot be shown.
func (s *Shell) openChosen() error {
	err := s.openRenderer()
	if err != nil && s.tuning.automatic && s.options.GPU.Renderer == game.CPU {
		s.notices.addFault(err)
		s.options.GPU.Renderer = game.Automatic
		return s.openRenderer()
	}
	return err
}

func (s *Shell) surveyed() *tune.Survey {
	if s.tuning.survey == nil {
		s.tuning.survey = new(tune.Look(s.options.GPU.Options))
	}
	return s.tuning.survey
}

// meetRenderer takes up a renderer that has just been opened, and says what would draw faster.
func (s *Shell) meetRenderer() {
	t, machine := &s.tuning, s.options.System.Machine
	t.renderer, t.inUse = s.Renderer(), hw.CPURenderer
	if r := s.GPU(); r != nil {
		t.survey = new(tune.SurveyOf(r.Survey()))
		t.inUse = t.survey.Best
		s.notices.addAdvice(t.survey.Notice)
	}
	t.conditions, t.Racing = machine.Conditions(t.inUse, hw.Mains, 0, 0), false
	if s.GPU() == nil && !t.automatic { // Whoever asked for the CPU may have a driver that is best left alone.
		return
	}
	t.Racing = t.automatic && s.surveyed().Contested(&s.prefs.Settings)
	advice := hw.Advice(machine, s.surveyed().GPUs, t.inUse, s.prefs.GPU != settings.Auto)
	if told := advice == hw.OnlySoftware && (t.survey.Best.Kind == hw.CPU || !t.automatic); advice != t.advice && !told {
		s.notices.addAdvice(advice)
	}
	t.advice = advice
}

// steer sets the quality of the next frame.
func (s *Shell) steer(quality *scene.Quality, pixels int) {
	t, c := &s.tuning, &s.tuning.conditions
	if s.options.System == nil {
		return
	}
	fresh := t.renderer != s.Renderer()
	if fresh {
		s.meetRenderer()
	}
	c.Power = s.options.System.Power()
	s.pacing.imposedCap = tune.Cap(c.Power, &s.prefs.Settings)
	c.Pixels, c.Hz = pixels, s.aimedHz()
	*quality = t.Quality(*c, &s.prefs.Settings)
	line := t.Line(*c, &s.prefs.Settings)
	if line != "" {
		s.notices.add(line)
	}
	if line != "" || fresh {
		s.Menu.Refresh()
	}
}

// aimedHz is the monitor's rate, or a cap that is lower.
func (s *Shell) aimedHz() int {
	limits := s.limits()
	refresh := hw.SmoothPeriod
	if limits.Idle = 0; limits.RefreshHz > 0 {
		refresh = time.Second / time.Duration(limits.RefreshHz)
	}
	period := max(limits.Period(), refresh)
	return int((time.Second + period/2) / period)
}

// timeFrame takes the cost of a frame that is about to be sent.
func (s *Shell) timeFrame() {
	t, now := &s.tuning, time.Now()
	cost := hw.Cost{Work: scene.Total(s.Renderer().Timings()), Prepare: now.Sub(s.metering.began), Step: now.Sub(t.drawn)}
	t.drawn = now
	s.spend(cost)
}

func (s *Shell) spend(cost hw.Cost) {
	t := &s.tuning
	if s.options.System == nil {
		return
	}
	moment := tune.InPlay
	building := s.shown.round != nil && t.Timing() && s.presenter.Windows.Filled() < fixed.One
	if s.curtain > 0 || s.shown.kind == hangar || s.pacing.idle || building || s.filming.Theatre != nil || s.clip.busy() {
		moment = tune.Unfair
	} else if s.Menu.IsOpen() {
		moment = tune.InMenus
	}
	if t.Observe(cost, moment, &s.prefs.Settings) {
		s.saveTunings()
		s.Menu.Refresh()
		t.judged = false
	}
	if t.Racing && !t.judged && !t.Timing() {
		s.judgeRace()
	}
}

// judgeRace hands over to whichever of a software device and the CPU renderer is next to be timed, or has won. It does so once
// for each trial, since the other may fail to open.
func (s *Shell) judgeRace() {
	t := &s.tuning
	t.judged = true
	if next, _ := t.Tunings.Faster(s.options.System.Machine, t.survey.Best); next != t.inUse.Kind {
		s.drawWith(next == hw.CPU)
	}
}

func (s *Shell) drawWith(cpu bool) {
	s.ChangeRenderer(func(to *game.Output) {
		if to.Renderer, to.Device = game.Automatic, tune.Device(&s.prefs.Settings); cpu {
			to.Renderer = game.CPU
		}
	})
}

func (s *Shell) saveTunings() {
	folder, tunings := s.options.Folder, s.tuning.Tunings
	if folder == "" {
		return
	}
	s.disk.start(func() func() {
		err := tune.Save(folder, tunings)
		if errors.Is(err, store.ErrNewer) {
			return nil
		}
		return func() { s.notices.addOnce(&s.failing.tunings, err) }
	})
}
