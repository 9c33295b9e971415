package walker_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

func folded(s *simtest.Stage) bool { return s.Vehicle(s.Me()).Folded }

func TestItFoldsAndUnfoldsWithoutAJump(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := simtest.New(simtest.Plain, key)
		s.Hold(3*simtest.Second, simtest.Boosted)
		s.Me().Health, s.Me().Mounts[2].Rounds, s.Me().Mounts[2].Reloaded = 900, 1, 1000*simtest.Second
		id := s.Me().ID
		for _, want := range []bool{true, false} {
			for tick := range 2 * simtest.Second {
				was := s.Me().Body
				s.Hold(1, simtest.Pressing(simtest.Boosted, pilot.Act))
				require.Less(t, simtest.Float(s.Me().Position.Sub(was.Position).Sub(motion.Travel(was.Velocity)).Length()), 0.3, "tick %d", tick)
				require.Less(t, simtest.Float(s.Me().Velocity.Sub(was.Velocity).Flat().Length()), 4.0, "tick %d", tick)
				require.Greater(t, simtest.Float(s.Me().Attitude.Ahead().Dot(was.Attitude.Ahead())), 0.999, "tick %d", tick)
				if tick == simtest.Second {
					assert.False(t, folded(s))
					assert.InDelta(t, 0.5, simtest.Float(s.Me().Robot.FoldShare(s.Vehicle(s.Me()).Robot)), 0.3)
				}
			}
			assert.Equal(t, want, folded(s), "a held button works once")
			s.Hold(2*simtest.Second, simtest.Forward)
		}
		s.Hold(8*simtest.Second, simtest.HandsOff)
		assert.InDelta(t, 0, s.Altitude(), 0.2)
		assert.Equal(t, id, s.Me().ID)
		assert.EqualValues(t, 900, s.Me().Health)
		assert.EqualValues(t, 1, s.Me().Mounts[2].Rounds)
	})
}

func TestEachFoldedFormReachesItsTopSpeed(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := simtest.New(simtest.Plain, key)
		s.Hold(1, simtest.Pressing(simtest.HandsOff, pilot.Act))
		s.Hold(25*simtest.Second, simtest.Forward)
		require.True(t, folded(s))
		assert.InEpsilon(t, simtest.Float(s.Vehicle(s.Me()).TopSpeed), s.Speed(), 0.03)
		assert.True(t, s.Unhurt())
	})
}

func TestFoldingAgainAndAgainOverRoughLandNeverHurts(t *testing.T) {
	source, err := terrain.Open("frontier", 1)
	require.NoError(t, err)
	eachRobot(t, func(t *testing.T, key string) {
		for bearing, start := range roughPlaces {
			s := simtest.Placed(source, sim.Placement{Vehicle: simtest.Vehicle(key), X: start.X, Z: start.Z})
			for range 6 {
				s.Hold(1, turned(simtest.Pressing(simtest.Forward, pilot.Act), 110*bearing))
				s.Hold(8*simtest.Second, turned(simtest.Forward, 110*bearing))
			}
			assert.True(t, s.Unhurt(), "from %v", start)
		}
	})
}

func TestAFoldCanBeTakenBackAndHoldsItsFire(t *testing.T) {
	s := simtest.New(simtest.Plain, "colossus")
	s.Hold(1, simtest.Pressing(simtest.HandsOff, pilot.Act))
	s.Hold(simtest.Second/2, simtest.HandsOff)
	s.Hold(simtest.Second/3, simtest.Pressing(simtest.HandsOff, pilot.Act|pilot.FirePrimary))
	assert.Empty(t, s.All(sim.Fired))
	s.Hold(2*simtest.Second, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary))
	assert.False(t, folded(s))
	assert.NotEmpty(t, s.All(sim.Fired))
}

func TestTracksAreNotLoweredInDeepWater(t *testing.T) {
	s := simtest.New(worldtest.Plot{Shape: worldtest.Channel(20, 300, world.Metre, 10*world.Metre)}, "colossus")
	s.Hold(12*simtest.Second, simtest.Forward)
	s.Hold(3*simtest.Second, simtest.Pressing(simtest.HandsOff, pilot.Act))
	assert.False(t, folded(s))
}

func TestNobodyStartsFolded(t *testing.T) {
	_, err := catalogue.Builtin().FindVehicle("seraph-folded")
	require.ErrorContains(t, err, "seraph")
	assert.NotContains(t, err.Error(), "colossus-folded")
	form := catalogue.Builtin().Vehicles[simtest.Vehicle("seraph")].Robot.Fold.Into
	assert.Equal(t, simtest.Vehicle("seraph"), simtest.Placed(simtest.Plain, sim.Placement{Vehicle: form, Height: fixed.Int(100)}).Me().Vehicle)
}
