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
// cache has seen. prepare runs before each tick, and is timed with it.
func benchmarkTicks(b *testing.B, ticks int, start func() *sim.Game, prepare func(*sim.Game) []sim.Control) {
	bullets := 0
	for b.Loop() {
		b.StopTimer()
		game := start()
		b.StartTimer()
		for range ticks {
			game.Step(prepare(game))
			bullets += len(game.State.Bullets)
		}
	}
	played := float64(b.N * ticks)
	b.ReportMetric(b.Elapsed().Seconds()*1000/played, "ms/tick")
	b.ReportMetric(float64(bullets)/played, "bullets")
}

func battle(units int) func() *sim.Game {
	return func() *sim.Game { return skirmish.NewBattle(terrain.NewEndless(1), 1, units) }
}

func BenchmarkBattle(b *testing.B) {
	for _, units := range []int{36, 100, 1000} {
		b.Run(fmt.Sprint(units), func(b *testing.B) {
			benchmarkTicks(b, 20*second, battle(units), func(*sim.Game) []sim.Control { return nil })
		})
	}
}

// BenchmarkBarrage keeps 20,000 rounds in the air over a battle of 1,000, by
// adding to what the units fire themselves.
func BenchmarkBarrage(b *testing.B) {
	const airborne, mostPerTick = 20_000, 1000
	random := fixed.NewStream(1)
	benchmarkTicks(b, 10*second, battle(1000), func(game *sim.Game) []sim.Control {
		state := &game.State
		for range min(airborne-len(state.Bullets), mostPerTick) {
			u := &state.Units[random.Uint64()%uint64(len(state.Units))]
			u.Shots++
			line := fixed.Direction(random.Between(0, fixed.Turn), random.Between(0, fixed.Half))
			state.Bullets = append(state.Bullets, sim.Bullet{
				ID: sim.BulletID(u.ID)<<32 | sim.BulletID(u.Shots), Launch: state.Tick, Team: u.Team,
				Origin: game.SightPoint(u), Velocity: line.Scale(game.Catalogue.Weapons[0].MuzzleSpeed),
			})
		}
		return nil
	})
}

func BenchmarkFirstFlight(b *testing.B) {
	controls := []sim.Control{{Input: simtest.Pressing(simtest.Forward, pilot.FirePrimary|pilot.FireSecondary).Aimed(0, -fixed.One/10)}}
	for _, key := range []string{"kestrel", "shrike"} {
		b.Run(key, func(b *testing.B) {
			benchmarkTicks(b, 30*second, func() *sim.Game {
				game, err := skirmish.Instant(terrain.NewEndless(1), sim.Setup{Vehicle: key})
				if err != nil {
					b.Fatal(err)
				}
				return game
			}, func(*sim.Game) []sim.Control { return controls })
		})
	}
}
