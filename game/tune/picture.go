// Package tune joins the decisions of package hw to the game: it turns them into a scene.Quality under the player's settings,
// keeps what was measured, and describes the machine.
package tune

import (
	"time"

	"voxelstrike/game/settings"
	"voxelstrike/hw"
	"voxelstrike/scene"
)

var presets = scene.Presets()

// Key is what the settings call a preset.
func Key(p hw.Preset) string { return presets[p].Key }

// Moment is what a frame's cost is good for.
type Moment int

// The moments.
const (
	Unfair  Moment = iota // nothing: it shows no battle, or was not drawn at full speed
	InMenus               // a trial
	InPlay                // a trial, and the governor
)

// Picture decides each frame's quality. What the player has set by hand, it leaves alone. Only the end of a trial allocates.
type Picture struct {
	hw.Tuner
	// Racing has the renderer timed even if the preset is set by hand, so that it can be compared with another.
	Racing bool

	governor hw.Governor
	steered  steered
	top      float32 // the scale that the governor may reach
}

// steered is what the governor's level means nothing without.
type steered struct {
	gpu, preset string
	scale       float64
}

// Quality is that of the next frame.
func (p *Picture) Quality(c hw.Conditions, s *settings.Settings) scene.Quality {
	p.Meet(drawn(c, s))
	if now := (steered{c.GPU, s.Preset, s.Scale}); now != p.steered {
		p.steered, p.governor = now, hw.Governor{}
	}
	preset, byHand := p.InForce(s)
	q := presets[preset].Quality
	limits := hw.Limits{Period: c.Period(), Least: scene.LeastScale, Greatest: q.Scale, Serial: c.Kind == hw.CPU}
	switch {
	case preset == hw.Low: // which has nothing to shed
	case byHand:
		limits.Least = hw.Knee
	default:
		limits.Effects = Effects
	}
	if s.Scale != 0 {
		limits.Least, limits.Greatest = float32(s.Scale), float32(s.Scale)
	}
	p.governor.Limit(limits)
	p.top = limits.Greatest
	return Lowered(q, p.governor.Level())
}

// drawn counts only the pixels that a scale set by hand leaves.
func drawn(c hw.Conditions, s *settings.Settings) hw.Conditions {
	if s.Scale != 0 {
		c.Pixels = max(int(float64(c.Pixels)*s.Scale*s.Scale), 1)
	}
	return c
}

// InForce gives the preset that is being drawn with.
func (p *Picture) InForce(s *settings.Settings) (preset hw.Preset, byHand bool) {
	if preset, byHand = s.ChosenPreset(); byHand && (!p.Racing || !p.Timing()) {
		return preset, true
	}
	return p.Preset(), false
}

// Observe takes each frame's cost, and reports whether the tunings have changed.
func (p *Picture) Observe(c hw.Cost, moment Moment, s *settings.Settings) (learnt bool) {
	lowering := p.governor.Level().Scale / p.top
	if moment == InPlay {
		p.governor.Observe(c)
	} else {
		p.governor.Hold()
	}
	if _, byHand := p.InForce(s); byHand || moment == Unfair {
		p.Hold()
		return false
	}
	// A trial in play leaves the governor at work, and judges by the most that a whole picture could have cost.
	c.Work = time.Duration(float32(c.Work) / (lowering * lowering))
	return p.Tuner.Observe(c)
}

// Level is how far the governor has lowered the picture.
func (p *Picture) Level() hw.Level { return p.governor.Level() }

// Effects is how many the governor can shed.
const Effects = len(sheddings)

// sheddings take one effect each down to the lowest preset's, in the order in which they are given up.
var sheddings = [...]func(q scene.Quality) scene.Quality{
	func(q scene.Quality) scene.Quality { q.Shadows = presets[hw.Low].Shadows; return q },
	func(q scene.Quality) scene.Quality { q.Clouds = presets[hw.Low].Clouds; return q },
	func(q scene.Quality) scene.Quality { q.Particles = presets[hw.Low].Particles; return q },
}

// Lowered is a quality at a governor's level.
func Lowered(q scene.Quality, to hw.Level) scene.Quality {
	for _, shed := range sheddings[:to.Shed] {
		q = shed(q)
	}
	q.Scale = to.Scale
	return q
}
