package terrain

import (
	"fmt"
	"testing"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// settle waits for all the land and structures round a place, and counts the points handed over.
func settle(w *world.Windows, land *world.Land, eye fixed.Vec3, take func(*world.Patch)) {
	w.Update(eye, fixed.Vec3{}, land)
	for more := true; more; more = w.Wait() {
		w.Collect(take)
		w.CollectPages(func(int, []structure.Structure) {})
	}
}

func reportCells(b *testing.B, cells int) {
	b.ReportMetric(float64(cells)/b.Elapsed().Seconds()/1e6, "Mcells/s")
}

// BenchmarkFinishedCells has the one goroutine that waits do all that the builders would. The structures' time
// is counted too.
func BenchmarkFinishedCells(b *testing.B) {
	cells := 0
	count := func(p *world.Patch) { cells += p.Rect.Area() }
	fly := func(layout world.Layout, step fixed.Vec3) func(*testing.B) {
		return func(b *testing.B) {
			land := world.NewLand(NewEndless(5))
			w := world.NewWindows(land.Source(), layout, 0)
			defer w.Close()
			var eye fixed.Vec3
			settle(w, land, eye, count)
			for cells = 0; b.Loop(); {
				eye = eye.Add(step)
				settle(w, land, eye, count)
			}
			reportCells(b, cells)
		}
	}
	b.Run("start", fly(world.Stack(), fixed.Vec3{X: fixed.Int(100_000)}))
	b.Run("flight", fly(world.Stack(), fixed.Vec3{X: fixed.Int(16), Z: fixed.Int(-16)}))
	for level := range world.Stack().Levels {
		one := world.Layout{Levels: 1, Cell: fixed.One << level, Width: 1024, Depth: 1024, Bare: true}
		b.Run(fmt.Sprint("strips of ", 1<<level, " m"), fly(one, fixed.Vec3{X: one.Cell * world.StripCells, Z: one.Cell * world.StripCells}))
	}
}

// BenchmarkHeight looks up heights in a square of 150 m, over which the craters' square of 2 km lies.
func BenchmarkHeight(b *testing.B) {
	for _, craters := range []int{0, 50_000} {
		b.Run(fmt.Sprint(craters, " craters"), func(b *testing.B) {
			land, dice := world.NewLand(NewEndless(1)), fixed.NewStream(1)
			for range craters {
				const km = 1000 * fixed.One
				land.Dig(world.Crater{X: dice.Between(-km, km), Z: dice.Between(-km, km), Radius: 5 * fixed.One, Depth: fixed.One})
			}
			look := func(i int) { land.Height(fixed.Ratio(i&1023, 7), fixed.Ratio(i>>3&511, 4)) }
			for i := range 1 << 12 {
				look(i)
			}
			for i := 0; b.Loop(); i++ {
				look(i)
			}
		})
	}
	b.Run("new land", func(b *testing.B) {
		land := world.NewLand(NewEndless(1))
		for i := 0; b.Loop(); i++ {
			land.Height(fixed.Int(i%100*17), fixed.Int(i/100*17))
		}
	})
}
