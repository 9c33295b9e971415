package sim_test

import (
	"fmt"
	"testing"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world/terrain"
)

// benchmarkTicks reports the mean tick of the opening of a game, on land that no
// cache has seen.
func benchmarkTicks(b *testing.B, ticks int, start func() *sim.Game, controls ...sim.Control) {
	bullets := 0
	for b.Loop() {
		b.StopTimer()
		game := start()
		b.StartTimer()
		for range ticks {
			game.Step(controls)
			bullets += len(game.State.Bullets)
		}
	}
	played := float64(b.N * ticks)
	b.ReportMetric(b.Elapsed().Seconds()*1000/played, "ms/tick")
	b.ReportMetric(float64(bullets)/played, "bullets")
}

// BenchmarkBrawl keeps all of its units fighting, on three seeds.
func BenchmarkBrawl(b *testing.B) {
	for _, size := range []struct{ units, bullets int }{{36, 0}, {100, 0}, {360, 0}, {1000, 0}, {1000, 20_000}} {
		for seed := uint64(1); seed <= 3; seed++ {
			b.Run(fmt.Sprintf("%d+%d/seed%d", size.units, size.bullets, seed), func(b *testing.B) {
				benchmarkTicks(b, 20*second, func() *sim.Game {
					return skirmish.NewBrawl(terrain.NewEndless(seed), seed, size.units, size.bullets)
				})
			})
		}
	}
}

func BenchmarkInstantAction(b *testing.B) {
	firing := simtest.Pressing(simtest.Forward, pilot.FirePrimary|pilot.FireSecondary).Aimed(0, -fixed.One/10)
	for _, key := range []string{"kestrel", "shrike", "bulwark", "halberd", "colossus"} {
		b.Run(key, func(b *testing.B) {
			benchmarkTicks(b, 30*second, func() *sim.Game {
				return simtest.FirstFlight(b, terrain.NewEndless(1), sim.Setup{Vehicle: key}).Game
			}, sim.Control{Input: firing})
		})
	}
}
