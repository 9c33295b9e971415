package netplay

import (
	"fmt"
	"testing"
	"unsafe"

	"voxelstrike/sim"
)

// BenchmarkPast is what remembering adds to a tick, and the memory that it holds.
func BenchmarkPast(b *testing.B) {
	for _, fight := range []struct{ units, bullets int }{{64, 512}, {1000, 20_000}} {
		b.Run(fmt.Sprint(fight.units), func(b *testing.B) {
			state := sim.State{Units: make([]sim.Unit, fight.units), Bullets: make([]sim.Bullet, fight.bullets)}
			past, by := NewPast(&state), new(controls)
			for b.Loop() {
				past.note(&state, by)
			}
			lists := fight.units*int(unsafe.Sizeof(sim.Unit{})) + fight.bullets*int(unsafe.Sizeof(sim.Bullet{}))
			b.ReportMetric(float64(int(unsafe.Sizeof(*past))+pastMarks*lists)/1e6, "MB")
		})
	}
}
