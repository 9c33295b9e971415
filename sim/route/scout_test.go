package route_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/route"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

// watched counts the surveys of a source.
type watched struct {
	world.Source
	surveys *int
}

type watchedSurveyor struct {
	world.Surveyor
	surveys *int
}

func (w watched) NewSurveyor() world.Surveyor {
	return watchedSurveyor{w.Source.NewSurveyor(), w.surveys}
}

func (w watchedSurveyor) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	*w.surveys++
	w.Surveyor.Survey(dst, r, cell)
}

func TestASearchOverScoutedLandSurveysNothingAndFindsTheSameWay(t *testing.T) {
	var surveys int
	land, tank := world.NewLand(watched{terrain.NewEndless(1), &surveys}), &catalogue.Builtin().Vehicles[simtest.Vehicle("bulwark")]
	x, z := land.Source().Start()
	find := func(f *route.Finder) route.Path {
		surveys = 0
		path, _ := new(f.For(tank)).Find(fixed.Vec3{X: x, Z: z}, fixed.Vec3{X: x + 500*fixed.One, Z: z - 400*fixed.One}, route.Effort{Cells: 1000, Roads: true})
		return path
	}
	want := find(route.NewFinder(land))
	assert.Positive(t, min(surveys, int(want.Count)))

	scouted := route.NewFinder(land)
	scouted.NewScout()(x, z, 1000)
	assert.Equal(t, want, find(scouted))
	assert.Zero(t, surveys)
}
