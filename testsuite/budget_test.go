package testsuite

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/scene"
)

func TestASteadyFrameAllocatesNothingAndDrawsLittle(t *testing.T) {
	r := firstFlight(t, 1, "", nil)
	require.NoError(t, r.Renderer.Resize(60, 34))
	r.Status.Help = true
	attack, err := game.FindScene("attack")
	require.NoError(t, err)
	draws, terrainBytes := 0, 0
	play := func(frames int) {
		for frame := range frames {
			r.Frame.Unseen = frame%10 != 0 // all is still composed and uploaded
			attack.Pilot(r.Game(), r.Controls)
			r.Tick(2)
			if _, err = r.Draw(); err != nil {
				break
			}
			draws, terrainBytes = max(draws, r.Renderer.Stats().Draws), terrainBytes+r.Renderer.Stats().TerrainBytes
		}
	}
	r.see()
	play(10)
	draws, terrainBytes = 0, 0
	assert.Empty(t, ourAllocations(func() { play(300) }))
	require.NoError(t, err)
	assert.Positive(t, terrainBytes, "land streamed meanwhile")
	assert.Positive(t, r.Game().State.Players[0].Kills, "and there was a fight")
	assert.LessOrEqual(t, draws, 25)

	var kept *scene.Frame
	assert.NotEmpty(t, ourAllocations(func() { kept = new(scene.NewFrame()) }), "the count sees an allocation")
	runtime.KeepAlive(kept)
}

// ourAllocations counts, by line, the heap allocations that our code makes on any goroutine while work
// runs, in the libraries that it calls too.
func ourAllocations(work func()) map[string]int64 {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := allocationsByLine()
	work()
	made := map[string]int64{}
	for line, count := range allocationsByLine() {
		if count > before[line] {
			made[line] = count - before[line]
		}
	}
	return made
}

func allocationsByLine() map[string]int64 {
	runtime.GC() // the profile is as of two collections ago
	runtime.GC()
	count, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, count+100)
	count, _ = runtime.MemProfile(records, true)
	lines := map[string]int64{}
	for _, record := range records[:count] {
		if line, ours := blame(record.Stack()); ours {
			lines[line] += record.AllocObjects
		}
	}
	return lines
}

// notOurs is the counting itself, the pools that its collections empty, and the runtime's own threads
// and caches.
var notOurs = []string{
	"voxelstrike/testsuite.ourAllocations", "voxelstrike/testsuite.allocationsByLine", "voxelstrike/testsuite.blame",
	"sync.(*Pool)", "runtime.acquireSudog", "runtime.allocm", "runtime.buildTypeAssertCache",
}

// blame finds the innermost line of ours in a stack.
func blame(stack []uintptr) (line string, ours bool) {
	for frames, more := runtime.CallersFrames(stack), true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if slices.ContainsFunc(notOurs, func(name string) bool { return strings.HasPrefix(frame.Function, name) }) {
			break
		}
		if strings.HasPrefix(frame.Function, "voxelstrike/") {
			return fmt.Sprint(frame.File, ":", frame.Line), true
		}
	}
	return "", false
}
