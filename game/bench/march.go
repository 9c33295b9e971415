package bench

import (
	"errors"
	"math"
	"time"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/gpu"
	"voxelstrike/measure"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

// March compares the game's march with the usual clearance march, depth only.
type March struct {
	Views map[string]View `json:"views"`
	// Speedup is the geometric mean of the views' baseline time over their own.
	Speedup float64 `json:"speedup"`
}

// View is one camera's figures. The times are medians, and the march's include its sweep.
type View struct {
	MS                    float64 `json:"ms"`
	BaselineMS            float64 `json:"baseline_ms"`
	ReadsPerPixel         float64 `json:"reads_per_pixel"`
	BaselineReadsPerPixel float64 `json:"baseline_reads_per_pixel"`
	WrongShare            float64 `json:"wrong_share"`
	BaselineWrongShare    float64 `json:"baseline_wrong_share"`
	LandShare             float64 `json:"land_share"`
	Runs                  int     `json:"runs"`
}

// course is the land that the four views are taken on.
type course struct {
	land   func(seed uint64) world.Source
	layout world.Layout
}

var (
	near = course{func(seed uint64) world.Source { return world.NewHills(seed) }, world.Single(world.Rect{X0: -2048, Z0: -2048, X1: 2048, Z1: 2048}, fixed.One, fixed.Int(2000))}
	far  = course{terrain.NewEndless, world.Stack()}
)

// open puts a view's land on the GPU.
func (c course) open(v view, options Options) (*game.Offscreen, *gpu.Gauge, error) {
	source, camera := v.place(c.land(options.Seed), options.Seed)
	o, err := game.NewOffscreen(sim.New(source, options.Seed), c.layout, options.GPU)
	if err != nil {
		return nil, nil, err
	}
	if o.GPU() == nil {
		o.Close()
		return nil, nil, errors.New("this scene times Vulkan's passes; for the CPU renderer choose jet, battle, brawl, war or storm")
	}
	o.Camera = &camera
	gauge, err := gpu.NewGauge(o.GPU())
	if err == nil {
		_, err = o.Settle()
	}
	if err != nil {
		o.Close()
		return nil, nil, err
	}
	return o, gauge, nil
}

func (c course) run(options Options) (Result, error) {
	result := Result{March: &March{Views: map[string]View{}, Speedup: 1}}
	for i, v := range views {
		options.Progress("marching", i, len(views))
		o, gauge, err := c.open(v, options)
		if err != nil {
			return result, err
		}
		figures, err := measureView(o, gauge, options.Frames)
		result.device, result.Views[v.name] = deviceOf(o), figures
		o.Close()
		if err != nil {
			return result, err
		}
		result.Speedup *= math.Pow(figures.speedup(), 1/float64(len(views)))
	}
	return result, nil
}

// speedup is 0 on a device that has no timers.
func (v View) speedup() float64 {
	if v.MS == 0 {
		return 0
	}
	return v.BaselineMS / v.MS
}

func measureView(o *game.Offscreen, gauge *gpu.Gauge, runs int) (_ View, err error) {
	camera := *o.Camera
	var reads [gpu.Truth + 1]int
	var distances [gpu.Truth + 1][]float32
	for method := range gpu.Truth + 1 {
		if reads[method], err = gauge.Reads(method, camera); err != nil {
			return View{}, err
		}
		if distances[method], err = o.Renderer.Distances(); err != nil {
			return View{}, err
		}
	}
	truth := distances[gpu.Truth]
	v := View{
		ReadsPerPixel:         float64(reads[gpu.Sweep]) / float64(len(truth)),
		BaselineReadsPerPixel: float64(reads[gpu.Baseline]) / float64(len(truth)),
		WrongShare:            WrongShare(distances[gpu.Sweep], truth),
		BaselineWrongShare:    WrongShare(distances[gpu.Baseline], truth),
		LandShare:             WrongShare(make([]float32, len(truth)), truth),
	}
	err = v.time(gauge, camera, runs)
	return v, err
}

// time runs the two marches by turns, after a warm-up, since a resting GPU is slow. Unless told how
// often, it stops at 41 runs, or sooner on a device that takes seconds over them.
func (v *View) time(gauge *gpu.Gauge, camera scene.Camera, runs int) error {
	const warmUp, patience, fewest, most = 300 * time.Millisecond, 4 * time.Second, 3, 41
	var ours, theirs []time.Duration
	for start, warm := time.Now(), false; ; {
		own, err := gauge.Time(gpu.Sweep, camera)
		if err != nil {
			return err
		}
		baseline, err := gauge.Time(gpu.Baseline, camera)
		if err != nil {
			return err
		}
		if !warm {
			warm = time.Since(start) > warmUp
			continue
		}
		ours, theirs = append(ours, own), append(theirs, baseline)
		if n := len(ours); n == runs || runs == 0 && (n == most || n >= fewest && time.Since(start) > patience) {
			v.MS, v.BaselineMS, v.Runs = measure.Milliseconds(measure.Percentile(ours, 50)), measure.Milliseconds(measure.Percentile(theirs, 50)), n
			return nil
		}
	}
}

// WrongShare is the share of pixels that differ from the truth in hit or miss, or by more than
// 0.5 m + 1% in distance.
func WrongShare(distances, truth []float32) float64 {
	wrong := 0
	for i, want := range truth {
		got := distances[i]
		if right := (got == 0) == (want == 0) && max(got-want, want-got) <= 0.5+0.01*want; !right {
			wrong++
		}
	}
	return float64(wrong) / float64(len(truth))
}
