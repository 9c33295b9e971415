package gpu

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
)

// Method is a way to find each pixel's distance to the land.
type Method int

// The methods.
const (
	Sweep    Method = iota // the game's own
	Baseline               // the usual clearance march
	Truth                  // every cell under the ray, solved
)

// Gauge runs the march alone, depth only, beside the methods that it is judged against. After any of
// its runs, the Renderer's Distances are that method's.
type Gauge struct {
	renderer *Renderer
	// For each method, its plain passes and those that count their reads.
	timed, counting [Truth + 1]func(*vulkan.Commands)
}

// NewGauge builds the pipelines that only measuring needs.
func NewGauge(r *Renderer) (*Gauge, error) {
	var p plan
	counting := func(pass *vulkan.Pass) *vulkan.Pass {
		twin := p.compute(pass.Name, pass.Shaders[0], pass.Uses)
		twin.Variant = 1
		return twin
	}
	g := &Gauge{renderer: r}
	counted := *r.march
	counted.sweep, counted.walk = counting(r.march.sweep), counting(r.march.walk)
	g.timed[Sweep], g.counting[Sweep] = r.march.record, counted.record
	for method, shader := range map[Method]string{Baseline: "march_baseline.comp", Truth: "march_truth.comp"} {
		plain := p.compute("march", shader, r.march.anyMarch())
		twin := counting(plain)
		g.timed[method] = func(c *vulkan.Commands) { r.march.dispatch(c, plain) }
		g.counting[method] = func(c *vulkan.Commands) { r.march.dispatch(c, twin) }
	}
	r.passes = append(r.passes, p.passes...)
	return g, p.make(r.device)
}

// Time runs a method once, and gives its time on the GPU.
func (g *Gauge) Time(method Method, camera scene.Camera) (time.Duration, error) {
	err := g.run(camera, g.timed[method])
	var total time.Duration
	for _, timing := range g.renderer.Timings() {
		if timing.Name != vulkan.UploadTimer {
			total += timing.Time
		}
	}
	return total, err
}

// Reads runs a method once, and counts its reads of images and storage buffers, the sweep's included.
// A gather of four heights is one read, as a filtered sample is.
func (g *Gauge) Reads(method Method, camera scene.Camera) (int, error) {
	if err := g.run(camera, g.counting[method]); err != nil {
		return 0, err
	}
	memory, err := g.renderer.device.ReadBuffer(g.renderer.march.reads)
	total := 0
	for _, tally := range as[uint32](memory) {
		total += int(tally)
	}
	return total, err
}

func (g *Gauge) run(camera scene.Camera, record func(*vulkan.Commands)) error {
	r := g.renderer
	c := r.device.Begin()
	c.Zero(r.march.reads)
	r.view.setScale(1)
	r.aim(c, camera, scene.Quality{March: 1}, mgl32.Vec2{})
	stageOne(c, r.view.uniform, &r.view.block)
	c.Upload()
	record(c)
	if err := c.Submit(); err != nil {
		return err
	}
	return r.device.Finish()
}
