package foot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion/foot"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

const second = simtest.Second

var firing = simtest.Pressing(simtest.HandsOff, pilot.FirePrimary)

// upright is 1 for a soldier who stands, and 0 for one who lies level.
func upright(u *sim.Unit) float64 {
	_, up, _ := u.Attitude.Axes()
	return simtest.Float(up.Y)
}

func TestASoldierRunsAndSprintsAtTheStatedSpeedInAnyDirection(t *testing.T) {
	for key, mps := range map[string]float64{"rifleman": 5, "rocketeer": 4.4} {
		s := simtest.New(simtest.Plain, key)
		for _, in := range []pilot.Input{simtest.Forward, simtest.Strafing, {Forward: -128, Right: -128}} {
			s.Hold(second, in)
			assert.InEpsilon(t, mps, s.Speed(), 0.001, key)
		}
		s.Hold(second, simtest.Boosted)
		assert.InEpsilon(t, 1.6*mps, s.Speed(), 0.001, key)
		s.Hold(second/3, simtest.HandsOff)
		assert.Zero(t, s.Speed(), key)
	}
}

func TestASoldierTurnsToTheAimAndRunsAlongIt(t *testing.T) {
	s := simtest.New(simtest.Plain, "rifleman")
	s.Hold(second/4, simtest.HandsOff.Aimed(fixed.HalfPi, 0))
	assert.InDelta(t, 90, simtest.Degrees(s.Me().Attitude.Yaw()), 0.01)
	s.Hold(2*second, simtest.Forward.Aimed(fixed.HalfPi, 0))
	assert.InDelta(t, 9.6, simtest.Float(s.Me().Position.X), 0.1)
	assert.InDelta(t, 0, s.North(), 0.01)
}

func TestASoldierKneelsToFireOnlyWhenStill(t *testing.T) {
	s := simtest.New(simtest.Plain, "rifleman")
	s.Hold(second, simtest.Pressing(simtest.Forward, pilot.FirePrimary))
	assert.Zero(t, s.Altitude())
	s.Hold(second, firing)
	assert.InDelta(t, -0.42, s.Altitude(), 0.01)
	shots := s.All(sim.Fired)
	assert.InDelta(t, 0.42, simtest.Float(shots[0].Position.Y-shots[len(shots)-1].Position.Y), 0.02, "the rifle goes down too")
	s.Hold(2*second, simtest.HandsOff)
	assert.Zero(t, s.Altitude())
}

func TestWallsAndDeepWaterStopASoldier(t *testing.T) {
	s := simtest.New(simtest.Town(worldtest.Build(structure.Block, worldtest.At(0, 0, 30), 40, 20, 20)), "rifleman")
	s.Hold(5*second, simtest.Boosted)
	assert.InDelta(t, 20-0.45, s.North(), 0.5)
	assert.Zero(t, s.Speed())

	s = simtest.New(worldtest.Plot{Shape: worldtest.Channel(10, 80, 0, 3*world.Metre)}, "rifleman")
	s.Hold(6*second, simtest.Forward)
	assert.InDelta(t, 13.6, s.North(), 0.1)
}

func TestASoldierCrossesABridgeAndClimbsOutOfAPit(t *testing.T) {
	s := simtest.New(simtest.Crossing(fixed.Half), "rifleman")
	lowest, _ := s.Altitudes(20*second, simtest.Boosted)
	assert.Zero(t, lowest)
	assert.Greater(t, s.North(), 150.0)

	s = simtest.New(simtest.Plain, "rifleman")
	for range 30 {
		s.Land.Dig(world.Crater{Radius: fixed.Int(6), Depth: fixed.Int(4)})
	}
	s.Me().Position = worldtest.At(0, -9, 0)
	s.Hold(3*second, simtest.Forward)
	assert.Less(t, s.Altitude(), -3.0, "it is a slow climb")
	s.Hold(5*second, simtest.Forward)
	assert.Zero(t, s.Altitude())
}

func TestABlastThrowsASoldierWhoGetsUpAgain(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark")
	id := s.Enemy("rifleman", 5, 60, sim.NoDriver)
	s.Track(second, simtest.HandsOff, worldtest.At(0, 0, 60))
	s.Track(1, firing, worldtest.At(0, 0, 60))
	highest, flattest := 0.0, 1.0
	for range 4 * second {
		s.Hold(1, simtest.HandsOff)
		highest, flattest = max(highest, simtest.Float(s.State.Unit(id).Height)), min(flattest, upright(s.State.Unit(id)))
	}
	u := s.State.Unit(id)
	require.True(t, u.Alive())
	assert.Greater(t, highest, 0.7)
	assert.Less(t, flattest, 0.1)
	assert.Greater(t, simtest.Float(u.Position.X), 9.0)
	assert.InDelta(t, 1, upright(u), 0.001)
}

func TestTheDeadFallAlongTheGroundAndHarmNothing(t *testing.T) {
	hill := worldtest.Plot{Shape: func(s *world.Sample, _, north int) { s.Ground += world.Height(north) * world.Metre / 4 }}
	s := simtest.New(hill, "rifleman")
	id := s.Enemy("rifleman", 0, 20, sim.NoDriver)
	s.Shoot(2*second, pilot.FirePrimary, s.State.Unit(id).Position)
	s.Hold(2*second, simtest.HandsOff)
	u := s.State.Unit(id)
	require.False(t, u.Alive())
	assert.InDelta(t, -0.24, upright(u), 0.01, "on its back, head downhill")
	assert.InDelta(t, 0.2, simtest.Float(u.Position.Y-s.Land.Height(u.Position.X, u.Position.Z)), 0.01)
	assert.Zero(t, u.Velocity)
	assert.Zero(t, s.State.Land.Count)
}

func TestTheComputersSoldiersWalkRoundABlockAndKneelToFight(t *testing.T) {
	s := simtest.Placed(simtest.Town(worldtest.Build(structure.Block, worldtest.At(0, 0, 30), 30, 20, 20)), sim.Placement{Vehicle: simtest.Vehicle("jackal"), Z: fixed.Int(-200)})
	id := s.Enemy("rocketeer", 0, 0, sim.Advance)
	for s.Unhurt() {
		s.Hold(1, simtest.HandsOff)
		require.Less(t, s.State.Tick, sim.Tick(40*second))
	}
	assert.EqualValues(t, foot.KneelTicks, s.State.Unit(id).Soldier.Knelt)
}

// An overflow panics.
func TestNoPushOrInputPutsASoldierInAWallOrUnderTheGround(t *testing.T) {
	s := simtest.New(terrain.NewEndless(1), "rifleman")
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(&sim.State{})
		near, push := rapid.IntRange(-150, 150), rapid.IntRange(-60, 60)
		s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("rifleman"), X: fixed.Int(12000 + near.Draw(t, "x")), Z: fixed.Int(22400 + near.Draw(t, "z"))})
		for range 2 {
			in := rapid.Make[pilot.Input]().Draw(t, "input")
			in.Buttons &= pilot.Boost
			for range 2 * second {
				was := s.Me().Position
				s.Hold(1, in)
				at := s.Me().Position
				require.Less(t, at.Y-was.Y, 3*fixed.One/2, "it has popped up on a roof")
				require.Empty(t, s.Land.Standing(nil, at, 0))
				require.Greater(t, at.Y, s.Land.Height(at.X, at.Z)-s.Land.Depth(at.X, at.Z))
			}
			s.Me().Velocity = fixed.Vec3{X: fixed.Int(push.Draw(t, "east")), Y: fixed.Int(push.Draw(t, "up")), Z: fixed.Int(push.Draw(t, "south"))}
		}
	})
}
