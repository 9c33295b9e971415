package shell_test

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/measure"
	"voxelstrike/sim/sortie"
	"voxelstrike/world"
)

func processTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// BenchmarkWaits goes through the menus with the game's own stack of land, and draws nothing. For each press it gives the
// CPU time of the whole process until what was asked for is there, with all of its land.
func BenchmarkWaits(b *testing.B) {
	const route = "Options > Keys and buttons > back > back > Multiplayer > Deathmatch alone > Start > pause > Quit to title > " +
		"Hangar > back > Campaign > Toll Bridge > Start > pause > Restart > pause > Quit to title > Free roam > Start > pause > Quit to title > " +
		"Conquest > Start > play > replay > back > photo > back > pause > Quit to title > Continue conquest > pause > Quit to title > Instant action"
	for b.Loop() {
		options := usual(b)
		options.Layout, options.Sortie.World, options.Sortie.Seed = world.Stack(), sortie.Usual().World, 8861
		p := sit(b, options, keyboard)
		for step := range strings.SplitSeq(route, " > ") {
			from, began := p.title(), processTime(b)
			switch step {
			case "back", "pause", "replay", "photo":
				p.tap(map[string]input.Key{"back": input.KeyEscape, "pause": input.KeyEscape, "replay": input.KeyF5, "photo": input.KeyF6}[step])
				p.wait(4)
			case "play":
				p.wait(20 * second)
			default:
				p.choose(step)
			}
			fmt.Printf("%8.1f ms  %s: %s\n", measure.Milliseconds(processTime(b)-began), from, step)
		}
		require.NoError(b, p.quit())
	}
}
