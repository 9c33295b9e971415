package tactics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

// inBay is a U, 400 m across and 300 m deep, that opens to the south of the origin.
func inBay(east, north int) bool {
	east = max(east, -east)
	return east < 260 && north > -150 && north < 210 && (east > 200 || north > 150)
}

func TestTheyFindTheWayOutOfABayOrABoxCanyon(t *testing.T) {
	flood := func(s *world.Sample) { s.Water, s.Ground = s.Ground, s.Ground-20*world.Metre }
	for name, c := range map[string]struct {
		key   string
		shape func(s *world.Sample, wall bool)
	}{
		"water": {"jackal", func(s *world.Sample, wall bool) {
			if wall {
				flood(s)
			}
		}},
		"cliffs": {"bulwark", func(s *world.Sample, wall bool) {
			if wall {
				s.Ground += 25 * world.Metre
			}
		}},
		"shore": {"marlin", func(s *world.Sample, wall bool) {
			if !wall {
				flood(s)
			}
		}},
	} {
		f := newField(worldtest.Plot{Shape: func(s *world.Sample, east, north int) { c.shape(s, inBay(east, north)) }})
		id := f.add(c.key, sim.Red, 0, 0, to(sim.Advance, 0, 400))
		assert.True(t, f.arrives(130, id), name)
		assert.EqualValues(t, f.Vehicle(f.unit(id)).Health, f.unit(id).Health, name)
	}
}

func TestAColumnCrossesByTheBridgeUnlessItIsDown(t *testing.T) {
	for _, down := range []bool{false, true} {
		plot := simtest.Crossing(0)
		f := newField(plot)
		if down {
			f.Land.Harm(plot.Built[1], 100_000, 0)
		}
		var column []sim.UnitID
		for i, key := range []string{"jackal", "bulwark", "bulwark", "tremor", "rifleman"} {
			column = append(column, f.add(key, sim.Red, 150+20*i, -40, to(sim.Travel, 150, 300)))
		}
		assert.Equal(t, !down, f.until(130, func() bool {
			there := true
			for _, id := range column {
				u := f.unit(id)
				require.Greater(t, simtest.Float(u.Position.Y), simtest.PlainHeight-8.5, "%s is in the river at %v, with the bridge down: %v", f.Vehicle(u).Key, u.Position, down)
				there = there && f.Arrived(u)
			}
			return there
		}))
	}
}

func TestAStreamBetweenTheChartsPointsIsGoneRound(t *testing.T) {
	f := newField(worldtest.Plot{Shape: func(s *world.Sample, east, north int) {
		if s.Water = s.Ground - world.Metre; north > 99 && north < 109 && east < 300 {
			s.Ground -= 4 * world.Metre
		}
	}})
	assert.True(t, f.arrives(90, f.add("bulwark", sim.Red, 0, 0, to(sim.Advance, 0, 200))))
}

func TestAnAdvanceStopsShortOfACliffWithNoWayUp(t *testing.T) {
	f := newField(simtest.Profile(func(north int) int { return simtest.PlainHeight + max(north-100, 0) }))
	id := f.add("bulwark", sim.Red, 0, 0, to(sim.Advance, 0, 300))
	f.Hold(40*second, simtest.HandsOff)
	assert.InDelta(t, 75, -simtest.Float(f.unit(id).Position.Z), 25)
	assert.Zero(t, f.unit(id).Input.Forward)
}

func TestThoseWhoMeetPassClearOfEachOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := rapid.SampledFrom([]string{"bulwark", "marlin", "halberd", "kestrel", "petrel"}).Draw(t, "vehicle")
		f := newField(sourceFor(key))
		vehicle := &f.Catalogue.Vehicles[simtest.Vehicle(key)]
		reach, aside := (5*vehicle.TopSpeed + 4*vehicle.Radius).Floor(), rapid.IntRange(-4, 4).Draw(t, "aside")
		a := f.add(key, sim.Red, 0, -reach/2, to(sim.Travel, 0, 2*reach))
		b := f.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Red, X: fixed.Int(aside), Z: fixed.Int(-reach / 2), Yaw: fixed.Pi})
		f.unit(b).Give(to(sim.Travel, aside, -2*reach))
		require.True(t, f.until(40, func() bool { return f.unit(a).Position.Z < f.unit(b).Position.Z }))
		assert.Zero(t, f.unit(a).Wounds[0], "they touched")
		assert.Greater(t, apart(f.unit(a).Position, f.unit(b).Position), simtest.Float(vehicle.Radius)/2)
	})
}

func TestAConvoyTakesTheRoad(t *testing.T) {
	land := terrain.NewEndless(1)
	x, z := land.Start()
	f := newField(land)
	id := f.add("jackal", sim.Red, x.Floor(), -z.Floor(), to(sim.Travel, x.Floor(), 1200-z.Floor()))
	paved := 0
	require.True(t, f.until(100, func() bool {
		if at := f.unit(id).Position; f.Land.Surface(at.X, at.Z) == world.Road {
			paved++
		}
		return f.Arrived(f.unit(id))
	}))
	assert.Greater(t, 2*paved, int(f.State.Tick))
}

func TestACarBacksOutOfACorner(t *testing.T) {
	wall := func(east, north, width, length int) structure.Structure {
		return worldtest.Build(structure.Warehouse, worldtest.At(east, 0, north), width, 10, length)
	}
	f := newField(simtest.Town(wall(0, 14, 40, 10), wall(-9, -5, 10, 30), wall(9, -5, 10, 30)))
	id := f.add("jackal", sim.Red, 0, -40, to(sim.Travel, 0, 200))
	f.unit(id).Position.Z = -6 * fixed.One
	assert.True(t, f.arrives(60, id))
}

// What the chart has cached is no part of the state, so a replay on a game that has charted nothing must agree.
func TestAnyOrdersReplayAlikeOnAFreshChart(t *testing.T) {
	plot := simtest.Crossing(0)
	warm := newField(plot)
	var empty sim.State
	empty.CopyFrom(&warm.State)
	for seed := range uint64(12) {
		dice := fixed.NewStream(seed)
		metres := func(most int) int { return int(dice.Uint64()%uint64(2*most)) - most }
		warm.Restore(&empty)
		for i := range 8 {
			key := []string{"kestrel", "harrow", "bulwark", "jackal", "tremor", "colossus", "seraph", "rifleman"}[dice.Uint64()%8]
			reach := []int{300, 100_000_000}[i/6]
			order := to(sim.Patrol+sim.Orders(dice.Uint64()%uint64(sim.Bombard)), metres(reach), metres(reach))
			order.Subject, order.Pace = sim.UnitID(dice.Uint64()%10), dice.Between(0, fixed.One)
			warm.add(key, sim.Team(i%2), metres(300), metres(300), order)
		}
		cold := newField(plot)
		cold.State.CopyFrom(&warm.State)
		warm.Hold(10*second, simtest.HandsOff)
		cold.Hold(10*second, simtest.HandsOff)
		require.Equal(t, warm.State.Hash(), cold.State.Hash(), "seed %d", seed)
	}
}
