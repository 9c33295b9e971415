package bench

import (
	"errors"
	"math"
	"time"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/gpu"
	"voxelstrike/gpu/vulkan"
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

// station takes all the views of a course with one renderer.
type station struct {
	*game.Offscreen
	gauge   *gpu.Gauge
	land    world.Source
	seed    uint64
	towered bool // whether the land on the GPU has the towers
}

func (c course) open(options Options) (_ *station, err error) {
	s := &station{land: c.land(options.Seed), seed: options.Seed}
	if s.Offscreen, err = game.NewOffscreen(sim.New(s.land, s.seed), c.layout, options.GPU); err != nil {
		return nil, err
	}
	if s.GPU() == nil {
		err = errors.New("this scene times Vulkan's passes; for the CPU renderer choose jet, battle, brawl, war or storm")
	} else {
		s.gauge, err = gpu.NewGauge(s.GPU())
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// turnTo takes a view's camera, and puts its land on the GPU.
func (s *station) turnTo(v view) error {
	source, camera := v.place(s.land, s.seed)
	if s.Camera = &camera; v.towers != s.towered {
		s.Session, s.towered = game.NewSession(sim.New(source, s.seed)), v.towers
		if err := s.Show(s.Session); err != nil {
			return err
		}
	}
	_, err := s.Settle()
	return err
}

func (c course) run(options Options) (Result, error) {
	s, err := c.open(options)
	if err != nil {
		return Result{}, err
	}
	defer s.Close()
	result := Result{March: &March{Views: map[string]View{}, Speedup: 1}, device: deviceOf(s.Offscreen)}
	for i, v := range views {
		options.Progress("marching", i, len(views))
		if err := s.turnTo(v); err != nil {
			return result, err
		}
		figures, err := measureView(s.Offscreen, s.gauge, options.Frames)
		if err != nil {
			return result, err
		}
		result.Views[v.name] = figures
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
	err = v.time(gauge, camera, runs, warmUpOf(o.GPU()))
	return v, err
}

// warmUpOf is how long a device must work to be up to speed. A resting GPU is slow, and a processor is not.
func warmUpOf(r *gpu.Renderer) time.Duration {
	if r.Device().Kind == vulkan.Software {
		return 0
	}
	return time.Second
}

// time runs the two marches by turns, after a warm-up. Unless told how
// often, it stops at 41 runs, or sooner on a device that takes seconds over them.
func (v *View) time(gauge *gpu.Gauge, camera scene.Camera, runs int, warmUp time.Duration) error {
	const patience, fewest, most = 4 * time.Second, 3, 41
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
