package bench

import (
	"cmp"
	"runtime"
	"time"

	"voxelstrike/game"
	"voxelstrike/game/pace"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/measure"
	"voxelstrike/world"
)

// Loop is the figures of the game's whole loop, with a tick and a frame by turns.
type Loop struct {
	Frames int `json:"frames"`
	// CPUMS is the tick and the frame's preparation, without waiting for the GPU. On the CPU renderer it is the whole frame.
	CPUMS measure.Spread `json:"cpu_ms"`
	// StripMS is the frame's share of the work for one strip of land.
	StripMS measure.Spread `json:"strip_ms"`
	// TerrainBytes is the land's memory on the GPU.
	TerrainBytes int `json:"terrain_bytes"`
	// GPUMS is the mean of each pass, on either renderer, and their total.
	GPUMS map[string]float64 `json:"gpu_ms"`
	// ComputeMS and GraphicsMS part that total, less the uploads.
	ComputeMS   float64 `json:"compute_ms"`
	GraphicsMS  float64 `json:"graphics_ms"`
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
	// Particles are those alive in the last frame, and ParticlesInView those of them in the picture and
	// behind nothing solid.
	Particles       int `json:"particles"`
	ParticlesInView int `json:"particles_in_view"`
	// ParticleMS is the part of GPUMS that goes on particles, rain, snow and tracers.
	ParticleMS float64 `json:"particle_ms"`
	// Governor is empty unless it was asked for.
	Governor []Stay `json:"governor,omitempty"`
}

// run is a scene being played.
type run struct {
	*game.Offscreen
	scene    game.Scene
	pacer    pace.Pacer
	governed *governed // nil unless it was asked for
}

// timeLoop plays one of the Fights up to its picture, and then times it.
func timeLoop(name string, options Options) (Result, error) {
	const usualFrames = 600
	fight, err := Fights[name](options.Seed)
	if err != nil {
		return Result{}, err
	}
	o, err := game.NewOffscreen(fight.Game, world.Stack(), options.GPU)
	if err != nil {
		return Result{}, err
	}
	defer o.Close()
	*o.Looks = fight.Looks(options.Looks)

	r, loop := run{Offscreen: o, scene: fight.Scene}, &Loop{Frames: cmp.Or(options.Frames, usualFrames), GPUMS: map[string]float64{}}
	if options.GovernHz != 0 {
		r.governed = govern(o, options.GovernHz)
	}
	if err = o.Rehearse(fight.Scene, options.Progress); err == nil {
		err = r.measureFrames(loop, options)
	}
	if err == nil {
		err = r.measureStrips(loop, options.Progress)
	}
	return Result{Loop: loop, device: deviceOf(o)}, err
}

// awaitBeat lets a tick come no sooner than 60 Hz allows, since land is built in real time.
func (r *run) awaitBeat() { time.Sleep(r.pacer.Wait(time.Now(), game.TickTime)) }

// awaitSoftware lets a software device finish, since it would draw on the cores that are being timed.
func (r *run) awaitSoftware() error {
	if g := r.GPU(); g != nil && g.Device().Kind == vulkan.Software {
		return g.Finish()
	}
	return nil
}

func (r *run) measureFrames(loop *Loop, options Options) (err error) {
	for range 2 { // so that both frames in flight are of the full size
		if err := r.DrawSettled(); err != nil {
			return err
		}
	}
	cpu, allocations := make([]time.Duration, loop.Frames), uint64(0)
	var before, after runtime.MemStats
	for i := range cpu {
		options.Progress("drawing", i, loop.Frames)
		if err := r.awaitSoftware(); err != nil {
			return err
		}
		runtime.ReadMemStats(&before)
		if options.Unpaced {
			r.Windows.Wait()
		} else {
			r.awaitBeat()
		}
		start := time.Now()
		r.scene.Tick(r.Session)
		ticking := time.Since(start)
		drawing, err := r.Draw()
		if err != nil {
			return err
		}
		runtime.ReadMemStats(&after)
		cpu[i], allocations = ticking+drawing, allocations+after.Mallocs-before.Mallocs
		if r.count(loop); r.governed != nil {
			r.governed.follow(r.Offscreen, loop, drawing)
		}
	}
	loop.AllocsPerFrame = float64(allocations) / float64(loop.Frames)
	loop.CPUMS, loop.TerrainBytes = measure.SpreadOf(cpu, time.Millisecond), r.Renderer.LandBytes()
	if r.GPU() != nil {
		err = loop.countParticles(r.GPU())
	}
	return err
}

func (r *run) count(loop *Loop) {
	share, stats, state := 1/float64(loop.Frames), r.Renderer.Stats(), &r.Game().State
	for _, timing := range r.Renderer.Timings() {
		loop.GPUMS[timing.Name] += share * measure.Milliseconds(timing.Time)
		loop.GPUMS["total"] += share * measure.Milliseconds(timing.Time)
		if r.GPU() == nil {
			continue
		}
		if r.GPU().Drawn(timing.Name) {
			loop.GraphicsMS += share * measure.Milliseconds(timing.Time)
		} else if timing.Name != vulkan.UploadTimer {
			loop.ComputeMS += share * measure.Milliseconds(timing.Time)
		}
	}
	loop.UploadBytes.Mean += share * float64(stats.UploadBytes)
	loop.UploadBytes.Max, loop.Draws = max(loop.UploadBytes.Max, stats.UploadBytes), max(loop.Draws, stats.Draws)
	loop.Units, loop.Bullets = max(loop.Units, len(state.Units)), max(loop.Bullets, len(state.Bullets))
}

// measureStrips flies on at 60 Hz with drawing off, since a slow renderer would give the builders
// more time than play does.
func (r *run) measureStrips(loop *Loop, progress game.Progress) error {
	if _, err := r.Settle(); err != nil {
		return err
	}
	lateBefore, each := r.Windows.LateStrips(), []time.Duration(nil)
	for i := range loop.Frames {
		progress("streaming", i, loop.Frames)
		r.awaitBeat()
		r.scene.Tick(r.Session)
		r.Look()
		if _, err := r.Renderer.TakeLand(); err != nil {
			return err
		}
		if stats := r.Renderer.Stats(); stats.Strips > 0 {
			each = append(each, stats.LandTime/time.Duration(stats.Strips))
		}
	}
	loop.LateStrips, loop.StripMS = r.Windows.LateStrips()-lateBefore, measure.SpreadOf(each, time.Millisecond)
	return nil
}
