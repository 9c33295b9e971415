package testsuite

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

// BenchmarkFirstPicture times the program from its start to a small picture with all of its land.
func BenchmarkFirstPicture(b *testing.B) {
	shoot := func() {
		require.NoError(b, exec.Command(program(), "shot", "--seed", "9", "--size", "64x36", "--out", filepath.Join(b.TempDir(), "first.png")).Run())
	}
	shoot() // the driver keeps the shaders that it compiles
	for b.Loop() {
		shoot()
	}
}

// BenchmarkMemoryOverAJourney flies the jet 500 km, and draws a tiny frame with all of its land each second.
func BenchmarkMemoryOverAJourney(b *testing.B) {
	self, err := process.NewProcess(int32(os.Getpid()))
	require.NoError(b, err)
	for b.Loop() {
		g, err := skirmish.Instant(terrain.NewEndless(9), sim.Setup{Seed: 9, Vehicle: "shrike"})
		require.NoError(b, err)
		o, err := game.NewOffscreen(g, world.Stack(), game.Output{Width: 32, Height: 18})
		require.NoError(b, err)
		start := g.State.Players[0].Position
		o.Controls.SetAim(math.Pi/4, -0.05)
		o.Controls.Press(input.KeyW)
		for _, km := range []float64{50, 500} {
			for stage.Float(g.State.Players[0].Position.Sub(start).Flat().Length()) < 1000*km {
				o.Tick(sim.TicksPerSecond)
				require.NoError(b, o.DrawSettled())
			}
			debug.FreeOSMemory()
			var heap runtime.MemStats
			runtime.ReadMemStats(&heap)
			whole, err := self.MemoryInfo()
			require.NoError(b, err)
			b.ReportMetric(float64(heap.HeapAlloc)/1e6, fmt.Sprint("heap-MB-at-", km, "km"))
			b.ReportMetric(float64(whole.RSS)/1e6, fmt.Sprint("resident-MB-at-", km, "km"))
		}
		o.Close()
	}
}
