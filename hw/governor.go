package hw

import (
	"math"
	"time"
)

// Cost is what one frame took. No wait for the display is in Work or Prepare.
type Cost struct {
	Work    time.Duration // the renderer's, for a frame up to two before; 0 if it is not known
	Prepare time.Duration // the processor's, in making the frame ready to draw
	Step    time.Duration // on the clock, since the frame before
}

// Level is how far the picture is lowered.
type Level struct {
	Scale float32
	Shed  int // how many effects are given up
}

// Limits are what a Governor aims for, and what it may give up.
type Limits struct {
	Period          time.Duration // of a frame
	Least, Greatest float32       // scale
	Effects         int           // that may be shed
	// Serial says that a frame is prepared and drawn by turns, and not side by side.
	Serial bool
}

const (
	// Knee is the scale below which a Governor goes only when it has shed all that it may.
	Knee = 0.67
	// SmoothPeriod is the frame time for which a picture is worth spoiling. A faster display gets no more than the Knee.
	SmoothPeriod = time.Second / 60
)

// Loads are shares of the time that the renderer may take. Nothing changes between riseLoad and 1. The band reaches up to 1,
// since a card with little to do slows its clock until it looks nearly busy.
const (
	aimedLoad = 0.88
	riseLoad  = 0.82
	idleLoad  = 0.5
)

const (
	delayFrames  = 2 // from asking for a level to learning its cost
	leastFall    = 0.02
	riseStep     = 0.02
	shedAfter    = time.Second     // of overload at the Knee, for each effect
	turnAfter    = 3 * time.Second // of calm, before the first rise
	riseAfter    = time.Second / 2 // before each one after it
	restoreAfter = 2 * time.Second // before each effect is given back
	waryFor      = time.Minute     // after a rise that did not hold
)

// Governor holds the frame rate by moving along one ladder: from the greatest scale down to the Knee, then through the
// effects, and then down to the least scale. It falls at once and as far as the load asks, and rises a small step at a time.
// It allocates nothing.
type Governor struct {
	limits Limits
	level  Level
	window window

	strained, calm time.Duration // for how long the load has been over, or under, the dead band
	wary           time.Duration // for how much longer only an idle renderer earns a rise
	rising         bool
}

// Level is the one to draw with.
func (g *Governor) Level() Level { return g.level }

// Limit must come first, and may come with every frame. A picture that is lowered stays about as low under new limits.
func (g *Governor) Limit(limits Limits) {
	if limits == g.limits {
		return
	}
	was, lowered := g.level, g.level != Level{Scale: g.limits.Greatest}
	*g = Governor{limits: limits, level: Level{limits.Greatest, min(was.Shed, limits.Effects)}}
	least, greatest := g.knee(), limits.Greatest
	if g.level.Shed == limits.Effects {
		least = limits.Least
	}
	if g.level.Shed > 0 {
		greatest = g.knee()
	}
	if g.Hold(); lowered {
		g.level.Scale = min(max(was.Scale, least), greatest)
	}
}

// Hold takes the place of Observe for a frame that says nothing about play, such as a menu's.
func (g *Governor) Hold() { g.window.restart() }

// Observe takes each frame's cost.
func (g *Governor) Observe(c Cost) {
	const span = 200 * time.Millisecond
	usual, full := g.window.add(c, span)
	if !full {
		return
	}
	g.wary = max(g.wary-usual.Step, 0)
	was := g.level
	if load := g.load(usual, g.level.Scale <= g.knee()); load > 1 {
		g.strained, g.calm = g.strained+usual.Step, 0
		g.fall(load)
	} else if load = g.load(usual, g.level.Shed > 0 || g.level.Scale < g.knee()); load < riseLoad {
		if g.strained, g.calm = 0, g.calm+usual.Step; g.wary > 0 && load > idleLoad {
			g.calm = 0
		}
		g.rise()
	} else {
		g.strained, g.calm = 0, 0
	}
	if g.level != was {
		g.strained, g.calm = 0, 0
		g.window.restart()
	}
}

func (g *Governor) knee() float32 { return min(max(Knee, g.limits.Least), g.limits.Greatest) }

// load is the renderer's work as a share of what it may take. It may always take as long as the processor does, since the
// frame would be no sooner for a smaller picture.
func (g *Governor) load(c Cost, belowKnee bool) float64 {
	room := g.limits.Period
	if belowKnee {
		room = max(room, SmoothPeriod)
	}
	if g.limits.Serial {
		room -= c.Prepare
	}
	return float64(c.Work) / float64(max(room, c.Prepare, 1))
}

// fall takes all the work to be per pixel. Some is not, so it may fall short, but never too far.
func (g *Governor) fall(load float64) {
	was := g.level
	wanted := min(was.Scale*float32(math.Sqrt(aimedLoad/load)), was.Scale-leastFall)
	switch {
	case was.Scale > g.knee():
		g.level.Scale = max(wanted, g.knee())
	case was.Shed == g.limits.Effects:
		g.level.Scale = max(wanted, g.limits.Least)
	case float64(g.strained)*load >= float64(shedAfter):
		g.level.Shed++
	}
	if g.rising && g.level != was {
		g.rising, g.wary = false, waryFor
	}
}

func (g *Governor) rise() {
	was := g.level
	switch {
	case g.calm < riseAfter, !g.rising && g.calm < turnAfter:
	case was.Scale < g.knee():
		g.level.Scale = min(was.Scale+riseStep, g.knee())
	case was.Shed == 0:
		g.level.Scale = min(was.Scale+riseStep, g.limits.Greatest)
	case g.calm >= restoreAfter:
		g.level.Shed--
	}
	if g.level != was {
		g.rising, g.wary = true, 0
	}
}
