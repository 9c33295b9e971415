package conquest_test

import (
	"flag"
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"golang.org/x/sys/unix"

	"voxelstrike/fixed"
	"voxelstrike/measure"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/conquest"
	"voxelstrike/world/terrain"
)

var (
	warSeed    = flag.Uint64("seed", 2027, "the land and the dice of the long war")
	warMinutes = flag.Int("minutes", 120, "the length of the long war")
)

// longWar is front after front, played by the scripted pilot in another class of machine on each.
type longWar struct {
	war
	pilot  *ace.Pilot
	fronts int
	// met has the kinds of enemy so far, and marching where each unit on the march was a minute ago.
	met      map[string]bool
	marching map[sim.UnitID]fixed.Vec3
	// Of so many marches of a minute, some were stalled. The pilot has not fired for lull, and longestLull at most.
	marches, stalled  int
	lull, longestLull int
}

// BenchmarkALongWar prints a line for each ten minutes of play, and for each front. It fails if a front drags on.
func BenchmarkALongWar(b *testing.B) {
	const stretch, longestFront = 10, 45 * minute
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for b.Loop() {
		w := longWar{war: start(b, terrain.NewEndless(*warSeed), sim.Setup{Seed: *warSeed}), pilot: new(ace.Pilot), met: map[string]bool{}}
		for played := stretch; played <= *warMinutes; played += stretch {
			began := threadTime()
			for range stretch {
				w.playMinute(b)
				assert.Less(b, w.State.Tick, sim.Tick(longestFront), "the length of a front")
			}
			tick := measure.Milliseconds(threadTime()-began) / (stretch * minute)
			fmt.Printf("minute %3d: %.3f ms a tick, heap %5.1f MB, %3d units, %5d edits, %d of %d marches stalled\n",
				played, tick, liveHeapMB(), len(w.State.Units), w.State.Land.Count, w.stalled, w.marches)
			w.stalled, w.marches = 0, 0
		}
		b.ReportMetric(float64(len(w.met)), "kinds-of-enemy")
		b.ReportMetric(float64(w.longestLull)/second, "s-longest-lull")
	}
}

func (w *longWar) playMinute(b *testing.B) {
	b.Helper()
	for range minute {
		w.Step([]sim.Control{w.pilot.Control(w.Game)})
		if u := w.State.PlayerUnit(0); u != nil && u.Shots > 0 && w.State.Tick-u.LastShot <= 1 {
			w.lull = 0
		}
		w.lull++
		w.longestLull = max(w.longestLull, w.lull)
		if w.State.Tick%second != 0 {
			continue
		}
		for _, u := range w.Enemies() {
			if v := w.Vehicle(&u); v.Answer != "" && !v.Folded {
				w.met[v.Key] = true
			}
		}
		if w.State.War.Ending != 0 {
			w.moveOn(b)
		}
	}
	w.countStalled()
}

// moveOn begins the next front as the game does, from a record of the last.
func (w *longWar) moveOn(b *testing.B) {
	b.Helper()
	machines := []string{"kestrel", "bulwark", "seraph", "harrow", "jackal", "gorgon"}
	r, record := w.report(), conquest.Save(w.Game)
	fmt.Printf("%s, in a %s: %s in %.1f minutes. %s\n", r.Title, record.Players[0].Vehicle, w.holders(), float64(w.State.Tick)/minute, r.Reason)
	w.fronts++
	record.Players[0].Vehicle = machines[w.fronts%len(machines)]
	w.war, w.pilot, w.marching = resume(b, w.Land.Source(), record), new(ace.Pilot), nil
}

// countStalled looks for units that are far from where they were sent, and have neither moved nor fired for a minute.
func (w *longWar) countStalled() {
	const farM, headwayM = 400, 30
	marching := map[sim.UnitID]fixed.Vec3{}
	for _, u := range w.State.Units {
		if !u.Alive() || u.Holder != 0 || u.Driver.Orders != sim.Advance || metres(u.Position, u.Driver.Post) < farM {
			continue
		}
		marching[u.ID] = u.Position
		if was, marched := w.marching[u.ID]; marched {
			if w.marches++; metres(u.Position, was) < headwayM && w.State.Tick-u.LastShot > minute {
				w.stalled++
			}
		}
	}
	w.marching = marching
}

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // every thread has this clock
	return time.Duration(now.Nano())
}

func liveHeapMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}
