package route_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/route"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/terrain"
)

func TestAFinderThatRemembersAnswersAsANewOneWhileBridgesFallAndRise(t *testing.T) {
	land, tank := world.NewLand(terrain.NewEndless(1)), &catalogue.Builtin().Vehicles[simtest.Vehicle("bulwark")]
	x, z := land.Source().Start()
	var spans []structure.Structure
	for reach := 1000; len(spans) == 0; reach *= 2 {
		for _, s := range land.Surveyor().Structures(nil, world.Square(x.Floor(), z.Floor(), 1).Grow(reach)) {
			if s.Kind == structure.Span {
				spans = append(spans, s)
			}
		}
	}
	along, old := fixed.Direction(spans[0].Yaw, 0), route.NewFinder(land)
	ask := func() route.Path {
		from, goal, effort := spans[0].At.Sub(along.Scale(400*fixed.One)), spans[0].At.Add(along.Scale(400*fixed.One)), route.Effort{Cells: 4000, Roads: true}
		remembering, fresh := old.For(tank), route.NewFinder(land).For(tank)
		got, looked := remembering.Find(from, goal, effort)
		want, wantLooked := fresh.Find(from, goal, effort)
		require.Equal(t, want, got)
		require.Equal(t, wantLooked, looked)
		return got
	}
	over := ask()
	for _, s := range spans {
		land.Harm(s, s.Strength(), 1)
	}
	assert.NotEqual(t, over, ask())
	land.Rewind(world.Mark{})
	assert.Equal(t, over, ask())
}
