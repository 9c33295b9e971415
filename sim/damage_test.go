package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

func TestABlockTakes28RoundsAndFallsOnce(t *testing.T) {
	block := build(structure.Block, at(0, 0, 100), 30, 40, 30)
	s := newStage(town(block), "kestrel")
	s.shoot(27*5, sim.FirePrimary, at(0, 20, 85))
	require.Len(t, s.all(sim.HitStructure), 27)
	assert.False(t, s.fallen(block))
	assert.Zero(t, s.dug(at(0, 0, 85)), "under the hits")

	s.shoot(1, sim.FirePrimary, at(0, 20, 85))
	require.Len(t, s.all(sim.Collapsed), 1)
	assert.Equal(t, block, s.all(sim.Collapsed)[0].Structure)
	assert.Equal(t, s.me().ID, s.all(sim.Collapsed)[0].Shooter)

	s.shoot(3*second, sim.FirePrimary|sim.FireSecondary, at(0, 0, 100))
	assert.Len(t, s.all(sim.Collapsed), 1)
	assert.Empty(t, s.all(sim.HitGround), "the rubble takes the hits")
}

func TestABlastHarmsWhatIsNearInProportion(t *testing.T) {
	near, far := build(structure.Wall, at(3, 0, 100), 1, 4, 30), build(structure.Wall, at(-9, 0, 100), 1, 4, 30)
	s := newStage(town(near, far), "kestrel")
	s.shoot(16, sim.FireSecondary, at(0, 0, 100))
	require.Len(t, s.all(sim.HitGround), 2)
	assert.True(t, s.fallen(near))
	assert.False(t, s.fallen(far))
}

func TestOnlyAHitNearBareGroundOrInShallowsDigs(t *testing.T) {
	block := town(build(structure.Block, at(0, 0, 115), 30, 40, 30))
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
		"a low deck":         {town(flyover(100, 2)), 2, sim.HitStructure, false},
		"shallows":           {pond(world.Metre), 0, sim.HitWater, true},
		"deep water":         {pond(4 * world.Metre), 0, sim.HitWater, false},
	} {
		s := newStage(c.plot, "kestrel")
		s.shoot(1, sim.FireSecondary, at(0, c.up, 100))
		require.Len(t, s.all(c.kind), 1, name)
		assert.Equal(t, c.digs, s.dug(at(0, 0, 100)) > 0, name)
	}
}

func TestABurstOnAWallFellsTreesOnlyNearTheGroundAndOnlyOnce(t *testing.T) {
	plot := town(build(structure.Block, at(0, 0, 120), 40, 60, 40))
	plot.Shape = worldtest.Wood(90, 98)
	s := newStage(plot, "kestrel")
	s.shoot(1, sim.FireSecondary, at(0, 40, 100))
	assert.Empty(t, s.all(sim.Felled))
	for range 2 {
		s.shoot(1, sim.FireSecondary, at(0, 8, 100))
		require.Len(t, s.all(sim.Felled), 1)
	}
	assert.Equal(t, at(0, 0, 96), s.all(sim.Felled)[0].Position)
	assert.Equal(t, world.Felled, s.Land.Tree(0, -12))
	assert.Zero(t, s.dug(at(0, 0, 98)))
}

func TestACollapseCrushesWhatIsUnderItAndCreditsTheShooter(t *testing.T) {
	hangar := build(structure.Hangar, at(0, 0, 100), 38, 15, 38)
	s := newStage(town(hangar), "kestrel")
	inside, outside := s.enemy("bulwark", 0, 105, sim.NoDriver), s.enemy("bulwark", 40, 100, sim.NoDriver)
	s.AddUnit(sim.Placement{Vehicle: vehicle("bulwark"), X: fixed.Int(10), Z: fixed.Int(-110)})
	s.shoot(28*5, sim.FirePrimary, at(0, 5, 81))
	require.True(t, s.fallen(hangar))
	assert.False(t, s.State.Unit(inside).Alive())
	assert.EqualValues(t, 240, s.State.Unit(outside).Health)
	assert.Len(t, s.all(sim.Destroyed), 2, "rubble spares no friend")
	assert.EqualValues(t, 1, s.State.Players[0].Kills, "and a friend is no kill")
}

func TestATankDropsWithItsSpanAndSwimsAshore(t *testing.T) {
	plot := crossing(0)
	s := newStage(plot, "bulwark")
	for s.north() < 70 {
		s.hold(1, forward)
	}
	s.hold(3*second, handsOff)
	for !s.fallen(plot.Built[0]) {
		s.track(1, pressing(handsOff, sim.FirePrimary), at(6, 0, 60).Add(fixed.Vec3{Y: fixed.Half}))
		require.Less(t, s.State.Tick, sim.Tick(40*second))
	}
	assert.EqualValues(t, 240-180, s.me().Health)
	s.hold(second/2, handsOff)
	assert.InDelta(t, -1.3, s.altitude(), 0.2, "it falls as things do")
	s.hold(2*second, handsOff)
	assert.InDelta(t, -8-1.2, s.altitude(), 0.06, "it floats, on a lake's small waves")
	s.hold(25*second, backward)
	assert.InDelta(t, 0, s.altitude(), 1.1)
}

func TestAHelicopterDropsWithItsRoof(t *testing.T) {
	block := build(structure.Block, at(0, 0, 0), 50, 40, 50)
	s := newStage(town(block), "kestrel")
	s.hold(5*second, descending)
	require.Zero(t, s.height())
	roof := s.altitude()
	s.shoot(28*5, sim.FirePrimary, s.me().Position.Add(fixed.Vec3{Y: fixed.Int(-2), Z: fixed.Int(-9)}))
	require.True(t, s.fallen(block))
	s.hold(5*second, handsOff)
	assert.EqualValues(t, 400-280, s.me().Health)
	assert.Less(t, s.altitude(), roof-25)
	assert.Less(t, s.height(), 0.01)
}

func TestFuelTanksSetEachOtherOff(t *testing.T) {
	var plot worldtest.Plot
	for i := range 3 {
		plot.Built = append(plot.Built, build(structure.FuelTank, at(22*i, 0, 150), 16, 12, 16))
	}
	s := newStage(plot, "kestrel")
	tank := s.enemy("bulwark", 60, 150, sim.NoDriver)
	s.shoot(3*5, sim.FirePrimary, at(0, 6, 142))
	require.Len(t, s.all(sim.Collapsed), 3)
	assert.NotEqual(t, s.all(sim.Collapsed)[1].EventKey, s.all(sim.Collapsed)[2].EventKey)
	assert.Less(t, s.State.Unit(tank).Health, int32(150))
}

func TestAUnitThatBlowsUpDoesHarmAndLeavesAMark(t *testing.T) {
	post := build(structure.Watchtower, at(6, 0, 150), 5, 11, 5)
	s := newStage(town(post), "kestrel")
	require.False(t, s.Land.Harm(post, 50, 0))
	tank, neighbour := s.enemy("bulwark", 0, 150, sim.NoDriver), s.enemy("bulwark", -7, 150, sim.NoDriver)
	s.shoot(12*5, sim.FirePrimary, s.hullOf(tank))
	require.False(t, s.State.Unit(tank).Alive())
	assert.True(t, s.fallen(post))
	assert.Less(t, s.State.Unit(neighbour).Health, int32(220))
	assert.Positive(t, s.dug(at(0, 0, 152)))
}

func TestAWreckFromTheSkyCrashesOnce(t *testing.T) {
	s := newStage(town(), "kestrel")
	enemy := s.enemy("kestrel", 0, 150, sim.NoDriver)
	s.shoot(20*5, sim.FirePrimary, s.State.Unit(enemy).Position)
	require.Len(t, s.all(sim.Destroyed), 1)
	assert.Zero(t, s.dug(at(0, 0, 150)))
	s.hold(10*second, handsOff)
	assert.Len(t, s.all(sim.Crashed), 1)
	assert.Positive(t, s.dug(at(0, 0, 150)))
}

func TestWhatWasDestroyedIsAsLeftAfter50KilometresAndCannotBeAgain(t *testing.T) {
	house, pylon := build(structure.House, at(30, 0, 100), 10, 8, 12), build(structure.Pylon, at(-30, 0, 100), 0, 0, 0)
	plot := town(house, pylon)
	plot.Shape = worldtest.Wood(90, 110)
	s := newStage(plot, "kestrel")
	targets := []fixed.Vec3{at(30, 2, 100), at(-30, 2, 100), at(0, 0, 100)}
	look := func() ([]world.Sample, []world.Sample, []structure.Structure) {
		survey := func(r world.Rect, cell fixed.Num) []world.Sample {
			return append([]world.Sample{}, s.Land.Survey(r, cell)...)
		}
		area := world.Around(targets[0], targets[1], fixed.Int(20))
		return survey(area, fixed.One), survey(area.Squares(8), world.TreeCell), s.Land.Within(nil, area, 0)
	}
	for _, target := range targets {
		s.shoot(second/2, sim.FireSecondary, target)
	}
	require.Len(t, s.all(sim.Collapsed), 2)
	ground, trees, ruins := look()
	depth := s.Land.Height(targets[2].X, targets[2].Z)
	require.Less(t, depth, at(0, -2, 0).Y)

	for s.north() > -50_000 {
		s.hold(1, boosted.Aimed(fixed.Pi, fixed.One))
	}
	for s.north() < -40 {
		s.hold(1, boosted.Aimed(s.me().Position.Yaw()+fixed.Pi, fixed.One))
	}
	s.hold(4*second, handsOff)
	groundNow, treesNow, ruinsNow := look()
	assert.Equal(t, ground, groundNow)
	assert.Equal(t, trees, treesNow)
	assert.Equal(t, ruins, ruinsNow)
	assert.True(t, s.fallen(house) && s.fallen(pylon))
	assert.Equal(t, depth, s.Land.Height(targets[2].X, targets[2].Z))

	for _, target := range targets {
		s.shoot(second, sim.FireSecondary, target)
	}
	assert.Len(t, s.all(sim.Collapsed), 2)
	s.requireUniqueKeys(t)
}

func (s *stage) requireUniqueKeys(t require.TestingT) {
	seen := map[sim.EventKey]bool{}
	for _, event := range s.events {
		require.False(t, seen[event.EventKey], "%+v came twice", event.EventKey)
		seen[event.EventKey] = true
	}
}
