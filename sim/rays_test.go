package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func befriend(s *simtest.Stage, key string, east, north int) sim.UnitID {
	return s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), X: fixed.Int(east), Z: fixed.Int(-north)})
}

func TestAPulseLaserFiresOnlyOnceItIsCharged(t *testing.T) {
	s := hovering(simtest.Plain, 30, "pulse-laser")
	tank := facing(s, "bulwark", 900, 90)
	s.Track(second/2, firing, s.HullOf(tank))
	require.Zero(t, lost(s, tank))
	s.Track(second, firing, s.HullOf(tank))
	assert.Len(t, s.All(sim.Fired), 1)
	assert.Greater(t, lost(s, tank), int32(80))
}

func TestAnArcJumpsAlongARowOfEnemiesAsFarAsItMay(t *testing.T) {
	s := hovering(simtest.Plain, 30, "arc-gun")
	var row []sim.UnitID
	for i := range 6 {
		row = append(row, s.Enemy("bulwark", 50*i, 200, sim.NoDriver))
	}
	friend, apart := befriend(s, "bulwark", 20, 220), s.Enemy("bulwark", -120, 200, sim.NoDriver)
	s.Track(second/2, firing, s.HullOf(row[0]))
	for _, id := range row[:5] {
		assert.Positive(t, lost(s, id))
	}
	assert.Zero(t, lost(s, row[5])+lost(s, friend)+lost(s, apart))
	requireUniqueKeys(s, t)
}

func TestABladeCutsWhatIsBesideItsLineButOnlyAtArmsLength(t *testing.T) {
	for north, cut := range map[int]bool{28: true, 70: false} {
		s := simtest.New(simtest.Plain, "jackal").Armed("blade")
		tank := s.Enemy("bulwark", 14, north, sim.NoDriver)
		s.Hold(second, firing)
		assert.Equal(t, cut, !s.State.Unit(tank).Alive(), north)
	}
}

func TestALanceGrowsOnOneTargetAndBeginsAgainWhenItSlips(t *testing.T) {
	s := hovering(simtest.Ocean{}, 30, "lance")
	ship := facing(s, "citadel", 600, 90)
	burn := func(ticks int) int32 {
		before := lost(s, ship)
		s.Track(ticks, firing, s.State.Unit(ship).Position.Add(fixed.Vec3{Y: fixed.Int(6)}))
		return lost(s, ship) - before
	}
	first := burn(second / 2)
	burn(3 * second)
	assert.Greater(t, burn(second/2), 3*first)
	s.Hold(2, firing.Aimed(0, degrees(30)))
	assert.InDelta(t, first, burn(second/2), float64(first)/3)
}

func TestARepairBeamMendsTheWorstHurtFriendAndThenItsOwnerAndNoEnemy(t *testing.T) {
	s := hovering(simtest.Plain, 30, "repair-beam")
	worst, less, far, enemy := befriend(s, "bulwark", 80, -60), befriend(s, "bulwark", -80, 60), befriend(s, "bulwark", 0, 400), facing(s, "bulwark", 100, 0)
	for id, health := range map[sim.UnitID]int32{worst: 130, less: 220, far: 20, enemy: 20, s.Me().ID: 300} {
		s.State.Unit(id).Health = health
	}
	s.Track(second, firing, s.HullOf(enemy))
	assert.Equal(t, []int32{50, 20, 100}, []int32{lost(s, worst), lost(s, less), lost(s, s.Me().ID)})
	s.Track(4*second, firing, s.HullOf(enemy))
	assert.Equal(t, []int32{0, 0, 220, 220}, []int32{lost(s, worst), lost(s, less), lost(s, far), lost(s, enemy)})
	assert.InDelta(t, 73, lost(s, s.Me().ID), 5)
}

func TestATractorBeamLiftsATankWhichTheFallHurtsAndHardlyStirsAShip(t *testing.T) {
	s := hovering(simtest.Plain, 60, "tractor-beam")
	tank := facing(s, "bulwark", 110, 90)
	s.Track(second/4, firing, s.HullOf(tank))
	s.Hold(4*second, firing.Aimed(degrees(20), degrees(15)))
	assert.Greater(t, simtest.Float(s.State.Unit(tank).Height), 55.0)
	held := lost(s, tank)
	s.Hold(6*second, simtest.HandsOff)
	assert.Greater(t, lost(s, tank), held+60)

	s = hovering(simtest.Ocean{}, 60, "tractor-beam")
	ship := facing(s, "halberd", 150, 90)
	was := s.State.Unit(ship).Position
	s.Track(4*second, firing, s.Centre(s.State.Unit(ship)))
	require.Equal(t, ship, s.Me().Mounts[0].Touched)
	assert.Less(t, apart(s.State.Unit(ship).Position, was), 5.0)
}

func TestAMarkedEnemyIsKnownAndTakesHalfAsMuchAgainForAWhile(t *testing.T) {
	s := hovering(simtest.Plain, 30, "designator", "pulse-laser")
	big := facing(s, "condor", 700, 90)
	zap := func() int32 {
		before := lost(s, big)
		s.Track(second, pilot.Input{Buttons: pilot.FireSecondary}, s.Centre(s.State.Unit(big)))
		return lost(s, big) - before
	}
	s.Track(2, firing, s.Centre(s.State.Unit(big)))
	assert.GreaterOrEqual(t, s.State.Unit(big).Known, sim.Tick(10*second))
	marked := zap()
	s.Hold(10*second, simtest.HandsOff)
	assert.InDelta(t, 1.5, float64(marked)/float64(zap()), 0.05)
}
