package sortie

import (
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/measure"
	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/world/terrain"
)

// timeStarts reports the thread's time for making each of some games, and for the slowest tick of their first seconds.
func timeStarts(b *testing.B, sorties []Sortie) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var starts, ticks []time.Duration
	for b.Loop() {
		for _, s := range sorties {
			began := measure.ThreadTime()
			g, err := s.Start()
			if err != nil { // such as a ship on a map with no sea
				continue
			}
			starts = append(starts, measure.ThreadTime()-began)
			for range 2 * sim.TicksPerSecond {
				began = measure.ThreadTime()
				g.Step(nil)
				ticks = append(ticks, measure.ThreadTime()-began)
			}
		}
	}
	require.NotEmpty(b, starts)
	start := measure.SpreadOf(starts, time.Millisecond)
	b.ReportMetric(start.P50, "median-ms")
	b.ReportMetric(start.Max, "worst-ms")
	b.ReportMetric(measure.SpreadOf(ticks, time.Millisecond).Max, "worst-tick-ms")
}

// BenchmarkStart begins each mode on every world and on ten seeds of the usual one, with the classes in turn.
func BenchmarkStart(b *testing.B) {
	vehicles := []string{"kestrel", "shrike", "bulwark", "halberd", "colossus"}
	var worlds []string
	for _, entry := range terrain.Worlds() {
		worlds = append(worlds, entry.Key)
	}
	for range 9 {
		worlds = append(worlds, Usual().World)
	}
	for m, mode := range []Mode{Instant, Roam, Conquest, Deathmatch} {
		var sorties []Sortie
		for i, key := range worlds {
			s := Usual()
			s.Mode, s.World, s.Seed, s.Vehicle = mode, key, uint64(8861+100*m+i), vehicles[(m+i)%len(vehicles)]
			sorties = append(sorties, s)
		}
		b.Run(string(mode), func(b *testing.B) { timeStarts(b, sorties) })
	}
	var sorties []Sortie
	for _, m := range append(mission.OfKind(mission.Campaign), mission.OfKind(mission.Lesson)...) {
		sorties = append(sorties, Of(m, sim.Normal))
	}
	b.Run(string(Mission), func(b *testing.B) { timeStarts(b, sorties) })
}
