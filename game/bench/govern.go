package bench

import (
	"fmt"
	"io"
	"time"

	"voxelstrike/game"
	"voxelstrike/game/tune"
	"voxelstrike/hw"
	"voxelstrike/measure"
	"voxelstrike/scene"
)

// Stay is a run of frames that the governor left at one level.
type Stay struct {
	FromSec float64 `json:"from_s"`
	Scale   float32 `json:"scale"`
	Shed    int     `json:"shed"`
	Frames  int     `json:"frames"`
	WorkMS  float64 `json:"work_ms"` // the mean
}

// governed is the governor at work on a scene, as if in a window that shows a frame in each period.
type governed struct {
	hw.Governor
	whole   scene.Quality
	period  time.Duration
	elapsed time.Duration
}

func govern(o *game.Offscreen, hz int) *governed {
	g := &governed{whole: o.Looks.Quality, period: time.Second / time.Duration(hz)}
	g.Limit(hw.Limits{Period: g.period, Least: scene.LeastScale, Greatest: g.whole.Scale, Effects: tune.Effects, Serial: o.GPU() == nil})
	return g
}

// follow takes up the frame that was just drawn, and sets the next one's quality.
func (g *governed) follow(o *game.Offscreen, loop *Loop, busy time.Duration) {
	cost, level := hw.Cost{Work: scene.Total(o.Renderer.Timings()), Prepare: busy}, g.Level()
	if o.GPU() == nil { // which drew while it was busy
		cost.Prepare -= cost.Work
	}
	cost.Step = max(cost.Work, busy, g.period)
	if n := len(loop.Governor); n == 0 || loop.Governor[n-1].Scale != level.Scale || loop.Governor[n-1].Shed != level.Shed {
		loop.Governor = append(loop.Governor, Stay{FromSec: g.elapsed.Seconds(), Scale: level.Scale, Shed: level.Shed})
	}
	stay := &loop.Governor[len(loop.Governor)-1]
	stay.Frames++
	stay.WorkMS += (measure.Milliseconds(cost.Work) - stay.WorkMS) / float64(stay.Frames)
	g.elapsed += cost.Step
	g.Observe(cost)
	o.Looks.Quality = tune.Lowered(g.whole, g.Level())
}

func writeStays(w io.Writer, stays []Stay) {
	for _, s := range stays {
		fmt.Fprintf(w, "governor, from %.2f s\tscale %.2f, %d shed: %d frames of %.1f ms\n", s.FromSec, s.Scale, s.Shed, s.Frames, s.WorkMS)
	}
}
