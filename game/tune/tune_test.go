package tune

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/settings"
	"voxelstrike/game/store"
	"voxelstrike/hw"
	"voxelstrike/scene"
)

var desk = hw.Conditions{Machine: "desk", GPU: "Card", Kind: hw.Discrete, Driver: "1", Power: hw.Mains, Pixels: 1920 * 1080, Hz: 60}

func tuned() *Picture {
	return &Picture{Tuner: hw.Tuner{Tunings: hw.Tunings{{Conditions: desk, Preset: hw.High, WorkMS: 9}}}}
}

// overload plays ten seconds on a GPU that is far too slow.
func overload(p *Picture, s *settings.Settings, moment Moment) (q scene.Quality) {
	const frame = 40 * time.Millisecond
	for range 10 * time.Second / frame {
		q = p.Quality(desk, s)
		p.Observe(hw.Cost{Work: frame, Step: frame}, moment, s)
	}
	return q
}

func TestOverloadShedsAllButWhatThePlayerSet(t *testing.T) {
	auto, high := settings.Usual(), presets[hw.High].Quality
	shed := high
	shed.Scale, shed.Shadows, shed.Clouds, shed.Particles = scene.LeastScale, 1, 0, 0
	assert.Equal(t, shed, overload(tuned(), &auto, InPlay))
	assert.Equal(t, high, overload(tuned(), &auto, InMenus))

	scaled, preset := auto, auto
	scaled.Scale, shed.Scale = 1, 1
	assert.Equal(t, shed, overload(tuned(), &scaled, InPlay))
	preset.Preset, high.Scale = "high", hw.Knee
	assert.Equal(t, high, overload(new(Picture), &preset, InPlay))
}

func TestSteeringAllocatesNothing(t *testing.T) {
	p, s := tuned(), settings.Usual()
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		*p = Picture{Tuner: p.Tuner}
		overload(p, &s, InPlay)
		p.Line(desk, &s)
	}))
}

func TestADamagedFileMeansRetuning(t *testing.T) {
	folder := store.Folder(t.TempDir())
	path, want := filepath.Join(string(folder), format.Name), tuned().Tunings
	require.NoError(t, Save(folder, want))
	require.Equal(t, want, Load(folder))
	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	for _, damaged := range []string{string(whole[:len(whole)/2]), "\x00\xff", string(whole) + "[[tuning]]\npreset = 9\npixels = 1\nhz = 1\n"} {
		require.NoError(t, os.WriteFile(path, []byte(damaged), 0o600))
		assert.Empty(t, Load(folder))
		require.NoError(t, Save(folder, want))
		assert.Equal(t, want, Load(folder))
	}
	require.NoError(t, os.WriteFile(path, []byte("version = 2\n"), 0o600))
	assert.ErrorIs(t, Save(folder, want), store.ErrNewer)
}
