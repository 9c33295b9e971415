package skirmish_test

import (
	"flag"
	"fmt"
	"testing"

	"voxelstrike/measure"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/terrain"
)

var benchSeed = flag.Uint64("seed", 1, "the land and the dice of the benchmark")

// BenchmarkEveryMachine has the scripted pilot play one game on easy in each, and prints those that it loses.
func BenchmarkEveryMachine(b *testing.B) {
	source := terrain.NewEndless(*benchSeed)
	for b.Loop() {
		var minutes []float64
		for _, key := range machines() {
			s := simtest.FirstFlight(b, source, sim.Setup{Seed: *benchSeed, Vehicle: key, Difficulty: sim.Easy})
			playUntil(s, never)
			if r := report(s); r.Verdict == sim.Won {
				minutes = append(minutes, float64(s.State.Tick)/minute)
			} else {
				fmt.Printf("%s, in wave %d: %s\n", key, s.State.Platoons.Wave+1, r.Reason)
			}
		}
		fmt.Printf("won %d of %d, in %.1f, %.1f and %.1f minutes at least, median and most\n", len(minutes), len(machines()),
			measure.Percentile(minutes, 0), measure.Percentile(minutes, 50), measure.Percentile(minutes, 100))
	}
}
