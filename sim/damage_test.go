package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

func TestABlockTakes28RoundsAndFallsOnce(t *testing.T) {
	block := worldtest.Build(structure.Block, worldtest.At(0, 0, 100), 30, 40, 30)
	s := simtest.New(simtest.Town(block), "kestrel")
	s.Shoot(27*5, pilot.FirePrimary, worldtest.At(0, 20, 85))
	require.Len(t, s.All(sim.HitStructure), 27)
	assert.False(t, s.Fallen(block))
	assert.Zero(t, s.Dug(worldtest.At(0, 0, 85)), "under the hits")

	s.Shoot(1, pilot.FirePrimary, worldtest.At(0, 20, 85))
	require.Len(t, s.All(sim.Collapsed), 1)
	assert.Equal(t, block, s.All(sim.Collapsed)[0].Structure)
	assert.Equal(t, s.Me().ID, s.All(sim.Collapsed)[0].Shooter)

	s.Shoot(3*second, pilot.FirePrimary|pilot.FireSecondary, worldtest.At(0, 0, 100))
	assert.Len(t, s.All(sim.Collapsed), 1)
	assert.Empty(t, s.All(sim.HitGround), "the rubble takes the hits")
}

func TestABlastHarmsWhatIsNearInProportion(t *testing.T) {
	near, far := worldtest.Build(structure.Wall, worldtest.At(3, 0, 100), 1, 4, 30), worldtest.Build(structure.Wall, worldtest.At(-9, 0, 100), 1, 4, 30)
	s := simtest.New(simtest.Town(near, far), "kestrel")
	s.Shoot(16, pilot.FireSecondary, worldtest.At(0, 0, 100))
	require.Len(t, s.All(sim.HitGround), 2)
	assert.True(t, s.Fallen(near))
	assert.False(t, s.Fallen(far))
}

func TestOnlyAHitNearBareGroundOrInShallowsDigs(t *testing.T) {
	block := simtest.Town(worldtest.Build(structure.Block, worldtest.At(0, 0, 115), 30, 40, 30))
	pond := func(depth world.Height) worldtest.Plot {
		return worldtest.Plot{Shape: worldtest.Channel(50, 150, 0, depth)}
	}
	for name, c := range map[string]struct {
		plot worldtest.Plot
		up   int
		kind sim.EventKind
		digs bool
	}{
		"the foot of a wall": {block, 1, sim.HitStructure, true},
		"high on a wall":     {block, 6, sim.HitStructure, false},
		"a low deck":         {simtest.Town(simtest.Flyover(100, 2)), 2, sim.HitStructure, false},
		"shallows":           {pond(world.Metre), 0, sim.HitWater, true},
		"deep water":         {pond(4 * world.Metre), 0, sim.HitWater, false},
	} {
		s := simtest.New(c.plot, "kestrel")
		s.Shoot(1, pilot.FireSecondary, worldtest.At(0, c.up, 100))
		require.Len(t, s.All(c.kind), 1, name)
		assert.Equal(t, c.digs, s.Dug(worldtest.At(0, 0, 100)) > 0, name)
	}
}

func TestABurstOnAWallFellsTreesOnlyNearTheGroundAndOnlyOnce(t *testing.T) {
	plot := simtest.Town(worldtest.Build(structure.Block, worldtest.At(0, 0, 120), 40, 60, 40))
	plot.Shape = worldtest.Wood(90, 98)
	s := simtest.New(plot, "kestrel")
	s.Shoot(1, pilot.FireSecondary, worldtest.At(0, 40, 100))
	assert.Empty(t, s.All(sim.Felled))
	for range 2 {
		s.Shoot(1, pilot.FireSecondary, worldtest.At(0, 8, 100))
		require.Len(t, s.All(sim.Felled), 1)
	}
	assert.Equal(t, worldtest.At(0, 0, 96), s.All(sim.Felled)[0].Position)
	assert.Equal(t, world.Felled, s.Land.Tree(0, -12))
	assert.Zero(t, s.Dug(worldtest.At(0, 0, 98)))
}

func TestACollapseCrushesWhatIsUnderItAndCreditsTheShooter(t *testing.T) {
	hangar := worldtest.Build(structure.Hangar, worldtest.At(0, 0, 100), 38, 15, 38)
	s := simtest.New(simtest.Town(hangar), "kestrel")
	inside, outside := s.Enemy("bulwark", 0, 105, sim.NoDriver), s.Enemy("bulwark", 40, 100, sim.NoDriver)
	s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), X: fixed.Int(10), Z: fixed.Int(-110)})
	s.Shoot(28*5, pilot.FirePrimary, worldtest.At(0, 5, 81))
	require.True(t, s.Fallen(hangar))
	assert.False(t, s.State.Unit(inside).Alive())
	assert.EqualValues(t, 240, s.State.Unit(outside).Health)
	assert.Len(t, s.All(sim.Destroyed), 2, "rubble spares no friend")
	assert.EqualValues(t, 1, s.State.Players[0].Kills, "and a friend is no kill")
}

func TestATankDropsWithItsSpanAndSwimsAshore(t *testing.T) {
	plot := simtest.Crossing(0)
	s := simtest.New(plot, "bulwark")
	for s.North() < 58 {
		s.Hold(1, simtest.Forward)
	}
	s.Hold(3*second, simtest.HandsOff)
	for !s.Fallen(plot.Built[0]) {
		s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary), worldtest.At(6, 0, 60).Add(fixed.Vec3{Y: fixed.Half}))
		require.Less(t, s.State.Tick, sim.Tick(40*second))
	}
	assert.EqualValues(t, 240-180, s.Me().Health)
	s.Hold(second/2, simtest.HandsOff)
	assert.InDelta(t, -1.1, s.Altitude(), 0.3, "it falls as things do")
	s.Hold(2*second, simtest.HandsOff)
	assert.InDelta(t, -8-1.2, s.Altitude(), 0.06, "it floats, on a lake's small waves")
	s.Hold(25*second, simtest.Backward)
	assert.InDelta(t, 0, s.Altitude(), 1.1)
}

func TestAHelicopterDropsWithItsRoof(t *testing.T) {
	block := worldtest.Build(structure.Block, worldtest.At(0, 0, 0), 50, 40, 50)
	s := simtest.New(simtest.Town(block), "kestrel")
	s.Hold(5*second, simtest.Descending)
	require.Zero(t, s.Height())
	roof := s.Altitude()
	s.Shoot(28*5, pilot.FirePrimary, s.Me().Position.Add(fixed.Vec3{Y: fixed.Int(-2), Z: fixed.Int(-9)}))
	require.True(t, s.Fallen(block))
	s.Hold(5*second, simtest.HandsOff)
	assert.EqualValues(t, 400-280, s.Me().Health)
	assert.Less(t, s.Altitude(), roof-25)
	assert.Less(t, s.Height(), 0.01)
}

func TestFuelTanksSetEachOtherOff(t *testing.T) {
	var plot worldtest.Plot
	for i := range 3 {
		plot.Built = append(plot.Built, worldtest.Build(structure.FuelTank, worldtest.At(22*i, 0, 150), 16, 12, 16))
	}
	s := simtest.New(plot, "kestrel")
	tank := s.Enemy("bulwark", 60, 150, sim.NoDriver)
	s.Shoot(3*5, pilot.FirePrimary, worldtest.At(0, 6, 142))
	require.Len(t, s.All(sim.Collapsed), 3)
	assert.NotEqual(t, s.All(sim.Collapsed)[1].EventKey, s.All(sim.Collapsed)[2].EventKey)
	assert.Less(t, s.State.Unit(tank).Health, int32(150))
}

func TestAUnitThatBlowsUpDoesHarmAndLeavesAMark(t *testing.T) {
	post := worldtest.Build(structure.Watchtower, worldtest.At(6, 0, 150), 5, 11, 5)
	s := simtest.New(simtest.Town(post), "kestrel")
	require.False(t, s.Land.Harm(post, 50, 0))
	tank, neighbour := s.Enemy("bulwark", 0, 150, sim.NoDriver), s.Enemy("bulwark", -7, 150, sim.NoDriver)
	s.Shoot(14*5, pilot.FirePrimary, s.HullOf(tank))
	require.False(t, s.State.Unit(tank).Alive())
	assert.True(t, s.Fallen(post))
	assert.Less(t, s.State.Unit(neighbour).Health, int32(220))
	assert.Positive(t, s.Dug(worldtest.At(0, 0, 152)))
}

func TestAWreckFromTheSkyCrashesOnce(t *testing.T) {
	s := simtest.New(simtest.Town(), "kestrel")
	enemy := s.Enemy("kestrel", 0, 150, sim.NoDriver)
	s.Shoot(20*5, pilot.FirePrimary, s.State.Unit(enemy).Position)
	require.Len(t, s.All(sim.Destroyed), 1)
	assert.Zero(t, s.Dug(worldtest.At(0, 0, 150)))
	s.Hold(10*second, simtest.HandsOff)
	assert.Len(t, s.All(sim.Crashed), 1)
	assert.Positive(t, s.Dug(worldtest.At(0, 0, 150)))
}

func TestWhatWasDestroyedIsAsLeftAfter50KilometresAndCannotBeAgain(t *testing.T) {
	house, pylon := worldtest.Build(structure.House, worldtest.At(30, 0, 100), 10, 8, 12), worldtest.Build(structure.Pylon, worldtest.At(-30, 0, 100), 0, 0, 0)
	plot := simtest.Town(house, pylon)
	plot.Shape = worldtest.Wood(90, 110)
	s := simtest.New(plot, "kestrel")
	targets := []fixed.Vec3{worldtest.At(30, 2, 100), worldtest.At(-30, 2, 100), worldtest.At(0, 0, 100)}
	look := func() ([]world.Sample, []world.Sample, []structure.Structure) {
		survey := func(r world.Rect, cell fixed.Num) []world.Sample {
			return append([]world.Sample{}, s.Land.Survey(r, cell)...)
		}
		area := world.Around(targets[0], targets[1], fixed.Int(20))
		return survey(area, fixed.One), survey(area.Squares(8), world.TreeCell), s.Land.Within(nil, area, 0)
	}
	for _, target := range targets {
		s.Shoot(second/2, pilot.FireSecondary, target)
	}
	require.Len(t, s.All(sim.Collapsed), 2)
	ground, trees, ruins := look()
	depth := s.Land.Height(targets[2].X, targets[2].Z)
	require.Less(t, depth, worldtest.At(0, -2, 0).Y)

	for s.North() > -50_000 {
		s.Hold(1, simtest.Boosted.Aimed(fixed.Pi, fixed.One))
	}
	for s.North() < -40 {
		s.Hold(1, simtest.Boosted.Aimed(s.Me().Position.Yaw()+fixed.Pi, fixed.One))
	}
	s.Hold(4*second, simtest.HandsOff)
	groundNow, treesNow, ruinsNow := look()
	assert.Equal(t, ground, groundNow)
	assert.Equal(t, trees, treesNow)
	assert.Equal(t, ruins, ruinsNow)
	assert.True(t, s.Fallen(house) && s.Fallen(pylon))
	assert.Equal(t, depth, s.Land.Height(targets[2].X, targets[2].Z))

	for _, target := range targets {
		s.Shoot(second, pilot.FireSecondary, target)
	}
	assert.Len(t, s.All(sim.Collapsed), 2)
	requireUniqueKeys(s, t)
}

func requireUniqueKeys(s *simtest.Stage, t require.TestingT) {
	seen := map[sim.EventKey]bool{}
	for _, event := range s.Events {
		require.False(t, seen[event.EventKey], "%+v came twice", event.EventKey)
		seen[event.EventKey] = true
	}
}
