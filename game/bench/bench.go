// Package bench measures the game off-screen. Every figure that it reports is counted or timed.
package bench

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"voxelstrike/game"
	"voxelstrike/game/stage"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/hw"
	"voxelstrike/world"
)

// Options is how to run the scenes.
type Options struct {
	GPU   game.Output
	Seed  uint64
	Looks stage.Looks
	// Frames is how many to measure, in each view of a march scene. 0 leaves it to the scene.
	Frames int
	// GovernHz, unless it is 0, is a frame rate for the governor to hold in the scenes that are played.
	GovernHz int
	// Unpaced begins each frame once there is land for it, and not on the beat. A GPU then keeps its full clock.
	Unpaced bool
	// Hunt, unless its Length is 0, looks for slow frames in place of the usual figures.
	Hunt     Hunting
	Progress game.Progress
}

// Report is what `bench --json` prints.
type Report struct {
	Machine Machine           `json:"machine"`
	Scenes  map[string]Result `json:"scenes"`
	// Preset and Scale are for the caller to fill in.
	Preset string  `json:"preset"`
	Scale  float32 `json:"scale"`
}

// Machine says what the figures were measured on.
type Machine struct {
	// Renderer is vulkan or cpu. The three that follow are empty for the latter.
	Renderer string `json:"renderer"`
	GPU      string `json:"gpu"`
	GPUKind  string `json:"gpu_kind"`
	Vulkan   string `json:"vulkan"`
	CPU      string `json:"cpu"`
	Cores    int    `json:"cores"`
	System   string `json:"system"`
	Go       string `json:"go"`
}

// Result is one scene's figures: those of a march, of the whole loop or of a hunt.
type Result struct {
	Size string `json:"size"`
	Seed uint64 `json:"seed"`
	*March
	*Loop
	Hunt *Hunt `json:"hunt,omitempty"`

	device *vulkan.Info // nil for the CPU renderer
}

var marches = map[string]func(Options) (Result, error){"march": near.run, "march-far": far.run}

// Scenes lists the scenes' names.
func Scenes() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(marches)), maps.Keys(Fights))
	slices.Sort(names)
	return names
}

func measureScene(name string, options Options) (Result, error) {
	if march := marches[name]; march != nil {
		return march(options)
	}
	if options.Hunt.Length > 0 {
		return hunt(Fights[name], world.Stack(), options)
	}
	return timeLoop(name, options)
}

// Run measures the named scenes. With none it measures all, or hunts in jet and battle.
func Run(names []string, options Options) (Report, error) {
	hunting := options.Hunt.Length > 0
	if len(names) == 0 {
		if names = Scenes(); hunting {
			names = []string{"jet", "battle"}
		}
	}
	for _, name := range names {
		if !slices.Contains(Scenes(), name) {
			return Report{}, fmt.Errorf("there is no benchmark called %q; choose from %s", name, strings.Join(Scenes(), ", "))
		}
		if hunting && Fights[name] == nil {
			return Report{}, fmt.Errorf("%s plays no game, so it has no slow frames to hunt", name)
		}
	}
	report := Report{Scenes: map[string]Result{}}
	for _, name := range names {
		result, err := measureScene(name, options)
		if err != nil {
			return Report{}, fmt.Errorf("%s: %w", name, err)
		}
		result.Size, result.Seed = fmt.Sprintf("%dx%d", options.GPU.Width, options.GPU.Height), options.Seed
		report.Scenes[name], report.Machine = result, describe(result.device)
	}
	return report, nil
}

func deviceOf(o *game.Offscreen) *vulkan.Info {
	if o.GPU() == nil {
		return nil
	}
	return new(o.GPU().Device())
}

func describe(device *vulkan.Info) Machine {
	machine := hw.ReadMachine()
	m := Machine{
		Renderer: game.CPU.String(), CPU: machine.Processor,
		Cores: machine.Cores, System: runtime.GOOS + "/" + runtime.GOARCH, Go: runtime.Version(),
	}
	if device != nil {
		m.Renderer, m.GPU, m.GPUKind, m.Vulkan = game.Vulkan.String(), device.Name, device.Kind.String(), device.API
	}
	return m
}
