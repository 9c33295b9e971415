package bench

import (
	"cmp"
	"runtime"
	"time"

	"voxelstrike/game"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

// Loop is the figures of the game's whole loop, with a tick and a frame by turns.
type Loop struct {
	Frames int `json:"frames"`
	// CPUMS is the tick and the frame's preparation, without waiting for the GPU.
	CPUMS struct {
		P50 float64 `json:"p50"`
		P99 float64 `json:"p99"`
		Max float64 `json:"max"`
	} `json:"cpu_ms"`
	// GPUMS is the mean of each pass, and their total.
	GPUMS       map[string]float64 `json:"gpu_ms"`
	UploadBytes struct {
		Mean float64 `json:"mean"`
		Max  int     `json:"max"`
	} `json:"upload_bytes"`
	// AllocsPerFrame counts the whole process, the Vulkan binding included.
	AllocsPerFrame float64 `json:"allocs_per_frame"`
	LateStrips     int     `json:"late_strips"`
	// The most in any frame.
	Draws   int `json:"draws"`
	Units   int `json:"units"`
	Bullets int `json:"bullets"`
	// Particles are those alive in the last frame.
	Particles int `json:"particles"`
}

// run is a scene being played.
type run struct {
	*game.Offscreen
	scene game.Scene
	due   time.Time
}

func runJet(options Options) (Result, error) {
	const usualFrames = 600
	scene, err := game.FindScene("jet")
	if err != nil {
		return Result{}, err
	}
	flight, err := sim.NewFirstFlight(terrain.NewEndless(options.Seed), sim.FirstFlight{Seed: options.Seed, Vehicle: scene.Vehicle})
	if err != nil {
		return Result{}, err
	}
	o, err := game.NewOffscreen(flight, world.Stack(), options.GPU)
	if err != nil {
		return Result{}, err
	}
	defer o.Close()

	// The rehearsal brings the jet up to speed and the first bombs down.
	r, loop := run{Offscreen: o, scene: scene}, &Loop{Frames: cmp.Or(options.Frames, usualFrames), GPUMS: map[string]float64{}}
	if err = o.Rehearse(scene, options.Progress); err == nil {
		err = r.measureFrames(loop, options.Progress)
	}
	if err == nil {
		loop.LateStrips, err = r.countLateStrips(loop.Frames, options.Progress)
	}
	return Result{Loop: loop, device: o.Renderer.Device()}, err
}

// tick plays the next tick no sooner than 60 Hz allows, since land is built in real time. It gives the
// time that the tick took.
func (r *run) tick() time.Duration {
	time.Sleep(time.Until(r.due))
	start := time.Now()
	if r.due = r.due.Add(game.TickTime); r.due.Before(start) {
		r.due = start.Add(game.TickTime)
	}
	r.scene.Pilot(r.Game(), r.Controls)
	r.Tick(1)
	return time.Since(start)
}

func (r *run) measureFrames(loop *Loop, progress game.Progress) (err error) {
	for range 2 { // so that both frames in flight are of the full size
		if err := r.DrawSettled(); err != nil {
			return err
		}
	}
	cpu, allocations := make([]time.Duration, loop.Frames), uint64(0)
	var before, after runtime.MemStats
	for i := range cpu {
		progress("drawing", i, loop.Frames)
		runtime.ReadMemStats(&before)
		ticking := r.tick()
		drawing, err := r.Draw()
		if err != nil {
			return err
		}
		runtime.ReadMemStats(&after)
		cpu[i], allocations = ticking+drawing, allocations+after.Mallocs-before.Mallocs
		r.count(loop)
	}
	loop.AllocsPerFrame = float64(allocations) / float64(loop.Frames)
	loop.CPUMS.P50, loop.CPUMS.P99 = milliseconds(percentile(cpu, 50)), milliseconds(percentile(cpu, 99))
	loop.CPUMS.Max = milliseconds(percentile(cpu, 100))
	loop.Particles, err = r.Renderer.LiveParticles()
	return err
}

func (r *run) count(loop *Loop) {
	share, stats, state := 1/float64(loop.Frames), r.Renderer.Stats(), &r.Game().State
	for _, timing := range r.Renderer.Timings() {
		loop.GPUMS[timing.Name] += share * milliseconds(timing.Time)
		loop.GPUMS["total"] += share * milliseconds(timing.Time)
	}
	loop.UploadBytes.Mean += share * float64(stats.UploadBytes)
	loop.UploadBytes.Max, loop.Draws = max(loop.UploadBytes.Max, stats.UploadBytes), max(loop.Draws, stats.Draws)
	loop.Units, loop.Bullets = max(loop.Units, len(state.Units)), max(loop.Bullets, len(state.Bullets))
}

// countLateStrips flies on at 60 Hz with drawing off, since a slow renderer would give the builders
// more time than play does.
func (r *run) countLateStrips(ticks int, progress game.Progress) (int, error) {
	if _, err := r.Settle(); err != nil {
		return 0, err
	}
	before := r.Windows.LateStrips()
	for i := range ticks {
		progress("streaming", i, ticks)
		r.tick()
		r.Look()
		if _, err := r.Renderer.TakeLand(); err != nil {
			return 0, err
		}
	}
	return r.Windows.LateStrips() - before, nil
}
