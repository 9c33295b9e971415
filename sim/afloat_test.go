package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// ocean is deep sea everywhere.
type ocean struct{ profile }

func (ocean) Sample(_, _, _ fixed.Num) world.Sample { return world.Sample{Ground: -40 * world.Metre} }
func (o ocean) NewSurveyor() world.Surveyor         { return world.Pointwise(o) }

func TestWhatRestsOnWaterRidesTheWaves(t *testing.T) {
	for name, c := range map[string]struct {
		vehicle string
		wrecked bool
		withinM float64
	}{"tank": {"bulwark", false, 0.4}, "helicopter": {"kestrel", false, 0.02}, "wreck": {"kestrel", true, 0.02}} {
		t.Run(name, func(t *testing.T) {
			s := newStage(ocean{func(int) int { return 0 }}, c.vehicle)
			s.State.Sea = world.SeaUnder(fixed.Vec3{X: fixed.Int(14)})
			s.hold(20*second, sim.Input{Up: -127})
			require.True(t, s.unhurt())
			if c.wrecked {
				s.me().Health, s.me().Died = 0, s.State.Tick
			}
			rest, lowest, highest := s.Vehicle(s.me()).Stance, fixed.Max, -fixed.Max
			if tank := s.Vehicle(s.me()).Tank; tank != nil {
				rest -= tank.Ford
			}
			for range 6 * second {
				s.hold(1, sim.Input{})
				at := s.me().Position
				require.InDelta(t, float(s.Land.Swell(s.State.Sea, at.X, at.Z, int64(s.State.Tick)).Height+rest), float(at.Y), c.withinM)
				lowest, highest = min(lowest, at.Y), max(highest, at.Y)
			}
			assert.Greater(t, float(highest-lowest), 1.0)
			assert.Zero(t, s.me().Yaw)
		})
	}
}

func TestAFlightKeepsTheSeaThatItWasGiven(t *testing.T) {
	rough := world.SeaUnder(fixed.Vec3{X: fixed.Int(14)})
	assert.Equal(t, rough, firstFlight(t, plain, sim.FirstFlight{Sea: rough}).State.Sea)
	assert.Equal(t, world.GentleSea(), firstFlight(t, plain, sim.FirstFlight{}).State.Sea)
}
