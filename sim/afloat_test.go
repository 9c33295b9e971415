package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func TestWhatRestsOnWaterRidesTheWaves(t *testing.T) {
	for name, c := range map[string]struct {
		vehicle string
		wrecked bool
		withinM float64
	}{"tank": {"bulwark", false, 0.4}, "helicopter": {"kestrel", false, 0.02}, "wreck": {"kestrel", true, 0.02}} {
		t.Run(name, func(t *testing.T) {
			s := simtest.New(simtest.Ocean{}, c.vehicle)
			s.State.Sea = world.SeaUnder(fixed.Vec3{X: fixed.Int(14)})
			s.Hold(20*second, pilot.Input{Up: -127})
			require.True(t, s.Unhurt())
			if c.wrecked {
				s.Me().Health, s.Me().Died, s.Me().Faults = 0, s.State.Tick, motion.Wrecked
			}
			rest, lowest, highest := s.Vehicle(s.Me()).Stance, fixed.Max, -fixed.Max
			if tank := s.Vehicle(s.Me()); tank.Ground != nil {
				rest -= tank.Ford
			}
			for range 6 * second {
				s.Hold(1, pilot.Input{})
				at := s.Me().Position
				require.InDelta(t, simtest.Float(s.Land.Swell(s.State.Sea, at.X, at.Z, int64(s.State.Tick)).Height+rest), simtest.Float(at.Y), c.withinM)
				lowest, highest = min(lowest, at.Y), max(highest, at.Y)
			}
			assert.Greater(t, simtest.Float(highest-lowest), 1.0)
			assert.InDelta(t, 0, simtest.Degrees(s.Me().Attitude.Yaw()), 0.01)
		})
	}
}

func TestAFlightKeepsTheSeaThatItWasGiven(t *testing.T) {
	rough := world.SeaUnder(fixed.Vec3{X: fixed.Int(14)})
	assert.Equal(t, rough, simtest.FirstFlight(t, simtest.Plain, sim.Setup{Sea: rough}).State.Sea)
	assert.Equal(t, world.GentleSea(), simtest.FirstFlight(t, simtest.Plain, sim.Setup{}).State.Sea)
}
