package snapshot

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/measure"
	"voxelstrike/sim"
)

var keep = flag.String("keep", "", "a folder in which the benchmarks keep the matches that they have aged")

const benchUnits = 200

// aged returns the snapshot of a full brawl that has gone on for some minutes.
func aged(b *testing.B, minutes int) []byte {
	file := filepath.Join(*keep, fmt.Sprintf("%d.snapshot", minutes))
	if kept, err := os.ReadFile(file); *keep != "" && err == nil {
		return kept
	}
	m := newBrawl(benchUnits, sim.MaxPlayers)
	m.play(max(minutes*60, 10) * sim.TicksPerSecond)
	made := Append(nil, &m.State, m.Land)
	if *keep != "" {
		require.NoError(b, os.WriteFile(file, made, 0o600))
	}
	return made
}

func joined(b *testing.B, bytes []byte) *match {
	m := newBrawl(benchUnits, sim.MaxPlayers)
	s, err := Read(bytes, m.Catalogue)
	require.NoError(b, err)
	s.Restore(m.Game)
	return m
}

// stopwatch keeps laps in the processor time of its own thread, which other programs do not add to.
type stopwatch []time.Duration

func (s *stopwatch) lap(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	from := measure.ThreadTime()
	work()
	*s = append(*s, measure.ThreadTime()-from)
}

func (s stopwatch) mean() float64 {
	var sum time.Duration
	for _, lap := range s {
		sum += lap
	}
	return sum.Seconds() * 1000 / float64(len(s))
}

func (s stopwatch) percentile(percent int) float64 {
	return slices.Sorted(slices.Values(s))[(len(s)-1)*percent/100].Seconds() * 1000
}

// BenchmarkRollback is a client's worst case, in every tick: it learns that all 16 players did something else 17 ticks
// ago, goes back, and predicts that they keep it up. Its first second, on cold caches, is part of joining.
func BenchmarkRollback(b *testing.B) {
	const depth = 17
	for _, minutes := range []int{0, 30} {
		b.Run(fmt.Sprintf("minute=%d", minutes), func(b *testing.B) {
			bytes := aged(b, minutes)
			server, client := joined(b, bytes), joined(b, bytes)
			var (
				confirmed sim.State
				history   [depth]sim.State
				cold, all stopwatch
			)
			confirmed.CopyFrom(&client.State)
			rollBack := func(timed *stopwatch) {
				server.play(1)
				timed.lap(func() {
					client.Restore(&confirmed)
					for i := range history {
						client.Step(server.controls)
						history[i].CopyFrom(&client.State)
						for player := range server.controls {
							server.controls[player].Command = sim.Command{}
						}
					}
				})
				confirmed, history[0] = history[0], confirmed
			}
			for range sim.TicksPerSecond {
				rollBack(&cold)
			}
			for b.Loop() {
				rollBack(&all)
			}
			require.Empty(b, Difference(&confirmed, &server.State))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(all.mean(), "mean-ms")
			b.ReportMetric(all.percentile(99), "p99-ms")
			b.ReportMetric(all.percentile(100), "worst-ms")
			b.ReportMetric(cold.percentile(100), "cold-ms")
			b.ReportMetric(float64(len(client.State.Units)), "units")
		})
	}
}

// BenchmarkJoin times each step from a server's game of 30 minutes to a newcomer's first 17 ticks.
func BenchmarkJoin(b *testing.B) {
	bytes := aged(b, 30)
	server := joined(b, bytes)
	var appending, reading, restoring, playing stopwatch
	for b.Loop() {
		var s *Snapshot
		client := newBrawl(0, 0)
		appending.lap(func() { bytes = Append(bytes[:0], &server.State, server.Land) })
		reading.lap(func() { s, _ = Read(bytes, client.Catalogue) })
		restoring.lap(func() { s.Restore(client.Game) })
		playing.lap(func() { client.play(17) })
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(appending.mean(), "append-ms")
	b.ReportMetric(reading.mean(), "read-ms")
	b.ReportMetric(restoring.mean(), "restore-ms")
	b.ReportMetric(playing.mean(), "play-ms")
	b.ReportMetric(float64(len(bytes)), "bytes")
	b.ReportMetric(float64(len(compress(nil, pack(&server.State, nil)))), "state-bytes")
	b.ReportMetric(float64(server.State.Land.Count), "edits")
}

func BenchmarkHash(b *testing.B) {
	m := newBrawl(benchUnits, 0)
	m.play(sim.TicksPerSecond)
	b.ReportAllocs()
	var hashing stopwatch
	for b.Loop() {
		hashing.lap(func() { m.State.Hash() })
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(hashing.mean()*1000, "mean-µs")
}
