package conquest_test

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/heightmap"
	"voxelstrike/world/terrain"
	"voxelstrike/world/town"
	"voxelstrike/world/worldtest"
)

func TestAFrontIsMadeOfRealTownsAndOutpostsAboutAKilometreApart(t *testing.T) {
	w := start(t, terrain.NewEndless(7), sim.Setup{Seed: 7})
	bases, names, towns := w.report().Beacons, map[string]bool{}, 0
	for i, b := range bases {
		names[b.Label] = true
		assert.Zero(t, w.Land.Depth(b.Position.X, b.Position.Z), b.Label)
		if near := town.Within(nil, w.Land, b.Position, fixed.One); len(near) > 0 {
			assert.Contains(t, b.Label, near[0].Name())
			towns++
		}
		for _, next := range bases[i+1 : min(i+3, len(bases))] {
			assert.InDelta(t, 1250, metres(b.Position, next.Position), 400)
		}
	}
	assert.Len(t, names, sim.Bases)
	assert.GreaterOrEqual(t, towns, 2)
}

func TestAFrontKeepsToOneSideOfARiver(t *testing.T) {
	for seed := range uint64(4) {
		w := start(t, worldtest.Plot{Shape: worldtest.Channel(700, 900, world.Metre, 8*world.Metre)}, sim.Setup{Seed: seed})
		for _, b := range w.report().Beacons {
			assert.Equal(t, w.base(0).Position.Z < fixed.Int(-800), b.Position.Z < fixed.Int(-800), "seed %d", seed)
		}
	}
}

func TestAHeightMapWithNoTownsIsFoughtOverForOutposts(t *testing.T) {
	const side = 128
	hills := make([]byte, 2*side*side) // little-endian words
	for i := range side * side {
		hills[2*i+1] = byte(140 + 100*math.Sin(float64(i%side)/9)*math.Cos(float64(i/side)/7))
	}
	path, cell := filepath.Join(t.TempDir(), "hills.raw"), fixed.Int(60)
	require.NoError(t, os.WriteFile(path, hills, 0o600))
	source, err := heightmap.Open(heightmap.Files{Heights: path, Cell: &cell})
	require.NoError(t, err)

	w := start(t, source, sim.Setup{Seed: 1, Vehicle: "bulwark"})
	assert.Less(t, metres(w.base(middle).Position, fixed.Vec3{X: cell * side / 2, Z: cell * side / 2}), 1000.0)
	w.Hold(30*second, simtest.HandsOff)
	assert.NotEmpty(t, w.All(sim.Destroyed))
}

func TestAWarOnOpenSeaIsFoughtByShipsAndAircraft(t *testing.T) {
	w := start(t, simtest.Ocean{}, sim.Setup{Seed: 1, Vehicle: "bulwark"})
	assert.Equal(t, sim.DefaultVehicle, w.Vehicle(w.Me()).Key)
	w.Hold(30*second, simtest.HandsOff)
	classes := map[string]bool{}
	for i := range w.State.Units {
		classes[w.Vehicle(&w.State.Units[i]).Class.String()] = true
	}
	assert.Equal(t, map[string]bool{"helicopter": true, "plane": true, "ship": true}, classes)
}

func TestEachVictoryLeadsToAFrontFartherOutThatCostsTheSame(t *testing.T) {
	w := alone(t)
	opening, farthest := w.State.Land.Count, 0.0
	for front := range int32(4) {
		w.disband()
		w.take(6, 8, 10, 12)
		prize := w.base(12).Position
		next, err := conquest.Resume(w.Land.Source(), conquest.Save(w.Game))
		require.NoError(t, err)
		w = war{&simtest.Stage{Game: next}}

		r := w.report()
		assert.Equal(t, "BBBBBB-RRRRRR", w.holders())
		assert.Equal(t, sim.Tally{Label: "Fronts won", Count: front + 1, Points: 5000 * (front + 1)}, r.Tally[0])
		assert.Equal(t, 4*(front+1), r.Tally[1].Count)
		assert.Less(t, metres(w.base(0).Position, prize), metres(w.base(12).Position, prize))
		out := metres(w.base(middle).Position, fixed.Vec3{})
		assert.Greater(t, out, farthest+3000)
		assert.LessOrEqual(t, w.State.Land.Count, opening)
		assert.Less(t, w.nearestEnemy(), 1500.0)
		farthest = out
	}
}

func TestALostFrontIsFoughtAgain(t *testing.T) {
	w := alone(t)
	opening := w.report()
	w.State.War.Armies[sim.Blue].Reserves = 1
	w.truce(10 * second)
	require.Equal(t, sim.Lost, w.report().Verdict)
	again, err := conquest.Resume(w.Land.Source(), conquest.Save(w.Game))
	require.NoError(t, err)
	r := war{&simtest.Stage{Game: again}}.report()
	assert.Equal(t, opening.Beacons, r.Beacons)
	assert.Equal(t, opening.Title, r.Title)
	assert.Equal(t, opening.Objectives, r.Objectives)
}

func TestTheEnemyIsMoreNumerousOnHard(t *testing.T) {
	enemies := func(d sim.Difficulty) int {
		return len(start(t, worldtest.Plot{}, sim.Setup{Seed: 1, Difficulty: d}).Enemies())
	}
	assert.Less(t, enemies(sim.Easy), enemies(sim.Normal))
	assert.Less(t, enemies(sim.Normal), enemies(sim.Hard))
}
