package shell_test

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/game/tune"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/hw"
	"voxelstrike/scene"
	"voxelstrike/sim/sortie"
)

// laptop is a machine whose plug, driver and speed a test can change.
type laptop struct {
	power  hw.Power
	driver string
	frame  time.Duration // at the balanced preset
	opened int           // Vulkan devices
}

// fit gives a shell the laptop, with one device of each kind.
func (l *laptop) fit(options shell.Options, kinds ...vulkan.Kind) shell.Options {
	options.System = &shell.System{Machine: hw.Machine{Processor: "Test", Cores: 2, System: "linux"}, Power: func() hw.Power { return l.power }}
	options.GPU.Renderer = game.Automatic
	options.GPU.Fake.Devices = func(found []vulkan.Hardware) (all []vulkan.Hardware) {
		for _, kind := range kinds {
			h := found[0]
			h.Name, h.Kind, h.DeviceID, h.Driver.Note = kind.String()+" GPU", kind, uint32(kind), l.driver
			all = append(all, h)
		}
		return all
	}
	options.GPU.Fake.Result = func(call vulkan.Call) vulkan.Result {
		if call == vulkan.CallOpen {
			l.opened++
		}
		return vulkan.Success
	}
	return options
}

// start has the CPU renderer take 5 ms over any frame.
func (l *laptop) start(t *testing.T, options shell.Options) *player {
	p := sit(t, options, keyboard)
	p.Cost = func(q scene.Quality) hw.Cost {
		work := time.Duration(float32(l.frame) * q.Scale * q.Scale * (0.5 + q.Detail))
		if p.GPU() == nil {
			work = 5 * time.Millisecond
		}
		return hw.Cost{Work: work, Prepare: time.Millisecond, Step: max(work, hw.SmoothPeriod)}
	}
	return p
}

func (p *player) told(line string) {
	p.t.Helper()
	p.until(line, 150, func() bool { return p.Notice() == line })
}

func (p *player) drawsAt(preset hw.Preset) {
	p.t.Helper()
	assert.Equal(p.t, scene.Presets()[preset].Quality, p.Frame().Quality)
}

func TestThePictureFollowsThePlugAndTheDriver(t *testing.T) {
	l := &laptop{power: hw.Mains, driver: "1", frame: 4 * time.Millisecond}
	options := l.fit(straight(t, sortie.Roam), vulkan.Discrete)
	p := l.start(t, options)
	p.told("Tuned for the discrete GPU: ultra quality.")
	p.drawsAt(hw.Ultra)

	l.power, l.frame = hw.Battery, 30*time.Millisecond
	p.told("On battery: low quality, 60 frames a second.")
	l.power, l.frame = hw.Mains, 4*time.Millisecond
	p.wait(1)
	assert.Equal(t, "On mains: ultra quality.", p.Notice())
	assert.Equal(t, scene.Presets()[hw.Ultra].Detail, p.Frame().Quality.Detail)
	assert.Equal(t, 1, l.opened)
	assert.True(t, p.playing())
	require.NoError(t, p.quit())
	assert.Len(t, tune.Load(options.Folder), 2)
	assert.NoFileExists(t, fileOf(options, "settings.toml"))

	l.driver, l.frame = "2", 10*time.Millisecond
	p = l.start(t, options)
	p.told("Tuned for a new driver: high quality.")

	l.frame *= 2
	p.pause()
	p.wait(60)
	p.drawsAt(hw.High)
	p.back()
	p.until("the governor", 60, func() bool { return p.Frame().Quality.Scale < 1 })
}

func TestAPlayerChoosesTheirGPUAndKeepsTheirPreset(t *testing.T) {
	l := &laptop{power: hw.Mains, frame: time.Millisecond}
	options := l.fit(usual(t), vulkan.Integrated, vulkan.Discrete)
	require.NoError(t, os.WriteFile(fileOf(options, "settings.toml"), []byte("version = 1\n[picture]\npreset = 'high'\n"), 0o600))
	p := l.start(t, options)
	l.power = hw.Battery
	p.told("On battery: high quality as you set it, 60 frames a second.")
	p.drawsAt(hw.High)

	l.power = hw.Mains
	p.choose("Options", "Hardware", "integrated GPU")
	assert.Equal(t, "integrated GPU", p.GPU().Device().Name)
	assert.Contains(t, p.reads(), "integrated")
	p.reach("Retune")
	assert.Contains(t, p.reads(), "The discrete GPU is idle")
	p.choose("Retune")
	p.told("Tuned for the integrated GPU: balanced quality.")
	p.choose("CPU renderer")
	assert.Nil(t, p.GPU())
	require.NoError(t, p.quit())

	p = l.start(t, options)
	assert.Nil(t, p.GPU())
	assert.Equal(t, settings.CPU, p.Settings().GPU)
	assert.Contains(t, p.Notice(), "GPU is idle. To use it")
}

func TestSoftwareThatLosesToTheCPURendererIsNotOpenedAgain(t *testing.T) {
	l := &laptop{power: hw.Mains, frame: 400 * time.Millisecond}
	options := l.fit(usual(t), vulkan.Software)
	p := l.start(t, options)
	assert.Equal(t, hw.OnlySoftware, p.Notice())
	p.told("Tuned for the CPU renderer: balanced quality.")
	assert.Nil(t, p.GPU())
	require.NoError(t, p.quit())

	p = l.start(t, options)
	p.wait(150)
	assert.Nil(t, p.GPU())
	assert.Equal(t, 1, l.opened)
	assert.Equal(t, hw.OnlySoftware, p.Notice(), "and nothing is timed")
}
