package world_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// suburbs is a line of pylons 60 km long, through a town that fills several pages.
func suburbs() (plot worldtest.Plot) {
	for i := range 200 {
		plot.Built = append(plot.Built, build(structure.House, at(i%20*20-40, 0, i/20*20-40), 12, 8, 12))
	}
	for i := range 120 {
		plot.Built = append(plot.Built, build(structure.Pylon, at(i*500-5000, 0, 300), 0, 0, 0))
	}
	return plot
}

// reader holds the pages that a renderer would.
type reader struct {
	*world.Windows
	t     require.TestingT
	pages [world.Pages][]structure.Structure
	taken int
}

func newReader(t require.TestingT, source world.Source, builders int) *reader {
	layout := world.Layout{Levels: 1, Cell: fixed.One, Width: 32, Depth: 32, View: fixed.Int(20)}
	return &reader{Windows: world.NewWindows(source, layout, builders), t: t}
}

// frame moves the camera, and takes the pages that are ready.
func (r *reader) frame(eye fixed.Vec3, land *world.Land) {
	r.Update(eye, fixed.Vec3{}, land)
	before := r.taken
	r.CollectPages(func(page int, structures []structure.Structure) {
		solids := 0
		for _, s := range structures {
			solids += s.SolidCount()
		}
		require.LessOrEqual(r.t, solids, world.PageSolids)
		r.pages[page], r.taken = slices.Clone(structures), r.taken+1
	})
	require.LessOrEqual(r.t, r.taken-before, world.PagesAtOnce)
}

func (r *reader) settle(eye fixed.Vec3, land *world.Land) []structure.Structure {
	for r.frame(eye, land); r.Wait(); {
		r.frame(eye, land)
	}
	return sorted(slices.Concat(r.pages[:]...))
}

func TestPagesHoldTheSameStructuresHoweverTheCameraAndTheLogGotThere(t *testing.T) {
	plot := suburbs()
	rapid.Check(t, func(t *rapid.T) {
		land, wanderer := world.NewLand(plot), newReader(t, plot, rapid.IntRange(1, 3).Draw(t, "builders"))
		defer wanderer.Close()
		marks := []world.Mark{land.Mark()}
		for tick := range 16 {
			if keep := rapid.IntRange(0, 4*len(marks)).Draw(t, "keep"); keep < len(marks) {
				land.Rewind(marks[keep])
				marks = marks[:keep+1]
			}
			wreck(t, land, plot.Built[rapid.SampledFrom([]int{0, 42, 199, 210}).Draw(t, "which")], tick)
			marks = append(marks, land.Mark())
			eye := at(rapid.SampledFrom([]int{0, 100, 3000, 15_000, 50_000}).Draw(t, "east"), 0, 0)
			if wanderer.frame(eye, land); rapid.Bool().Draw(t, "waits") {
				wanderer.settle(eye, land)
			}
		}
		fresh, eye := newReader(t, plot, 1), at(0, 0, 0)
		defer fresh.Close()
		held := wanderer.settle(eye, land)
		require.Equal(t, fresh.settle(eye, land), held)
		require.Subset(t, held, land.Within(nil, world.Rect{X0: -60, Z0: -320, X1: 360, Z1: 60}, 0))
	})
}

func TestPagesFollowTheCameraAndOnlyChangesAreHandedOver(t *testing.T) {
	plot := suburbs()
	land, r := world.NewLand(plot), newReader(t, plot, 1)
	defer r.Close()
	home, away := at(0, 0, 0), at(50_000, 0, 0)
	inReach := plot.Structures(nil, world.Rect{}.Grow(world.StructureReachM))
	require.Subset(t, r.settle(home, land), inReach)

	taken, pylon := r.taken, plot.Built[210]
	land.Harm(pylon, 1, 1)
	r.settle(at(90, 0, 0), land)
	assert.Equal(t, taken, r.taken)
	require.True(t, land.Harm(pylon, 1000, 2))
	left := r.settle(home, land)
	assert.Equal(t, taken+1, r.taken)
	pylon.Fallen, pylon.FellAt = true, 2
	assert.Equal(t, []structure.Structure{pylon}, r.Near(nil, structure.Pylon, 400))

	assert.Greater(t, r.settle(away, land)[0].At.X, fixed.Int(30_000))
	assert.Equal(t, left, r.settle(home, land))
}

func TestAReplayHandsOverNoPageAndALongLogAllOfThem(t *testing.T) {
	plot := suburbs()
	land, r := world.NewLand(plot), newReader(t, plot, 1)
	defer r.Close()
	fell := func(houses ...int) []structure.Structure {
		land.Rewind(world.Mark{})
		for _, i := range houses {
			require.True(t, land.Harm(plot.Built[i], 100_000, 7))
		}
		return r.settle(fixed.Vec3{}, land)
	}
	ruined, taken := fell(0, 199), r.taken
	assert.Equal(t, ruined, fell(199, 0))
	assert.Equal(t, taken, r.taken)

	assert.NotEqual(t, ruined, fell())
	for i := range 5000 {
		land.Dig(world.Crater{X: fixed.Int(9 * i), Z: fixed.Int(5000), Radius: fixed.One})
	}
	land.Harm(plot.Built[0], 100_000, 7)
	land.Harm(plot.Built[199], 100_000, 7)
	assert.Equal(t, ruined, r.settle(fixed.Vec3{}, land))
}
